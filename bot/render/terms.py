"""Writes a game's terms in words."""

from bot.core.pace import PaceKind
from bot.core.terms import Rotation, Terms
from bot.render.language import N_, _, length, listing, ngettext
from bot.render.screen import lines
from bot.render.structure import rarer_terms
from engine.games import Game
from engine.rules import Limit, Rules

_GAME_LABELS = {
    Game.CLASSIC: N_("Classic"),
    Game.HIGH_CARD: N_("High card"),
    Game.LAST_DOWN: N_("Last card down"),
    Game.LOWBALL: N_("Lowball"),
    Game.HIGH_LOW: N_("High-low"),
    Game.SOKO: N_("Sökö"),
}
_GAME_RULES = {
    Game.CLASSIC: N_("The lowest up-card brings in, and the best hand wins."),
    Game.HIGH_CARD: N_("The highest up-card brings in, and the best hand wins."),
    Game.LAST_DOWN: N_("The fifth card is a second hole card, and the best hand wins."),
    Game.LOWBALL: N_("The lowest hand wins. Aces are low, and straights and flushes do not count."),
    Game.HIGH_LOW: N_("The best hand and the lowest each win half. An ace plays both ways."),
    Game.SOKO: N_(
        "A four-straight beats a pair, and a four-flush beats both. Two pairs beat all three."
    ),
}
_ROTATIONS = {
    Rotation.MIXED: (N_("Mixed games"), N_("The game changes once everybody has dealt.")),
    Rotation.CHOICE: (N_("Dealer's choice"), N_("Players take turns to pick the game.")),
}
_LIMITS = {Limit.FIXED: N_("Fixed limit"), Limit.POT: N_("Pot limit"), Limit.NONE: N_("No limit")}


def game_name(game: Game) -> str:
    return _GAME_LABELS[game]()


def game_rule(game: Game) -> str:
    """What sets it apart, in one line."""
    return _GAME_RULES[game]()


def limit_name(limit: Limit, *, spread: bool = False) -> str:
    return _("Spread limit") if spread else _LIMITS[limit]()


def game_line(terms: Terms) -> str:
    rules = terms.rules
    own = _GAME_LABELS[rules.game], _GAME_RULES[rules.game]
    name, rule = _ROTATIONS[terms.rotation] if terms.rotation else own
    return f"**{name()}** · **{limit_name(rules.limit, spread=rules.spread)}** · {rule()}"


def stakes(rules: Rules) -> str:
    sizes = {"small": rules.small_bet, "big": rules.big_bet}
    if rules.limit != Limit.FIXED:
        bets = _("bets from {small:chips}", **sizes)
    elif rules.spread:
        bets = _("bets from {small:chips} to {big:chips}", **sizes)
    else:
        bets = _("bets of {small:chips} and {big:chips}", **sizes)
    ante = _("Ante {amount:chips}", amount=rules.ante) if rules.ante else _("No ante")
    return ", ".join([ante, _("bring-in {amount:chips}", amount=rules.bring_in), bets])


def clock(terms: Terms) -> str:
    if terms.pace_kind == PaceKind.SLOW:
        return _("slow: {clock:duration} to act", clock=terms.clock_s)
    return ngettext("{count} s to act", "{count} s to act", terms.clock_s)


def describe(terms: Terms) -> str:
    rules = terms.rules
    if rules.cardroom:
        profile = _("Cardroom rules")
        buy_in = _(
            "Buy-in {amount:chips} (`/stud sit` for any amount from {least:chips})",
            amount=terms.buy_in,
            least=terms.least_buy_in,
        )
    else:
        profile, buy_in = _("Home rules"), _("Buy-in {amount:chips}", amount=terms.buy_in)
    # Translators: the rake, once the pot is that big.
    steps = [_("{fee:chips} at {pot:chips}", fee=fee, pot=pot) for pot, fee in rules.rake]
    return lines(
        game_line(terms),
        f"**{profile}** · {stakes(rules)}",
        f"{buy_in} · {_('rebuys allowed') if terms.rebuys else _('no rebuys')}",
        f"{length(terms.length)} · {clock(terms)}",
        _("Rake as the pot grows: {steps}", steps=listing(steps)) if steps else None,
        _("Disconnect protection, twice a day for each player") if terms.protection else None,
        rarer_terms(terms),
    )
