"""A throwaway guest to look around in: `python -m tests.real`. It ends with its shell."""

import subprocess
import sys

from ruamel.yaml import YAML

from tests.real.build import saved_machine
from tests.real.guest import Guest

with Guest(saved_machine()) as guest:
    guest.add_sudoers()
    config = guest.scratch / "labhand.yaml"
    YAML().dump({"hosts": {"nas": guest.host_config()}, "data_dir": "data"}, config)
    print(f"From another terminal: .venv/bin/labhand -c {config} chat", flush=True)
    subprocess.run(guest.ssh(terminal=sys.stdin.isatty()))
