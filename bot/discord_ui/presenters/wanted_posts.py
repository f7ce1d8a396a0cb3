"""The posts that a record calls for, rendered once for each of its states."""

from dataclasses import dataclass
from functools import cached_property

from bot.core.record import Record
from bot.render.language import Language, speaking
from bot.render.posts import posts_of
from bot.render.screen import Post


@dataclass
class WantedPosts:
    record: Record
    language: Language
    pictures: bool = True

    def __setattr__(self, name: str, value: object) -> None:
        """Any change outdates the posts."""
        vars(self).pop("posts", None)
        vars(self)[name] = value

    @cached_property
    def posts(self) -> dict[str, Post]:
        """By key, the main one first."""
        with speaking(self.language):
            return {it.key: it for it in posts_of(self.record, pictures=self.pictures)}

    @property
    def main(self) -> Post:
        return next(iter(self.posts.values()))
