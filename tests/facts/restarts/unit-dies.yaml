# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798909263
calls:
- command: sudo -n systemctl restart dies
  status: 0
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- dies
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=dies.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=195143600
    InvocationID=4150fefb649f4404bc6af3836e0af981
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- dies
  status: 0
  stdout: |
    Type=simple
    Result=exit-code
    NRestarts=0
    Id=dies.service
    LoadState=loaded
    ActiveState=failed
    SubState=failed
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=195143600
    InvocationID=4150fefb649f4404bc6af3836e0af981
- command: sudo -n journalctl -u dies.service -n 15 --no-pager
  status: 0
  stdout: |
    Jan 02 17:00:56 nas systemd[1]: Started dies.service.
    Jan 02 17:00:57 nas sh[1147]: port in use
    Jan 02 17:00:57 nas systemd[1]: Stopping dies.service...
    Jan 02 17:00:57 nas systemd[1]: dies.service: Deactivated successfully.
    Jan 02 17:00:57 nas systemd[1]: Stopped dies.service.
    Jan 02 17:00:57 nas systemd[1]: Started dies.service.
    Jan 02 17:00:58 nas sh[1163]: port in use
    Jan 02 17:01:01 nas systemd[1]: dies.service: Main process exited, code=exited, status=1/FAILURE
    Jan 02 17:01:01 nas systemd[1]: dies.service: Failed with result 'exit-code'.
