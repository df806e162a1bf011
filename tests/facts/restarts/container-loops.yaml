# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1798919100
calls:
- command: sudo -n docker restart loops
  status: 0
  stdout: |
    loops
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' loops
  status: 0
  stdout: |
    ["/loops",0,"always","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1798,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:44:50.641726779Z","FinishedAt":"2027-01-02T19:44:47.319106521Z"}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' loops
  status: 0
  stdout: |
    ["/loops",1,"always","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1908,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:44:58.804604602Z","FinishedAt":"2027-01-02T19:44:54.598446493Z"}]
- command: sudo -n docker logs --tail 15 loops
  status: 0
  stdout: |
    no database
    no database
    no database
