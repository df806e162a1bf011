# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1799079848
calls:
- command: sudo -n docker restart unhealthy
  status: 0
  stdout: |
    unhealthy
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' unhealthy
  status: 0
  stdout: |
    ["/unhealthy",0,"no","localhost:5000/app","dd763c3186d61918eeecb02614e28d8f76e43602d8f758fe919605c0e8d93d09",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1515,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:23:58.907919818Z","FinishedAt":"2027-01-04T16:23:54.01674178Z","Health":{"Status":"starting","FailingStreak":0,"Log":[]}}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' unhealthy
  status: 0
  stdout: |
    ["/unhealthy",0,"no","localhost:5000/app","dd763c3186d61918eeecb02614e28d8f76e43602d8f758fe919605c0e8d93d09",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1515,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:23:58.907919818Z","FinishedAt":"2027-01-04T16:23:54.01674178Z","Health":{"Status":"unhealthy","FailingStreak":1,"Log":[{"Start":"2027-01-04T16:24:04.001015208Z","End":"2027-01-04T16:24:05.209271414Z","ExitCode":1,"Output":""}]}}]
- command: sudo -n docker logs --tail 15 unhealthy
  status: 0
  stdout: |
    no database
    no database
