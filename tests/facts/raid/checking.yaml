# Written by `make record` on Debian 13, in tests/real/test_arrays.py::test_a_check_a_failed_spare_firmware_raid_and_a_stopped_array
time: 1798910079
files:
  /proc/mdstat: |
    Personalities : [raid0] [raid1] [raid6] [raid5] [raid4] [raid10] 
    md0 : active raid1 vdc[1] vdb[0]
          326656 blocks super 1.2 [2/2] [UU]
          [>....................]  check =  0.4% (1664/326656) finish=12.8min speed=416K/sec
          
    unused devices: <none>
