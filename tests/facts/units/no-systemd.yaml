# Written by `make record` on Debian 13, in tests/real/test_units.py::test_a_systemd_that_cannot_be_asked_is_unknown
time: 1799080199
calls:
- command: systemctl list-units --plain --no-legend --full --type=service,socket,timer,path,mount,automount,swap,scope,target
  status: 1
  stderr: |
    System has not been booted with systemd as init system (PID 1). Can't operate.
    Failed to connect to system scope bus via local transport: Host is down
