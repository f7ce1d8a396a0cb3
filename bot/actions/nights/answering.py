"""Notes who is coming to a night that has not opened, and who is kept out of it."""

from bot.actions import eligibility, lookup
from bot.actions.gate import Who, allow
from bot.core.actor import Actor
from bot.core.terms import Format
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights import news
from bot.nights.night import News, Night
from bot.nights.session import Answer, Entry, Rsvp
from bot.storage import erasures
from bot.tables.manager import bar_entries

MAX_ANSWERS = 500


@allow(Who.PLAYERS)
def answer(tx: Transaction, actor: Actor, night_id: int, given: Answer) -> Night:
    night = open_to_answers(tx, actor, night_id)
    if given != Answer.GOING or night.terms.format == Format.CASH:
        note(tx, actor, night, given)
    elif actor.user_id not in [it.user_id for it in night.entered]:
        raise Refusal("tournament.press_enter")  # an old button, which agreed to no fee
    return night


@allow(Who.ANYBODY)
def decline(tx: Transaction, actor: Actor, night_id: int) -> Night:
    note(tx, actor, night := open_to_answers(tx, actor, night_id), Answer.NO)
    return night


def open_to_answers(tx: Transaction, actor: Actor, night_id: int) -> Night:
    night = lookup.night_by_id(tx, actor, night_id)
    if night.running:
        raise Refusal("night.begun")
    if not night.upcoming:
        raise Refusal("night.not_announced" if night.on else "night.over")
    return night


def note(
    tx: Transaction, actor: Actor, night: Night, given: Answer, entry: Entry | None = None
) -> None:
    """The same answer again keeps its place in the list."""
    member = bank.enrol(tx, actor)
    if given != Answer.NO:
        eligibility.require_eligible(tx, actor, night.terms)
        if any(it in night.orders.barred for it in bar_entries(night.guild_id, member)):
            raise Refusal("kick.yours")
    others = [rsvp for rsvp in night.announcement.rsvps if rsvp.member.id != member.id]
    if len(others) >= MAX_ANSWERS:
        raise Refusal("night.too_many_answers", most=MAX_ANSWERS)
    same = [(it.member.id, it.answer) == (member.id, given) for it in night.announcement.rsvps]
    others.insert(same.index(True) if any(same) else len(others), Rsvp(member, given, entry))
    night.announcement.rsvps = others


def kick(tx: Transaction, night: Night, user_id: int) -> Message:
    """The caller has checked the actor's right."""
    if (mark := erasures.mark(night.guild_id, user_id)) in night.orders.barred:
        raise Refusal("night.already_kicked", user=user_id)
    night.drop_answer(user_id)
    night.orders.barred = [*night.orders.barred, mark]
    news.tell(tx, night, News.KICKED, [user_id])
    return Message("kick.ahead", user=user_id, name=night.plan.name, at=night.starts_at)
