# Written by `make record` on Debian 13, in tests/real/test_cleanups.py::test_dangling_images_and_build_cache[podman]
time: 1798909945
calls:
- command: sudo -n podman info --format '{{.Store.GraphRoot}}'
  status: 0
  stdout: |
    /var/lib/containers/storage
- command: sudo -n podman system df --format '{{.Type}}|{{.Size}}|{{.Reclaimable}}'
  status: 0
  stdout: |
    Images|8.472MB|8.472MB (100%)
    Containers|0B|0B (0%)
    Local Volumes|0B|0B (0%)
- command: sudo -n podman images --filter dangling=true --format '{{.Size}}'
  status: 0
  stdout: |
    6.3 MB
- command: sudo -n podman --version
  status: 0
  stdout: |
    podman version 5.4.2
- command: sudo -n podman image prune -f
  status: 0
  stdout: |
    81d4ad7da92b3514460c958b8396810e430346b035367a77ca67bde9798dff4a
- command: sudo -n podman system df --format '{{.Type}}|{{.Size}}|{{.Reclaimable}}'
  status: 0
  stdout: |
    Images|2.173MB|2.173MB (100%)
    Containers|0B|0B (0%)
    Local Volumes|0B|0B (0%)
- command: sudo -n podman images --filter dangling=true --format '{{.Size}}'
  status: 0
