# Written by `make record` on Debian 13, in tests/real/test_deny.py::test_a_denied_thing_is_not_stopped_under_another_name
time: 1798911229
calls:
- command: systemctl show -p Names -- web
  status: 0
  stdout: |
    Names=nginx.service web.service
- command: sudo -n docker container inspect --format '{{.Name}} {{index .Config.Labels "com.docker.compose.service"}} {{index .Config.Labels "com.docker.compose.project"}}' postgres
  status: 0
  stdout: |
    /postgres db 
- command: sudo -n docker container inspect --format '{{.Name}} {{index .Config.Labels "com.docker.compose.service"}} {{index .Config.Labels "com.docker.compose.project"}}' 48275ff2
  status: 0
  stdout: |
    /db  
- command: docker container inspect --format '{{.Name}} {{index .Config.Labels "com.docker.compose.service"}} {{index .Config.Labels "com.docker.compose.project"}}' 48275ff27e34be6f9f2c3d576ee9e2bf4c3d5f74bdd5e698b275efdb7b27095c
  status: 1
  stdout: |2+

  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/48275ff27e34be6f9f2c3d576ee9e2bf4c3d5f74bdd5e698b275efdb7b27095c/json": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker container inspect --format '{{.Name}} {{index .Config.Labels "com.docker.compose.service"}} {{index .Config.Labels "com.docker.compose.project"}}' 48275ff27e34be6f9f2c3d576ee9e2bf4c3d5f74bdd5e698b275efdb7b27095c
  status: 0
  stdout: |
    /db  
- command: sudo -n docker container inspect --format '{{.Name}} {{index .Config.Labels "com.docker.compose.service"}} {{index .Config.Labels "com.docker.compose.project"}}' cache
  status: 0
  stdout: |
    /cache  
- command: sudo -n docker stop cache
  status: 0
  stdout: |
    cache
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' cache
  status: 0
  stdout: |
    /cache 0 {"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-02T17:33:20.955722584Z","FinishedAt":"2027-01-02T17:33:40.509779578Z"}
