# Written by `make record` on Debian 13, in tests/real/test_thin_pools.py::test_under_the_released_sudoers_it_is_a_note_whose_line_works
time: 1798918894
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
  status: 1
  stderr: |
    sudo: a password is required
