"""What members are worth: wallets, cash stacks, and tournament stacks valued by the book."""

from functools import cache


def by_lot(prizes, stacks):
    """The Independent Chip Model, by listing who could take each place in turn."""

    @cache
    def among(left):
        place, worth = len(stacks) - len(left), dict.fromkeys(left, 0.0)
        if place < len(prizes):
            for first in left:
                chance = stacks[first] / sum(stacks[it] for it in left)
                worth[first] += chance * prizes[place]
                for player, later in among(left - {first}).items():
                    worth[player] += chance * later
        return worth

    return among(frozenset(stacks))


def worth_of(user_ids, sql, records):
    """In hundredths of a chip. ``records`` gives the open records of a kind."""
    held = """SELECT user_id, balance FROM accounts JOIN members ON members.id = member_id
              WHERE kind IN ('wallet', 'stack')"""
    total = sum(balance for user_id, balance in sql(held) if user_id in user_ids)
    for tournament in records("tournament"):
        seats = [it for t in records("table") if t.id in tournament.tables for it in t.seats]
        for seat in [it for it in seats if it.no_show and it.timeouts]:  # they will be refunded
            if not (entrant := tournament.entrant_at(seat)).disqualified:
                total += tournament.terms.buy_in * (seat.member.user_id in user_ids)
                tournament.entrants.remove(entrant)
                seats.remove(seat)
        stacks = {it.member.id: it.stack for it in seats if it.stack}
        if not tournament.started:
            stacks = {it.member.id: 1 for it in tournament.entrants}
        in_play = by_lot(tournament.prizes, stacks)
        for it in tournament.entrants:
            if it.member.user_id in user_ids and not it.cashed_out:
                total += it.prize + in_play.get(it.member.id, _won(tournament, it))
    return total


def _won(tournament, entrant):
    places = tournament.places(entrant)
    return sum(tournament.prizes[places.start - 1 : places.stop - 1]) / len(places)
