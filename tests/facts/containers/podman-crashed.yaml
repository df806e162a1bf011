# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_crashed_container_goes_from_alert_to_button_to_resolved[podman]
time: 1799079397
calls:
- command: sudo -n podman ps -a -q
  status: 0
  stdout: |
    f10d8c1e8710
- command: sudo -n podman inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' f10d8c1e8710
  status: 0
  stdout: |
    ["wiki",0,"no","localhost:5000/app:latest","f10d8c1e8710dd3e7fe496144a06ab0fe9c03540af490c544b953c327d51e72f",false,"","","","","","",{"OciVersion":"1.2.0","Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":3,"Error":"","StartedAt":"2027-01-04T16:16:06.422649784Z","FinishedAt":"2027-01-04T16:16:07.613602064Z","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}]
