# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_the_ways_in_which_a_container_ends[docker]
time: 1799079566
calls:
- command: docker ps -a -q
  status: 1
  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json?all=1": dial unix /var/run/docker.sock: connect: permission denied
