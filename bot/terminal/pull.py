"""Offers to download a missing model, and shows the download."""

import sys
from typing import TYPE_CHECKING

from bot.agent.server import ModelError, ModelMissing, Server
from bot.terminal.render import console, say, show
from policies.redact import printable
from tools.card import Card
from tools.hosts.host import OWN_ADDRESSES
from tools.words import size

if TYPE_CHECKING:
    import ollama

LOOK_SECONDS = 5
SIZE_SECONDS = 20
PULL_SECONDS = 6 * 3600


def offer_pull(server: Server) -> None:
    """Offers to download a missing model. Where Ollama is down, it says nothing."""
    if not sys.stdin.isatty() or not is_missing(server):
        return
    download = _download_size(server)
    text = f"The download is {size(download)}." if download else "Its size could not be looked up."
    if server.address in OWN_ADDRESSES:
        import psutil

        free = psutil.virtual_memory().available
        text += f" This machine has {size(free)} of memory free."
        if download > free:
            text += " That is too little to run it here: set a smaller `model` in labhand.yaml."
    show(Card(title=f"Ollama does not have the model {server.model}", text=text))
    try:
        if input("Pull it now? [y/N] ").strip().lower() in ("y", "yes"):
            pull(server)
    except ModelError as error:
        say(str(error), "warning")
    except (EOFError, KeyboardInterrupt):
        console.print()


def is_missing(server: Server) -> bool:
    try:
        server.call(lambda client: client.show(server.model), LOOK_SECONDS)
    except ModelError as error:
        return isinstance(error, ModelMissing)
    return False


def pull(server: Server) -> None:
    from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), DownloadColumn())
    with Progress(*columns, TimeRemainingColumn(), console=console) as progress:
        task = progress.add_task(f"Pulling {printable(server.model)}", total=None)

        async def follow(client: "ollama.AsyncClient") -> None:
            layers: dict[str | None, tuple[int, int]] = {}
            async for step in await client.pull(server.model, stream=True):
                if step.total:
                    layers[step.digest] = (step.completed or 0, step.total)
                    completed, total = map(sum, zip(*layers.values(), strict=True))
                    progress.update(task, completed=completed, total=total)

        server.call(follow, PULL_SECONDS)
    say(f"{server.model} is ready.", "ok")


def _download_size(server: Server) -> int:
    """Its size, from a pull that is dropped at once: Ollama tells it no other way.

    The weights are the first layer, and the rest is a few kilobytes.
    """

    async def first_layer(client: "ollama.AsyncClient") -> int:
        async for step in await client.pull(server.model, stream=True):
            if step.total:
                return step.total
        return 0

    try:
        return server.call(first_layer, SIZE_SECONDS)
    except ModelError:
        return 0
