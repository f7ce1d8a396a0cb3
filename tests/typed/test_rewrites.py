import pytest

from bot.typed.rewrites import AMOUNTS, INTERVALS, TIMES, rewritten


@pytest.mark.parametrize(
    "rules", [TIMES, INTERVALS, AMOUNTS], ids=["times", "intervals", "amounts"]
)
def test_each_rule_is_needed_for_its_example(rules):
    for rule in rules:
        before, after = rule.example
        assert rewritten(before, rules) == after
        assert rewritten(before, [it for it in rules if it is not rule]) != after
