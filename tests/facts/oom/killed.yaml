# Written by `make record` on Debian 13, in tests/real/test_sweep.py::test_the_kernels_log_names_what_it_killed_for_memory
time: 1798910017
calls:
- command: dmesg
  status: 1
  stderr: |
    dmesg: read kernel buffer failed: Operation not permitted
- command: journalctl -k -q --no-pager --since=-1h -o short-monotonic
  status: 0
  stdout: |
    [  177.659923] nas systemd-journald[268]: Received client request to rotate journal, rotating.
    [  177.679372] nas systemd-journald[268]: Vacuuming done, freed 0B of archived journals from /var/log/journal/4032c7d5af3e40449221ef04e391ead1.
    [  179.263637] nas kernel: tail invoked oom-killer: gfp_mask=0x100cca(GFP_HIGHUSER_MOVABLE), order=0, oom_score_adj=0
    [  179.286457] nas kernel: CPU: 0 UID: 0 PID: 1023 Comm: tail Tainted: P           OE      6.12.117+deb13-amd64 #1  Debian 6.12.117-1
    [  179.286831] nas kernel: Tainted: [P]=PROPRIETARY_MODULE, [O]=OOT_MODULE, [E]=UNSIGNED_MODULE
    [  179.287690] nas kernel: Hardware name: QEMU Standard PC (i440FX + PIIX, 1996), BIOS 1.16.2-debian-1.16.2-1 04/01/2014
    [  179.287861] nas kernel: Call Trace:
    [  179.288034] nas kernel:  <TASK>
    [  179.288182] nas kernel:  dump_stack_lvl+0x5d/0x80
    [  179.288826] nas kernel:  dump_header+0x43/0x1aa
    [  179.321836] nas kernel:  oom_kill_process.cold+0x8/0x8d
    [  179.322324] nas kernel:  out_of_memory+0x219/0x4b0
    [  179.322517] nas kernel:  mem_cgroup_out_of_memory+0x12b/0x140
    [  179.322666] nas kernel:  try_charge_memcg+0x48b/0x670
    [  179.322812] nas kernel:  __mem_cgroup_charge+0x42/0xd0
    [  179.322980] nas kernel:  filemap_add_folio+0x46/0xe0
    [  179.323597] nas kernel:  __filemap_get_folio+0x180/0x300
    [  179.323779] nas kernel:  filemap_fault+0x34e/0xea0
    [  179.323939] nas kernel:  __do_fault+0x30/0x170
    [  179.335235] nas kernel:  do_fault+0x341/0x550
    [  179.335637] nas kernel:  __handle_mm_fault+0x70d/0xf90
    [  179.335809] nas kernel:  handle_mm_fault+0xe2/0x2c0
    [  179.335984] nas kernel:  do_user_addr_fault+0x217/0x650
    [  179.364224] nas kernel:  exc_page_fault+0x7e/0x180
    [  179.364526] nas kernel:  asm_exc_page_fault+0x26/0x30
    [  179.387293] nas kernel: RIP: 0033:0x562f87217cee
    [  179.387801] nas kernel: Code: Unable to access opcode bytes at 0x562f87217cc4.
    [  179.388019] nas kernel: RSP: 002b:00007ffd6eaa2550 EFLAGS: 00000206
    [  179.402146] nas kernel: RAX: 0000000000002000 RBX: 0000000000000000 RCX: ffffffffffffffc0
    [  179.402469] nas kernel: RDX: 0000000000000000 RSI: 0000562f9c2a4f60 RDI: 0000000000000003
    [  179.402633] nas kernel: RBP: 0000000000002000 R08: 0000000000000000 R09: 0000000000000000
    [  179.402775] nas kernel: R10: 0000000000000000 R11: 0000000000000202 R12: 0000562f9c2a4f60
    [  179.402912] nas kernel: R13: 0000000000000003 R14: 0000562f9c2a4f60 R15: 0000000000002000
    [  179.403483] nas kernel:  </TASK>
    [  179.403667] nas kernel: memory: usage 8192kB, limit 8192kB, failcnt 297
    [  179.403814] nas kernel: swap: usage 0kB, limit 9007199254740988kB, failcnt 0
    [  179.403980] nas kernel: Memory cgroup stats for /system.slice/run-p1023-i1323.scope:
    [  179.422607] nas kernel: anon 8261632
    [  179.423081] nas kernel: file 40960
    [  179.423685] nas kernel: kernel 86016
    [  179.423895] nas kernel: kernel_stack 0
    [  179.430876] nas kernel: pagetables 61440
    [  179.431353] nas kernel: sec_pagetables 0
    [  179.431553] nas kernel: percpu 48
    [  179.431723] nas kernel: sock 0
    [  179.448784] nas kernel: vmalloc 0
    [  179.449306] nas kernel: shmem 0
    [  179.449509] nas kernel: zswap 0
    [  179.449696] nas kernel: zswapped 0
    [  179.449874] nas kernel: file_mapped 0
    [  179.450078] nas kernel: file_dirty 0
    [  179.450253] nas kernel: file_writeback 0
    [  179.450425] nas kernel: swapcached 0
    [  179.450595] nas kernel: anon_thp 0
    [  179.450731] nas kernel: file_thp 0
    [  179.451302] nas kernel: shmem_thp 0
    [  179.451480] nas kernel: inactive_anon 45056
    [  179.451630] nas kernel: active_anon 8216576
    [  179.451767] nas kernel: inactive_file 40960
    [  179.451901] nas kernel: active_file 0
    [  179.475759] nas kernel: unevictable 0
    [  179.486419] nas kernel: slab_reclaimable 592
    [  179.486789] nas kernel: slab_unreclaimable 9648
    [  179.486997] nas kernel: slab 10240
    [  179.505820] nas kernel: workingset_refault_anon 0
    [  179.506441] nas kernel: workingset_refault_file 199
    [  179.506657] nas kernel: workingset_activate_anon 0
    [  179.506817] nas kernel: workingset_activate_file 113
    [  179.506992] nas kernel: workingset_restore_anon 0
    [  179.507141] nas kernel: workingset_restore_file 113
    [  179.507290] nas kernel: workingset_nodereclaim 0
    [  179.507431] nas kernel: pgdemote_kswapd 0
    [  179.507572] nas kernel: pgdemote_direct 0
    [  179.521160] nas kernel: pgdemote_khugepaged 0
    [  179.521697] nas kernel: pgpromote_success 0
    [  179.521909] nas kernel: pgscan 1651
    [  179.522108] nas kernel: pgsteal 209
    [  179.522260] nas kernel: pgscan_kswapd 0
    [  179.522416] nas kernel: pgscan_direct 1651
    [  179.522568] nas kernel: pgscan_khugepaged 0
    [  179.522720] nas kernel: pgsteal_kswapd 0
    [  179.522855] nas kernel: pgsteal_direct 209
    [  179.523377] nas kernel: pgsteal_khugepaged 0
    [  179.523556] nas kernel: pgfault 2076
    [  179.523701] nas kernel: pgmajfault 14
    [  179.523846] nas kernel: pgrefill 4
    [  179.537806] nas kernel: pgactivate 23
    [  179.538470] nas kernel: pgdeactivate 0
    [  179.538701] nas kernel: pglazyfree 0
    [  179.538882] nas kernel: pglazyfreed 0
    [  179.539059] nas kernel: swpin_zero 0
    [  179.539596] nas kernel: swpout_zero 0
    [  179.539797] nas kernel: zswpin 0
    [  179.539960] nas kernel: zswpout 0
    [  179.550253] nas kernel: zswpwb 0
    [  179.550682] nas kernel: thp_fault_alloc 0
    [  179.550875] nas kernel: thp_collapse_alloc 0
    [  179.551069] nas kernel: thp_swpout 0
    [  179.551225] nas kernel: thp_swpout_fallback 0
    [  179.551374] nas kernel: numa_pages_migrated 0
    [  179.551519] nas kernel: numa_pte_updates 0
    [  179.556386] nas kernel: numa_hint_faults 0
    [  179.556718] nas kernel: Tasks state (memory values in pages):
    [  179.556892] nas kernel: [  pid  ]   uid  tgid total_vm      rss rss_anon rss_file rss_shmem pgtables_bytes swapents oom_score_adj name
    [  179.557101] nas kernel: [   1023]     0  1023     2619     2361     2016      345         0    61440        0             0 tail
    [  179.557255] nas kernel: oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=run-p1023-i1323.scope,mems_allowed=0,oom_memcg=/system.slice/run-p1023-i1323.scope,task_memcg=/system.slice/run-p1023-i1323.scope,task=tail,pid=1023,uid=0
    [  179.557573] nas kernel: Memory cgroup out of memory: Killed process 1023 (tail) total-vm:10476kB, anon-rss:8064kB, file-rss:1380kB, shmem-rss:0kB, UID:0 pgtables:60kB oom_score_adj:0
files:
  /proc/uptime: |
    187.19 5.36
  /proc/vmstat: |
    nr_free_pages 192462
    nr_zone_inactive_anon 0
    nr_zone_active_anon 24639
    nr_zone_inactive_file 50944
    nr_zone_active_file 73646
    nr_zone_unevictable 5570
    nr_zone_write_pending 731
    nr_mlock 5570
    nr_bounce 0
    nr_zspages 0
    nr_free_cma 0
    nr_unaccepted 0
    numa_hit 439115
    numa_miss 0
    numa_foreign 0
    numa_interleave 881
    numa_local 439115
    numa_other 0
    nr_inactive_anon 0
    nr_active_anon 24639
    nr_inactive_file 50944
    nr_active_file 73646
    nr_unevictable 5570
    nr_slab_reclaimable 6052
    nr_slab_unreclaimable 9226
    nr_isolated_anon 0
    nr_isolated_file 0
    workingset_nodes 0
    workingset_refault_anon 0
    workingset_refault_file 219
    workingset_activate_anon 0
    workingset_activate_file 113
    workingset_restore_anon 0
    workingset_restore_file 113
    workingset_nodereclaim 0
    nr_anon_pages 27783
    nr_mapped 35698
    nr_file_pages 127017
    nr_dirty 731
    nr_writeback 0
    nr_writeback_temp 0
    nr_shmem 162
    nr_shmem_hugepages 0
    nr_shmem_pmdmapped 0
    nr_file_hugepages 0
    nr_file_pmdmapped 0
    nr_anon_transparent_hugepages 34
    nr_vmscan_write 0
    nr_vmscan_immediate_reclaim 0
    nr_dirtied 48719
    nr_written 47959
    nr_throttled_written 0
    nr_kernel_misc_reclaimable 0
    nr_foll_pin_acquired 2045
    nr_foll_pin_released 2045
    nr_kernel_stack 3488
    nr_page_table_pages 662
    nr_sec_page_table_pages 0
    nr_iommu_pages 0
    nr_swapcached 0
    pgpromote_success 0
    pgpromote_candidate 0
    pgdemote_kswapd 0
    pgdemote_direct 0
    pgdemote_khugepaged 0
    nr_dirty_threshold 59730
    nr_dirty_background_threshold 29828
    nr_memmap_pages 0
    nr_memmap_boot_pages 6144
    pgpgin 526422
    pgpgout 366174
    pswpin 0
    pswpout 0
    pgalloc_dma 64
    pgalloc_dma32 522774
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
    pgfree 715562
    pgactivate 23
    pgdeactivate 0
    pglazyfree 0
    pgfault 239204
    pgmajfault 2545
    pglazyfreed 0
    pgrefill 0
    pgreuse 19333
    pgsteal_kswapd 0
    pgsteal_direct 0
    pgsteal_khugepaged 0
    pgscan_kswapd 0
    pgscan_direct 0
    pgscan_khugepaged 0
    pgscan_direct_throttle 0
    pgscan_anon 0
    pgscan_file 1661
    pgsteal_anon 0
    pgsteal_file 219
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
    unevictable_pgs_culled 29573
    unevictable_pgs_scanned 0
    unevictable_pgs_rescued 12138
    unevictable_pgs_mlocked 17708
    unevictable_pgs_munlocked 11962
    unevictable_pgs_cleared 0
    unevictable_pgs_stranded 176
    thp_fault_alloc 74
    thp_fault_fallback 0
    thp_fault_fallback_charge 0
    thp_collapse_alloc 9
    thp_collapse_alloc_failed 0
    thp_file_alloc 0
    thp_file_fallback 0
    thp_file_fallback_charge 0
    thp_file_mapped 0
    thp_split_page 0
    thp_split_page_failed 0
    thp_deferred_split_page 4
    thp_underused_split_page 0
    thp_split_pmd 11
    thp_scan_exceed_none_pte 1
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
    direct_map_level2_splits 37
    direct_map_level3_splits 0
    nr_unstable 0
