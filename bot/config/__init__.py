"""labhand.yaml: its keys, and where it is looked for."""

import os
import re
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import AfterValidator, Field, PrivateAttr

from bot.config.automation import AutomationSettings, Text
from bot.config.extensions import ExtensionSettings
from policies.settings import Duration, LocalPath, OneOrMany, Settings
from policies.yamlfile import load_file
from tools.health.settings import HealthSettings
from tools.hosts.settings import Hosts, SshSettings


def _one_word(name: str) -> str:
    if re.search(r"[,\s]", name):
        raise ValueError("write one name or ID, or a list in brackets, such as [ops, lab]")
    return name


SlackName = Annotated[Text, AfterValidator(_one_word)]


class SlackSettings(Settings):
    channels: OneOrMany[SlackName] = []
    """Channels, by name or ID, in which every message is for labhand."""
    alerts: SlackName | None = None
    """The channel for alerts and notices. The first of `channels` when left out."""
    users: OneOrMany[SlackName] = []
    """User IDs that are served everywhere, besides the policy's approvers."""

    @property
    def alerts_channel(self) -> str | None:
        return self.alerts or next(iter(self.channels), None)


class OllamaSettings(Settings):
    context: int = Field(default=8192, ge=2048)
    """The model's context window, in tokens."""
    keep_loaded: Duration = 24 * 3600
    """How long the model stays in memory after a question."""
    timeout: Duration = 300
    """The deadline of one model call."""


class Config(HealthSettings, AutomationSettings, ExtensionSettings):
    """labhand's configuration. Every key is optional."""

    model: Text = "qwen2.5:7b"
    """The Ollama model that answers questions."""
    ollama: OllamaSettings = Field(default_factory=OllamaSettings)
    slack: SlackSettings = Field(default_factory=SlackSettings)
    ssh: SshSettings = Field(default_factory=SshSettings)
    """Defaults for all hosts. What is left out comes from ~/.ssh/config."""
    hosts: Hosts = {}
    """The machines to look after. This machine alone when left out."""
    policy: LocalPath | None = None
    """The policy file. When left out: policy.yaml beside this file, if there is one."""
    approval_lasts: Duration = 12 * 3600
    """How long an approval card can be clicked."""
    data_dir: LocalPath = Field(default_factory=lambda: platformdirs.user_data_path("labhand"))
    """The folder that holds labhand's state."""
    _expected_policy: Path | None = PrivateAttr(None)

    @property
    def expected_policy(self) -> Path | None:
        """Where a policy file is picked up, if none is in use yet."""
        return self._expected_policy


def config_path(given: Path | None) -> Path:
    """The file in use, or where a new one belongs."""
    if given:
        return Path(os.path.expanduser(given))
    here = Path("labhand.yaml")
    return here if os.path.exists(here) else platformdirs.user_config_path("labhand") / here


def load_config(given: Path | None) -> Config:
    path = config_path(given)
    config = load_file(path, Config) if given or os.path.exists(path) else Config()
    beside = path.absolute().parent / "policy.yaml"
    if config.policy is None and os.path.lexists(beside):
        return config.model_copy(update={"policy": beside})
    config._expected_policy = beside
    return config
