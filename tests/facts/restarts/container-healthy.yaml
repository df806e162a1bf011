# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1798909355
calls:
- command: sudo -n docker restart healthy
  status: 0
  stdout: |
    healthy
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' healthy
  status: 0
  stdout: |
    /healthy 0 {"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1194,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:02:14.373192607Z","FinishedAt":"2027-01-02T17:02:08.722316306Z","Health":{"Status":"starting","FailingStreak":0,"Log":[]}}
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' healthy
  status: 0
  stdout: |
    /healthy 0 {"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1194,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:02:14.373192607Z","FinishedAt":"2027-01-02T17:02:08.722316306Z","Health":{"Status":"healthy","FailingStreak":0,"Log":[{"Start":"2027-01-02T17:02:19.426284519Z","End":"2027-01-02T17:02:23.245040816Z","ExitCode":0,"Output":""}]}}
