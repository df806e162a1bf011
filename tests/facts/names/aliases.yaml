# Written by `make record` on Debian 13, in tests/real/test_deny.py::test_a_denied_thing_is_not_stopped_under_another_name
time: 1798919021
calls:
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- web
  status: 0
  stdout: |
    Type=forking
    Result=success
    NRestarts=0
    Id=nginx.service
    Names=nginx.service web.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=76573938
    InvocationID=69620a9c2dc24ff8a774575dab133187
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' postgres
  status: 0
  stdout: |
    ["/postgres",0,"no","localhost:5000/app","","db",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1152,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:43:20.622569031Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' f835a90c
  status: 0
  stdout: |
    ["/db",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1091,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:43:16.420667356Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' f835a90cf73621d82938b289249d92b15729025ecf8cf5e2f4bf351f68a64ca2
  status: 1
  stdout: |2+

  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/f835a90cf73621d82938b289249d92b15729025ecf8cf5e2f4bf351f68a64ca2/json": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' f835a90cf73621d82938b289249d92b15729025ecf8cf5e2f4bf351f68a64ca2
  status: 0
  stdout: |
    ["/db",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1091,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:43:16.420667356Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' cache
  status: 0
  stdout: |
    ["/cache",0,"no","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1219,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:43:24.824704893Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n docker stop cache
  status: 0
  stdout: |
    cache
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' cache
  status: 0
  stdout: |
    ["/cache",0,"no","localhost:5000/app","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-02T19:43:24.824704893Z","FinishedAt":"2027-01-02T19:43:38.761285523Z"}]
