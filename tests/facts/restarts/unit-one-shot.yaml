# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798918645
calls:
- command: sudo -n systemctl restart one-shot
  status: 0
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- one-shot
  status: 0
  stdout: |
    Type=oneshot
    Result=success
    NRestarts=0
    Id=one-shot.service
    Names=one-shot.service
    LoadState=loaded
    ActiveState=inactive
    SubState=dead
    Job=
    ConditionResult=no
    ConditionTimestampMonotonic=0
    InvocationID=
