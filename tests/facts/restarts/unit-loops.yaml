# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798909270
calls:
- command: sudo -n systemctl restart loops
  status: 0
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- loops
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=loops.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=202598820
    InvocationID=94b2a1ff87b5466d91fbc7d35b01bd3a
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- loops
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=1
    Id=loops.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=202598820
    InvocationID=17271553959f49caa9f4ebb67c93be64
- command: sudo -n journalctl -u loops.service -n 15 --no-pager
  status: 0
  stdout: |
    Jan 02 17:01:04 nas systemd[1]: Started loops.service.
    Jan 02 17:01:04 nas sh[1209]: port in use
    Jan 02 17:01:05 nas systemd[1]: Stopping loops.service...
    Jan 02 17:01:05 nas systemd[1]: loops.service: Deactivated successfully.
    Jan 02 17:01:05 nas systemd[1]: Stopped loops.service.
    Jan 02 17:01:05 nas systemd[1]: Started loops.service.
    Jan 02 17:01:05 nas sh[1225]: port in use
    Jan 02 17:01:09 nas systemd[1]: loops.service: Main process exited, code=exited, status=1/FAILURE
    Jan 02 17:01:09 nas systemd[1]: loops.service: Failed with result 'exit-code'.
    Jan 02 17:01:09 nas systemd[1]: loops.service: Scheduled restart job, restart counter is at 1.
    Jan 02 17:01:09 nas systemd[1]: Started loops.service.
    Jan 02 17:01:09 nas sh[1245]: port in use
