# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_an_unhealthy_container_is_resolved_once_it_is_healthy[docker]
time: 1798908984
calls:
- command: docker ps -a -q
  status: 1
  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json?all=1": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    2f74995f204b
- command: sudo -n docker inspect --format '{{.Name}}|{{.RestartCount}}|{{.HostConfig.RestartPolicy.Name}}|{{json .State}}' 2f74995f204b
  status: 0
  stdout: |
    /wiki|0|no|{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1064,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T16:55:59.683456088Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":1,"Log":[{"Start":"2027-01-02T16:56:07.708990814Z","End":"2027-01-02T16:56:08.67624881Z","ExitCode":1,"Output":""}]}}
- command: sudo -n docker inspect --format '{{.Name}}|{{.RestartCount}}|{{.HostConfig.RestartPolicy.Name}}|{{json .State}}' 2f74995f204b
  status: 0
  stdout: |
    /wiki|0|no|{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1064,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T16:55:59.683456088Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":2,"Log":[{"Start":"2027-01-02T16:56:07.708990814Z","End":"2027-01-02T16:56:08.67624881Z","ExitCode":1,"Output":""},{"Start":"2027-01-02T16:56:16.686789632Z","End":"2027-01-02T16:56:17.696919424Z","ExitCode":1,"Output":""}]}}
- command: sudo -n docker logs --tail 15 wiki
  status: 0
- command: sudo -n docker ps -a
  status: 0
  stdout: |
    CONTAINER ID   IMAGE                COMMAND                  CREATED          STATUS                      PORTS     NAMES
    2f74995f204b   localhost:5000/app   "sh -c 'exec sleep i…"   31 seconds ago   Up 24 seconds (unhealthy)             wiki
