# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_crashed_container_goes_from_alert_to_button_to_resolved[docker]
time: 1798907850
calls:
- command: docker ps -a -q
  status: 1
  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json?all=1": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    38efbd1c98dc
- command: sudo -n docker inspect --format '{{.Name}}|{{.RestartCount}}|{{.HostConfig.RestartPolicy.Name}}|{{json .State}}' 38efbd1c98dc
  status: 0
  stdout: |
    /wiki|0|no|{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":3,"Error":"","StartedAt":"2027-01-02T16:37:03.704771843Z","FinishedAt":"2027-01-02T16:37:05.933537204Z"}
