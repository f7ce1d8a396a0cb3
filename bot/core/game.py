"""What a table and a tournament share: terms, a host, and a channel of their own."""

from collections.abc import Iterable

from bot.core.record import Record
from bot.core.terms import Terms
from bot.storage.members import Member
from bot.stored import key, stored


@stored(kw_only=True)
class HostedGame(Record):
    terms: Terms = key("terms")
    opener: Member = key("opener")
    """Keeps a host's rights, whoever hosts it now."""
    host: Member = key("host")
    cohosts: list[Member] = key("cohosts", default_factory=list)
    host_left: bool = key("host_left", default=False)
    name: str = key("name", default="")
    """As its session's host typed it. Empty for a game that was not scheduled."""
    home_id: int = key("home_id", default=0)
    """The channel under which it gets a thread, if it has no channel yet."""
    erased: list[str] = key("erased", default_factory=list)
    """The marks of players who were erased while it ran, and so have no past buy-ins on record."""
    pinged: list[Member] = key("pinged", default_factory=list)
    """Those who asked to hear when a game opens here."""

    @property
    def hosts(self) -> tuple[Member, ...]:
        return self.host, self.opener, *self.cohosts

    def pass_hosting(self, heirs: Iterable[Member]) -> bool:
        """If the host has left, the first of these takes over. Says whether one did."""
        heir = next(iter(heirs), None) if self.host_left else None
        if heir:
            self.host, self.host_left = heir, False
        return heir is not None


def is_unwatched(record: Record) -> bool:
    """Whether it is an open game whose players are elsewhere between turns."""
    return isinstance(record, HostedGame) and record.open and record.terms.pace.unwatched
