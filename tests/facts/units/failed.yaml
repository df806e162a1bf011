# Written by `make record` on Debian 13, in tests/real/test_units.py::test_a_failed_unit_goes_from_alert_to_button_to_resolved
time: 1798918885
calls:
- command: systemctl list-units --failed --plain --no-legend --full
  status: 0
  stdout: |
    backup.service loaded failed failed backup.service
