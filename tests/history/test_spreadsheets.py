from bot.history import spreadsheets
from bot.storage.statements import LedgerRow
from tests.books import rows_of


def test_the_ledger_quotes_members_text_and_rounds_times_to_the_microsecond(tmp_path):
    at, names = 1_800_000_000, {1: 'Al, "the Ace"', 2: "=1+1"}
    entries = [
        (1, at - 0.0000002, "grant", 725, 10, -725, 11, 725, 2, "a quiz,\nwon", "admin:1:0"),
        (2, at + 59.9, "erasure", 700, 11, 25, 10, -25, None, None, "erase:1"),
    ]
    rows = map(LedgerRow._make, entries)
    (path,) = spreadsheets.ledger(tmp_path, rows, [(10, "bank", 0), (11, "wallet", 1)], names)
    first, second = (list(row.values()) for row in rows_of(path.read_bytes()))
    assert first[:8] == ["1", "2027-01-15 08:00:00", "grant", "7.25", "bank", "", "", "-7.25"]
    assert first[8:] == ["wallet", names[1], "1", "7.25", "'=1+1", "a quiz,\nwon", "admin:1:0"]
    assert second[1:4] + second[-3:] == ["2027-01-15 08:00:59", "erasure", "7", "", "", "erase:1"]
