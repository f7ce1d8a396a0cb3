"""The pages of ``/stud help``: the game, my seat, chips, hosting, leagues and setting up."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.core.terms import Format, Rotation, Terms
from bot.render import terms as in_words
from bot.render.home import set_up_button
from bot.render.language import N_, _
from bot.render.pictures.hand_ranks import hand_ranks_picture, hand_ranks_text
from bot.render.screen import Block, Link, Screen, button, lines, rows, small
from bot.render.tables import status
from engine.games import Game
from engine.rules import ROUNDS, Limit, Rules


class Topic(StrEnum):
    GAME = auto()
    SEAT = auto()
    CHIPS = auto()
    HOSTING = auto()
    LEAGUES = auto()
    SET_UP = "setup"


@dataclass(frozen=True)
class HelpContext:
    terms: Terms | None
    """Of the game in this channel, with the rules of the deal that is on the table."""
    privacy_url: str


TITLES = {
    Topic.GAME: N_("The game"),
    Topic.SEAT: N_("My seat"),
    Topic.CHIPS: N_("Chips and stats"),
    Topic.HOSTING: N_("Hosting"),
    Topic.LEAGUES: N_("Leagues"),
    Topic.SET_UP: N_("Setting up"),
}
_PAGES = {
    Topic.SEAT: N_(
        "- `Sit down` takes a seat. Your hole card comes in a message that only you see, and "
        "`My card` brings it back.\n"
        "- The buttons under it act for you when your turn comes.\n"
        "- When your clock runs out, your **time bank** starts by itself. After that you check "
        "or fold. The bank refills a little with each hand.\n"
        "- `Sit out` keeps your seat for a while, and `Leave` cashes you out. Both give up a live "
        "hand.\n"
        "- Each hand's **seal** is a fingerprint of the shuffled deck, shown before any card. "
        "It proves that no card was changed: `/stud hand` exports a hand to check it against.\n"
        "- At a slow table you are pinged for each turn. `/stud games` lists your tables, and "
        "`/stud quiet` sets the hours in which your clock stands still.\n"
        "- `Ping me` tells you when a table opens in this channel."
    ),
    Topic.CHIPS: N_(
        "Chips are play money: they cannot be bought or cashed.\n"
        "- `/chips balance` shows your wallet. A buy-in comes out of it, and your stack goes back "
        "when you leave.\n"
        "- `/stud topup` adds to your stack between hands, as does `Rebuy` when you have none.\n"
        "- `/chips daily` refills a low wallet once a day.\n"
        "- `/chips top` ranks the winners, and `/chips give` helps a friend.\n"
        "- `/stud stats` shows how you play, and `/stud history` lists past hands."
    ),
    Topic.HOSTING: N_(
        "Start from `/poker`.\n"
        "- `New table…` opens a cash table or a tournament here.\n"
        "- A slow table is for friends who are never online together: 12 hours for each move.\n"
        "- `New night…` plans a night, once or as a series. I announce it, remind everybody and "
        "open the tables.\n"
        "- `Manage…` on a table or a night lets its host pause, extend, kick or close. None of "
        "that stops a hand.\n"
        "- `/stud table` brings a buried table down."
    ),
    Topic.LEAGUES: N_(
        "A league gives points for each night of a series, and keeps the standings.\n"
        "- `New league…` in `/poker` starts one, with its nights.\n"
        "- To take part, just play in one of its nights.\n"
        "- `/league standings` shows who leads.\n"
        "- `Manage…` on the standings lets its host correct points, plan a final or end it."
    ),
    Topic.SET_UP: N_(
        "I work without any setting up. The rest is for those with Manage Server.\n"
        "- `Set up` chooses the channels for poker, the language, the time zone and who may host, "
        "and checks my permissions.\n"
        "- `/stud-admin settings` also sets the starting chips and the default table.\n"
        "- `/stud-admin grant` hands out chips, and `/stud-admin ban` keeps somebody out."
    ),
}
_BEST_WINS = N_("The best five-card hand wins. Hands rank as in hold'em.")
_SHOWDOWNS = {
    Game.LOWBALL: N_(
        "The lowest hand wins, and 5-4-3-2-A is the best. Straights and flushes do not spoil a "
        "low, and no qualifier is needed: any hand can win."
    ),
    Game.HIGH_LOW: N_(
        "The highest hand and the lowest each win half, and an ace plays both ways. Straights and "
        "flushes do not spoil a low, and no qualifier is needed: some hand always wins the low."
    ),
    Game.SOKO: N_(
        "The best hand wins. A four-straight beats a pair, a four-flush beats both, and two pairs "
        "beat all three. Once four cards show, these also decide who acts first."
    ),
}
_ROTATIONS = {
    Rotation.MIXED: N_(
        "**Mixed games:** once everybody has been the dealer, the table moves on to the next of "
        "the six games. This page shows the one being played."
    ),
    Rotation.CHOICE: N_(
        "**Dealer's choice:** players take turns to choose with `Pick game…`. A choice lasts until "
        "its player has dealt again, and if nobody picks, the game stays. This page shows the one "
        "being played."
    ),
}


def help_screen(topic: Topic, context: HelpContext, *, pictures: bool) -> Screen:
    if topic == Topic.GAME:
        page = game_page(context.terms, pictures)
    else:
        page = [lines(f"## {TITLES[topic]()}", _PAGES[topic]())]
    tabs = (button(title(), "help", it) for it, title in TITLES.items() if it != topic)
    privacy = Link(_("Privacy policy"), context.privacy_url) if context.privacy_url else None
    extra = {Topic.SEAT: status.ping_button, Topic.SET_UP: set_up_button}.get(topic)
    return Screen.of(*page, *rows(*tabs), *rows(extra() if extra else None, privacy))


def game_page(terms: Terms | None, pictures: bool) -> list[Block]:
    game = terms.rules.game if terms else Game.CLASSIC
    blocks: list[Block] = [
        lines(
            f"## {_('Five-Card Stud: {game}', game=in_words.game_name(game))}",
            _("Unlike hold'em, there are no blinds and no shared cards."),
            *(f"{number}. {step}" for number, step in enumerate(_steps(game), start=1)),
            _ROTATIONS[terms.rotation]() if terms and terms.rotation else None,
        )
    ]
    for ranking in game.rankings:
        title = _("Low hands, best first") if ranking.low else _("The hands, best first")
        ranks = hand_ranks_picture(ranking) if pictures else hand_ranks_text(ranking)
        blocks += [f"**{title}**", ranks]
    here = _this_table(terms) if terms else None
    return [*blocks, lines(here, small(_("`/poker` finds you a table, or a coach to learn with.")))]


def _steps(game: Game) -> list[str]:
    """A hand of this game, from the ante to the showdown."""
    if game.rankings[0].low:
        brings_in = _("The highest up-card must **bring in**: a small forced bet. Aces are low.")
        opens = _("The lowest cards showing act first.")
    else:
        highest = N_("The highest up-card must **bring in**: a small forced bet. Aces are high.")
        lowest = N_("The lowest up-card must **bring in**: a small forced bet. Aces are high.")
        brings_in = highest() if game.highest_brings_in else lowest()
        opens = _("The highest cards showing act first, and a pair beats any single card.")
    if game.is_up(ROUNDS):
        more = _("Three more cards come face up, each with a round of betting.")
    else:
        more = _(
            "Two more cards come face up and the last face down, each with a round of betting."
        )
    answers = _("The others **fold**, **call**, or **complete** it to a full bet.")
    return [
        _("Everyone antes, and gets one card face down and one face up."),
        f"{brings_in} {answers}",
        f"{more} {opens} {_('With no bet to you, you may **check**.')}",
        _SHOWDOWNS.get(game, _BEST_WINS)(),
    ]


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
