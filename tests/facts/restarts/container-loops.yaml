# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1798909497
calls:
- command: sudo -n docker restart loops
  status: 0
  stdout: |
    loops
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' loops
  status: 0
  stdout: |
    /loops 0 {"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1848,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:04:25.225448974Z","FinishedAt":"2027-01-02T17:04:19.658358822Z"}
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' loops
  status: 0
  stdout: |
    /loops 1 {"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1953,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:04:41.868886722Z","FinishedAt":"2027-01-02T17:04:31.74817128Z"}
- command: sudo -n docker logs --tail 15 loops
  status: 0
  stdout: |
    no database
    no database
    no database
    no database
    no database
