# Written by `make record` on Debian 13, in tests/real/test_units.py::test_a_systemd_that_cannot_be_asked_is_unknown
time: 1798918912
calls:
- command: systemctl list-units --failed --plain --no-legend --full
  status: 1
  stderr: |
    Failed to connect to system scope bus via local transport: No such file or directory
