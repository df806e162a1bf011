# Written by `make record` on Debian 13, in tests/real/test_pools.py::test_a_scrub_finds_a_damaged_disk_and_then_lost_data
time: 1798907604
calls:
- command: zpool status
  status: 0
  stdout: |2
      pool: tank
     state: ONLINE
      scan: scrub in progress since Sat Jan  2 16:33:22 2027
    	0B / 4.11M scanned, 0B / 4.11M issued
    	0B repaired, 0.00% done, no estimated completion time
    config:

    	NAME             STATE     READ WRITE CKSUM
    	tank             ONLINE       0     0     0
    	  mirror-0       ONLINE       0     0     0
    	    virtio-zfs1  ONLINE       0     0     0
    	    virtio-zfs2  ONLINE       0     0     0
    	spares
    	  virtio-spare   AVAIL   

    errors: No known data errors
