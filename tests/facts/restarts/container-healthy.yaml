# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_container_must_come_up_and_stay_up
time: 1799079825
calls:
- command: sudo -n docker restart healthy
  status: 0
  stdout: |
    healthy
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' healthy
  status: 0
  stdout: |
    ["/healthy",0,"no","localhost:5000/app","706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1192,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:23:31.23396117Z","FinishedAt":"2027-01-04T16:23:25.802318922Z","Health":{"Status":"starting","FailingStreak":0,"Log":[]}}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' healthy
  status: 0
  stdout: |
    ["/healthy",0,"no","localhost:5000/app","706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1192,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:23:31.23396117Z","FinishedAt":"2027-01-04T16:23:25.802318922Z","Health":{"Status":"healthy","FailingStreak":0,"Log":[{"Start":"2027-01-04T16:23:36.317395772Z","End":"2027-01-04T16:23:37.653775023Z","ExitCode":0,"Output":""}]}}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' healthy
  status: 0
  stdout: |
    ["/healthy",0,"no","localhost:5000/app","706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1192,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:23:31.23396117Z","FinishedAt":"2027-01-04T16:23:25.802318922Z","Health":{"Status":"healthy","FailingStreak":0,"Log":[{"Start":"2027-01-04T16:23:36.317395772Z","End":"2027-01-04T16:23:37.653775023Z","ExitCode":0,"Output":""},{"Start":"2027-01-04T16:23:42.657264573Z","End":"2027-01-04T16:23:43.946076893Z","ExitCode":0,"Output":""}]}}]
