"""The tools that every labhand has."""

from tools.cleanup.tool import clean_cache, clean_logs, disk_usage
from tools.command.services import logs, restart
from tools.command.tool import run_command
from tools.health.tool import check_health
from tools.notify import notify

TOOLS = (check_health, run_command, clean_logs, notify, disk_usage, clean_cache, restart, logs)
