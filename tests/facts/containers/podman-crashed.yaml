# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_crashed_container_goes_from_alert_to_button_to_resolved[podman]
time: 1798918549
calls:
- command: podman ps -a -q
  status: 0
  stderr: |
    time="2027-01-02T19:35:39Z" level=error msg="cannot find UID/GID for user labhand: no subuid ranges found for user \"labhand\" in /etc/subuid - check rootless mode in man pages."
    time="2027-01-02T19:35:39Z" level=warning msg="Using rootless single mapping into the namespace. This might break some images. Check /etc/subuid and /etc/subgid for adding sub*ids if not using a network user"
- command: sudo -n podman ps -a -q
  status: 0
  stdout: |
    2e087dd4aa48
- command: sudo -n podman inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' 2e087dd4aa48
  status: 0
  stdout: |
    ["wiki",0,"no","localhost:5000/app:latest","","",{"OciVersion":"1.2.0","Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":3,"Error":"","StartedAt":"2027-01-02T19:35:33.205070809Z","FinishedAt":"2027-01-02T19:35:34.297200533Z","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}]
- command: podman ps -a -q
  status: 0
- command: sudo -n podman logs --tail 15 wiki
  status: 0
  stdout: |
    lost the database
