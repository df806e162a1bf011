"""Tokens and addresses: from environment variables, or from `secrets.env` beside labhand.yaml."""

from pathlib import Path
from urllib.parse import urlsplit

from pydantic import SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from policies.yamlfile import SettingsError
from tools.secret import SECRETS_FILE


class Environment(BaseSettings):
    model_config = SettingsConfigDict(
        extra="ignore",
        env_ignore_empty=True,
        env_file_encoding="utf-8-sig",
        str_strip_whitespace=True,
    )

    slack_bot_token: SecretStr = SecretStr("")
    slack_app_token: SecretStr = SecretStr("")
    slack_api_url: str = "https://slack.com/api/"
    ollama_host: str = "127.0.0.1:11434"

    @field_validator("slack_api_url")
    @classmethod
    def _a_web_address(cls, url: str) -> str:
        if urlsplit(cls._an_address(url)).scheme not in ("http", "https"):
            raise ValueError
        return url

    @field_validator("ollama_host")
    @classmethod
    def _an_address(cls, address: str) -> str:
        _ = urlsplit(address if "://" in address else f"//{address}").port  # raises ValueError
        return address

    @property
    def has_slack(self) -> bool:
        return not self.missing_tokens

    @property
    def missing_tokens(self) -> list[str]:
        tokens = {"SLACK_BOT_TOKEN": self.slack_bot_token, "SLACK_APP_TOKEN": self.slack_app_token}
        return [name for name, token in tokens.items() if not token]


def load_environment(config_file: Path) -> Environment:
    secrets = config_file.parent / SECRETS_FILE
    try:
        return Environment(_env_file=secrets)
    except OSError as error:
        raise SettingsError(f"{secrets}: cannot be read: {error.strerror}") from None
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        example = Environment.model_fields[name].default
        raise SettingsError(f"{name.upper()} is not an address. Write it like {example}") from None
    except UnicodeError:
        raise SettingsError(f"{secrets}: not readable as text. Save it as UTF-8.") from None
