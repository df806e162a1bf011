# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1799079874
calls:
- command: sudo -n docker restart loops
  status: 0
  stdout: |
    loops
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' loops
  status: 0
  stdout: |
    ["/loops",0,"always","localhost:5000/app","f0c34a0492af28be39475688e9fd9aecae02b49c2c2ff59351d8d81faf77fa8d",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1796,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:24:19.981430724Z","FinishedAt":"2027-01-04T16:24:15.825568359Z"}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' loops
  status: 0
  stdout: |
    ["/loops",1,"always","localhost:5000/app","f0c34a0492af28be39475688e9fd9aecae02b49c2c2ff59351d8d81faf77fa8d",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1906,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:24:31.11726493Z","FinishedAt":"2027-01-04T16:24:24.025242763Z"}]
- command: sudo -n docker logs --tail 15 loops
  status: 0
  stdout: |
    no database
    no database
    no database
