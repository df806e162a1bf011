# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798909279
calls:
- command: sudo -n systemctl restart waits
  status: 0
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- waits
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=waits.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=210382653
    InvocationID=c2f957337f744a20acd45c2f2fd57c1b
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- waits
  status: 0
  stdout: |
    Type=simple
    Result=exit-code
    NRestarts=0
    Id=waits.service
    LoadState=loaded
    ActiveState=activating
    SubState=auto-restart
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=210382653
    InvocationID=c2f957337f744a20acd45c2f2fd57c1b
- command: sudo -n journalctl -u waits.service -n 15 --no-pager
  status: 0
  stdout: |
    Jan 02 17:01:11 nas systemd[1]: Started waits.service.
    Jan 02 17:01:12 nas sh[1274]: port in use
    Jan 02 17:01:13 nas systemd[1]: Stopping waits.service...
    Jan 02 17:01:13 nas systemd[1]: waits.service: Deactivated successfully.
    Jan 02 17:01:13 nas systemd[1]: Stopped waits.service.
    Jan 02 17:01:13 nas systemd[1]: Started waits.service.
    Jan 02 17:01:13 nas sh[1290]: port in use
    Jan 02 17:01:16 nas systemd[1]: waits.service: Main process exited, code=exited, status=1/FAILURE
    Jan 02 17:01:16 nas systemd[1]: waits.service: Failed with result 'exit-code'.
