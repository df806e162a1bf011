# Written by `make record` on Debian 13, in tests/real/test_units.py::test_a_systemd_that_cannot_be_asked_is_unknown
time: 1799080196
calls:
- command: systemctl list-units --plain --no-legend --full --type=service,socket,timer,path,mount,automount,swap,scope,target
  status: 1
  stderr: |
    Failed to connect to system scope bus via local transport: No such file or directory
