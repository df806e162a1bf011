"""A disk that will soon be full. The bot finds those, since it keeps the samples."""

from tools.health.check import Check
from tools.health.checks.disks import free_space, largest_folders

CHECK = Check[None](
    names={"forecast": "disk forecast for"},
    title="Forecast",
    evidence=largest_folders,
    fixes=free_space,
)
