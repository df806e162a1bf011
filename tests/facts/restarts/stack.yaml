# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_stack_may_hold_a_finished_job
time: 1799079934
calls:
- command: sudo -n docker compose -f /srv/wiki/compose.yaml up -d
  status: 0
  stderr: |2
     Container wiki-wiki-1  Creating
     Container wiki-migrate-1  Creating
     Container wiki-migrate-1  Created
     Container wiki-wiki-1  Created
     Container wiki-migrate-1  Starting
     Container wiki-wiki-1  Starting
     Container wiki-wiki-1  Started
     Container wiki-migrate-1  Started
- command: sudo -n docker compose -f /srv/wiki/compose.yaml ps -a -q
  status: 0
  stdout: |
    fba6aa01c5b7a8cfa7d3423ffdb701ee10d68a8c1d73af2543d0693ae93b9fd7
    47eabed9feb6b723451a58681a6a44a0e0ab3b579b28126c4d138f2135d67dc5
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' fba6aa01c5b7a8cfa7d3423ffdb701ee10d68a8c1d73af2543d0693ae93b9fd7 47eabed9feb6b723451a58681a6a44a0e0ab3b579b28126c4d138f2135d67dc5
  status: 0
  stdout: |
    ["/wiki-migrate-1",0,"no","localhost:5000/app","fba6aa01c5b7a8cfa7d3423ffdb701ee10d68a8c1d73af2543d0693ae93b9fd7",false,"wiki","migrate","False","/srv/wiki","/srv/wiki/compose.yaml","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:25:20.684091078Z","FinishedAt":"2027-01-04T16:25:20.596373225Z"}]
    ["/wiki-wiki-1",0,"no","localhost:5000/app","47eabed9feb6b723451a58681a6a44a0e0ab3b579b28126c4d138f2135d67dc5",false,"wiki","wiki","False","/srv/wiki","/srv/wiki/compose.yaml","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1155,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:25:20.688261764Z","FinishedAt":"0001-01-01T00:00:00Z"}]
