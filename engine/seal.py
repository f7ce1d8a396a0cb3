"""Seals a deck with one hash that fixes all 52 cards in order, and proves cards against it.

Each card is hashed with a salt of its own, so that opening one tells nothing about another.
The 52 hashes are chained from the bottom of the deck up, so that one link can stand for all
the cards that were never dealt. docs/hand-files.md gives the recipe.
"""

from collections.abc import Sequence
from hashlib import sha256, shake_256
from struct import Struct

from engine.cards import HIDDEN, PACK, Card, format_cards
from engine.errors import RuleError

SECRET_BYTES = 32

_SALT_BYTES = 16
_HASH_BYTES = 32
_SALTS = Struct(f"{_SALT_BYTES}s" * len(PACK))
_CODES = [format_cards(card).encode() for card in PACK]


def seal(deck: Sequence[Card], secret: bytes) -> str:
    """The secret is ``SECRET_BYTES`` random bytes, drawn afresh for each deal."""
    return _chain(_hashes(_salts(secret), deck)).hex()


def opening(deck: Sequence[Card], secret: bytes, top: Sequence[Card]) -> list[bytes]:
    """The proof for ``top``: the deck's first cards, with ``HIDDEN`` for each that stays closed.

    It holds each open card's salt and each closed card's hash, then one link for the rest.
    """
    salts = _salts(secret)
    hashes = _hashes(salts, deck)
    proof = [hashes[at] if card == HIDDEN else salts[at] for at, card in enumerate(top)]
    return [*proof, _chain(hashes[len(top) :])]


def check(sealed: str, top: Sequence[Card], proof: Sequence[bytes]) -> None:
    """Refuse unless the sealed deck starts with ``top``."""
    if len(proof) != len(top) + 1 or len(proof[-1]) != _HASH_BYTES:
        raise RuleError(f"the seal's opening does not fit the {len(top)} cards that were drawn")
    hashes: list[bytes] = []
    for card, part in zip(top, proof, strict=False):
        if card != HIDDEN and len(part) != _SALT_BYTES:
            raise RuleError(f"the seal is not opened for {format_cards(card)}")
        if card == HIDDEN and len(part) != _HASH_BYTES:
            raise RuleError(f"card {len(hashes) + 1} of the deck is opened but not written")
        hashes.append(part if card == HIDDEN else _hashes([part], [card])[0])
    if _chain(hashes, proof[-1]).hex() != sealed:
        raise RuleError("the cards do not match the seal")


def _salts(secret: bytes) -> Sequence[bytes]:
    return _SALTS.unpack(shake_256(secret).digest(_SALTS.size))


def _hashes(salts: Sequence[bytes], cards: Sequence[Card]) -> list[bytes]:
    return [sha256(salt + _CODES[card]).digest() for salt, card in zip(salts, cards, strict=False)]


def _chain(hashes: Sequence[bytes], link: bytes = bytes(_HASH_BYTES)) -> bytes:
    for card_hash in reversed(hashes):
        link = sha256(card_hash + link).digest()
    return link
