# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798909287
calls:
- command: sudo -n systemctl restart exits
  status: 0
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- exits
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=exits.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=219391867
    InvocationID=c0205126f2ef458a86665d22b7fe6965
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- exits
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=exits.service
    LoadState=loaded
    ActiveState=inactive
    SubState=dead
    Job=
    ConditionResult=no
    ConditionTimestampMonotonic=0
    InvocationID=
- command: sudo -n journalctl -u exits.service -n 15 --no-pager
  status: 0
  stdout: |
    Jan 02 17:01:20 nas systemd[1]: Started exits.service.
    Jan 02 17:01:22 nas systemd[1]: Stopping exits.service...
    Jan 02 17:01:22 nas systemd[1]: exits.service: Deactivated successfully.
    Jan 02 17:01:22 nas systemd[1]: Stopped exits.service.
    Jan 02 17:01:22 nas systemd[1]: Started exits.service.
    Jan 02 17:01:25 nas systemd[1]: exits.service: Deactivated successfully.
