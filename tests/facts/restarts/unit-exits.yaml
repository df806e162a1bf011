# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798918685
calls:
- command: sudo -n systemctl restart exits
  status: 0
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- exits
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=exits.service
    Names=exits.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=239299084
    InvocationID=2a4bbe940e414f708304dd703439baea
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- exits
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=exits.service
    Names=exits.service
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
    Jan 02 19:37:55 nas systemd[1]: Started exits.service.
    Jan 02 19:37:58 nas systemd[1]: Stopping exits.service...
    Jan 02 19:37:58 nas systemd[1]: exits.service: Deactivated successfully.
    Jan 02 19:37:58 nas systemd[1]: Stopped exits.service.
    Jan 02 19:37:58 nas systemd[1]: Started exits.service.
    Jan 02 19:38:02 nas systemd[1]: exits.service: Deactivated successfully.
