# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_the_ways_in_which_a_container_ends[docker]
time: 1798909135
calls:
- command: docker ps -a -q
  status: 1
  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json?all=1": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    12913a4f86ea
    53982cdcf1d9
    205898ee9209
    60fc05b669bf
    6531048b30f3
    63286283ddae
    38efbd1c98dc
- command: sudo -n docker inspect --format '{{.Name}}|{{.RestartCount}}|{{.HostConfig.RestartPolicy.Name}}|{{json .State}}' 12913a4f86ea 53982cdcf1d9 205898ee9209 60fc05b669bf 6531048b30f3 63286283ddae 38efbd1c98dc
  status: 0
  stdout: |
    /port-taken|0|unless-stopped|{"Status":"created","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":128,"Error":"driver failed programming external connectivity on endpoint port-taken (9d8f120c4db43c02509743302553249952c5bd06a7cb75c1c17112cd05af3985): Error starting userland proxy: listen tcp4 0.0.0.0:80: bind: address already in use","StartedAt":"0001-01-01T00:00:00Z","FinishedAt":"0001-01-01T00:00:00Z"}
    /experiment|0|no|{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":1,"Error":"","StartedAt":"2027-01-02T16:58:28.389435439Z","FinishedAt":"2027-01-02T16:58:28.498071634Z"}
    /migrate|0|no|{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T16:58:23.025466238Z","FinishedAt":"2027-01-02T16:58:23.151673259Z"}
    /db|0|unless-stopped|{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1257,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T16:58:18.268593671Z","FinishedAt":"0001-01-01T00:00:00Z"}
    /slow|0|unless-stopped|{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-02T16:58:13.717041329Z","FinishedAt":"2027-01-02T16:58:43.945451388Z"}
    /game|0|unless-stopped|{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":143,"Error":"","StartedAt":"2027-01-02T16:58:08.324758823Z","FinishedAt":"2027-01-02T16:58:40.65008306Z"}
    /npm|0|unless-stopped|{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":1,"Error":"","StartedAt":"2027-01-02T16:58:03.464016378Z","FinishedAt":"2027-01-02T16:58:40.75903195Z"}
- command: sudo -n docker ps -a
  status: 0
  stdout: |
    CONTAINER ID   IMAGE                COMMAND                  CREATED          STATUS                        PORTS     NAMES
    12913a4f86ea   localhost:5000/app   "sleep infinity"         25 seconds ago   Created                                 port-taken
    53982cdcf1d9   localhost:5000/app   "sh -c 'exit 1'"         30 seconds ago   Exited (1) 26 seconds ago               experiment
    205898ee9209   localhost:5000/app   "sh -c true"             36 seconds ago   Exited (0) 31 seconds ago               migrate
    60fc05b669bf   localhost:5000/app   "sh -c 'exec sleep i…"   41 seconds ago   Up 36 seconds                           db
    6531048b30f3   localhost:5000/app   "sh -c 'exec sleep i…"   46 seconds ago   Exited (137) 11 seconds ago             slow
    63286283ddae   localhost:5000/app   "sh -c 'exec sleep i…"   51 seconds ago   Exited (143) 14 seconds ago             game
    38efbd1c98dc   localhost:5000/app   "sh -c 'trap 'exit 1…"   58 seconds ago   Exited (1) 14 seconds ago               npm
