"""Hand files in PHH, the Poker Hand History format. docs/hand-files.md describes them."""

from engine.phh.document import MAX_BYTES, load
from engine.phh.read import Hand, play
from engine.phh.write import export

__all__ = ["MAX_BYTES", "Hand", "export", "load", "play"]
