"""The test messages of ``/stud-admin check``, and its report on each call."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.render.language import N_, _
from bot.render.pictures import hand_ranks_picture
from bot.render.screen import Screen, lines, small
from engine.rankings import HIGH

MAX_REASON = 150


class Step(Enum):
    POST = auto()
    EDIT = auto()
    FOLLOWUP = auto()
    TOKEN_EDIT = auto()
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
class Outcome:
    verdict: Verdict
    code: int = 0
    """Discord's error code, or else the HTTP status."""
    reason: str = ""
    """In Discord's words."""


_STEPS = {
    Step.POST: N_("Post with a picture"),
    Step.EDIT: N_("Edit keeping the picture"),
    Step.FOLLOWUP: N_("Private followup"),
    Step.TOKEN_EDIT: N_("Edit through a token"),
    Step.THREAD: N_("Thread"),
    Step.EVENT: N_("Scheduled event"),
    Step.CLEAN_UP: N_("Cleaning up"),
}
_VERDICTS = {
    Verdict.WORKS: N_("✅ {step}: works"),
    Verdict.REFUSED: N_("❌ {step}: **does not work**, error {code:id} ({reason:text})"),
    Verdict.NO_REPLY: N_("❌ {step}: **does not work**, as Discord did not answer"),
    Verdict.PICTURE_LOST: N_("❌ {step}: **does not work**, as the picture was not kept"),
    Verdict.NO_THREADS: N_("❌ {step}: **does not work**, as this channel can have none"),
    Verdict.NOT_TRIED: N_("➖ {step}: not tried, as there was no message to edit"),
    Verdict.PRIVATE_CHANNEL: N_("➖ {step}: not tried, as a night in a private channel gets none"),
}


def title() -> str:
    return _("Five-Card Stud check")


def purpose() -> str:
    return _("This is only a test, and goes again in a moment.")


def sample(*, picture: bool, edited: bool = False) -> Screen:
    note = small(_("It has been edited.")) if edited else None
    return Screen.of(lines(purpose(), note), hand_ranks_picture(HIGH) if picture else None)


def report(outcomes: dict[Step, Outcome]) -> str:
    return lines(
        _("I tried each call that I rely on, in this channel:"),
        *(
            _VERDICTS[it.verdict](step=_STEPS[step](), code=it.code, reason=it.reason[:MAX_REASON])
            for step, it in outcomes.items()
        ),
        small(_("Unless I have Manage Threads, the test thread is archived and not deleted."))
        if outcomes[Step.THREAD].verdict == Verdict.WORKS
        else None,
    )
