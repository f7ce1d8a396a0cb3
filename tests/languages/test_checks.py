"""Each kind of fault in a catalogue is found."""

import pytest
from babel.messages.pofile import read_po

from bot.render import locales
from tests import pseudo
from tools.languages import checks, commands
from tools.languages.__main__ import update
from tools.languages.template import template

DEAL = "Press `Deal` when everybody is here."
NO_DAY = "That needs a day. Try `friday next week 8pm`."
NO_TABLE = "There is no table here. Open one with `/stud open`."
CLEAR = (
    "To change a setting, use this command with its option. `clear` puts one back to its default."
)


def faults(folder, entries):
    found = checks.faults(pseudo.write(folder / "de.po", entries))
    return [it for it in found if not it.startswith("missing")]


def test_english_itself_is_a_sound_catalogue(tmp_path):
    whole = {(it.context, it.id): it.id for it in list(template())[1:]}
    assert not checks.faults(pseudo.write(tmp_path / "nl.po", whole))


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ({"No such sentence.": "Nein."}, "stale"),
        ({"Call {price:chips}": "Mitgehen"}, "lost or altered {price:chips}"),
        ({"Call {price:chips}": "Mitgehen {price}"}, "lost or altered"),
        ({"Call {price:chips}": "Mitgehen {price:chips"}, "brace"),
        ({NO_TABLE: "Nimm `/stud öffnen`."}, "stay in English"),
        ({CLEAR: "Nimm `leeren`."}, "stay in English: clear"),
        ({"### Settings": "Einstellungen"}, "headings"),
        ({"Fold": "x" * 81}, "over 80"),
        ({"Raise to": "x" * 46}, "over 45"),
        (
            {
                "Let members give each other chips with /chips give. Default: yes": "/chips give "
                * 9
            },
            "over 100",
        ),
        ({("verb", "Deal"): "Geben", DEAL: "Drücke `Austeilen`."}, "says `Geben`"),
        ({NO_DAY: "Etwa `irgendwann`."}, "not read as a day and time"),
    ],
)
def test_a_fault_is_named(tmp_path, entries, fault):
    (found,) = faults(tmp_path, entries)
    assert fault in found


def test_a_right_label_and_a_readable_example_pass(tmp_path):
    entries = {("verb", "Deal"): "Geben", DEAL: "`Geben`!", NO_DAY: "`Freitag 20:00`"}
    assert not faults(tmp_path, entries)


def test_a_command_may_not_grow_past_discords_limit_in_all(tmp_path):
    long = {(it.context, it.id): "x" * 100 for it in template() if it.id and not it.pluralizable}
    found = commands.over_the_limits([locales.load(pseudo.write(tmp_path / "de.po", long))])
    assert any("over 8000" in it for it in found)


def test_an_update_keeps_translations_and_marks_those_whose_english_has_changed(tmp_path):
    near = {
        (it.context, it.id): it.id for it in list(template())[1:] if it.id not in (DEAL, "Fold")
    }
    path = pseudo.write(tmp_path / "nl.po", near | {DEAL[:-1]: "Druk op `Deal`.", "Fold": "Pas"})
    update(path)
    assert read_po(path.read_text("utf-8").splitlines())["Fold"].string == "Pas"
    assert checks.faults(path) == [f"fuzzy: {DEAL!r}"]


def test_a_new_catalogue_lacks_every_entry(tmp_path):
    update(path := tmp_path / "pt_BR.po")
    assert [it.split(":")[0] for it in checks.faults(path)] == ["missing"] * len(template())
