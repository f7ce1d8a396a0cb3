"""Finished deals: the list, and one told in full."""

from bot.history.format import Kind
from bot.history.stories import Page, Story, Summary
from bot.render import story
from bot.render.chips import pager
from bot.render.language import chips, moment, signed
from bot.render.people import bold, for_picture, name
from bot.render.pictures import table_picture
from bot.render.screen import Button, Screen, button, lines, small
from bot.render.terms import stakes
from bot.render.words import cards, count, hand_name

MAX_TEXT = 3800
"""Discord takes 4,000 characters in a message."""


def history_screen(page: Page) -> Screen:
    member, number, deals, more, reader = page
    title = f"### Deals of {name(member)}" if member else "### Deals in this server"
    if not deals:
        return Screen.of(lines(title, "None yet. `/stud open` starts a game."))
    turning = pager(number, more, "deals", member.id if member else 0)
    if member:
        turning += (button("Everybody's", "deals", 0, 0),)
    elif reader:
        turning += (button("Only mine", "deals", reader.id, 0),)
    return Screen.of(
        lines(title, *map(_line, deals)),
        tuple(button(str(deal.number), "hand", deal.number) for deal in deals),
        turning,
        (_export_game(deals[0], f" of deal {deals[0].number}"),),
    )


def _line(deal: Summary) -> str:
    winners = [hand for hand in deal.hands if hand.won]
    who = " and ".join(name(hand.member) for hand in winners)
    held = hand_name(winners[0].shown) if len(winners) == 1 and winners[0].shown else None
    own = None if deal.reader is None else f"you {signed(deal.hands[deal.reader].net)}"
    return lines(
        f"**Deal {deal.number}** · pot {chips(deal.pot)} to {who}",
        small(held, own, _kind(deal), moment(deal.at)),
    )


def _kind(deal: Summary) -> str | None:
    return None if deal.kind == Kind.CASH else deal.kind


def _export_game(deal: Summary, which: str = "") -> Button:
    return button(f"Export {'night' if deal.at_night else 'table'}{which}", "phhs", deal.number)


def hand_screen(told: Story, *, pictures: bool) -> Screen:
    """Holds the reader's hole card, in its words, its picture and the picture's alt text."""
    deal, view = told.summary, told.public
    members = [hand.member for hand in deal.hands]
    names = [name(member) for member in members]
    head = lines(
        f"### Deal {deal.number}", small(_kind(deal), moment(deal.at, "f"), stakes(view.rules))
    )
    if deal.reader is not None:
        head += f"\nYour card: **{cards(told.own.seats[deal.reader].holes)}**"
    stacks = (f"{name(it.member)} {chips(it.stack)} ({signed(it.net)})" for it in deal.hands)
    end = lines(
        *story.showdown(view, names),
        *story.payouts(view, [bold(member) for member in members]),
        small(f"Started with: {', '.join(stacks)}"),
        small(f"Seal {deal.seal}"),
    )
    return Screen.of(
        head,
        table_picture(told.own, [for_picture(it) for it in members]) if pictures else None,
        _rounds(story.rounds(view, names), MAX_TEXT - len(head) - len(end)),
        end,
        (button("Export deal", "phh", deal.number), _export_game(deal)),
    )


def _rounds(rounds: list[list[str]], room: int) -> str:
    """Two players may raise each other for ever. Then the middle of a round is left out."""
    for each_end in (1000, 20, 10, 5, 2, 1):
        told = []
        for heading, *actions in rounds:
            if (hidden := len(actions) - 2 * each_end) > 1:
                actions[each_end:-each_end] = [f"… {count(hidden, 'more action')}, in the export"]
            title, _, dealt = heading.partition(":")
            told.append(lines(f"**{title}**:{dealt}", *actions))
        if len(text := lines(*told)) <= room:
            break
    return text[:room]
