"""The test messages of ``/stud-admin check``, and its report on each call."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.render.language import N_, _
from bot.render.pictures import hand_ranks_picture
from bot.render.pictures.hole_cards import hole_cards_picture
from bot.render.screen import Picture, Screen, button, lines, small
from engine.cards import PACK
from engine.rankings import HIGH

MAX_REASON = 150


class Step(Enum):
    POST = auto()
    EDIT = auto()
    NEW_PICTURE = auto()
    UPDATE = auto()
    SEND_CARD = auto()
    EDIT_CARD = auto()
    CHANGE_CARD = auto()
    DELETE_CARD = auto()
    THREAD = auto()
    EVENT = auto()
    CLEAN_UP = auto()


class Verdict(Enum):
    WORKS = auto()
    REFUSED = auto()
    NO_REPLY = auto()
    PICTURE_LOST = auto()
    NO_THREADS = auto()
    NOT_TRIED = auto()
    PRIVATE_CHANNEL = auto()


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    code: int = 0
    """Discord's error code, or else the HTTP status."""
    reason: str = ""
    """In Discord's words."""


_STEPS = {
    Step.POST: N_("Post with a picture"),
    Step.EDIT: N_("Edit keeping the picture"),
    Step.NEW_PICTURE: N_("Edit with a new picture"),
    Step.UPDATE: N_("Redraw in answer to a click"),
    Step.SEND_CARD: N_("Send a private card"),
    Step.EDIT_CARD: N_("Edit a private card"),
    Step.CHANGE_CARD: N_("Change a private card's picture"),
    Step.DELETE_CARD: N_("Delete a private card"),
    Step.THREAD: N_("Thread"),
    Step.EVENT: N_("Scheduled event"),
    Step.CLEAN_UP: N_("Cleaning up"),
}
_VERDICTS = {
    Verdict.WORKS: N_("✅ {step}: works"),
    Verdict.REFUSED: N_("❌ {step}: **does not work**, error {code:id} ({reason:text})"),
    Verdict.NO_REPLY: N_("❌ {step}: **does not work**, as Discord did not answer"),
    Verdict.PICTURE_LOST: N_("❌ {step}: **does not work**, as the picture is missing"),
    Verdict.NO_THREADS: N_("❌ {step}: **does not work**, as this channel can have none"),
    Verdict.NOT_TRIED: N_("➖ {step}: not tried, as the message could not be sent"),
    Verdict.PRIVATE_CHANNEL: N_("➖ {step}: not tried, as a night in a private channel gets none"),
}


def title() -> str:
    return _("Five-Card Stud check")


def purpose() -> str:
    return _("This is only a test, and goes again in a moment.")


def sample(picture: Picture | None, *, edited: bool = False) -> Screen:
    note = small(_("It has been edited.")) if edited else None
    return Screen.of(lines(purpose(), note), picture)


def first_picture() -> Picture:
    return hand_ranks_picture(HIGH)


def second_picture() -> Picture:
    return hole_cards_picture(tuple(PACK[-1:]))


def ask_for_click() -> Screen:
    return Screen.of(
        _("Some things can only be tried after a click."), (button(_("Try them"), "check"),)
    )


def report(findings: dict[Step, Finding]) -> str:
    return lines(
        _("Here is what I tried in this channel:"),
        *(
            _VERDICTS[it.verdict](step=_STEPS[step](), code=it.code, reason=it.reason[:MAX_REASON])
            for step, it in findings.items()
        ),
        small(_("Unless I have Manage Threads, the test thread is archived and not deleted."))
        if findings.get(Step.THREAD) == Finding(Verdict.WORKS)
        else None,
    )
