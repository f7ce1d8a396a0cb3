"""One measured figure, with its target if it has one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f"  [{'ok' if self.met else 'MISSED'}: {self.target}]" if self.target else ""
        return f"{self.name}: {self.value}{verdict}"
