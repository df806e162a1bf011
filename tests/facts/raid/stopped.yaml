# Written by `make record` on Debian 13, in tests/real/test_arrays.py::test_a_check_a_failed_spare_firmware_raid_and_a_stopped_array
time: 1798910103
files:
  /proc/mdstat: |
    Personalities : [raid0] [raid1] [raid6] [raid5] [raid4] [raid10] 
    md127 : inactive vdh[0](S)
          1105 blocks super external:imsm
           
    md0 : inactive vdc[1] vdb[0]
          653312 blocks super 1.2
           
    unused devices: <none>
