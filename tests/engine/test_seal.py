from hashlib import sha256, shake_256
from random import Random

import pytest

from engine.cards import HIDDEN, PACK, format_cards
from engine.errors import RuleError
from engine.seal import check, opening, seal

DECK = Random(1).sample(PACK, len(PACK))
SECRET = bytes(range(32))
TOP = [DECK[0], HIDDEN, DECK[2]]


def test_the_seal_follows_the_published_recipe():
    salts, link = shake_256(SECRET).digest(52 * 16), bytes(32)
    for at in reversed(range(52)):
        card = sha256(salts[16 * at : 16 * at + 16] + format_cards(DECK[at]).encode())
        link = sha256(card.digest() + link).digest()
    assert seal(DECK, SECRET) == link.hex()


def test_every_position_and_the_secret_change_the_seal():
    decks = [[*DECK[:at], DECK[at] ^ 1, *DECK[at + 1 :]] for at in range(52)]
    seals = {seal(deck, SECRET) for deck in [DECK, *decks]} | {seal(DECK, bytes(32))}
    assert len(seals) == 54


def test_an_opening_fits_its_own_cards_and_no_others():
    sealed, proof = seal(DECK, SECRET), opening(DECK, SECRET, TOP)
    check(sealed, TOP, proof)
    for top in (TOP[::-1], TOP[:2], [*TOP, DECK[3]], DECK[:3], [HIDDEN, *TOP[1:]]):
        with pytest.raises(RuleError):
            check(sealed, top, proof)


def test_a_closed_cards_salt_is_its_own_and_stays_out_of_the_opening():
    *salts, _ = opening(DECK, SECRET, DECK)
    proof = b"".join(opening(DECK, SECRET, TOP))
    assert [at for at, salt in enumerate(salts) if salt in proof] == [0, 2]
