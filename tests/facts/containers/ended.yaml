# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_the_ways_in_which_a_container_ends[docker]
time: 1799079562
calls:
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    03f8350cb20c
    a1d6537b2e10
    2a2dfb360ecf
    e35e8258e8dc
    eb0f5b1ccfaf
    706880cdbdaf
    92a3a9b5211a
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 03f8350cb20c a1d6537b2e10 2a2dfb360ecf e35e8258e8dc eb0f5b1ccfaf 706880cdbdaf 92a3a9b5211a
  status: 0
  stdout: |
    ["/port-taken",0,"unless-stopped","localhost:5000/app","03f8350cb20cc546a351f8469f4edceef4e0ea2db0a1bef1281de74c036be9c8",false,"","","","","","",{"Status":"created","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":128,"Error":"driver failed programming external connectivity on endpoint port-taken (30184cdb63b6a27b6632e5f8d3bb4495ef44870408809b9db4e3dc40ca93af05): Error starting userland proxy: listen tcp4 0.0.0.0:80: bind: address already in use","StartedAt":"0001-01-01T00:00:00Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/experiment",0,"no","localhost:5000/app","a1d6537b2e10023021b32d55d2e1c21fb2651abbd9beba95601e4dd7dcfa39e7",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":1,"Error":"","StartedAt":"2027-01-04T16:19:00.340269518Z","FinishedAt":"2027-01-04T16:19:00.494256715Z"}]
    ["/migrate",0,"no","localhost:5000/app","2a2dfb360ecf772f58e47661f97519ef76c2f147687e406104e619fb5909a3b0",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:18:51.833730959Z","FinishedAt":"2027-01-04T16:18:52.075789211Z"}]
    ["/db",0,"unless-stopped","localhost:5000/app","e35e8258e8dc72d43ba5e8a88c1a053e1a953009886aeefad058f847cf764514",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1249,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:18:46.482126543Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/slow",0,"unless-stopped","localhost:5000/app","eb0f5b1ccfaf4b52f53f94a71d22a2e226e580487d772a4f60b7fe2061021792",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-04T16:18:40.377130659Z","FinishedAt":"2027-01-04T16:19:14.42837161Z"}]
    ["/game",0,"unless-stopped","localhost:5000/app","706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":143,"Error":"","StartedAt":"2027-01-04T16:18:35.656260616Z","FinishedAt":"2027-01-04T16:19:12.383609496Z"}]
    ["/npm",0,"unless-stopped","localhost:5000/app","92a3a9b5211a180f2e9d8c9b4ea1ff7b79a00b7b0e0b62e613cc2b74fcaf7a32",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":1,"Error":"","StartedAt":"2027-01-04T16:18:30.721324062Z","FinishedAt":"2027-01-04T16:19:12.381644384Z"}]
- command: sudo -n docker ps -a
  status: 0
  stdout: |
    CONTAINER ID   IMAGE                COMMAND                  CREATED          STATUS                       PORTS     NAMES
    03f8350cb20c   localhost:5000/app   "sleep infinity"         19 seconds ago   Created                                port-taken
    a1d6537b2e10   localhost:5000/app   "sh -c 'exit 1'"         26 seconds ago   Exited (1) 21 seconds ago              experiment
    2a2dfb360ecf   localhost:5000/app   "sh -c true"             34 seconds ago   Exited (0) 29 seconds ago              migrate
    e35e8258e8dc   localhost:5000/app   "sh -c 'exec sleep i…"   40 seconds ago   Up 35 seconds                          db
    eb0f5b1ccfaf   localhost:5000/app   "sh -c 'exec sleep i…"   45 seconds ago   Exited (137) 7 seconds ago             slow
    706880cdbdaf   localhost:5000/app   "sh -c 'exec sleep i…"   50 seconds ago   Exited (143) 9 seconds ago             game
    92a3a9b5211a   localhost:5000/app   "sh -c 'trap 'exit 1…"   56 seconds ago   Exited (1) 9 seconds ago               npm
