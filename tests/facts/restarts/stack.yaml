# Written by `make record` on Debian 13, in tests/real/test_restarts.py::test_a_stack_may_hold_a_finished_job
time: 1798909563
calls:
- command: sudo -n docker compose -f /srv/wiki/compose.yaml up -d
  status: 0
  stderr: |2
     Container wiki-wiki-1  Creating
     Container wiki-migrate-1  Creating
     Container wiki-wiki-1  Created
     Container wiki-migrate-1  Created
     Container wiki-wiki-1  Starting
     Container wiki-migrate-1  Starting
     Container wiki-migrate-1  Started
     Container wiki-wiki-1  Started
- command: sudo -n docker compose -f /srv/wiki/compose.yaml ps -a -q
  status: 0
  stdout: |
    8ec008726cc5cc5848a5b9d7982931599aca40d870209677e4412237a1c82028
    74dbef99e0f727683a233e202ce06677ebcd6682bae7ee5aa2b10088f8492350
- command: sudo -n docker container inspect --format '{{.Name}} {{.RestartCount}} {{json .State}}' 8ec008726cc5cc5848a5b9d7982931599aca40d870209677e4412237a1c82028 74dbef99e0f727683a233e202ce06677ebcd6682bae7ee5aa2b10088f8492350
  status: 0
  stdout: |
    /wiki-migrate-1 0 {"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:05:49.842039382Z","FinishedAt":"2027-01-02T17:05:50.03140163Z"}
    /wiki-wiki-1 0 {"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1148,"ExitCode":0,"Error":"","StartedAt":"2027-01-02T17:05:50.111154913Z","FinishedAt":"0001-01-01T00:00:00Z"}
