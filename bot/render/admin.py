"""What an admin is told."""

from dataclasses import asdict

from bot.audit.report import Report
from bot.core.server import ServerSettings
from bot.core.terms import Format, resolve_terms
from bot.ledger.grants import Receipt, Undone
from bot.render.language import chips, plain
from bot.render.people import bold
from bot.render.screen import Screen, lines, small
from bot.render.terms import describe
from bot.render.words import count

MAX_FAULTS = 15


def receipt(done: Receipt, verb: str, preposition: str) -> str:
    whom = bold(done.member) if done.member else count(done.wallets, "player")
    each = ""
    if not done.member:
        short = done.total < done.each * done.wallets
        each = f": {'up to ' * short}{chips(done.each)} each"
    return lines(
        f"{verb} **{chips(done.total)}** {preposition} {whom}{each}.",
        small(f"`/stud-admin undo entry:{done.entry}` reverses it."),
    )


def undone(done: Undone) -> str:
    first, last, reason = done.order
    which = f"entry {first}" if first == last else f"entries {first} to {last}"
    return lines(
        f"The {reason} in {which} is undone: **{chips(done.total)}** went back.",
        f"It stands for {count(done.short, 'player')} whose wallet no longer covers it. "
        "Undo it again later to collect those."
        if done.short
        else None,
    )


def settings_screen(house: ServerSettings) -> Screen:
    terms, floor = resolve_terms(house.defaults), house.daily_floor
    chosen = [f"`{name}`" for name, it in asdict(house.defaults).items() if it is not None]
    table = describe(terms)
    if terms.format == Format.TOURNAMENT:
        fee = chips(terms.buy_in)
        table = f"Tournament · entry fee {fee}\n{terms.length} · {terms.clock_s} s to act"
    return Screen.of(
        lines(
            "### Settings",
            f"Starting chips: **{chips(house.starting_chips)}**",
            f"Daily refill: **{f'up to {chips(floor)}' if floor else 'off'}**",
            f"Gifts: **{'allowed' if house.gifts else 'off'}**",
            f"Time zone: **{plain(house.zone or 'not set')}**",
            f"Tables are opened by: {_role(house.host_role, 'everybody')}",
            f"Nights are scheduled by: {_role(house.schedule_role, 'those with Create Events')}",
        ),
        lines("### Default table", table, small(f"Set here: {', '.join(chosen)}" * bool(chosen))),
        small("Give an option to change it, or `clear` to put it back."),
    )


def _role(role_id: int | None, otherwise: str) -> str:
    return f"<@&{role_id}>" if role_id else f"**{otherwise}**"


def audit_screen(report: Report) -> Screen:
    verdict = f"fails: {count(report.count, 'fault')}" if report.count else "holds"
    return Screen.of(
        lines(
            f"### The audit {verdict}",
            report.equation.capitalize(),
            *(f"- {plain(fault[:150])}" for fault in report.listed(MAX_FAULTS)),
            "Tell whoever runs the bot. `fivestud audit` lists them too." * bool(report.count),
            small(f"Checked: {report.extent}"),
        )
    )
