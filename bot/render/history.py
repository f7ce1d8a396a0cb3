"""Screens for finished deals: the list, and one told in full."""

from bot.actions.history.past_deals import Page
from bot.history.format import Kind
from bot.history.stories import Story, Summary
from bot.render import story
from bot.render.card_words import cards, hand_name
from bot.render.language import N_, _, chips, moment, ngettext, signed
from bot.render.paging import pager
from bot.render.people import bold, for_picture, name
from bot.render.pictures import table_picture
from bot.render.posting import as_posted, post_button
from bot.render.screen import Block, Screen, button, lines, rows, small
from bot.render.tables.coach import review_button
from bot.render.terms import game_name, limit_name, stakes
from bot.tables.live_deal import Cause
from engine.games import Game
from engine.rules import Limit

MAX_TEXT = 3800
"""Discord takes 4,000 characters in a message."""


_KINDS = {Kind.PRACTICE: N_("practice"), Kind.TOURNAMENT: N_("tournament")}


def history_screen(page: Page) -> Screen:
    member, number, deals, more, reader_id = page
    title = _("### Hands of {name}", name=name(member)) if member else _("### Hands in this server")
    if not deals:
        empty = _("None yet in a channel that you can see. `/stud open` opens a table.")
        return Screen.of(lines(title, empty))
    turning = pager(number, more, "deals", member.id if member else 0)
    if member:
        turning += (button(_("Everybody's"), "deals", 0, 0),)
    elif reader_id:
        turning += (button(_("Only mine"), "deals", reader_id, 0),)
    latest = deals[0].number
    if deals[0].at_night:
        export = _("Export night of hand {deal:id}", deal=latest)
    else:
        export = _("Export table of hand {deal:id}", deal=latest)
    return Screen.of(
        lines(title, *map(_line, deals)),
        tuple(button(str(deal.number), "hand", deal.number) for deal in deals),
        turning,
        (button(export, "phhs", latest),),
    )


def _line(deal: Summary) -> str:
    winners = [hand for hand in deal.hands if hand.won]
    held = hand_name(winners[0].shown) if len(winners) == 1 and winners[0].shown else None
    # Translators: what the reader won or lost in a deal.
    own = None if deal.reader is None else _("you {net:signed}", net=deal.hands[deal.reader].net)
    return lines(
        _(
            "**Hand {deal:id}** · pot {pot:chips} to {winners:list}",
            deal=deal.number,
            pot=deal.pot,
            winners=[name(hand.member) for hand in winners],
        ),
        small(held, own, *_unusual(deal), moment(deal.at)),
    )


def _unusual(deal: Summary) -> list[str | None]:
    """What sets it apart from a classic cash deal at fixed limit."""
    game, limit = deal.rules.game, deal.rules.limit
    return [
        None if game == Game.CLASSIC else game_name(game),
        None if limit == Limit.FIXED else limit_name(limit),
        _KINDS[deal.kind]() if deal.kind in _KINDS else None,
    ]


def export_caption() -> str:
    return _(
        "The file has your own hole cards, and those that were shown. `fivestud replay` checks "
        "that no card was changed."
    )


def hand_screen(told: Story, *, pictures: bool) -> Screen:
    """Holds the reader's hole card, in its words, its picture and the picture's alt text."""
    number = told.summary.number
    export = _("Export night") if told.summary.at_night else _("Export table")
    return Screen.of(
        *_blocks(told, pictures=pictures),
        *rows(
            None if told.summary.reader is None else review_button(number),
            button(_("Export hand"), "phh", number),
            button(export, "phhs", number),
            post_button("post-deal", number),
        ),
    )


def posted_screen(told: Story, poster_id: int, *, pictures: bool) -> Screen:
    """``told`` must be the story for nobody in particular."""
    assert told.summary.reader is None
    return as_posted(Screen.of(*_blocks(told, pictures=pictures)), poster_id)


def _blocks(told: Story, *, pictures: bool) -> tuple[Block | None, ...]:
    deal, view = told.summary, told.public
    members = [hand.member for hand in deal.hands]
    names = [name(member) for member in members]
    head = lines(
        _("### Hand {deal:id}", deal=deal.number),
        small(*_unusual(deal), moment(deal.at, "f"), stakes(view.rules)),
    )
    if deal.reader is not None:
        holes = told.own.seats[deal.reader].holes
        own = ngettext(
            "Your card: **{cards}**", "Your cards: **{cards}**", len(holes), cards=cards(holes)
        )
        head = lines(head, own)
    stacks = (f"{name(it.member)} {chips(it.stack)} ({signed(it.net)})" for it in deal.hands)
    end = lines(
        *story.showdown(view, names),
        *story.payouts(view, [bold(member) for member in members]),
        small(_("Started with: {stacks:list}", stacks=stacks)),
        small(_("Seal {seal}", seal=deal.seal)),
    )
    causes = {turn: Cause(it) for turn, it in told.unchosen.items()}
    return (
        head,
        table_picture(told.own, [for_picture(it) for it in members]) if pictures else None,
        _rounds(story.rounds(view, names, causes), MAX_TEXT - len(head) - len(end)),
        end,
    )


def _rounds(rounds: list[list[str]], room: int) -> str:
    """Two players may raise each other for ever. Then the middle of a round is left out."""
    for each_end in (1000, 20, 10, 5, 2, 1):
        told = []
        for heading, *actions in rounds:
            if (hidden := len(actions) - 2 * each_end) > 1:
                actions[each_end:-each_end] = [
                    ngettext(
                        "… {count} more action, in the export",
                        "… {count} more actions, in the export",
                        hidden,
                    )
                ]
            title, __, dealt = heading.partition(":")
            told.append(lines(f"**{title}**:{dealt}", *actions))
        if len(text := lines(*told)) <= room:
            break
    return text[:room]
