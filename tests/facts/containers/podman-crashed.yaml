# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_crashed_container_goes_from_alert_to_button_to_resolved[podman]
time: 1798907931
calls:
- command: podman ps -a -q
  status: 0
- command: sudo -n podman ps -a -q
  status: 0
  stdout: |
    b0af43d728f0
- command: sudo -n podman inspect --format '{{.Name}}|{{.RestartCount}}|{{.HostConfig.RestartPolicy.Name}}|{{json .State}}' b0af43d728f0
  status: 0
  stdout: |
    wiki|0|no|{"OciVersion":"1.2.0","Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":3,"Error":"","StartedAt":"2027-01-02T16:38:23.343226968Z","FinishedAt":"2027-01-02T16:38:25.461612053Z","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}
