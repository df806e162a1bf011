# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_restart_loop_lasts_through_a_brief_up[docker]
time: 1798918672
calls:
- command: docker ps -a -q
  status: 1
  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json?all=1": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    dc5edb8bd79b
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' dc5edb8bd79b
  status: 0
  stdout: |
    ["/wiki",8,"always","localhost:5000/app","","",{"Status":"restarting","Running":true,"Paused":false,"Restarting":true,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":1,"Error":"","StartedAt":"2027-01-02T19:37:40.901783637Z","FinishedAt":"2027-01-02T19:37:42.457472803Z"}]
