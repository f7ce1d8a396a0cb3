"""The operator's settings, from the environment or ``.env``."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import OperatorError

PREFIX = "FIVESTUD_"
ENV_FILE = ".env"

Pause = Annotated[float, Field(gt=0, le=60)]
LogLevel = Annotated[Literal["INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]
"""No DEBUG: discord.py would log requests, and some of those hold hole cards."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Path("fivestud.db")
    backup_folder: Path | None = None
    backups_kept: int = Field(default=7, ge=0)
    deal_pause: Pause = 6
    run_out_pause: Pause = 1.5
    computer_pause: Pause = 1.5
    tap_pause: Pause = 1
    max_tables: int = Field(default=2000, gt=0)
    shard_count: int | None = Field(default=None, gt=0)
    shards: str = ""
    log_level: LogLevel = "INFO"
    privacy_url: str = ""

    @model_validator(mode="before")
    @classmethod
    def _read_as_meant(cls, values: dict[str, object]) -> dict[str, object]:
        meant = {name: _unquoted(it) if isinstance(it, str) else it for name, it in values.items()}
        return {name: it for name, it in meant.items() if it != ""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _clean_token(cls, token: object) -> object:
        return as_token(token) if isinstance(token, str) else token

    @field_validator("database", "backup_folder")
    @classmethod
    def _check_path(cls, path: Path | None) -> Path | None:
        """A path that was misread would start a new, empty database."""
        if any(it < " " for it in str(path)):
            raise ValueError("in double quotes a backslash is an escape, so write / in its place")
        if re.search(r"""^['‘]|["“”]| # """, str(path)):
            raise ValueError("it holds a stray quote or a comment, so write the path alone")
        return path and path.expanduser()

    @field_validator("privacy_url")
    @classmethod
    def _check_link(cls, url: str) -> str:
        if url and not re.fullmatch(r"https?://[^\s<>]{1,500}", url):
            raise ValueError("write a web address that starts with https://, with no spaces")
        return url

    @field_validator("shards")
    @classmethod
    def _check_shards(cls, shards: str, others: ValidationInfo) -> str:
        count = others.data.get("shard_count")
        if shards and not count:
            raise ValueError(f"it needs {PREFIX}SHARD_COUNT")
        if shards and not ((ids := _shard_ids(shards)) and ids[-1] < (count or 0)):
            raise ValueError(f"write one shard or a range such as 0-3, below {count}")
        return shards

    @property
    def shard_ids(self) -> range | None:
        return _shard_ids(self.shards)

    @property
    def backups(self) -> Path:
        return self.backup_folder or self.database.parent / "backups"


def load_settings() -> Settings:
    try:
        settings = Settings()
    except ValidationError as error:
        faults = (
            f"{PREFIX}{it['loc'][0]}".upper()
            + f" is wrong: {it['msg'].removeprefix('Value error, ')}."
            for it in error.errors()
        )
        raise OperatorError(" ".join(faults)) from None
    except UnicodeDecodeError:
        raise OperatorError("The file .env is not UTF-8 text. Save it again as UTF-8.") from None
    # Earlier versions took the quotes for part of the path, and kept the games there.
    quoted = Path(os.environ.get(f"{PREFIX}DATABASE", ""))
    if quoted.is_file() and not settings.database.exists():
        raise OperatorError(
            f"The database is at {quoted.resolve()}, with quotes in its path. "
            f"Move it to {settings.database}, with any -wal file beside it."
        )
    return settings


def as_token(text: str) -> str:
    """Some guides put ``Bot`` in front, which discord.py adds by itself."""
    return re.sub(r"(?i)^bot +", "", _unquoted(text))


def _unquoted(text: str) -> str:
    """``docker run --env-file`` and Windows's ``set`` leave the quotes on a value."""
    quoted = re.fullmatch(r"""(["'])(.*)\1""", text.strip())
    return (quoted[2] if quoted else text).strip()


def _shard_ids(text: str) -> range | None:
    span = re.fullmatch(r"(\d{1,5})(?: *- *(\d{1,5}))?", text)
    return range(int(span[1]), int(span[2] or span[1]) + 1) if span else None
