# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_stack_may_hold_a_finished_job
time: 1798919015
calls:
- command: sudo -n docker compose -f /srv/wiki/compose.yaml up -d
  status: 0
  stderr: |2
     Container wiki-wiki-1  Creating
     Container wiki-migrate-1  Creating
     Container wiki-wiki-1  Created
     Container wiki-migrate-1  Created
     Container wiki-migrate-1  Starting
     Container wiki-wiki-1  Starting
     Container wiki-wiki-1  Started
     Container wiki-migrate-1  Started
- command: sudo -n docker compose -f /srv/wiki/compose.yaml ps -a -q
  status: 0
  stdout: |
    c8601e71bd7cf0799e71c7af16bccf98f6608315a9986dff9b70bc21f9df429a
    86c8d38636843c579567dabb1849dc6f4495a15a623d7bdf9d440968d7dff4a4
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]' c8601e71bd7cf0799e71c7af16bccf98f6608315a9986dff9b70bc21f9df429a 86c8d38636843c579567dabb1849dc6f4495a15a623d7bdf9d440968d7dff4a4
  status: 0
  stdout: |
    ["/wiki-migrate-1",0,"no","localhost:5000/app","wiki","migrate",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:43:21.566934188Z","FinishedAt":"2027-01-02T19:43:21.441474536Z"}]
    ["/wiki-wiki-1",0,"no","localhost:5000/app","wiki","wiki",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1151,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T19:43:21.510985956Z","FinishedAt":"0001-01-01T00:00:00Z"}]
