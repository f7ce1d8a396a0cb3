"""Keeps a played night's settings for good, so that it can be run again."""

from bot.core.terms import Options, spelled_out
from bot.core.transaction import Transaction
from bot.nights import fixtures
from bot.nights.night import Night
from bot.nights.session import Schedule
from bot.storage import night_plans
from bot.storage.connection import Connection
from bot.stored import JsonFormat, key, stored


@stored(frozen=True)
class KeptPlan:
    """It holds no name and no Discord user, so that an erasure has nothing to do here."""

    session_id: int = key("session_id")
    schedule: Schedule = key("schedule")
    options: Options = key("options")
    role_id: int | None = key("role_id")
    ranked: bool = key("ranked")
    host_ids: list[int] = key("host_ids")
    """Member ids."""
    league_series: list[int] = key("league_series")
    """The ids of the series that its league then had."""


_FORMAT = JsonFormat(KeptPlan, {})


def keep(tx: Transaction, night: Night) -> None:
    plan = night.plan
    series = fixtures.sessions_of(tx, plan.fixture.league) if plan.fixture else []
    kept = KeptPlan(
        night.session_id,
        plan.schedule,
        spelled_out(plan.options, plan.terms),
        plan.role_id,
        plan.ranked,
        [it.id for it in night.hosts],
        [it.id for it in series if not it.plan.final],
    )
    night_plans.add(tx.db, night.id, night.guild_id, _FORMAT.dump(kept))


def of_night(db: Connection, night_id: int) -> KeptPlan | None:
    """None for a night that was played before plans were kept."""
    text = night_plans.of_night(db, night_id)
    return _FORMAT.load(text) if text else None
