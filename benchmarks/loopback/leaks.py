"""Holds what is sent to Discord against the hole cards that are secret just then."""

import json
import re

from bot.core.record import Record
from bot.history.format import ACTIONS, RULES
from bot.render.card_words import card_name, cards
from bot.tables.table import Table
from engine.deal import Deal
from loopback.model import EPHEMERAL


def secrets(sql, guild_id, number):
    """The owner's user id and the card, for each hole card of that deal which is not shown."""
    hands = sql(
        """SELECT rules, deck, actions, stack, user_id, shown IS NOT NULL
           FROM deals JOIN hands ON deal_id = deals.id LEFT JOIN members ON members.id = member_id
           WHERE deals.guild_id = ? AND number = ? ORDER BY seat""",
        *(guild_id, number),
    )
    if hands:
        (rules, *_), (deck, *_), (actions, *_), stacks, owners, shown = zip(*hands, strict=True)
        deal = Deal.replay(RULES.validate_json(rules), stacks, deck, ACTIONS.validate_json(actions))
        return _holes(deal, owners, [seat for seat, it in enumerate(shown) if it])
    for (state,) in sql(
        """SELECT state FROM records
           WHERE guild_id = ? AND kind = 'table' AND state ->> '$.deal.number' = ?""",
        *(guild_id, number),
    ):
        return live_secrets(Record.load(Table.KIND, state).deal)
    return []


def live_secrets(live):
    """The same, of the deal that a table holds."""
    shown = live.game.result.shown if live.game.result else ()
    return _holes(live.game, [it.user_id for it in live.players], shown)


def _holes(deal, owners, shown):
    return [
        (owners[seat], card)
        for seat, player in enumerate(deal.players)
        for card in deal.rules.game.holes(player.cards)
        if seat not in shown
    ]


def text_of(body):
    """Every word of it, alt text and file names included."""
    text = json.dumps(body, ensure_ascii=False)
    text = re.sub(r"In hand \d+, [^`]*`[^`]*`", "", text)  # shown late, and from another pack
    return re.sub(r"live outs?: `[^`]*`", "", text)  # unseen cards, wherever they may be


def names(text, card):
    return cards([card]).strip("`") in text or card_name(card) in text


class LeakCheck:
    """Reads each message as it is posted or edited. Only its owner may be told a hole card."""

    def __init__(self, stage):
        self.checked, self.leaks = 0, []
        self._sql, self._latest = stage.sql, {}
        stage.world.watchers.append(self._see)

    def _see(self, message):
        """One that names no deal is held against the latest in its channel."""
        text, channel = text_of([message.content, message.components]), message.channel
        numbers = set(map(int, re.findall(r"Hand (\d+)", text)))
        self._latest[channel] = max([self._latest.get(channel, 0), *numbers])
        reader = int(message.cause.user["id"]) if message.flags & EPHEMERAL else "anybody"
        for number in numbers or {self._latest[channel]}:
            for owner, card in secrets(self._sql, channel.guild_id, number):
                self.checked += 1
                if reader != owner and names(text, card):
                    self.leaks.append(text)
