# Written by `make record` on Debian 13, in tests/real/test_pools.py::test_a_scrub_finds_a_damaged_disk_and_then_lost_data
time: 1798907607
calls:
- command: zpool status
  status: 0
  stdout: |2
      pool: tank
     state: ONLINE
    status: One or more devices has experienced an unrecoverable error.  An
    	attempt was made to correct the error.  Applications are unaffected.
    action: Determine if the device needs to be replaced, and clear the errors
    	using 'zpool clear' or replace the device with 'zpool replace'.
       see: https://openzfs.github.io/openzfs-docs/msg/ZFS-8000-9P
      scan: scrub repaired 128K in 00:00:03 with 0 errors on Sat Jan  2 16:33:25 2027
    config:

    	NAME             STATE     READ WRITE CKSUM
    	tank             ONLINE       0     0     0
    	  mirror-0       ONLINE       0     0     0
    	    virtio-zfs1  ONLINE       0     0     0
    	    virtio-zfs2  ONLINE       0     0     1
    	spares
    	  virtio-spare   AVAIL   

    errors: No known data errors
