"""The two fields that tie a hand's cards to the seal that was published before the deal."""

from base64 import b64decode, b64encode
from collections.abc import Sequence

from engine import seal
from engine.cards import HIDDEN, Card
from engine.deal import Deal
from engine.errors import RuleError
from engine.events import Street
from engine.phh.fields import Fields, field


def seal_fields(
    deal: Deal, hands: Sequence[Sequence[Card]], deck: Sequence[Card], secret: bytes
) -> dict[str, str]:
    """Open those cards of each seat's hand that are not hidden."""
    proof = seal.opening(deck, secret, _drawn(deal, hands))
    opening = " ".join(b64encode(part).decode() for part in proof)
    return {"_seal": seal.seal(deck, secret), "_opening": opening}


def checked_seal(deal: Deal, fields: Fields) -> str | None:
    """The hand's seal, if it has one. Refuses unless every written card matches it."""
    if "_seal" not in fields and "_opening" not in fields:
        return None
    sealed, opening = field(fields, "_seal", str).lower(), field(fields, "_opening", str)
    if deal.result is None:
        raise RuleError("a deal with a seal must be played to its end")
    try:
        proof = [b64decode(part, validate=True) for part in opening.split()]
    except ValueError:
        raise RuleError("the seal's _opening is not base64") from None
    hands = [player.cards for player in deal.players]
    seal.check(sealed, _drawn(deal, hands), proof)
    for seat in deal.result.shown:
        if HIDDEN in hands[seat]:  # or hiding the winner's card would move the pot
            raise RuleError(f"p{seat + 1} has to show, but the seal is not opened for their card")
    return sealed


def _drawn(deal: Deal, hands: Sequence[Sequence[Card]]) -> list[Card]:
    """The top of the deck as the deal drew it. Burn cards are hidden."""
    cards = [hand[0] for hand in hands]
    for event in deal.events:
        if isinstance(event, Street):
            if deal.rules.cardroom and event.round > 1:
                cards.append(HIDDEN)
            cards += [hands[seat][event.round] for seat, _ in event.cards]
    return cards
