# Written by `make record` on Debian 13, in tests/real/test_stops.py::test_containers_that_stop_or_vanish_together_are_one_warning[docker]
time: 1799079986
calls:
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    6bf3e670568c
    8dd611704cbb
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 6bf3e670568c 8dd611704cbb
  status: 0
  stdout: |
    ["/wiki",0,"unless-stopped","localhost:5000/app","6bf3e670568c8dac0b8a4bb71e52a658578b98972d18b02953286a98d3cffa31",false,"","","","","","",{"Status":"paused","Running":true,"Paused":true,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1263,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:25:55.589166585Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/plex",0,"unless-stopped","localhost:5000/app","8dd611704cbb7df58b77eed2622ba14d339074cf368e207671c4af24b3ac9e47",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-04T16:25:51.401724756Z","FinishedAt":"2027-01-04T16:26:07.36887217Z"}]
