"""The health tool."""

from tools.context import Context
from tools.health.report import health_card
from tools.health.summary import health_summary
from tools.plan import Result
from tools.tool import tool
from tools.words import listing


@tool
def check_health(context: Context, host: str) -> Result:
    """Get a report on CPU, memory, disk space and problems. Use host all for every host."""
    healths = context.monitor.status(context.fleet.select(host))
    names = [health.name for health in healths if health.is_host]
    return Result(
        summary=health_summary(healths),
        card=health_card(healths),
        ran=f"check_health on {listing(names)}",
        hosts=names,
    )
