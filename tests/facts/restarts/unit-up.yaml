# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798909251
calls:
- command: sudo -n systemctl restart up
  status: 0
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- up
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=up.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=181127463
    InvocationID=2b2bbeef742640468453c2baf879082f
