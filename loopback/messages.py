"""The rules for the bot's messages: nonces, flags, attachments and who is pinged."""

import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from loopback import limits, menus, payloads
from loopback.limits import require
from loopback.model import (
    EPHEMERAL,
    LOADING,
    SILENT,
    V2,
    Attachment,
    Channel,
    Interaction,
    Json,
    Message,
    Notification,
    Rejected,
    created_at,
    walk,
)
from loopback.world import World

ATTACHED = "attachment://"


@dataclass
class Draft:
    """A message's body, and the files uploaded with it by their number."""

    body: Json
    uploads: dict[str, tuple[str, bytes]] = field(default_factory=dict)


def post(world: World, channel: Channel, draft: Draft, cause: Interaction | None = None) -> Message:
    """A repeated nonce gets the first message back as it now stands, or a 404 if it is gone."""
    body = draft.body
    nonce = str(body.get("nonce") or "")
    limits.within("nonce", nonce, 0, 25)
    first = world.nonces.get(nonce) if body.get("enforce_nonce") else None
    if first and world.now() < created_at(first.id) + world.nonce_life_s:
        return existing(first)
    flags = (body.get("flags") or 0) & (SILENT | V2 | (EPHEMERAL if cause else 0))
    message = Message(world.new_id(), channel, flags, cause)
    _fill(world, message, draft)
    if not flags & EPHEMERAL:
        message.notification = notice = _notification(message, body)
        if notice.users or notice.roles or notice.everyone:
            world.pings.append(notice)
    if nonce:
        world.nonces[nonce] = message
    if cause:
        cause.said.append(message)
    return world.add_message(message)


def edit(world: World, message: Message | None, draft: Draft) -> Message:
    message = existing(message)
    if message.channel.archived and not message.flags & EPHEMERAL:
        raise Rejected(400, 50083, "Thread is archived")
    _fill(world, message, draft)
    message.edited_at = world.now()
    world.announce_message(message, "UPDATE")
    return message


def existing(message: Message | None) -> Message:
    if not message or message.id not in message.channel.messages:
        raise Rejected(404, 10008, "Unknown Message")
    return message


def _fill(world: World, message: Message, draft: Draft) -> None:
    """A refusal leaves the message as it was."""
    body = draft.body
    asked = message.flags if body.get("flags") is None else body["flags"]
    require(asked & V2 or not message.flags & V2, "the V2 flag cannot be removed")
    _check_mentions(body.get("allowed_mentions") or {})
    new = replace(
        message,
        flags=message.flags & ~LOADING | asked & V2,
        content=body.get("content", message.content) or "",
        embeds=body.get("embeds", message.embeds) or [],
        components=(
            body["components"] or [] if "components" in body else copy.deepcopy(message.components)
        ),
        attachments=_attachments(world, message, draft),
    )
    limits.check_message(new)
    menus.quote_ids(new.components)
    _link_files(
        new, dropped={str(it.id) for it in message.attachments if it not in new.attachments}
    )
    vars(message).update(vars(new))


def _attachments(world: World, message: Message, draft: Draft) -> list[Attachment]:
    held = {str(it.id): it for it in message.attachments}
    listed = {str(it.get("id")): it for it in draft.body.get("attachments") or ()}
    is_v2 = message.flags & V2
    drops = is_v2 and not world.keeps_unlisted_files
    kept = [] if drops or "attachments" in draft.body else list(held.values())
    for key, entry in listed.items():
        if key not in draft.uploads:
            require(key in held, f"attachment {key} was not found")
            named = entry.get("filename") == held[key].filename
            require(named or not is_v2, "a kept attachment needs its id and its filename")
            kept.append(held[key])
    for key, (filename, data) in draft.uploads.items():
        if len(data) > payloads.MAX_FILE_BYTES:
            raise Rejected(413, 40005, "Request entity too large")
        filename = listed.get(key, {}).get("filename", filename)
        kept.append(Attachment(world.new_id(), re.sub(r"[^a-zA-Z0-9_.-]", "_", filename), data))
    return kept


def _link_files(message: Message, dropped: set[str]) -> None:
    """Number the components, and turn each ``attachment://`` into the stored file."""
    files = {ATTACHED + it.filename: it for it in message.attachments}
    for number, component in enumerate(walk(message.components), 1):
        component.setdefault("id", number)
        for holder, key in _media(component):
            url = holder[key]["url"]
            if file := files.get(url):
                holder[key] = payloads.media(file, message.channel.id)
                if key == "file":
                    holder |= {"name": file.filename, "size": len(file.data)}
            else:
                lost = url.startswith(ATTACHED) or dropped.intersection(url.split("/"))
                require(not lost, f"the referenced attachment {url} was not found")


def _media(component: Json) -> Iterator[tuple[Json, str]]:
    for holder in (component, *component.get("items", ())):
        yield from ((holder, key) for key in ("media", "file") if key in holder)


def _check_mentions(allowed: Json) -> None:
    for kind in ("users", "roles"):
        limits.within(f"allowed_mentions.{kind}", allowed.get(kind), 0, 100)
        both = allowed.get(kind) and kind in allowed.get("parse", ())
        require(not both, f"parse and {kind} exclude each other")


def _notification(message: Message, body: Json) -> Notification:
    """Only ``content`` reaches a phone, so the notification of a V2 message has no text."""
    channel, text = message.channel, re.sub(r"(?s)```.*?```|`[^`]*`", "", message.text)
    by_default = ["users"] if message.cause else ["users", "roles", "everyone"]
    allowed = body.get("allowed_mentions")
    allowed = {"parse": by_default} if allowed is None else allowed
    parsed = allowed.get("parse", ())

    def pinged(kind: str, sign: str) -> frozenset[int]:
        named = frozenset(map(int, re.findall(rf"<@{sign}(\d+)>", text)))
        return named if kind in parsed else named & set(map(int, allowed.get(kind) or ()))

    loud = channel.lets_bot("mention_everyone")
    mentionable = {it.id for it in channel.guild.roles.values() if it.mentionable or loud}
    return Notification(
        channel,
        message.content,
        pinged("users", "!?"),
        pinged("roles", "&") & mentionable,
        loud and "everyone" in parsed and bool(re.search("@everyone|@here", text)),
        message.silent,
    )
