# Written by `make record` on Debian 13, in tests/real/test_units.py::test_units_that_must_run
time: 1798918904
calls:
- command: systemctl list-units --failed --plain --no-legend --full
  status: 0
  stdout: |
    plex.service loaded failed failed plex.service
- command: systemctl is-active plex.service
  status: 3
  stdout: |
    failed
- command: systemctl is-active nginx.service
  status: 3
  stdout: |
    inactive
- command: systemctl is-active docker.socket
  status: 0
  stdout: |
    active
