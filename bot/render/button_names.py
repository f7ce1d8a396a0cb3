"""Makes a private sentence name the channel's buttons as the channel shows them."""

from dataclasses import replace
from functools import cache

from bot.render.language import Language, _, pgettext, speaking
from bot.render.screen import Block, Captioned, Screen


def as_labelled(screen: Screen, spoken: Language, labelled_in: Language) -> Screen:
    """Puts each public button that the screen names into the language of its label.

    A button that the screen has itself keeps its name.
    """
    if spoken is labelled_in:
        return screen

    own = {it.label for block in screen.blocks if isinstance(block, tuple) for it in block}
    pairs = zip(_labels(spoken), _labels(labelled_in), strict=True)
    labels = {said: shown for said, shown in pairs if said not in own}

    def relabel(text: str) -> str:
        parts = text.split("`")
        parts[1::2] = [labels.get(it, it) for it in parts[1::2]]
        return "`".join(parts)

    def relabel_in(block: Block) -> Block:
        if isinstance(block, Captioned):
            return replace(block, text=relabel(block.text))
        return relabel(block) if isinstance(block, str) else block

    return replace(screen, blocks=tuple(map(relabel_in, screen.blocks)))


@cache
def _labels(language: Language) -> tuple[str, ...]:
    """Lists the labels of the public buttons that any sentence names."""
    with speaking(language):
        return (
            _("Enter"),
            _("Hint"),
            _("I'm back"),
            _("Leave"),
            _("My card"),
            _("Ping me"),
            _("Rebuy {amount:chips}", amount=0).replace("0", "").strip(),
            _("Sit down"),
            _("Sit out"),
            _("Take seat"),
            pgettext("verb", "Deal"),
        )
