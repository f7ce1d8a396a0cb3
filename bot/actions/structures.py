"""Sets the rarer terms from a game's `Terms…` form, and keeps them as the server's default."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.actions.gate import Who, allow, allow_hosts
from bot.actions.lookup import AnyGame
from bot.core.actor import Actor
from bot.core.alerts import AlertKind
from bot.core.game import HostedGame
from bot.core.record import Record
from bot.core.server import save_settings, settings_of
from bot.core.structure import Setting, Structure, read_structure
from bot.core.terms import Format, Terms
from bot.core.transaction import Transaction
from bot.message import Message, Refusal
from bot.nights import entries
from bot.nights.calendar import calendar_of
from bot.nights.night import Night
from bot.nights.session import Session
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from bot.typed.translation import InEnglish


class Saved(NamedTuple):
    terms: Terms
    refused: dict[Setting, Message]
    """The fields that keep their old value, and why."""
    costs_entries_of: int | None = None
    """The series in which this makes entries lapse."""


def _unstarted(tx: Transaction, actor: Actor, record_id: int) -> AnyGame:
    game = tx.get(Record, record_id)
    if isinstance(game, Table | Tournament) and game.open and not game.started:
        return game
    if isinstance(game, Night) and game.upcoming:
        return game
    raise Refusal("structure.too_late")


@allow_hosts(_unstarted)
def terms_to_edit(tx: Transaction, actor: Actor, game: AnyGame) -> Terms:
    return game.terms


@allow_hosts(_unstarted)
def set_structure(
    tx: Transaction, actor: Actor, game: AnyGame, typed: Mapping[str, str], in_english: InEnglish
) -> Saved:
    """An announcement's form sets the whole series."""
    structure, refused = read_structure(typed, in_english, game.terms.structure)
    terms = replace(game.terms, structure=structure)
    if isinstance(game, HostedGame):
        if isinstance(game, Tournament) and structure.prizes != game.terms.structure.prizes:
            _tell_entrants(game, actor)
        game.terms = terms
    elif session := tx.get(Session, game.session_id):
        options = replace(session.plan.options, structure=structure)
        session.plan = replace(session.plan, options=options, terms=terms)
        tx.wake(session.id)
        calendar = calendar_of(tx, session).copy()
        calendar.replan(session.plan)
        if entries.lapsing(calendar):
            return Saved(terms, refused, session.id)
    return Saved(terms, refused)


@allow(Who.ADMINS)
def keep_as_default(tx: Transaction, actor: Actor, record_id: int) -> Message:
    """A cash game's form and a tournament's each leave the other's terms as they are."""
    game, server = tx.get(Record, record_id), settings_of(tx.db, actor.guild_id)
    if not isinstance(game, HostedGame | Night):
        raise Refusal("structure.too_late")
    chosen, usual = game.terms.structure, server.defaults.structure or Structure()
    if game.terms.format == Format.CASH:
        chosen = replace(usual, rebuys=chosen.rebuys)
    else:
        chosen = replace(chosen, rebuys=usual.rebuys)
    defaults = replace(server.defaults, structure=chosen)
    save_settings(tx.db, actor.guild_id, replace(server, defaults=defaults))
    return Message("structure.kept")


def _tell_entrants(tournament: Tournament, host: Actor) -> None:
    users = [it.member.user_id for it in tournament.entrants if it.member.user_id != host.user_id]
    if users:
        tournament.alert(AlertKind.PRIZES_CHANGED, *users)
