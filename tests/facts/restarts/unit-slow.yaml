# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798918705
calls:
- command: sudo -n systemctl restart --no-block slow
  status: 0
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- slow
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=slow.service
    Names=slow.service
    LoadState=loaded
    ActiveState=activating
    SubState=start-pre
    Job=2148
    ConditionResult=yes
    ConditionTimestampMonotonic=255542888
    InvocationID=1fdc8bbfb78640b29d29d72e06c480ec
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- slow
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=slow.service
    Names=slow.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=255542888
    InvocationID=1fdc8bbfb78640b29d29d72e06c480ec
