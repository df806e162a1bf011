# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1798919118
calls:
- command: sudo -n docker restart exits
  status: 0
  stdout: |
    exits
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' exits
  status: 0
  stdout: |
    ["/exits",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":2131,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:45:12.224973349Z","FinishedAt":"2027-01-02T19:45:08.173862182Z"}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' exits
  status: 0
  stdout: |
    ["/exits",0,"no","localhost:5000/app","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:45:12.224973349Z","FinishedAt":"2027-01-02T19:45:15.350453996Z"}]
- command: sudo -n docker logs --tail 15 exits
  status: 0
  stdout: |
    no database
    no database
