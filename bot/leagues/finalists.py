"""Picks the players of a league's final, and their stacks."""

from bot.leagues.standings import Standing, order_of
from bot.storage import leagues
from bot.storage.connection import Connection
from bot.storage.leagues import League
from bot.stored import key, stored
from engine.chips import CHIP, Chips
from engine.tournament import MAX_ENTRANTS

LEAST_SHARE = 0.25
"""Of the usual stack, so that every finalist has something to play with."""


@stored(frozen=True)
class Final:
    top: int = key("top")
    stacks_by_score: bool = key("stacks_by_score")


def pick(db: Connection, league: League, top: int) -> list[Standing]:
    """All who tie at the cut are in. Somebody who was erased leaves their seat to the next."""
    leaders = order_of(db, league, leagues.weeks(db, league.id)).rows(0, 2 * MAX_ENTRANTS)
    ranked = [it for it in leaders if it.member.user_id]
    return [it for it in ranked if it.score >= ranked[:top][-1].score][:MAX_ENTRANTS]


def stacks(finalists: list[Standing], usual: Chips) -> dict[int, Chips]:
    """In proportion to their scores, so that an average score gets the usual stack."""
    total = sum(max(0, it.score) for it in finalists)
    shares = {it.member.id: it.score * len(finalists) / total if total else 1 for it in finalists}
    return {
        member_id: round(usual * max(share, LEAST_SHARE) / CHIP) * CHIP
        for member_id, share in shares.items()
    }
