from tests.sudoers import sweep_commands
from tests.tools.health.machine import Machine, problems
from tools.hosts import sudo
from tools.hosts.output import Output

AS_ROOT = """[ "$1" = --scan ] && echo '/dev/sda -d sat # ATA' && exit
[ "$(id -u)" = 0 ] || { echo 'Permission denied'; exit 2; }
case $1 in
  ps) echo ab12 ;;
  inspect) echo '["/db",0,"no","app","ab12",false,"","","","","","",{"Status": "dead"}]' ;;
  -n) echo 'SMART Health Status: FAILURE' ;;
  list) echo '100 router running' ;;
esac"""


def test_the_listed_commands_are_all_that_real_sudo_must_allow(start_sshd):
    server = start_sshd(user="nobody", sudo="/bin/false")
    programs = dict.fromkeys(("docker", "podman", "smartctl", "qm"), AS_ROOT)
    allowed = [
        f"{'/usr/bin' if command.program == 'grep' else server.bin}/{command.pattern}"
        for command in sweep_commands()
    ]
    login = server.folder / "login"
    login.write_text(login.read_text().replace("/bin/false", ", ".join(allowed)))
    machine = Machine(server)
    machine.programs(**programs)
    assert {problem.severity for problem in machine.sweep().problems} == {"unknown"}
    machine.configure({"sudo": True})
    expected = [("smart", "/dev/sda", "critical"), ("container", "db", "warning")]
    assert problems(machine.sweep()) == expected
    machine.close()


def test_a_refusal_by_real_sudo_leaves_the_host_unknown(start_sshd):
    machine = Machine(start_sshd(user="nobody", sudo="/bin/false"))
    machine.configure({"sudo": True}, ignore=["container", "guest"])
    machine.programs(smartctl=AS_ROOT)
    health = machine.sweep()
    assert (health.state, problems(health)) == ("unknown", [("smart", "/dev/sda", "unknown")])
    assert "sudo would not run smartctl" in health.problems[0].message
    machine.close()


def test_a_remark_by_sudo_is_no_refusal():
    assert not sudo.was_refused(Output(1, b"sudo: unable to resolve host nas\nCannot connect"))
