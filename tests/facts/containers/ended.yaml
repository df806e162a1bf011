# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_the_ways_in_which_a_container_ends[docker]
time: 1798918607
calls:
- command: docker ps -a -q
  status: 1
  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json?all=1": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    dd94fae0bd80
    f401ebb1a4e7
    a3f537cebd54
    e0a34191037f
    c07ea5453c2c
    fb7a220f8877
    dc5edb8bd79b
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' dd94fae0bd80 f401ebb1a4e7 a3f537cebd54 e0a34191037f c07ea5453c2c fb7a220f8877 dc5edb8bd79b
  status: 0
  stdout: |
    ["/port-taken",0,"unless-stopped","localhost:5000/app","","",{"Status":"created","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":128,"Error":"driver failed programming external connectivity on endpoint port-taken (f727923dbde2815a3782f5a9f5a9d86cfa4642848097e1e545c468c83d296bdc): Error starting userland proxy: listen tcp4 0.0.0.0:80: bind: address already in use","StartedAt":"0001-01-01T00:00:00Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/experiment",0,"no","localhost:5000/app","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":1,"Error":"","StartedAt":"2027-01-02T19:36:24.329374265Z","FinishedAt":"2027-01-02T19:36:24.444638522Z"}]
    ["/migrate",0,"no","localhost:5000/app","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:36:18.091169328Z","FinishedAt":"2027-01-02T19:36:18.259991935Z"}]
    ["/db",0,"unless-stopped","localhost:5000/app","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1251,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:36:13.828573341Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/slow",0,"unless-stopped","localhost:5000/app","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-02T19:36:08.723005333Z","FinishedAt":"2027-01-02T19:36:37.935551471Z"}]
    ["/game",0,"unless-stopped","localhost:5000/app","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":143,"Error":"","StartedAt":"2027-01-02T19:36:03.726656823Z","FinishedAt":"2027-01-02T19:36:35.716697405Z"}]
    ["/npm",0,"unless-stopped","localhost:5000/app","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":1,"Error":"","StartedAt":"2027-01-02T19:35:59.4589109Z","FinishedAt":"2027-01-02T19:36:35.749737605Z"}]
- command: sudo -n docker ps -a
  status: 0
  stdout: |
    CONTAINER ID   IMAGE                COMMAND                  CREATED          STATUS                        PORTS     NAMES
    dd94fae0bd80   localhost:5000/app   "sleep infinity"         21 seconds ago   Created                                 port-taken
    f401ebb1a4e7   localhost:5000/app   "sh -c 'exit 1'"         27 seconds ago   Exited (1) 22 seconds ago               experiment
    a3f537cebd54   localhost:5000/app   "sh -c true"             33 seconds ago   Exited (0) 29 seconds ago               migrate
    e0a34191037f   localhost:5000/app   "sh -c 'exec sleep i…"   37 seconds ago   Up 33 seconds                           db
    c07ea5453c2c   localhost:5000/app   "sh -c 'exec sleep i…"   43 seconds ago   Exited (137) 9 seconds ago              slow
    fb7a220f8877   localhost:5000/app   "sh -c 'exec sleep i…"   47 seconds ago   Exited (143) 11 seconds ago             game
    dc5edb8bd79b   localhost:5000/app   "sh -c 'trap 'exit 1…"   53 seconds ago   Exited (1) 11 seconds ago               npm
