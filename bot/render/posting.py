"""Lets a member show the channel a screen that was drawn for them."""

from dataclasses import replace

from bot.render.language import _
from bot.render.screen import Button, Screen, button, small


def post_button(*call: object) -> Button:
    return button(_("Post to channel"), *call)


def as_posted(screen: Screen, poster_id: int) -> Screen:
    """Take away its buttons, and say who posted it."""
    blocks = [it for it in screen.blocks if not isinstance(it, tuple)]
    return replace(screen, blocks=(*blocks, small(_("Posted by {user:user}", user=poster_id))))
