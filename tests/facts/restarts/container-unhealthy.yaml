# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1798909418
calls:
- command: sudo -n docker restart unhealthy
  status: 0
  stdout: |
    unhealthy
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' unhealthy
  status: 0
  stdout: |
    /unhealthy 0 {"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1487,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:03:10.41975329Z","FinishedAt":"2027-01-02T17:03:00.185164945Z","Health":{"Status":"starting","FailingStreak":0,"Log":[]}}
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' unhealthy
  status: 0
  stdout: |
    /unhealthy 0 {"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1487,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:03:10.41975329Z","FinishedAt":"2027-01-02T17:03:00.185164945Z","Health":{"Status":"unhealthy","FailingStreak":1,"Log":[{"Start":"2027-01-02T17:03:15.471653742Z","End":"2027-01-02T17:03:26.278406059Z","ExitCode":1,"Output":""}]}}
- command: sudo -n docker logs --tail 15 unhealthy
  status: 0
  stdout: |
    no database
    no database
