# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798909304
calls:
- command: sudo -n systemctl restart --no-block slow
  status: 0
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- slow
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=slow.service
    LoadState=loaded
    ActiveState=activating
    SubState=start-pre
    Job=2167
    ConditionResult=yes
    ConditionTimestampMonotonic=229945659
    InvocationID=a2fcd373ec3d4ea2af0d0cc9570719d9
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- slow
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=slow.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=229945659
    InvocationID=a2fcd373ec3d4ea2af0d0cc9570719d9
