"""The pages of ``/stud help``: the game, my seat, chips and hosting."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.core.terms import Format, Terms
from bot.render import terms as in_words
from bot.render.language import N_, _
from bot.render.pictures.hand_ranks import hand_ranks_picture, hand_ranks_text
from bot.render.screen import Block, Link, Screen, button, lines, rows, small
from bot.render.tables import status
from engine.games import Game
from engine.rules import Limit, Rules


class Topic(StrEnum):
    GAME = auto()
    SEAT = auto()
    CHIPS = auto()
    HOSTING = auto()


@dataclass(frozen=True)
class HelpContext:
    terms: Terms | None
    """Of the game in this channel, with the rules of the deal that is on the table."""
    privacy_url: str


TITLES = {
    Topic.GAME: N_("The game"),
    Topic.SEAT: N_("My seat"),
    Topic.CHIPS: N_("Chips"),
    Topic.HOSTING: N_("Hosting"),
}
_PAGES = {
    Topic.SEAT: N_(
        "- `Sit down` takes a seat. Your hole card comes in a message that only you see, and "
        "`My card` brings it back.\n"
        "- The buttons under it act for you when your turn comes.\n"
        "- When your clock runs out, your **time bank** starts by itself. After that you check "
        "or fold. The bank refills a little with each deal.\n"
        "- `Sit out` keeps your seat for a while, and `Leave` cashes you out. Both give up a live "
        "hand.\n"
        "- The **seal** above a deal is a fingerprint of the shuffled deck, shown before any card. "
        "It proves that no card was changed: `/stud hand` exports a deal to check it against.\n"
        "- At a slow table you are pinged for each turn. `/stud games` lists your tables, and "
        "`/stud quiet` sets the hours in which your clock stands still.\n"
        "- `Ping me` tells you when a table opens in this channel."
    ),
    Topic.CHIPS: N_(
        "Chips are play money: they cannot be bought or cashed.\n"
        "- `/chips balance` shows your wallet. A buy-in comes out of it, and your stack goes back "
        "when you leave.\n"
        "- `/stud topup` adds to your stack between deals, as does `Rebuy` when you have none.\n"
        "- `/chips daily` refills a low wallet once a day.\n"
        "- `/chips top` ranks the winners, and `/chips give` helps a friend."
    ),
    Topic.HOSTING: N_(
        "- `/stud open` opens a table or a tournament here. `game` and `limit` choose what is "
        "played, and every option has a default.\n"
        "- `pace: slow` is for friends who are never online together: 12 hours for each move.\n"
        "- `/session schedule` plans a night, once or as a series.\n"
        "- `/stud pause`, `/stud extend`, `/stud kick` and `/stud close` run the game. None of "
        "them stops a deal.\n"
        "- `/stud table` brings a buried table down."
    ),
}


def help_screen(topic: Topic, context: HelpContext, *, pictures: bool) -> Screen:
    if topic == Topic.GAME:
        page = _game_page(context.terms, pictures)
    else:
        page = [lines(f"## {TITLES[topic]()}", _PAGES[topic]())]
    tabs = (button(title(), "help", it) for it, title in TITLES.items() if it != topic)
    privacy = Link(_("Privacy policy"), context.privacy_url) if context.privacy_url else None
    more = rows(status.ping_button() if topic == Topic.SEAT else None, privacy)
    return Screen.of(*page, tuple(tabs), *more)


def _game_page(terms: Terms | None, pictures: bool) -> list[Block]:
    game = terms.rules.game if terms else Game.CLASSIC
    blocks: list[Block] = [
        lines(
            f"## {_('Five-Card Stud: {game}', game=in_words.game_name(game))}",
            in_words.game_rule(game),
            _(
                "1. Everyone antes, and gets one card face down and one face up.\n"
                "2. One player must **bring in**: a small forced bet. The others **fold**, "
                "**call**, or **complete** it to a full bet.\n"
                "3. Three more cards follow, each with a round of betting that the best cards "
                "showing open. With no bet to you, **check** for free."
            ),
        )
    ]
    for ranking in game.rankings:
        title = _("Low hands, best first") if ranking.low else _("The hands, best first")
        ranks = hand_ranks_picture(ranking) if pictures else hand_ranks_text(ranking)
        blocks += [f"**{title}**", ranks]
    here = _this_table(terms) if terms else _("`/stud open` starts a game in this channel.")
    return [*blocks, lines(here, small(_("Learn with a coach: `/stud practice`")))]


def _this_table(terms: Terms) -> str:
    rules = terms.rules
    if terms.format == Format.TOURNAMENT:
        described = _("A tournament: the stakes rise until one player has every chip.")
    else:
        described = in_words.stakes(rules)
    shown = (
        _("A beaten hand is mucked unseen.") if rules.cardroom else _("All hands left are shown.")
    )
    return lines(f"**{_('This table')}** · {described}", f"{_betting(rules)} {shown}")


def _betting(rules: Rules) -> str:
    if rules.limit == Limit.POT:
        return _("Pot limit: bet up to the pot. A raise is at least as big as the one before.")
    if rules.limit == Limit.NONE:
        return _("No limit: bet up to your stack. A raise is at least as big as the one before.")
    if rules.spread:
        sizes = _("A raise is at least as big as the one before.")
    elif rules.game.open_pair:
        sizes = _("The big bet starts in round 3, or in round 2 if a pair shows.")
    else:
        sizes = _("The big bet starts in round 3.")
    return f"{sizes} {_('Three raises a round at most, unless it starts with two players.')}"
