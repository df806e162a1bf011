import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def modules_of(package):
    return {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
        for file in sorted((ROOT / package).rglob("*.py"))
    }


def imports_of(file):
    """All of them: also those inside functions, and those only for type checking."""
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            for alias in node.names:
                path = ROOT.joinpath(*node.module.split("."), alias.name)
                is_module = path.with_suffix(".py").exists() or (path / "__init__.py").exists()
                yield f"{node.module}.{alias.name}" if is_module else node.module


def circles_in(graph):
    """Each is cut once it is named, so that the next one shows."""
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        graph[circle[0]].remove(circle[1])
        yield " imports ".join(circle)


@pytest.mark.parametrize("package", ["policies", "tools", "bot"])
def test_no_modules_import_each_other_in_a_circle(package):
    graph = {name: set(imports_of(file)) for name, file in modules_of(package).items()}
    circles = list(circles_in(graph))
    assert not circles, "\n".join(circles)


def test_no_part_of_the_bot_is_given_the_whole():
    importers = {name for name, file in modules_of("bot").items() if "bot.app" in imports_of(file)}
    parts = {name for name in importers if not name.startswith("bot.agent.evaluation")}
    assert parts == {"bot.serve", "bot.terminal.chat"}


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("policies", {"bot", "tools", "tests", "socket", "subprocess", "paramiko", "httpx"}),
        ("tools", {"bot", "tests", "slack_bolt", "slack_sdk", "ollama"}),
        ("bot", {"tests"}),
    ],
)
def test_imports_run_one_way(package, forbidden):
    wrong = {
        f"{file.relative_to(ROOT)} imports {name}"
        for file in (ROOT / package).rglob("*.py")
        for name in imports_of(file)
        if name.partition(".")[0] in forbidden
    }
    assert not wrong


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("bot.terminal.cli", {"pydantic", "rich"}),
        ("bot.terminal.status", {"paramiko", "slack_sdk", "ollama", "httpx", "sqlite3"}),
        ("bot.terminal.chat", {"paramiko", "slack_bolt", "ollama", "apprise", "rich.progress"}),
        ("bot.serve", {"mcp", "apprise", "PIL"}),
    ],
)
def test_heavy_libraries_wait_until_they_are_used(module, unwanted):
    script = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not unwanted & set(loaded)
