from bot.typed.when.gazetteer import PLACES, NameKind, named, starting


def test_the_file_is_sorted_and_a_search_finds_both_its_ends():
    lines = PLACES.read_bytes().splitlines()
    assert lines == sorted(lines)
    for line in (lines[0], *lines[1::5000], lines[-1]):
        name, kind, *_, zone, _, _ = line.decode().split("\t")
        assert zone in {it.zone for it in named(name, NameKind(kind))}


def test_a_whole_name_is_not_the_start_of_another():
    assert {it.name for it in named("london", NameKind.TOWN)} == {"london"}
    assert {"london", "londrina"} <= {it.name for it in starting("lond")}
    assert not list(starting("\U0010ffff"))
