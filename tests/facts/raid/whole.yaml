# Written by `make record` on Debian 13, in tests/real/test_arrays.py::test_an_array_that_loses_a_disk_is_degraded_until_it_is_rebuilt
time: 1798907537
files:
  /proc/mdstat: |
    Personalities : [raid0] [raid1] [raid6] [raid5] [raid4] [raid10] 
    md0 : active raid1 vdh[2] vdb[0]
          326656 blocks super 1.2 [2/2] [UU]
          
    unused devices: <none>
