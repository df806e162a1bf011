# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798918673
calls:
- command: sudo -n systemctl restart waits
  status: 0
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- waits
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=waits.service
    Names=waits.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=226726732
    InvocationID=cf8aa4b5d19b4ebb9cc276a86bb1eb16
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- waits
  status: 0
  stdout: |
    Type=simple
    Result=exit-code
    NRestarts=0
    Id=waits.service
    Names=waits.service
    LoadState=loaded
    ActiveState=activating
    SubState=auto-restart
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=226726732
    InvocationID=cf8aa4b5d19b4ebb9cc276a86bb1eb16
- command: sudo -n journalctl -u waits.service -n 15 --no-pager
  status: 0
  stdout: |
    Jan 02 19:37:43 nas systemd[1]: Started waits.service.
    Jan 02 19:37:44 nas sh[1258]: port in use
    Jan 02 19:37:45 nas systemd[1]: Stopping waits.service...
    Jan 02 19:37:45 nas systemd[1]: waits.service: Deactivated successfully.
    Jan 02 19:37:45 nas systemd[1]: Stopped waits.service.
    Jan 02 19:37:45 nas systemd[1]: Started waits.service.
    Jan 02 19:37:46 nas sh[1274]: port in use
    Jan 02 19:37:49 nas systemd[1]: waits.service: Main process exited, code=exited, status=1/FAILURE
    Jan 02 19:37:49 nas systemd[1]: waits.service: Failed with result 'exit-code'.
