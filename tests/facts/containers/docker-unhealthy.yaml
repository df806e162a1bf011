# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_an_unhealthy_container_is_resolved_once_it_is_healthy[docker]
time: 1799079486
calls:
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    28f916001c6f
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 28f916001c6f
  status: 0
  stdout: |
    ["/wiki",0,"no","localhost:5000/app","28f916001c6f0d1a3ac168090f87af67cb381160fd5d0dc6a42d4f1fac8bd6f3",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1060,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:17:29.141405753Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":2,"Log":[{"Start":"2027-01-04T16:17:37.185787301Z","End":"2027-01-04T16:17:40.169883455Z","ExitCode":1,"Output":""},{"Start":"2027-01-04T16:17:48.211145813Z","End":"2027-01-04T16:17:51.448317504Z","ExitCode":1,"Output":""}]}}]
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 28f916001c6f
  status: 0
  stdout: |
    ["/wiki",0,"no","localhost:5000/app","28f916001c6f0d1a3ac168090f87af67cb381160fd5d0dc6a42d4f1fac8bd6f3",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1060,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:17:29.141405753Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":3,"Log":[{"Start":"2027-01-04T16:17:37.185787301Z","End":"2027-01-04T16:17:40.169883455Z","ExitCode":1,"Output":""},{"Start":"2027-01-04T16:17:48.211145813Z","End":"2027-01-04T16:17:51.448317504Z","ExitCode":1,"Output":""},{"Start":"2027-01-04T16:17:59.475178665Z","End":"2027-01-04T16:18:00.495048083Z","ExitCode":1,"Output":""}]}}]
- command: sudo -n docker logs --tail 15 wiki
  status: 0
- command: sudo -n docker ps -a
  status: 0
  stdout: |
    CONTAINER ID   IMAGE                COMMAND                  CREATED          STATUS                      PORTS     NAMES
    28f916001c6f   localhost:5000/app   "sh -c 'exec sleep i…"   44 seconds ago   Up 36 seconds (unhealthy)             wiki
