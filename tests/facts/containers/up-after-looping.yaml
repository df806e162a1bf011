# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_restart_loop_lasts_through_a_brief_up[docker]
time: 1798909226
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
    /wiki|8|always|{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1846,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:00:15.509945538Z","FinishedAt":"2027-01-02T16:59:56.787795227Z"}
- command: sudo -n docker logs --tail 15 wiki
  status: 0
