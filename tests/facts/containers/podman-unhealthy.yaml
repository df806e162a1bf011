# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_an_unhealthy_container_is_resolved_once_it_is_healthy[podman]
time: 1798909055
calls:
- command: podman ps -a -q
  status: 0
  stderr: |
    time="2027-01-02T16:57:13Z" level=error msg="cannot find UID/GID for user labhand: no subuid ranges found for user \"labhand\" in /etc/subuid - check rootless mode in man pages."
    time="2027-01-02T16:57:13Z" level=warning msg="Using rootless single mapping into the namespace. This might break some images. Check /etc/subuid and /etc/subgid for adding sub*ids if not using a network user"
- command: sudo -n podman ps -a -q
  status: 0
  stdout: |
    55c25ace851c
- command: sudo -n podman inspect --format '{{.Name}}|{{.RestartCount}}|{{.HostConfig.RestartPolicy.Name}}|{{json .State}}' 55c25ace851c
  status: 0
  stdout: |
    wiki|0|no|{"OciVersion":"1.2.0","Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1037,"ConmonPid":1035,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T16:57:02.586629036Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":2,"Log":[{"Start":"2027-01-02T16:57:06.335310209Z","End":"2027-01-02T16:57:07.06688617Z","ExitCode":1,"Output":""},{"Start":"2027-01-02T16:57:16.788319141Z","End":"2027-01-02T16:57:17.64669332Z","ExitCode":1,"Output":""}]},"CgroupPath":"/machine.slice/libpod-55c25ace851c3a2e5e4a9e4fff4177626e09e55d8abd2b8ef3299af7cb7fe28d.scope","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}
- command: podman ps -a -q
  status: 0
- command: sudo -n podman inspect --format '{{.Name}}|{{.RestartCount}}|{{.HostConfig.RestartPolicy.Name}}|{{json .State}}' 55c25ace851c
  status: 0
  stdout: |
    wiki|0|no|{"OciVersion":"1.2.0","Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1037,"ConmonPid":1035,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T16:57:02.586629036Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":3,"Log":[{"Start":"2027-01-02T16:57:06.335310209Z","End":"2027-01-02T16:57:07.06688617Z","ExitCode":1,"Output":""},{"Start":"2027-01-02T16:57:16.788319141Z","End":"2027-01-02T16:57:17.64669332Z","ExitCode":1,"Output":""},{"Start":"2027-01-02T16:57:28.036804357Z","End":"2027-01-02T16:57:29.128110515Z","ExitCode":1,"Output":""}]},"CgroupPath":"/machine.slice/libpod-55c25ace851c3a2e5e4a9e4fff4177626e09e55d8abd2b8ef3299af7cb7fe28d.scope","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}
- command: podman logs --tail 15 wiki
  status: 125
  stderr: |
    Error: no container with name or ID "wiki" found: no such container
- command: sudo -n podman ps -a
  status: 0
  stdout: |
    CONTAINER ID  IMAGE                      COMMAND               CREATED         STATUS                     PORTS       NAMES
    55c25ace851c  localhost:5000/app:latest  sh -c exec sleep ...  37 seconds ago  Up 32 seconds (unhealthy)              wiki
