"""The operator's settings, from the environment or ``.env``."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from engine.refusal import Refusal

PREFIX = "FIVESTUD_"

Pause = Annotated[float, Field(gt=0, le=60)]
LogLevel = Annotated[
    Literal["INFO", "WARNING", "ERROR"], BeforeValidator(lambda it: it.strip().upper())
]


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
    deal_pause: Pause = 6
    run_out_pause: Pause = 1.5
    computer_pause: Pause = 1.5
    max_tables: int = Field(default=1500, gt=0)
    log_level: LogLevel = "INFO"


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"{PREFIX}{it['loc'][0]}".upper() + f": {it['msg']}" for it in error.errors())
        raise Refusal(f"A setting is wrong. {'; '.join(faults)}.") from None
    except UnicodeDecodeError:
        raise Refusal("The file .env is not UTF-8 text. Save it again as UTF-8.") from None
