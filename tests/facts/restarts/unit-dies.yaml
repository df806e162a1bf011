# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_unit_must_come_up_and_stay_up
time: 1798918654
calls:
- command: sudo -n systemctl restart dies
  status: 0
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- dies
  status: 0
  stdout: |
    Type=simple
    Result=success
    NRestarts=0
    Id=dies.service
    Names=dies.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=209568979
    InvocationID=50145546119f46318fe4d909135b2dfa
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- dies
  status: 0
  stdout: |
    Type=simple
    Result=exit-code
    NRestarts=0
    Id=dies.service
    Names=dies.service
    LoadState=loaded
    ActiveState=failed
    SubState=failed
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=209568979
    InvocationID=50145546119f46318fe4d909135b2dfa
- command: sudo -n journalctl -u dies.service -n 15 --no-pager
  status: 0
  stdout: |
    Jan 02 19:37:27 nas systemd[1]: Started dies.service.
    Jan 02 19:37:27 nas sh[1133]: port in use
    Jan 02 19:37:28 nas systemd[1]: Stopping dies.service...
    Jan 02 19:37:28 nas systemd[1]: dies.service: Deactivated successfully.
    Jan 02 19:37:28 nas systemd[1]: Stopped dies.service.
    Jan 02 19:37:28 nas systemd[1]: Started dies.service.
    Jan 02 19:37:29 nas sh[1149]: port in use
    Jan 02 19:37:32 nas systemd[1]: dies.service: Main process exited, code=exited, status=1/FAILURE
    Jan 02 19:37:32 nas systemd[1]: dies.service: Failed with result 'exit-code'.
