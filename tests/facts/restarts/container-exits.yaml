# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1798909523
calls:
- command: sudo -n docker restart exits
  status: 0
  stdout: |
    exits
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' exits
  status: 0
  stdout: |
    /exits 0 {"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":2256,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:05:15.486634681Z","FinishedAt":"2027-01-02T17:05:08.244472631Z"}
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' exits
  status: 0
  stdout: |
    /exits 0 {"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:05:15.486634681Z","FinishedAt":"2027-01-02T17:05:18.656947372Z"}
- command: sudo -n docker logs --tail 15 exits
  status: 0
  stdout: |
    no database
    no database
