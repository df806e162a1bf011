# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_stopped_daemon_is_not_taken_for_a_missing_permission[docker]
time: 1799079576
calls:
- command: sudo -n docker ps -a -q
  status: 1
  stderr: |
    Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
