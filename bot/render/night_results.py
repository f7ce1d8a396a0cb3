"""A night's results, in as many messages as they need."""

from bot.nights.results import NightResults
from bot.render.language import chips, listing, moment, plain, signed
from bot.render.people import bold, name
from bot.render.results import PAID_OUT, chart, result_lines
from bot.render.screen import GOLD, Screen, lines, small
from bot.render.words import count, hand_name, places

PER_MESSAGE = 24
"""With the longest names and the rest of the sheet, more would not fit."""


def sheet_screens(
    sheet: NightResults, next_at: float | None, *, pictures: bool, players: bool = True
) -> list[Screen]:
    night, results = sheet.night, sheet.results
    winners = [it.member for it in results.sittings if it.member.id == night.winner_id]
    listed = result_lines(results.sittings) if players else []
    pages = [lines(*listed[at : at + PER_MESSAGE]) for at in range(0, len(listed), PER_MESSAGE)]
    if players:
        heading = f"## {plain(night.name)}: results", small(moment(night.starts_at, "D"))
        pages[0] = lines(*heading, *(f"🏆 {bold(it)} wins." for it in winners), pages[0])
    last = Screen.of(
        pages[-1] if pages else None,
        _feats(sheet),
        chart(results) if pictures else None,
        _leaders(sheet),
        lines(next_night(next_at), None if night.tournament else PAID_OUT),
        accent=GOLD,
    )
    return [*(Screen.of(page, accent=GOLD) for page in pages[:-1]), last]


def next_night(at: float | None) -> str:
    return f"**Next night:** {moment(at, 'F')}" if at else ""


def _feats(sheet: NightResults) -> str:
    pot, hand, told = sheet.biggest_pot, sheet.best_hand, []
    if pot:
        unit = " tournament chips" * bool(sheet.night.tournament)
        told.append((f"**Biggest pot:** {chips(pot.value)}{unit}", pot))
    if hand:
        told.append((f"**Best hand shown:** {hand_name(hand.value)}", hand))
    return lines(
        *(
            f"{what} · {listing([name(it) for it in feat.members])}, deal {feat.deal}"
            for what, feat in told
        )
    )


def _leaders(sheet: NightResults) -> str:
    listed = [
        f"{place} {name(it.member)} **{signed(it.net)}** · {count(it.nights, 'night')}"
        for place, it in zip(places([it.net for it in sheet.leaders]), sheet.leaders, strict=True)
    ]
    return lines("### Season standings", *listed) if listed else ""
