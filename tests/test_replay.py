import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.replay import replay
from tests.engine.deals import WORKED, hand_file

CASES = Path(__file__).parent / "engine" / "cases.phhs"
GAMES = CASES.with_stem("games")


@pytest.fixture
def run(tmp_path, capsys):
    def run(files, *, as_json=True):
        for name, text in files.items():
            if text is not None:
                (tmp_path / name).write_text(text, encoding="utf-8")
        status = replay([tmp_path / name for name in files], as_json=as_json)
        lines = capsys.readouterr().out.splitlines()
        return status, list(map(json.loads, lines)) if as_json else lines

    return run


@pytest.mark.parametrize("cases", [CASES, GAMES])
def test_every_case_gives_its_line(run, cases):
    status, lines = run({"cases.phhs": cases.read_text(encoding="utf-8")})
    expected = cases.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    assert status == 1
    for line, right in zip(lines, map(json.loads, expected), strict=True):
        if "error" in right:
            line["error"], cause = line["error"].split(": ", 1)
            assert cause
        assert line == right


@pytest.mark.parametrize("cases", [CASES, GAMES])
def test_every_case_can_be_told(run, cases):
    _, lines = run({"cases.phhs": cases.read_text(encoding="utf-8")}, as_json=False)
    names = [line for line in lines if line and not line.startswith(" ")]
    assert len(names) == len(cases.with_suffix(".jsonl").read_bytes().splitlines())


def test_a_deal_that_stops_with_cards_due_is_named_after_its_file(run):
    line = {"name": "friday", "to_act": "d", "legal": []}
    assert run({"friday.phh": hand_file(WORKED[:4])}) == (0, [line])


def test_a_bad_deal_or_file_does_not_stop_the_others(run):
    night = f"[bad]\n{hand_file(antes=[1, 2])}[good]\n{hand_file()}"
    status, lines = run({"lost.phh": None, "junk.phh": "junk", "night.phhs": night})
    assert status == 1
    outcomes = [(line["name"], "error" in line) for line in lines]
    assert outcomes == [("lost", True), ("junk", True), ("bad", True), ("good", False)]


def test_the_story_names_the_players(run):
    text = hand_file([*WORKED[:3], "p2 f", "p1 sm -"], players=["Ann", "Bo"])
    assert run({"short.phh": text}, as_json=False)[1] == [
        "short",
        "  Classic stud, home rules, 2-4, ante 1, bring-in 1",
        "  Stacks: Ann 100, Bo 100",
        "  Hole cards: Ann K♥, Bo Q♣",
        "  Round 1: Ann 9♣, Bo Q♥",
        "    Ann bets 2",
        "    Bo folds",
        "  Ann shows K♥ 9♣, king high",
        "  Ann wins 2 unopposed",
        "  Ann takes back 2, uncalled",
        "  Stacks: Ann 101, Bo 99",
        "",
    ]


def test_the_story_names_the_game_and_who_won_each_half(run):
    _, lines = run({"a.phh": hand_file(_game='"high-low"', _limit='"pot"')}, as_json=False)
    assert lines[1] == "  High-low stud, home rules, pot limit, least bet 2, ante 1, bring-in 1"
    assert lines[-4:-2] == [
        "  p1 wins 7 (high half): pair of kings beats pair of queens",
        "  p2 wins 7 (low half): pair of queens beats pair of kings",
    ]


def test_a_name_cannot_steer_the_terminal(run):
    _, lines = run({"a.phh": hand_file(players=r'["A\u001b[2J\nnn", "Bo"]')}, as_json=False)
    assert "  Stacks: A [2J nn 100, Bo 100" in lines


def test_replay_starts_without_discord():
    code = "import sys, bot.replay; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=CASES.parents[2]).returncode == 0
