import pytest

from bot.core.structure import STACK, Structure, read_structure
from bot.core.terms import Format, Options, resolve_terms
from bot.render.structure import terms_form
from tests.books import ENGLISH_ONLY


def read(typed, before=None):
    return read_structure(typed, ENGLISH_ONLY, before or Structure())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"stack": " 20k ", "late": "", "payouts": " "}, {"stack": 20_000_00}),
        ({"late": "30"}, {"late_minutes": 30}),
        ({"late": "1 hour"}, {"late_minutes": 60}),
        ({"late": "None", "reentries": "no"}, {"late_minutes": 0}),
        ({"reentries": "Once"}, {"reentries": 1}),
        ({"breaks": "5 / 55"}, {"break_minutes": 5, "break_every": 55}),
        ({"breaks": "5m every hour"}, {"break_minutes": 5, "break_every": 60}),
        ({"breaks": "every 1h for 10 min"}, {"break_minutes": 10, "break_every": 60}),
        ({"payouts": "50%, 30%, 20%"}, {"payouts": (50, 30, 20)}),
        ({"payouts": "Winner takes all"}, {"payouts": (100,)}),
        ({"rebuys": "0"}, {"rebuys": 0}),
        ({"rebuys": "two"}, {"rebuys": 2}),
    ],
)
def test_a_form_is_read_as_people_fill_it_in(typed, meant):
    assert read(typed) == (Structure(**meant), {})


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ({"stack": "10"}, "structure.stack"),
        ({"payouts": "50/30"}, "structure.payouts"),
        ({"payouts": "20/30/50"}, "structure.payouts"),
        ({"payouts": "33 33 30"}, "structure.payouts"),
        ({"breaks": "5"}, "structure.breaks"),
        ({"reentries": "1.5"}, "structure.times"),
        ({"reentries": "1", "late": "0"}, "structure.reentry_needs_late"),
    ],
)
def test_what_cannot_be_played_is_refused(typed, key):
    assert [it.key for it in read(typed).refused.values()] == [key]


def test_a_wrong_field_keeps_its_value_and_the_others_count():
    filled = read({"stack": "10", "late": "30", "payouts": "70/30"}, Structure(stack=2_500_00))
    assert filled.structure == Structure(2_500_00, late_minutes=30, payouts=(70, 30))
    assert list(filled.refused) == [STACK]


SHARED = [Structure(payouts=it) for it in ((1, 1, 1), (4, 2, 1, 1), (667, 333), (4, 2, 1))]


@pytest.mark.parametrize(
    "structure", [Structure(), Structure(2_500_00, 0, 0, 5, 55, (70, 30)), *SHARED]
)
def test_a_form_sent_back_untouched_changes_nothing(structure):
    form = terms_form(resolve_terms(Options(format=Format.TOURNAMENT, structure=structure)))
    assert read({it.name: it.value for it in form.fields}) == (structure, {})
