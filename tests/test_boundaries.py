"""Only facts and `execute` talk to a host, and sudo is written in one place."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCE = {
    str(file.relative_to(ROOT)): ast.parse(file.read_text())
    for package in ("bot", "tools", "policies")
    for file in (ROOT / package).rglob("*.py")
}


def files_with(found):
    return {name for name, tree in SOURCE.items() if any(map(found, ast.walk(tree)))}


def outside(folder, names):
    return {name for name in names if not name.startswith(folder)}


def test_only_facts_and_execute_run_a_script():
    def runs_a_script(node):
        """`Host.run` and `Host.probe` cannot be called without a timeout."""
        is_method = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        if not is_method or node.func.attr not in ("run", "probe"):
            return False
        is_timed = any(keyword.arg in ("timeout", None) for keyword in node.keywords)
        return is_timed and ast.unparse(node.func.value) != "subprocess"

    callers = files_with(runs_a_script)
    assert "tools/facts/read.py" in callers
    assert outside(("tools/facts/", "tools/hosts/"), callers) == {"tools/command/execute.py"}


def test_no_fact_knows_a_check_a_plan_or_the_way_to_change_a_host():
    def imports_a_feature(node):
        features = r"tools\.(health|command|cleanup|plan|gate|tool)\b"
        return isinstance(node, ast.ImportFrom) and re.match(features, node.module or "")

    assert not {name for name in files_with(imports_a_feature) if name.startswith("tools/facts/")}


def test_sudo_is_written_once():
    def holding(pattern):
        def is_in_code(node):
            """Not in a docstring, which is a statement of its own."""
            parts = [] if isinstance(node, ast.Expr) else ast.iter_child_nodes(node)
            texts = (part.value for part in parts if isinstance(part, ast.Constant))
            return any(isinstance(text, str) and re.search(pattern, text) for text in texts)

        return files_with(is_in_code)

    assert holding("sudo -n") == {"policies/shell.py"}
    assert holding(r"labhand_sudo|password is required|not in the sudoers") == {
        "tools/hosts/sudo.py"
    }
