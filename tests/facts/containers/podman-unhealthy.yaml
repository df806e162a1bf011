# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_an_unhealthy_container_is_resolved_once_it_is_healthy[podman]
time: 1798918584
calls:
- command: podman ps -a -q
  status: 0
  stderr: |
    time="2027-01-02T19:36:04Z" level=error msg="cannot find UID/GID for user labhand: no subuid ranges found for user \"labhand\" in /etc/subuid - check rootless mode in man pages."
    time="2027-01-02T19:36:04Z" level=warning msg="Using rootless single mapping into the namespace. This might break some images. Check /etc/subuid and /etc/subgid for adding sub*ids if not using a network user"
- command: sudo -n podman ps -a -q
  status: 0
  stdout: |
    1c28285d2e2c
- command: sudo -n podman inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' 1c28285d2e2c
  status: 0
  stdout: |
    ["wiki",0,"no","localhost:5000/app:latest","","",{"OciVersion":"1.2.0","Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1035,"ConmonPid":1033,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:35:56.167608255Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":1,"Log":[{"Start":"2027-01-02T19:35:57.800159043Z","End":"2027-01-02T19:35:58.547071791Z","ExitCode":1,"Output":""}]},"CgroupPath":"/machine.slice/libpod-1c28285d2e2cfdeab1ab108d8ce1057ebc98d47de14168d530eecf29a725dcdb.scope","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}]
- command: podman ps -a -q
  status: 0
- command: sudo -n podman inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' 1c28285d2e2c
  status: 0
  stdout: |
    ["wiki",0,"no","localhost:5000/app:latest","","",{"OciVersion":"1.2.0","Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1035,"ConmonPid":1033,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:35:56.167608255Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":2,"Log":[{"Start":"2027-01-02T19:35:57.800159043Z","End":"2027-01-02T19:35:58.547071791Z","ExitCode":1,"Output":""},{"Start":"2027-01-02T19:36:09.927878557Z","End":"2027-01-02T19:36:10.64845036Z","ExitCode":1,"Output":""}]},"CgroupPath":"/machine.slice/libpod-1c28285d2e2cfdeab1ab108d8ce1057ebc98d47de14168d530eecf29a725dcdb.scope","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n podman logs --tail 15 wiki
  status: 0
- command: sudo -n podman ps -a
  status: 0
  stdout: |
    CONTAINER ID  IMAGE                      COMMAND               CREATED         STATUS                     PORTS       NAMES
    1c28285d2e2c  localhost:5000/app:latest  sh -c exec sleep ...  29 seconds ago  Up 27 seconds (unhealthy)              wiki
