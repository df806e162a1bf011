"""Writes what the guest's programs tell labhand into tests/facts, for `make test` to replay."""

import base64
import io
import shlex
import tarfile
import time
from contextlib import contextmanager
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import walk_tree

from tests.support.recordings import FACTS

_PROGRAMS = "/opt/recorder"


class Recorder:
    """Must be made before labhand logs in, since it changes the PATH of new sessions."""

    def __init__(self, guest, scenario):
        self._guest, self._scenario = guest, scenario
        guest.write("/opt/recorder.sh", Path(__file__).with_suffix(".sh").read_text(), "755")
        guest.write("/etc/environment", f"PATH={_PROGRAMS}:/usr/local/bin:/usr/bin:/bin\n")
        guest.run(f"mkdir {_PROGRAMS}; mkdir -m 777 /run/recorded")

    @contextmanager
    def __call__(self, name, *sources):
        """A program's calls are recorded during the block. A file, or a whole command that labhand
        runs only rarely, is recorded at its end.
        """
        files = [source for source in sources if source.startswith("/")]
        commands = [source for source in sources if " " in source]
        programs = [source for source in sources if source not in files + commands]
        links = [f"ln -s /opt/recorder.sh {_PROGRAMS}/{each}" for each in [*programs, "sudo"]]
        self._guest.run("\n".join(["rm -f /run/recorded/*", *links]))
        yield
        self._guest.run("\n".join([f"PATH={_PROGRAMS}:$PATH", *commands, f"rm {_PROGRAMS}/*"]))
        recording = {"time": int(time.time())}
        if programs:
            recording["calls"] = self._calls()
        if files:
            recording["files"] = {path: self._bytes(f"cat {path}").decode() for path in files}
        self._save(name, recording)

    def _calls(self):
        """In order. One that only repeats the last answer to its command is left out."""
        with tarfile.open(fileobj=io.BytesIO(self._bytes("tar -c -C /run/recorded ."))) as tar:
            kept = {each.name[2:]: tar.extractfile(each).read() for each in tar if each.isfile()}
        calls, latest = [], {}
        for process in sorted(int(Path(name).stem) for name in kept if name.endswith(".status")):
            command = shlex.join(kept[f"{process}.command"].decode().split("\0")[:-1])
            call = {"command": command, "status": int(kept[f"{process}.status"])}
            for stream in ("stdout", "stderr"):
                if text := kept[f"{process}.{stream}"].decode():
                    call[stream] = text
            if latest.get(command) != call:
                calls.append(call)
            latest[command] = call
        assert calls, "labhand ran none of the programs"
        return calls

    def _bytes(self, command):
        return base64.b64decode(self._guest.run(f"{command} | base64"))

    def _save(self, name, recording):
        path = FACTS / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        yaml = YAML()
        yaml.width = 10_000
        walk_tree(recording)  # keeps each output's lines as lines
        with path.open("w") as file:
            file.write(f"# Written by `make record` on Debian 13, in {self._scenario}\n")
            yaml.dump(recording, file)
