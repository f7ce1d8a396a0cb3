"""The form for a game's rarer terms, and those terms in words."""

from collections.abc import Mapping

from bot.core.pace import Feature
from bot.core.structure import BREAKS, LATE, PAYOUTS, REBUYS, REENTRIES, STACK, Setting, Structure
from bot.core.terms import Format, Terms
from bot.message import Message
from bot.render.language import _, ngettext, number
from bot.render.messages import say
from bot.render.screen import Button, Field, Form, Screen, button, form, lines
from bot.typed.length import Length
from engine.chips import CHIP


def terms_button(record_id: int, terms: Terms) -> Button | None:
    label = terms_label(terms)
    return button(label, "terms", record_id) if label else None


def terms_label(terms: Terms) -> str | None:
    """What the form's button says. None where the form has nothing to set."""
    if terms.format == Format.TOURNAMENT:
        return _("Stacks and prizes…")
    return _("Rebuy limit…") if terms.rebuys else None


def terms_form(terms: Terms, *call: object) -> Form:
    """Filled in with digits and signs alone, which read back the same in every language."""
    now, in_deals = terms.structure, terms.length.deals
    if terms.format == Format.CASH:
        label = _("Rebuys for each player")
        fields = [Field(REBUYS.name, label, _digits(now.rebuys), _("Any number"))]
    else:
        breaks = f"{now.break_minutes} / {now.break_every}" if now.break_every else ""
        fields = [
            Field(STACK.name, _("Starting stack"), str(now.stack // CHIP)),
            Field(
                LATE.name,
                _("Late entry, in hands") if in_deals else _("Late entry, in minutes"),
                _digits(now.late_minutes),
                _("For the first quarter of the tournament"),
            ),
            Field(REENTRIES.name, _("Re-entries for each player"), str(now.reentries)),
            Field(
                BREAKS.name,
                _("Breaks: minutes off / hands of play")
                if in_deals
                else _("Breaks: minutes off / minutes of play"),
                breaks,
                _("None. Try 5 / 55"),
            ),
            Field(
                PAYOUTS.name,
                _("Payouts, in percent"),
                _payouts(now),
                _("Depends on how many enter. Try 50/30/20"),
            ),
        ]
    if Feature.BREAKS not in terms.pace.features:
        fields = [it for it in fields if it.name != BREAKS.name]
    return form(_("Settings"), *call, fields=fields)


def saved_screen(
    record_id: int, terms: Terms, refused: Mapping[Setting, Message], *, manager: bool
) -> Screen:
    if not refused:
        keep = (button(_("Keep as the server's default"), "keep-terms", record_id),)
        return Screen.of(
            lines(_("The settings are saved."), rarer_terms(terms)), keep if manager else None
        )
    again = button(_("Try again…"), "terms", record_id)
    return Screen.of(lines(faults(terms, refused), rarer_terms(terms)), (again,))


def faults(terms: Terms, refused: Mapping[Setting, Message]) -> str:
    """Why each of the form's fields was refused, if any was."""
    labels = {it.name: it.label for it in terms_form(terms).fields if isinstance(it, Field)}
    told = [f"**{labels[it.name]}** · {say(why)}" for it, why in refused.items()]
    return lines(*told, _("Everything else is saved.")) if told else ""


def rarer_terms(terms: Terms) -> str:
    """Only those that differ from the usual."""
    now, told = terms.structure, []
    if terms.only:
        told.append(_("Only for {role:role}", role=terms.only))
    if terms.invited is not None:
        told.append(_("Only for those who have qualified"))
    if terms.format == Format.TOURNAMENT:
        told += _structure(now, in_deals=bool(terms.length.deals))
    elif terms.rebuys and now.rebuys == 0:
        told.append(_("One buy-in each"))
    elif terms.rebuys and now.rebuys:
        told.append(
            ngettext("At most {count} rebuy each", "At most {count} rebuys each", now.rebuys)
        )
    return " · ".join(told)


def play_time(minutes: int, *, in_deals: bool) -> Length:
    """In a game of so many deals, a deal counts as a minute."""
    return Length(deals=minutes) if in_deals else Length(seconds=minutes * 60)


def _structure(now: Structure, *, in_deals: bool) -> list[str]:
    told = []
    if now.stack != Structure().stack:
        told.append(_("Stacks of {stack:chips}", stack=now.stack))
    if now.late_minutes == 0:
        told.append(_("No late entry"))
    elif now.late_minutes:
        late = play_time(now.late_minutes, in_deals=in_deals)
        told.append(_("Late entry for {time:length}", time=late))
    if now.reentries:
        told.append(ngettext("{count} re-entry each", "{count} re-entries each", now.reentries))
    if now.break_every:
        pause, play = now.break_minutes * 60, play_time(now.break_every, in_deals=in_deals)
        told.append(
            _("A break of {pause:duration} after every {play:length}", pause=pause, play=play)
        )
    if now.payouts:
        told.append(_("Payouts {shares}", shares=_payouts(now)))
    return told


def _digits(value: int | None) -> str:
    return "" if value is None else str(value)


def _payouts(structure: Structure) -> str:
    whole = sum(structure.payouts)
    return "/".join(number(100 * it / whole, "0.##") for it in structure.payouts)
