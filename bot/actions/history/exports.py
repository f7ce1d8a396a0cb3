"""The files that members and admins download. Each function is a background job."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from bot.actions import league_lookup, member_lookup
from bot.actions.history import past_deals
from bot.core.actor import Actor
from bot.core.job import JobContext
from bot.history import habits, spreadsheets
from bot.history.archives import pack
from bot.history.format import Kind
from bot.history.stories import hand_file
from bot.leagues.challenge import LINES
from bot.leagues.scoring import POINT
from bot.leagues.standings import everyone
from bot.message import Refusal
from bot.storage import (
    bans,
    challenges,
    corrections,
    history,
    leagues,
    members,
    preferences,
    private_games,
    standings,
    statements,
    totals,
)
from bot.storage.challenges import Challenge, ChallengeResult
from bot.storage.connection import Connection
from bot.storage.leagues import League
from bot.storage.members import Member
from engine.chips import CHIP


def ledger_and_results(actor: Actor, job: JobContext) -> list[Path]:
    db, guild_id = job.db, actor.guild_id
    entries = job.counting(statements.of_server(db, guild_id), statements.length(db, guild_id))
    accounts, names = statements.accounts(db, guild_id), statements.names(db, guild_id)
    return [
        *spreadsheets.ledger(job.folder, entries, accounts, names),
        *spreadsheets.results(job.folder, statements.sittings(db, guild_id)),
    ]


def results_of_game(actor: Actor, number: int, job: JobContext) -> list[Path]:
    """The night that a deal belongs to, or else its table."""
    deal = past_deals.find(job.db, actor, number).deal
    if deal.night_id:
        rows = statements.sittings(job.db, actor.guild_id, night_id=deal.night_id)
    elif deal.kind == Kind.CASH:
        rows = statements.sittings(job.db, actor.guild_id, holder_id=deal.table_id)
    else:
        raise Refusal("history.not_cash", deal=number)
    return spreadsheets.results(job.folder, rows)


def deals_of_game(actor: Actor, number: int, job: JobContext) -> list[Path]:
    deal = past_deals.find(job.db, actor, number).deal
    ids = history.alongside(job.db, past_deals.as_reader(job.db, actor), deal)
    return _deals(job, actor, f"{'night' if deal.night_id else 'table'}-of-deal-{number}.phhs", ids)


def league_standings(actor: Actor, league_id: int, job: JobContext) -> list[Path]:
    db, league = job.db, league_lookup.by_id(job.db, actor, league_id)
    weeks = [it for it in league_lookup.weeks(db, actor, league) if it.number and not it.void]
    adjusted = Counter[int | None]()
    for made in corrections.of_league(db, league.id):
        adjusted[made.member_id] += 0 if made.undone else made.amount
    rows = (
        spreadsheets.StandingRow(
            it.place,
            it.member,
            it.score,
            adjusted[it.member.id],
            it.wins,
            it.nights,
            standings.finishes_of(db, league.id, it.member.id),
            standings.scores_of(db, league.id, it.member.id),
        )
        for it in everyone(db, league)
    )
    return spreadsheets.standings(job.folder, weeks, rows)


def own_data(actor: Actor, job: JobContext) -> list[Path]:
    db, guild_id = job.db, actor.guild_id
    member = member_lookup.by_user(db, guild_id, actor.user_id)
    so_far, deals = totals.of(db, member.id), history.played_by(db, member.id)
    ranked_in = standings.leagues_of(db, guild_id, actor.user_id)
    ban = bans.find(db, guild_id, actor.user_id, now=0)
    quiet, pings = preferences.quiet_hours(db, member.id), preferences.pings_of(db, member.id)
    profile = {
        "server_id": str(guild_id),
        "user_id": str(member.user_id),
        "player_id": member.id,
        "name": member.name,
        "username": member.username,
        "cash_deals": so_far.cash_deals,
        "tournaments": so_far.tournaments,
        "winnings": (so_far.net + so_far.prizes) / CHIP,
        "disconnect_protections": members.protections_since(db, member.id, 0),
        "tips_shown": sorted(preferences.lessons_seen(db, member.id)),
        "table_pings": [
            {"channel_id": str(channel_id), "last_pinged_at": _time(at)}
            for channel_id, at in pings.items()
            if channel_id > 0
        ],
        "challenge_pings": preferences.challenge_channel(guild_id) in pings,
        "quiet_hours": quiet and dict(zip(("from", "to", "zone"), quiet, strict=True)),
        "ban": ban and {"until": _time(ban.until), "reason": ban.reason},
        "leagues": [
            _league_data(db, league, member)
            for league in leagues.of_server(db, guild_id)
            if league.id in ranked_in
        ],
        "challenges": [
            _challenge_data(it, result)
            for it in challenges.of_server(db, guild_id)
            if (result := challenges.result_of(db, it.id, member.id))
        ],
        "private_games": [
            {"challenge": bool(challenge), "last_played_at": _time(at)}
            for challenge, at in private_games.played_at(db, member.id)
        ],
        "habits": [
            {"habit": it.habit, "hands": it.hands, "big_bets": round(it.big_bets, 2)}
            for it in habits.tally(db, member.id, deals)
        ],
    }
    return [
        *pack(job.folder / "profile.json", [json.dumps(profile, indent=2, ensure_ascii=False)]),
        *spreadsheets.wallet(job.folder, statements.of_wallet(db, guild_id, member)),
        *spreadsheets.results(job.folder, statements.sittings(db, guild_id, member_id=member.id)),
        *(_deals(job, actor, "deals.phhs", deals[::-1]) if deals else []),
    ]


def _league_data(db: Connection, league: League, member: Member) -> dict[str, object]:
    places = standings.finishes_of(db, league.id, member.id)
    scores = standings.scores_of(db, league.id, member.id)
    return {
        "name": league_lookup.typed_name(league),
        "nights": [
            {"day": it.day, "place": places[it.turn], "score": scores[it.turn] / CHIP}
            for it in leagues.weeks(db, league.id)
            if it.turn in scores
        ],
        "corrections": [
            {"kind": it.kind, "amount": it.amount / CHIP, "reason": it.reason}
            for it in corrections.of_league(db, league.id)
            if it.member_id == member.id and not it.undone
        ],
    }


def _challenge_data(challenge: Challenge, result: ChallengeResult) -> dict[str, object]:
    """Without the cards, since a file is easily passed on."""
    return {
        "day": str(challenge.day),
        "points": result.points / POINT,
        "against_par": result.over_par / CHIP,
        "streak": result.streak,
        "moves": [
            [f"{verb} {to / CHIP:g}" if to else verb for verb, to in line.actions]
            for line in LINES.validate_json(result.lines)
        ],
    }


def _deals(job: JobContext, actor: Actor, name: str, ids: Sequence[int]) -> list[Path]:
    deals = (history.by_id(job.db, deal_id) for deal_id in job.counting(ids, len(ids)))
    return pack(job.folder / name, (hand_file(it, actor.user_id, one_of_many=True) for it in deals))


def _time(at: float | None) -> str | None:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds") if at else None
