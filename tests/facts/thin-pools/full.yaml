# Written by `make record` on Debian 13, in tests/real/test_thin_pools.py::test_a_full_pool_is_critical_though_its_filesystem_has_room
time: 1798918869
calls:
- command: ls /dev/mapper
  status: 0
  stdout: |
    control
    vg-guests
    vg-pool
    vg-pool-tpool
    vg-pool_tdata
    vg-pool_tmeta
- command: sudo -n dmsetup status --target thin-pool --noflush
  status: 0
  stdout: |
    vg-pool-tpool: 0 262144 thin-pool 1 123/1024 2048/2048 - out_of_data_space discard_passdown error_if_no_space - 256 
