# Written by `make record` on Debian 13, in tests/real/test_arrays.py::test_an_array_that_loses_its_last_disk_is_broken
time: 1799079370
files:
  /proc/mdstat: |
    Personalities : [raid0] [raid1] [raid6] [raid5] [raid4] [raid10] 
    md0 : broken raid1 vdb[0]
          326656 blocks super 1.2 [2/1] [U_]
          
    unused devices: <none>
  /sys/block/md0/md/array_state: |
    broken
