# Written by `make record` on Debian 13, in tests/real/test_cleanups.py::test_dangling_images_and_build_cache[docker]
time: 1798909871
calls:
- command: sudo -n docker --version
  status: 0
  stdout: |
    Docker version 26.1.5+dfsg1, build a72d7cd
- command: sudo -n docker info --format '{{.DockerRootDir}}'
  status: 0
  stdout: |
    /var/lib/docker
- command: sudo -n docker system df --format '{{.Type}}|{{.Size}}|{{.Reclaimable}}'
  status: 0
  stdout: |
    Images|154.2MB|154.2MB (100%)
    Containers|0B|0B
    Local Volumes|0B|0B
    Build Cache|12.58MB|12.58MB
- command: sudo -n docker images --filter dangling=true --format '{{.Size}}'
  status: 0
  stdout: |
    6.29MB
- command: sudo -n docker image prune -f
  status: 0
  stdout: |
    Deleted Images:
    deleted: sha256:99ff2cb1d8b343ea89682cc159cd90aabd5cae1f6f91ce554725160f8f660876
    deleted: sha256:a34100c51cdac25509ddf52a2c6a1ee2ad40f49f99bb8dd76c2416b2f28e903d

    Total reclaimed space: 6.291MB
- command: sudo -n docker builder prune -f
  status: 0
  stdout: |
    ID						RECLAIMABLE	SIZE		LAST ACCESSED
    w59ho2k6ko2tdony8y5hrbyb2*              	true 		25B       	40 seconds ago
    mj0fcn3ny8e8xxawmwin2t4fi*              	true 	0B        	40 seconds ago
    h7zqgg3fks4yw550c84gdw4gj*              	true 	6.291MB   	40 seconds ago
    0ztf1j5qknf318yaeqrlc7xdj*              	true 	6.291MB   	40 seconds ago
    Total:	12.58MB
- command: sudo -n docker system df --format '{{.Type}}|{{.Size}}|{{.Reclaimable}}'
  status: 0
  stdout: |
    Images|147.9MB|147.9MB (100%)
    Containers|0B|0B
    Local Volumes|0B|0B
    Build Cache|0B|0B
- command: sudo -n docker images --filter dangling=true --format '{{.Size}}'
  status: 0
