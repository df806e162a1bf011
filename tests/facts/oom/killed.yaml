# Written by `make record` on Debian 13, in tests/real/test_sweep.py::test_the_kernels_log_names_what_it_killed_for_memory
time: 1799080103
calls:
- command: dmesg
  status: 1
  stderr: |
    dmesg: read kernel buffer failed: Operation not permitted
- command: journalctl -k -q --no-pager --since=-1h -o short-monotonic
  status: 0
  stdout: |
    [  134.325622] nas systemd-journald[267]: Received client request to rotate journal, rotating.
    [  134.347115] nas systemd-journald[267]: Vacuuming done, freed 0B of archived journals from /var/log/journal/29a7a6e1c6a4430185742b73ef7c1c8b.
    [  135.119926] nas kernel: tail invoked oom-killer: gfp_mask=0x100cca(GFP_HIGHUSER_MOVABLE), order=0, oom_score_adj=0
    [  135.135629] nas kernel: CPU: 0 UID: 0 PID: 1018 Comm: tail Tainted: P           OE      6.12.117+deb13-amd64 #1  Debian 6.12.117-1
    [  135.135829] nas kernel: Tainted: [P]=PROPRIETARY_MODULE, [O]=OOT_MODULE, [E]=UNSIGNED_MODULE
    [  135.135926] nas kernel: Hardware name: QEMU Standard PC (i440FX + PIIX, 1996), BIOS 1.16.2-debian-1.16.2-1 04/01/2014
    [  135.136003] nas kernel: Call Trace:
    [  135.139610] nas kernel:  <TASK>
    [  135.139782] nas kernel:  dump_stack_lvl+0x5d/0x80
    [  135.143324] nas kernel:  dump_header+0x43/0x1aa
    [  135.143717] nas kernel:  oom_kill_process.cold+0x8/0x8d
    [  135.143828] nas kernel:  out_of_memory+0x219/0x4b0
    [  135.143911] nas kernel:  mem_cgroup_out_of_memory+0x12b/0x140
    [  135.143984] nas kernel:  try_charge_memcg+0x48b/0x670
    [  135.149261] nas kernel:  __mem_cgroup_charge+0x42/0xd0
    [  135.149528] nas kernel:  filemap_add_folio+0x46/0xe0
    [  135.150232] nas kernel:  __filemap_get_folio+0x180/0x300
    [  135.150386] nas kernel:  filemap_fault+0x34e/0xea0
    [  135.150490] nas kernel:  __do_fault+0x30/0x170
    [  135.150566] nas kernel:  do_fault+0x341/0x550
    [  135.150636] nas kernel:  __handle_mm_fault+0x70d/0xf90
    [  135.150706] nas kernel:  ? vfs_read+0x164/0x370
    [  135.150775] nas kernel:  handle_mm_fault+0xe2/0x2c0
    [  135.150846] nas kernel:  do_user_addr_fault+0x217/0x650
    [  135.150914] nas kernel:  exc_page_fault+0x7e/0x180
    [  135.151102] nas kernel:  asm_exc_page_fault+0x26/0x30
    [  135.151209] nas kernel: RIP: 0033:0x56170ab91500
    [  135.151321] nas kernel: Code: Unable to access opcode bytes at 0x56170ab914d6.
    [  135.151439] nas kernel: RSP: 002b:00007ffe34aaa698 EFLAGS: 00000206
    [  135.151516] nas kernel: RAX: 0000000000000000 RBX: 0000000000000000 RCX: 0000000000000010
    [  135.151592] nas kernel: RDX: 0000000000000010 RSI: 000000000000000a RDI: 0000000000002018
    [  135.151706] nas kernel: RBP: 000000000000000a R08: 0000000000000000 R09: 0000000000000000
    [  135.151816] nas kernel: R10: 0000000000000000 R11: 0000000000000202 R12: 0000561728015360
    [  135.156819] nas kernel: R13: 00005617287def80 R14: 00005617287def80 R15: 0000000000002000
    [  135.157365] nas kernel:  </TASK>
    [  135.157507] nas kernel: memory: usage 8192kB, limit 8192kB, failcnt 394
    [  135.157774] nas kernel: swap: usage 0kB, limit 9007199254740988kB, failcnt 0
    [  135.157898] nas kernel: Memory cgroup stats for /system.slice/run-p1018-i1318.scope:
    [  135.158019] nas kernel: anon 8265728
    [  135.158612] nas kernel: file 45056
    [  135.158778] nas kernel: kernel 77824
    [  135.158903] nas kernel: kernel_stack 0
    [  135.159007] nas kernel: pagetables 53248
    [  135.159083] nas kernel: sec_pagetables 0
    [  135.159182] nas kernel: percpu 48
    [  135.159395] nas kernel: sock 0
    [  135.159504] nas kernel: vmalloc 0
    [  135.159618] nas kernel: shmem 0
    [  135.159734] nas kernel: zswap 0
    [  135.159827] nas kernel: zswapped 0
    [  135.159900] nas kernel: file_mapped 0
    [  135.159970] nas kernel: file_dirty 0
    [  135.186706] nas kernel: file_writeback 0
    [  135.187236] nas kernel: swapcached 0
    [  135.187366] nas kernel: anon_thp 0
    [  135.206862] nas kernel: file_thp 0
    [  135.207411] nas kernel: shmem_thp 0
    [  135.207586] nas kernel: inactive_anon 8232960
    [  135.207772] nas kernel: active_anon 32768
    [  135.207881] nas kernel: inactive_file 45056
    [  135.207959] nas kernel: active_file 0
    [  135.226518] nas kernel: unevictable 0
    [  135.227108] nas kernel: slab_reclaimable 592
    [  135.230901] nas kernel: slab_unreclaimable 9648
    [  135.231607] nas kernel: slab 10240
    [  135.231769] nas kernel: workingset_refault_anon 0
    [  135.231876] nas kernel: workingset_refault_file 282
    [  135.231953] nas kernel: workingset_activate_anon 0
    [  135.235095] nas kernel: workingset_activate_file 148
    [  135.235794] nas kernel: workingset_restore_anon 0
    [  135.235944] nas kernel: workingset_restore_file 148
    [  135.236807] nas kernel: workingset_nodereclaim 0
    [  135.237016] nas kernel: pgdemote_kswapd 0
    [  135.237787] nas kernel: pgdemote_direct 0
    [  135.237923] nas kernel: pgdemote_khugepaged 0
    [  135.238000] nas kernel: pgpromote_success 0
    [  135.238074] nas kernel: pgscan 1902
    [  135.238183] nas kernel: pgsteal 291
    [  135.238295] nas kernel: pgscan_kswapd 0
    [  135.238404] nas kernel: pgscan_direct 1902
    [  135.238482] nas kernel: pgscan_khugepaged 0
    [  135.238551] nas kernel: pgsteal_kswapd 0
    [  135.238727] nas kernel: pgsteal_direct 291
    [  135.238808] nas kernel: pgsteal_khugepaged 0
    [  135.244509] nas kernel: pgfault 2079
    [  135.245359] nas kernel: pgmajfault 18
    [  135.245622] nas kernel: pgrefill 4
    [  135.245781] nas kernel: pgactivate 19
    [  135.245906] nas kernel: pgdeactivate 0
    [  135.246005] nas kernel: pglazyfree 0
    [  135.246080] nas kernel: pglazyfreed 0
    [  135.246819] nas kernel: swpin_zero 0
    [  135.247014] nas kernel: swpout_zero 0
    [  135.247096] nas kernel: zswpin 0
    [  135.247165] nas kernel: zswpout 0
    [  135.247399] nas kernel: zswpwb 0
    [  135.247483] nas kernel: thp_fault_alloc 0
    [  135.247552] nas kernel: thp_collapse_alloc 0
    [  135.247619] nas kernel: thp_swpout 0
    [  135.247756] nas kernel: thp_swpout_fallback 0
    [  135.247845] nas kernel: numa_pages_migrated 0
    [  135.255276] nas kernel: numa_pte_updates 0
    [  135.255816] nas kernel: numa_hint_faults 0
    [  135.256000] nas kernel: Tasks state (memory values in pages):
    [  135.256611] nas kernel: [  pid  ]   uid  tgid total_vm      rss rss_anon rss_file rss_shmem pgtables_bytes swapents oom_score_adj name
    [  135.256727] nas kernel: [   1018]     0  1018     2619     2343     2016      327         0    53248        0             0 tail
    [  135.256845] nas kernel: oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=run-p1018-i1318.scope,mems_allowed=0,oom_memcg=/system.slice/run-p1018-i1318.scope,task_memcg=/system.slice/run-p1018-i1318.scope,task=tail,pid=1018,uid=0
    [  135.257033] nas kernel: Memory cgroup out of memory: Killed process 1018 (tail) total-vm:10476kB, anon-rss:8064kB, file-rss:1308kB, shmem-rss:0kB, UID:0 pgtables:52kB oom_score_adj:0
files:
  /proc/uptime: |
    140.73 3.93
  /proc/vmstat: |
    nr_free_pages 184890
    nr_zone_inactive_anon 0
    nr_zone_active_anon 24159
    nr_zone_inactive_file 59310
    nr_zone_active_file 73037
    nr_zone_unevictable 5570
    nr_zone_write_pending 804
    nr_mlock 5570
    nr_bounce 0
    nr_zspages 0
    nr_free_cma 0
    nr_unaccepted 0
    numa_hit 463594
    numa_miss 0
    numa_foreign 0
    numa_interleave 893
    numa_local 463594
    numa_other 0
    nr_inactive_anon 0
    nr_active_anon 24159
    nr_inactive_file 59310
    nr_active_file 73037
    nr_unevictable 5570
    nr_slab_reclaimable 6305
    nr_slab_unreclaimable 9288
    nr_isolated_anon 0
    nr_isolated_file 0
    workingset_nodes 0
    workingset_refault_anon 0
    workingset_refault_file 302
    workingset_activate_anon 0
    workingset_activate_file 148
    workingset_restore_anon 0
    workingset_restore_file 148
    workingset_nodereclaim 0
    nr_anon_pages 27301
    nr_mapped 35344
    nr_file_pages 134786
    nr_dirty 804
    nr_writeback 0
    nr_writeback_temp 0
    nr_shmem 163
    nr_shmem_hugepages 0
    nr_shmem_pmdmapped 0
    nr_file_hugepages 0
    nr_file_pmdmapped 0
    nr_anon_transparent_hugepages 33
    nr_vmscan_write 0
    nr_vmscan_immediate_reclaim 0
    nr_dirtied 57432
    nr_written 56600
    nr_throttled_written 0
    nr_kernel_misc_reclaimable 0
    nr_foll_pin_acquired 2046
    nr_foll_pin_released 2046
    nr_kernel_stack 3472
    nr_page_table_pages 660
    nr_sec_page_table_pages 0
    nr_iommu_pages 0
    nr_swapcached 0
    pgpromote_success 0
    pgpromote_candidate 0
    pgdemote_kswapd 0
    pgdemote_direct 0
    pgdemote_khugepaged 0
    nr_dirty_threshold 59767
    nr_dirty_background_threshold 29847
    nr_memmap_pages 0
    nr_memmap_boot_pages 6144
    pgpgin 563126
    pgpgout 400176
    pswpin 0
    pswpout 0
    pgalloc_dma 64
    pgalloc_dma32 548682
    pgalloc_normal 0
    pgalloc_movable 0
    pgalloc_device 0
    allocstall_dma 0
    allocstall_dma32 0
    allocstall_normal 0
    allocstall_movable 0
    allocstall_device 0
    pgskip_dma 0
    pgskip_dma32 0
    pgskip_normal 0
    pgskip_movable 0
    pgskip_device 0
    pgfree 733852
    pgactivate 19
    pgdeactivate 0
    pglazyfree 0
    pgfault 240009
    pgmajfault 2518
    pglazyfreed 0
    pgrefill 0
    pgreuse 18608
    pgsteal_kswapd 0
    pgsteal_direct 0
    pgsteal_khugepaged 0
    pgscan_kswapd 0
    pgscan_direct 0
    pgscan_khugepaged 0
    pgscan_direct_throttle 0
    pgscan_anon 0
    pgscan_file 1913
    pgsteal_anon 0
    pgsteal_file 302
    zone_reclaim_success 0
    zone_reclaim_failed 0
    pginodesteal 0
    slabs_scanned 0
    kswapd_inodesteal 0
    kswapd_low_wmark_hit_quickly 0
    kswapd_high_wmark_hit_quickly 0
    pageoutrun 0
    pgrotated 1
    drop_pagecache 0
    drop_slab 0
    oom_kill 1
    numa_pte_updates 0
    numa_huge_pte_updates 0
    numa_hint_faults 0
    numa_hint_faults_local 0
    numa_pages_migrated 0
    pgmigrate_success 0
    pgmigrate_fail 0
    thp_migration_success 0
    thp_migration_fail 0
    thp_migration_split 0
    compact_migrate_scanned 0
    compact_free_scanned 0
    compact_isolated 0
    compact_stall 0
    compact_fail 0
    compact_success 0
    compact_daemon_wake 0
    compact_daemon_migrate_scanned 0
    compact_daemon_free_scanned 0
    htlb_buddy_alloc_success 0
    htlb_buddy_alloc_fail 0
    unevictable_pgs_culled 30085
    unevictable_pgs_scanned 0
    unevictable_pgs_rescued 12650
    unevictable_pgs_mlocked 18220
    unevictable_pgs_munlocked 12554
    unevictable_pgs_cleared 0
    unevictable_pgs_stranded 96
    thp_fault_alloc 71
    thp_fault_fallback 0
    thp_fault_fallback_charge 0
    thp_collapse_alloc 6
    thp_collapse_alloc_failed 0
    thp_file_alloc 0
    thp_file_fallback 0
    thp_file_fallback_charge 0
    thp_file_mapped 0
    thp_split_page 0
    thp_split_page_failed 0
    thp_deferred_split_page 2
    thp_underused_split_page 0
    thp_split_pmd 11
    thp_scan_exceed_none_pte 0
    thp_scan_exceed_swap_pte 0
    thp_scan_exceed_share_pte 0
    thp_split_pud 0
    thp_zero_page_alloc 1
    thp_zero_page_alloc_failed 0
    thp_swpout 0
    thp_swpout_fallback 0
    balloon_inflate 0
    balloon_deflate 0
    balloon_migrate 0
    swap_ra 0
    swap_ra_hit 0
    swpin_zero 0
    swpout_zero 0
    ksm_swpin_copy 0
    cow_ksm 0
    zswpin 0
    zswpout 0
    zswpwb 0
    direct_map_level2_splits 36
    direct_map_level3_splits 0
    nr_unstable 0
