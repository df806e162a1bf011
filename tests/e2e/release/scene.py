"""The machine that release 0.1.0 looked after while it wrote its store, and today's code after it.

A unit has failed, a container has crashed, a disk is nearly full and two ports are shut.
"""

import json
import subprocess
import zlib

from tests.support.disks import fill, other_disks, write_old
from tests.support.programs import write_program
from tests.support.waiting import free_port
from tools.health.checks import check_names

WATCHED = ("unit", "container", "disk", "tcp")
PLUGIN = '''
from tools.plugins import Lab, tool

@tool
def kernel(lab: Lab, host: str) -> str:
    """Name the kernel."""
    return "The kernel is " + lab.run(host, ["uname", "-s"])
'''


def _state(status, exit_code):
    times = {"StartedAt": "2027-01-02T16:00:00Z", "FinishedAt": "0001-01-01T00:00:00Z"}
    return json.dumps({"Status": status, "Running": not exit_code, "ExitCode": exit_code, **times})


# Each keeps its state in a file beside it, and answers only what labhand asks of it.
PROGRAMS = {
    "systemctl": """[ -e plex.up ] && state=active || state=failed
case $* in
*--failed*) [ -e plex.up ] || echo 'plex.service loaded failed failed Plex';;
list-units*) echo "plex.service loaded $state running Plex";;
restart*) touch plex.up;;
show*plex*) printf '%s\\n' Id=plex.service LoadState=loaded ActiveState=$state SubState=running \\
    Type=simple Result=success Job= NRestarts=0;;
esac""",
    "podman": '[ "$1" != info ] || echo "$disk"',
    "journalctl": "echo 'plex[88]: database is locked'",
    "docker": f"""[ -e wiki.up ] && state='{_state("running", 0)}' || state='{_state("exited", 3)}'
[ -e pruned ] && unused=0B || unused=6MB
case $* in
'ps -a -q') echo 38efbd1c98dc;;
ps*) echo wiki;;
*'--format [{{{{'*) echo '["/wiki",0,"on-failure","app","",false,"","","","","","",'"$state]";;
inspect*) echo "/wiki|0|on-failure|$state";; # as the release asks
logs*) echo 'wiki: cannot open its database';;
restart*) touch wiki.up;;
info*) echo "$disk";;
'system df'*) echo "Images|$unused|$unused";;
images*) echo $unused;;
'image prune'*) touch pruned;;
esac""",
}


class Scene:
    def __init__(self, lab, disk):
        self.lab, self.disk = lab, disk
        self.ports = [free_port(), free_port()]
        self.old_log = write_old(disk, "log/syslog.2.gz", 100_000)
        self.filler = fill(disk, 92)
        for name, script in PROGRAMS.items():
            write_program(lab.bin / name, f"cd {lab.bin}; disk={disk}\n{script}")
        (lab.folder / "mine.py").write_text(PLUGIN)
        ignored = [{"check": name} for name in check_names() if name not in WATCHED]
        ignored += [{"check": name, "host": "pi"} for name in WATCHED if name != "tcp"]
        self.config = {
            "hosts": {"nas": {"local": True}, "pi": {"local": True}},
            "sweep": {"every": "1s"},
            "digest": "off",
            "ignore": ignored + other_disks(disk.name),
            "checks": [{"tcp": f"127.0.0.1:{port}", "host": "nas"} for port in self.ports],
            "plugins": "mine.py",
            "runbooks": {"greet": {"description": "Greet", "commands": ["basename greetings"]}},
        }
        policy = {"approve": ["uname [-s]", "basename NAME"], "cleanup": {"paths": [disk / "log"]}}
        lab.configure(self.config, policy)

    def particulars(self):
        """What differs from one scene to the next, by the name that stands for it in the dump."""
        return {
            "@DISK@": str(self.disk),
            "@LAB@": str(self.lab.folder),
            "@OLD_LOG@": self._identity(self.old_log),
            **{f"@PORT{number}@": f"127.0.0.1:{port}" for number, port in enumerate(self.ports)},
        }

    def _identity(self, file):
        """As a plan to delete the file has it: inode, size, time, and a checksum of its ctime."""
        said = subprocess.check_output(["stat", "-c", "%i %s %Y|%z", file], env=self.lab.env)
        numbers, _, changed = said.strip().partition(b"|")
        return f"{numbers.decode()} {zlib.crc32(changed)}"
