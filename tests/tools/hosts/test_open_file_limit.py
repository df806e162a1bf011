"""The program raises its limit on open files as it starts, and nothing else does."""

import subprocess
import sys


def soft_limit_after(code):
    script = f"""
import atexit, resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1000))
atexit.register(lambda: print(resource.getrlimit(resource.RLIMIT_NOFILE)[0]))
{code}
"""
    printed = subprocess.check_output([sys.executable, "-c", script, "--version"], text=True)
    return int(printed.split()[-1])


def test_the_program_raises_it_as_far_as_the_hard_limit_allows():
    entry = "importlib.metadata.entry_points(group='console_scripts')['labhand']"
    assert soft_limit_after(f"import importlib.metadata; {entry}.load()()") == 1000


def test_a_fleet_leaves_it_alone():
    imports = "from tools.hosts.fleet import Fleet; from tools.hosts.settings import SshSettings"
    assert soft_limit_after(f"{imports}; Fleet({{}}, SshSettings())") == 256
