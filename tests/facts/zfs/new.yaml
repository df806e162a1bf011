# Written by `make record` on Debian 13, in tests/real/test_pools.py::test_a_scrub_finds_a_damaged_disk_and_then_lost_data
time: 1798907599
calls:
- command: zpool status
  status: 0
  stdout: |2
      pool: tank
     state: ONLINE
    config:

    	NAME             STATE     READ WRITE CKSUM
    	tank             ONLINE       0     0     0
    	  mirror-0       ONLINE       0     0     0
    	    virtio-zfs1  ONLINE       0     0     0
    	    virtio-zfs2  ONLINE       0     0     0
    	spares
    	  virtio-spare   AVAIL   

    errors: No known data errors
