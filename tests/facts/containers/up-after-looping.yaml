# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_restart_loop_lasts_through_a_brief_up[docker]
time: 1799079585
calls:
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    92a3a9b5211a
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 92a3a9b5211a
  status: 0
  stdout: |
    ["/wiki",8,"always","localhost:5000/app","92a3a9b5211a180f2e9d8c9b4ea1ff7b79a00b7b0e0b62e613cc2b74fcaf7a32",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1842,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:19:36.549651504Z","FinishedAt":"2027-01-04T16:19:18.613318194Z"}]
- command: sudo -n docker logs --tail 15 wiki
  status: 0
