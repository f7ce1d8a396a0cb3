from engine.chips import format_chips


def test_amounts_are_written_whole_or_with_two_decimals():
    assert list(map(format_chips, (0, 700, 725, 750, -25))) == ["0", "7", "7.25", "7.50", "-0.25"]
