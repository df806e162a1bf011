# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1798919056
calls:
- command: sudo -n docker restart healthy
  status: 0
  stdout: |
    healthy
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' healthy
  status: 0
  stdout: |
    ["/healthy",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1191,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:44:02.293236658Z","FinishedAt":"2027-01-02T19:43:58.381406093Z","Health":{"Status":"starting","FailingStreak":0,"Log":[]}}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' healthy
  status: 0
  stdout: |
    ["/healthy",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1191,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:44:02.293236658Z","FinishedAt":"2027-01-02T19:43:58.381406093Z","Health":{"Status":"healthy","FailingStreak":0,"Log":[{"Start":"2027-01-02T19:44:07.325922197Z","End":"2027-01-02T19:44:08.691091649Z","ExitCode":0,"Output":""}]}}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' healthy
  status: 0
  stdout: |
    ["/healthy",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1191,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:44:02.293236658Z","FinishedAt":"2027-01-02T19:43:58.381406093Z","Health":{"Status":"healthy","FailingStreak":0,"Log":[{"Start":"2027-01-02T19:44:07.325922197Z","End":"2027-01-02T19:44:08.691091649Z","ExitCode":0,"Output":""},{"Start":"2027-01-02T19:44:13.708573833Z","End":"2027-01-02T19:44:14.990214688Z","ExitCode":0,"Output":""}]}}]
