# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1798919078
calls:
- command: sudo -n docker restart unhealthy
  status: 0
  stdout: |
    unhealthy
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' unhealthy
  status: 0
  stdout: |
    ["/unhealthy",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1509,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:44:29.897455871Z","FinishedAt":"2027-01-02T19:44:24.830861485Z","Health":{"Status":"starting","FailingStreak":0,"Log":[]}}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' unhealthy
  status: 0
  stdout: |
    ["/unhealthy",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1509,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:44:29.897455871Z","FinishedAt":"2027-01-02T19:44:24.830861485Z","Health":{"Status":"unhealthy","FailingStreak":1,"Log":[{"Start":"2027-01-02T19:44:35.012558207Z","End":"2027-01-02T19:44:36.210485119Z","ExitCode":1,"Output":""}]}}]
- command: sudo -n docker logs --tail 15 unhealthy
  status: 0
  stdout: |
    no database
    no database
