# Written by `make record` on Debian 13, in tests/real/test_stops.py::test_containers_that_stop_or_vanish_together_are_one_warning[docker]
time: 1799079965
calls:
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    c91dea6c58e2
    6bf3e670568c
    8dd611704cbb
    811db7af90f3
    02ad79687220
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' c91dea6c58e2 6bf3e670568c 8dd611704cbb 811db7af90f3 02ad79687220
  status: 0
  stdout: |
    ["/once",0,"no","localhost:5000/app","c91dea6c58e21550312a2c17873d5d00795ff0ecdce6c8a57c9fc24dd9c0a352",true,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1327,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:25:59.7786259Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/wiki",0,"unless-stopped","localhost:5000/app","6bf3e670568c8dac0b8a4bb71e52a658578b98972d18b02953286a98d3cffa31",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1263,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:25:55.589166585Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/plex",0,"unless-stopped","localhost:5000/app","8dd611704cbb7df58b77eed2622ba14d339074cf368e207671c4af24b3ac9e47",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1201,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:25:51.401724756Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/blog-db-1",0,"always","localhost:5000/app","811db7af90f303ee866f623a0aac504e614923a219c500c02fa0eb6ae84e1c63",false,"blog","db","False","/srv/blog","/srv/blog/compose.yaml","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1120,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:25:47.46775021Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/blog-ghost-1",0,"always","localhost:5000/app","02ad796872206ca73fb13d8bdd70934d7f02a99d3a16dfdf463ca81679b00a55",false,"blog","ghost","False","/srv/blog","/srv/blog/compose.yaml","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1119,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:25:47.470768229Z","FinishedAt":"0001-01-01T00:00:00Z"}]
