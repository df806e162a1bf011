# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_stopped_daemon_is_not_taken_for_a_missing_permission[docker]
time: 1798918624
calls:
- command: docker ps -a -q
  status: 1
  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json?all=1": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker ps -a -q
  status: 1
  stderr: |
    Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
