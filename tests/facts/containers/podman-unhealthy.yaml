# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_an_unhealthy_container_is_resolved_once_it_is_healthy[podman]
time: 1799079486
calls:
- command: sudo -n podman ps -a -q
  status: 0
  stdout: |
    bbad7f0d020f
- command: sudo -n podman inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' bbad7f0d020f
  status: 0
  stdout: |
    ["wiki",0,"no","localhost:5000/app:latest","bbad7f0d020f353dacf70fa7ef4cdfea45aed020e045601ad98e8fe253379db3",false,"","","","","","",{"OciVersion":"1.2.0","Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1032,"ConmonPid":1030,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:17:46.291501635Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":1,"Log":[{"Start":"2027-01-04T16:17:48.347330469Z","End":"2027-01-04T16:17:49.391369385Z","ExitCode":1,"Output":""}]},"CgroupPath":"/machine.slice/libpod-bbad7f0d020f353dacf70fa7ef4cdfea45aed020e045601ad98e8fe253379db3.scope","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n podman inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' bbad7f0d020f
  status: 0
  stdout: |
    ["wiki",0,"no","localhost:5000/app:latest","bbad7f0d020f353dacf70fa7ef4cdfea45aed020e045601ad98e8fe253379db3",false,"","","","","","",{"OciVersion":"1.2.0","Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1032,"ConmonPid":1030,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:17:46.291501635Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":2,"Log":[{"Start":"2027-01-04T16:17:48.347330469Z","End":"2027-01-04T16:17:49.391369385Z","ExitCode":1,"Output":""},{"Start":"2027-01-04T16:17:58.670260211Z","End":"2027-01-04T16:17:59.129800783Z","ExitCode":1,"Output":""}]},"CgroupPath":"/machine.slice/libpod-bbad7f0d020f353dacf70fa7ef4cdfea45aed020e045601ad98e8fe253379db3.scope","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n podman logs --tail 15 wiki
  status: 0
- command: sudo -n podman ps -a
  status: 0
  stdout: |
    CONTAINER ID  IMAGE                      COMMAND               CREATED         STATUS                     PORTS       NAMES
    bbad7f0d020f  localhost:5000/app:latest  sh -c exec sleep ...  23 seconds ago  Up 19 seconds (unhealthy)              wiki
