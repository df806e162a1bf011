# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1799079895
calls:
- command: sudo -n docker restart exits
  status: 0
  stdout: |
    exits
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' exits
  status: 0
  stdout: |
    ["/exits",0,"no","localhost:5000/app","eee6ffc9bffbfe630dc3f90a122414eee8f6c4421d56fc8d58f4dccc93659566",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":2127,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:24:49.795058605Z","FinishedAt":"2027-01-04T16:24:43.806344542Z"}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' exits
  status: 0
  stdout: |
    ["/exits",0,"no","localhost:5000/app","eee6ffc9bffbfe630dc3f90a122414eee8f6c4421d56fc8d58f4dccc93659566",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:24:49.795058605Z","FinishedAt":"2027-01-04T16:24:52.90641343Z"}]
- command: sudo -n docker logs --tail 15 exits
  status: 0
  stdout: |
    no database
    no database
