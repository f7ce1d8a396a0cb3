from random import Random
from zipfile import ZipFile

import pytest

from bot.history import archives


def test_a_small_file_stays_plain(tmp_path):
    (path,) = archives.pack(tmp_path / "a.csv", ["é\n", "b\n"], "head\n")
    assert path.read_bytes() == "head\né\nb\n".encode()


@pytest.mark.parametrize(("noise", "several"), [(0, False), (20, True)])
def test_a_large_file_is_zipped_and_split_into_parts_that_open_alone(
    tmp_path, monkeypatch, noise, several
):
    monkeypatch.setattr(archives, "MAX_UPLOAD", 200_000)
    rng = Random(1)
    rows = [f"{at},some padding,{rng.randbytes(noise).hex()}\n" for at in range(30_000)]
    paths, found = archives.pack(tmp_path / "a.csv", iter(rows), "head\n"), []
    for path in paths:
        assert path.stat().st_size < 300_000
        with ZipFile(path) as archive:
            head, *part = archive.read(f"{path.stem}.csv").decode().splitlines(keepends=True)
        assert head == "head\n"
        found += part
    assert found == rows
    assert (len(paths) > 1) == several
    assert set(tmp_path.iterdir()) == set(paths)
