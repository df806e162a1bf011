# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798918661
calls:
- command: sudo -n systemctl restart loops
  status: 0
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- loops
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=loops.service
    Names=loops.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=217114275
    InvocationID=4b81da2aed774172adef57cc8d68f85c
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- loops
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=1
    Id=loops.service
    Names=loops.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=217114275
    InvocationID=b34bb48685214cda830a9ce06a132f0b
- command: sudo -n journalctl -u loops.service -n 15 --no-pager
  status: 0
  stdout: |
    Jan 02 19:37:35 nas systemd[1]: Started loops.service.
    Jan 02 19:37:35 nas sh[1194]: port in use
    Jan 02 19:37:36 nas systemd[1]: Stopping loops.service...
    Jan 02 19:37:36 nas systemd[1]: loops.service: Deactivated successfully.
    Jan 02 19:37:36 nas systemd[1]: Stopped loops.service.
    Jan 02 19:37:36 nas systemd[1]: Started loops.service.
    Jan 02 19:37:36 nas sh[1210]: port in use
    Jan 02 19:37:39 nas systemd[1]: loops.service: Main process exited, code=exited, status=1/FAILURE
    Jan 02 19:37:39 nas systemd[1]: loops.service: Failed with result 'exit-code'.
    Jan 02 19:37:39 nas systemd[1]: loops.service: Scheduled restart job, restart counter is at 1.
    Jan 02 19:37:39 nas systemd[1]: Started loops.service.
    Jan 02 19:37:39 nas sh[1228]: port in use
