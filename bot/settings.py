"""The operator's settings, from the environment or ``.env``."""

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
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import OperatorError

PREFIX = "FIVESTUD_"

Pause = Annotated[float, Field(gt=0, le=60)]
LogLevel = Annotated[Literal["INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]
"""No DEBUG: discord.py would log requests, and some of those hold hole cards."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=".env",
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

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: object) -> object:
        return value.strip() if isinstance(value, str) else value

    @field_validator("database", "backup_folder")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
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
        return Settings()
    except ValidationError as error:
        faults = (
            f"{PREFIX}{it['loc'][0]}".upper()
            + f" is wrong: {it['msg'].removeprefix('Value error, ')}."
            for it in error.errors()
        )
        raise OperatorError(" ".join(faults)) from None
    except UnicodeDecodeError:
        raise OperatorError("The file .env is not UTF-8 text. Save it again as UTF-8.") from None


def _shard_ids(text: str) -> range | None:
    span = re.fullmatch(r"(\d{1,5})(?: *- *(\d{1,5}))?", text)
    return range(int(span[1]), int(span[2] or span[1]) + 1) if span else None
