# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_crashed_container_goes_from_alert_to_button_to_resolved[docker]
time: 1799079417
calls:
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    92a3a9b5211a
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 92a3a9b5211a
  status: 0
  stdout: |
    ["/wiki",0,"no","localhost:5000/app","92a3a9b5211a180f2e9d8c9b4ea1ff7b79a00b7b0e0b62e613cc2b74fcaf7a32",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":3,"Error":"","StartedAt":"2027-01-04T16:16:27.104643055Z","FinishedAt":"2027-01-04T16:16:28.524733013Z"}]
