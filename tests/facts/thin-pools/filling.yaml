# Written by `make record` on Debian 13, in tests/real/test_thin_pools.py::test_a_filling_pool_goes_from_alert_to_trim_to_resolved
time: 1798922488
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
    vg-pool-tpool: 0 262144 thin-pool 1 122/1024 1779/2048 - rw discard_passdown queue_if_no_space - 256 
- command: sudo -n lvs -o lv_name,lv_size,data_percent -O -data_percent -S pool_lv=pool -- vg
  status: 0
  stdout: |2
      LV     LSize Data% 
      guests 1.00g 10.86 
