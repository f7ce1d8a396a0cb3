"""Screens for admins: grants and undoing them, settings, and the audit."""

from dataclasses import asdict

from bot.actions.ledger.grants import UndoPlan
from bot.actions.server_settings import Changed
from bot.audit.report import Report
from bot.core.server import ServerSettings
from bot.core.terms import Format, resolve_terms
from bot.ledger.bank import Purpose
from bot.ledger.orders import Order
from bot.render.home import set_up_button
from bot.render.language import N_, Nn_, _, length, ngettext, plain
from bot.render.locales import own_name
from bot.render.people import bold
from bot.render.screen import Screen, Tone, button, lines, small
from bot.render.terms import clock, describe

MAX_FAULTS = 15
MAX_FAULT_LENGTH = 150

_FOR_ONE = {
    Purpose.GRANT: N_("Granted **{total:chips}** to {name}."),
    Purpose.TAKE: N_("Took **{total:chips}** from {name}."),
}
_FOR_EVERYONE = {
    Purpose.GRANT: Nn_(
        "Granted **{total:chips}** to {count} player.",
        "Granted **{total:chips}** to {count} players: {each:chips} each.",
    ),
    Purpose.TAKE: Nn_(
        "Took **{total:chips}** from {count} player.",
        "Took **{total:chips}** from {count} players: up to {each:chips} each.",
    ),
}
_WILL_UNDO = {
    Purpose.GRANT: Nn_(
        "This undoes the grant to everyone in transaction {entry:id}. It takes **{total:chips}** "
        "back from {count} player.",
        "This undoes the grant to everyone in transaction {entry:id}. It takes **{total:chips}** "
        "back from {count} players.",
    ),
    Purpose.TAKE: Nn_(
        "This undoes transaction {entry:id}, which took chips from everyone. It gives "
        "**{total:chips}** back to {count} player.",
        "This undoes transaction {entry:id}, which took chips from everyone. It gives "
        "**{total:chips}** back to {count} players.",
    ),
}
_UNDONE = {
    Purpose.GRANT: N_(
        "{admin} undid the grant in transaction {entry:id}: **{total:chips}** went back."
    ),
    Purpose.TAKE: N_(
        "{admin} undid transaction {entry:id}, which took chips: **{total:chips}** went back."
    ),
    Purpose.GIFT: N_(
        "{admin} undid the gift in transaction {entry:id}: **{total:chips}** went back."
    ),
}


def receipt_screen(order: Order) -> Screen:
    total = order.total
    if run := order.undoes:
        done = _UNDONE[Purpose(run.reason)](admin=bold(order.admin), entry=run.first, total=total)
        return Screen.of(lines(done, _left_alone(order.short, run.first)))
    if order.member:
        done = _FOR_ONE[order.reason](total=total, name=bold(order.member))
    else:
        done = _FOR_EVERYONE[order.reason](count=order.wallets, total=total, each=order.largest)
    hint = _("`/stud-admin undo entry:{entry:id}` undoes it.", entry=order.entry)
    return Screen.of(lines(done, small(hint) if order.entry else None))


def undo_screen(plan: UndoPlan) -> Screen:
    entry = plan.run.first
    what = _WILL_UNDO[Purpose(plan.run.reason)](count=plan.wallets, entry=entry, total=plan.total)
    return Screen.of(
        lines(what, _left_alone(plan.short, entry), _("This cannot be undone.")),
        (button(_("Confirm undo"), "undo", entry, plan.outstanding, plan.total, tone=Tone.STOP),),
    )


def _left_alone(wallets: int, entry: int) -> str | None:
    if not wallets:
        return None
    return ngettext(
        "{count} player keeps the chips for now, as their wallet no longer holds enough. "
        "`/stud-admin undo entry:{entry:id}` can take them back later.",
        "{count} players keep the chips for now, as their wallets no longer hold enough. "
        "`/stud-admin undo entry:{entry:id}` can take them back later.",
        wallets,
        entry=entry,
    )


def settings_screen(changed: Changed) -> Screen:
    settings, also_cleared = changed
    chosen = [f"`{name}`" for name, it in asdict(settings.defaults).items() if it is not None]
    note = ngettext(
        "I also cleared {names:list}, which does not fit the new settings.",
        "I also cleared {names:list}, which do not fit the new settings.",
        len(also_cleared),
        names=[f"`{name}`" for name in also_cleared],
    )
    return Screen.of(
        note if also_cleared else None,
        lines(_("### Settings"), *_settings(settings)),
        lines(
            _("### Default table"),
            _default_table(settings),
            # Translators: {names} are options that this server has set.
            small(_("Chosen by this server: {names:list}", names=chosen)) if chosen else None,
        ),
        small(
            _(
                "To change a setting, use this command with its option. `clear` puts one back to "
                "its default."
            )
        ),
        (set_up_button(),),
    )


def _settings(settings: ServerSettings) -> list[str]:
    floor, hosts, schedulers = settings.daily_floor, settings.host_role, settings.schedule_role
    return [
        _("Starting chips: **{amount:chips}**", amount=settings.starting_chips),
        _("Daily refill: **up to {floor:chips}**", floor=floor)
        if floor
        else _("Daily refill: **off**"),
        _("Gifts: **allowed**") if settings.gifts else _("Gifts: **off**"),
        _("Daily challenge: **on**") if settings.challenge else _("Daily challenge: **off**"),
        _("Time zone: **{zone:text}**", zone=settings.zone)
        if settings.zone
        else _("Time zone: **not set**"),
        _("Language: **{language}**", language=own_name(settings.language))
        if settings.language
        else _("Language: **as the server has it in Discord**"),
        _("Channels for poker: {channels:channels}", channels=settings.channels)
        if settings.channels
        else _("Channels for poker: **all**"),
        _("Tables are opened by: {role:role}", role=hosts)
        if hosts
        else _("Tables are opened by: **everybody**"),
        _("Nights are planned by: {role:role}", role=schedulers)
        if schedulers
        else _("Nights are planned by: **those with Create Events**"),
        _("Co-hosts of every table, night and league: {role:role}", role=settings.director_role)
        if settings.director_role
        else _("Co-hosts of every table, night and league: **admins**"),
    ]


def _default_table(settings: ServerSettings) -> str:
    terms = resolve_terms(settings.defaults)
    if terms.format != Format.TOURNAMENT:
        return describe(terms)
    return lines(
        _("Tournament · entry fee {fee:chips}", fee=terms.buy_in),
        f"{length(terms.length)} · {clock(terms)}",
    )


def audit_screen(report: Report) -> Screen:
    """The faults are quoted as the operator's command prints them."""
    sums = report.equation
    equation = _(
        "Issued {issued:chips} {sign} wallets {wallets:chips} + tables {tables:chips} "
        "+ rake {rake:chips}",
        sign="=" if sums.holds else "≠",
        **sums._asdict(),
    )
    extent = small(
        _(
            "Checked: transactions {entries}, hands {deals}",
            entries=report.entries,
            deals=report.deals,
        )
    )
    if not report.count:
        return Screen.of(lines(_("### The audit passes"), equation, extent))
    return Screen.of(
        lines(
            ngettext(
                "### The audit fails: {count} fault",
                "### The audit fails: {count} faults",
                report.count,
            ),
            equation,
            *(f"- {plain(fault[:MAX_FAULT_LENGTH])}" for fault in report.faults[:MAX_FAULTS]),
            _("Tell whoever runs the bot. `fivestud audit` lists the faults too."),
            extent,
        )
    )


def export_caption(deal: int | None) -> str:
    if deal is None:
        return _("This server's transactions and results.")
    return _("The results of the night or table that had hand {deal:id}.", deal=deal)
