"""What a command says to a member, as data. ``bot.render.messages`` holds the sentences."""


class Message:
    """A key such as ``wallet.short``, and the values that its sentence needs."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"


class Refusal(Exception):
    """What was asked for cannot be done, and nothing has changed. Its message says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)
