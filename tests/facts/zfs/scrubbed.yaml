# Written by `make record` on Debian 13, in tests/real/test_pools.py::test_a_pool_that_loses_a_disk_is_degraded_until_it_is_replaced
time: 1798907565
calls:
- command: zpool status
  status: 0
  stdout: |2
      pool: tank
     state: ONLINE
      scan: scrub repaired 0B in 00:00:00 with 0 errors on Sat Jan  2 16:32:38 2027
    config:

    	NAME             STATE     READ WRITE CKSUM
    	tank             ONLINE       0     0     0
    	  mirror-0       ONLINE       0     0     0
    	    virtio-zfs1  ONLINE       0     0     0
    	    virtio-zfs2  ONLINE       0     0     0

    errors: No known data errors
