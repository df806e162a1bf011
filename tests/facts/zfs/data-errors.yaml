# Written by `make record` on Debian 13, in tests/real/test_pools.py::test_a_scrub_finds_a_damaged_disk_and_then_lost_data
time: 1798907613
calls:
- command: zpool status
  status: 0
  stdout: |2
      pool: tank
     state: ONLINE
    status: One or more devices has experienced an error resulting in data
    	corruption.  Applications may be affected.
    action: Restore the file in question if possible.  Otherwise restore the
    	entire pool from backup.
       see: https://openzfs.github.io/openzfs-docs/msg/ZFS-8000-8A
      scan: scrub repaired 0B in 00:00:01 with 1 errors on Sat Jan  2 16:33:31 2027
    config:

    	NAME             STATE     READ WRITE CKSUM
    	tank             ONLINE       0     0     0
    	  mirror-0       ONLINE       0     0     0
    	    virtio-zfs1  ONLINE       0     0     2
    	    virtio-zfs2  ONLINE       0     0     3
    	spares
    	  virtio-spare   AVAIL   

    errors: 1 data errors, use '-v' for a list
