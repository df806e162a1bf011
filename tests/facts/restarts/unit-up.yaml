# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798918641
calls:
- command: sudo -n systemctl restart up
  status: 0
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- up
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=up.service
    Names=up.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=196432879
    InvocationID=76fd8f5e5fc944f2bc5bb25329ee95d4
