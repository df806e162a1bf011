# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_an_unhealthy_container_is_resolved_once_it_is_healthy[docker]
time: 1798918534
calls:
- command: docker ps -a -q
  status: 1
  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json?all=1": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    ad1420544302
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' ad1420544302
  status: 0
  stdout: |
    ["/wiki",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1062,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:35:09.754442634Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":1,"Log":[{"Start":"2027-01-02T19:35:17.789484038Z","End":"2027-01-02T19:35:19.440317865Z","ExitCode":1,"Output":""}]}}]
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' ad1420544302
  status: 0
  stdout: |
    ["/wiki",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1062,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:35:09.754442634Z","FinishedAt":"0001-01-01T00:00:00Z","Health":{"Status":"unhealthy","FailingStreak":2,"Log":[{"Start":"2027-01-02T19:35:17.789484038Z","End":"2027-01-02T19:35:19.440317865Z","ExitCode":1,"Output":""},{"Start":"2027-01-02T19:35:27.462242106Z","End":"2027-01-02T19:35:28.588658708Z","ExitCode":1,"Output":""}]}}]
- command: sudo -n docker logs --tail 15 wiki
  status: 0
- command: sudo -n docker ps -a
  status: 0
  stdout: |
    CONTAINER ID   IMAGE                COMMAND                  CREATED          STATUS                      PORTS     NAMES
    ad1420544302   localhost:5000/app   "sh -c 'exec sleep i…"   30 seconds ago   Up 24 seconds (unhealthy)             wiki
