"""The rules for answering an interaction, and for what its token may do afterwards."""

import time

from loopback import limits, menus, messages
from loopback.messages import Draft
from loopback.model import (
    AUTOCOMPLETE,
    CHOICES,
    COMMAND,
    COMPONENT,
    DEFERRED,
    EPHEMERAL,
    LOADING,
    MESSAGE,
    MODAL,
    SUBMISSION,
    THINKING,
    UPDATE,
    Interaction,
    Message,
    Rejected,
    created_at,
)
from loopback.world import DEADLINE_S, World

_ANSWERS = {
    COMMAND: {MESSAGE, THINKING, MODAL},
    COMPONENT: {MESSAGE, THINKING, MODAL, DEFERRED, UPDATE},
    AUTOCOMPLETE: {CHOICES},
    SUBMISSION: {MESSAGE, THINKING, DEFERRED, UPDATE},
}


def answer(world: World, interaction: Interaction, kind: int, draft: Draft) -> None:
    latency, body = time.monotonic() - interaction.at, draft.body
    if interaction.answer:
        raise Rejected(400, 40060, "Interaction has already been acknowledged.")
    if latency > DEADLINE_S:
        raise Rejected(404, 10062, "Unknown interaction")
    limits.require(kind in _ANSWERS[interaction.kind], f"an answer of type {kind} does not fit")
    if kind == MESSAGE:
        interaction.original = _post(world, interaction, draft)
    elif kind == THINKING:
        flags = LOADING | body.get("flags", 0) & EPHEMERAL
        interaction.original = Message(world.new_id(), interaction.channel, flags, interaction)
        interaction.said.append(interaction.original)
        world.add_message(interaction.original)
    elif kind == UPDATE:
        interaction.original = messages.edit(world, interaction.clicked, draft)
    elif kind == DEFERRED:
        interaction.original = interaction.clicked
    elif kind == MODAL:
        limits.check_modal(body)
        menus.quote_ids(body["components"])
        interaction.modal = body
    else:
        limits.check_choices(body["choices"])
        interaction.choices = body["choices"]
    interaction.answer, interaction.latency = kind, latency
    interaction.over.set()


def holder(world: World, token: str) -> Interaction:
    """The answered interaction whose token this is, while that lasts."""
    interaction = world.interactions.get(int(token.rpartition("-")[2]))
    if not interaction or not interaction.answer:
        raise Rejected(404, 10015, "Unknown Webhook")
    if world.now() >= created_at(interaction.id) + world.token_life_s:
        raise Rejected(401, 50027, "Invalid Webhook Token")
    return interaction


def follow_up(world: World, interaction: Interaction, draft: Draft) -> Message:
    """The first one after a deferral takes its place, public or not, whatever it asks for."""
    original = interaction.original
    if original and original.flags & LOADING and original.id in original.channel.messages:
        return messages.edit(world, original, draft)
    return _post(world, interaction, draft)


def reached(interaction: Interaction, message_id: str) -> Message:
    """A token reaches the message that it answered with or on, and its followups."""
    if message_id == "@original":
        return messages.existing(interaction.original)
    own = (interaction.original, *interaction.said)
    return messages.existing(next((it for it in own if it and str(it.id) == message_id), None))


def _post(world: World, interaction: Interaction, draft: Draft) -> Message:
    channel = interaction.channel
    if channel.id not in world.channels:
        raise Rejected(404, 10003, "Unknown Channel")
    if channel.locked and not draft.body.get("flags", 0) & EPHEMERAL:
        raise Rejected(403, 160005, "Thread is locked")
    return messages.post(world, channel, draft, interaction)
