# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_kill_for_memory_is_told_from_a_stop[docker]
time: 1799079605
calls:
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    92a3a9b5211a
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 92a3a9b5211a
  status: 0
  stdout: |
    ["/db",0,"no","localhost:5000/app","92a3a9b5211a180f2e9d8c9b4ea1ff7b79a00b7b0e0b62e613cc2b74fcaf7a32",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":true,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-04T16:19:55.053835948Z","FinishedAt":"2027-01-04T16:19:55.721677792Z"}]
- command: dmesg
  status: 1
  stderr: |
    dmesg: read kernel buffer failed: Operation not permitted
- command: journalctl -k -q --no-pager --since=-1h -o short-monotonic
  status: 0
  stdout: |
    [  139.504455] nas kernel: tail invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0
    [  139.506797] nas kernel: CPU: 0 UID: 0 PID: 1057 Comm: tail Tainted: P           OE      6.12.117+deb13-amd64 #1  Debian 6.12.117-1
    [  139.507628] nas kernel: Tainted: [P]=PROPRIETARY_MODULE, [O]=OOT_MODULE, [E]=UNSIGNED_MODULE
    [  139.507873] nas kernel: Hardware name: QEMU Standard PC (i440FX + PIIX, 1996), BIOS 1.16.2-debian-1.16.2-1 04/01/2014
    [  139.515800] nas kernel: Call Trace:
    [  139.526094] nas kernel:  <TASK>
    [  139.526576] nas kernel:  dump_stack_lvl+0x5d/0x80
    [  139.527351] nas kernel:  dump_header+0x43/0x1aa
    [  139.527566] nas kernel:  oom_kill_process.cold+0x8/0x8d
    [  139.527695] nas kernel:  out_of_memory+0x219/0x4b0
    [  139.527803] nas kernel:  mem_cgroup_out_of_memory+0x12b/0x140
    [  139.544960] nas kernel:  try_charge_memcg+0x48b/0x670
    [  139.546059] nas kernel:  __mem_cgroup_charge+0x42/0xd0
    [  139.546276] nas kernel:  do_anonymous_page+0x35d/0x870
    [  139.546406] nas kernel:  ? __pte_offset_map+0x1b/0x180
    [  139.546514] nas kernel:  __handle_mm_fault+0xb38/0xf90
    [  139.546611] nas kernel:  handle_mm_fault+0xe2/0x2c0
    [  139.547625] nas kernel:  do_user_addr_fault+0x15d/0x650
    [  139.547818] nas kernel:  ? exc_page_fault+0x7e/0x180
    [  139.547932] nas kernel:  exc_page_fault+0x7e/0x180
    [  139.560682] nas kernel:  asm_exc_page_fault+0x26/0x30
    [  139.561472] nas kernel: RIP: 0010:rep_stos_alternative+0x57/0x80
    [  139.561654] nas kernel: Code: ef 83 f9 08 73 ef eb de 66 66 2e 0f 1f 84 00 00 00 00 00 48 89 07 48 89 47 08 48 89 47 10 48 89 47 18 48 89 47 20 48 89 47 28 <48> 89 47 30 48 89 47 38 48 83 c7 40 48 83 e9 40 48 83 f9 40 73 d3
    [  139.561789] nas kernel: RSP: 0018:ffffc90001673d70 EFLAGS: 00000246
    [  139.561907] nas kernel: RAX: 0000000000000000 RBX: ffff8880074a6100 RCX: 0000000000000040
    [  139.562167] nas kernel: RDX: 0000000000001000 RSI: 00007fa20defb010 RDI: 00007fa20defcfd0
    [  139.571704] nas kernel: RBP: 00007fa20defb010 R08: 0000000000000004 R09: 0000000000000000
    [  139.578329] nas kernel: R10: 0000000000000003 R11: 0000000000000003 R12: 0000000000000000
    [  139.578734] nas kernel: R13: 00007ffffffff000 R14: 0000000000001000 R15: 0000000000002000
    [  139.578878] nas kernel:  read_zero+0x78/0xd0
    [  139.578995] nas kernel:  vfs_read+0xe8/0x370
    [  139.579138] nas kernel:  ? __seccomp_filter+0x30c/0x520
    [  139.579246] nas kernel:  ksys_read+0x6d/0xf0
    [  139.579656] nas kernel:  do_syscall_64+0x87/0x1b0
    [  139.579913] nas kernel:  ? arch_exit_to_user_mode_prepare.isra.0+0x75/0xa0
    [  139.594131] nas kernel:  ? syscall_exit_to_user_mode+0x37/0x1b0
    [  139.594922] nas kernel:  ? do_syscall_64+0x93/0x1b0
    [  139.595252] nas kernel:  ? syscall_exit_to_user_mode+0x37/0x1b0
    [  139.595397] nas kernel:  ? do_syscall_64+0x93/0x1b0
    [  139.595530] nas kernel:  ? do_syscall_64+0x93/0x1b0
    [  139.595631] nas kernel:  ? arch_exit_to_user_mode_prepare.isra.0+0x75/0xa0
    [  139.595725] nas kernel:  entry_SYSCALL_64_after_hwframe+0x76/0x7e
    [  139.595827] nas kernel: RIP: 0033:0x4ae3f7
    [  139.613692] nas kernel: Code: 48 89 fa 4c 89 df e8 38 0b 00 00 8b 93 08 03 00 00 59 5e 48 83 f8 fc 74 1a 5b c3 0f 1f 84 00 00 00 00 00 48 8b 44 24 10 0f 05 <5b> c3 0f 1f 80 00 00 00 00 83 e2 39 83 fa 08 75 de e8 23 ff ff ff
    [  139.614235] nas kernel: RSP: 002b:00007ffec3705fd0 EFLAGS: 00000202 ORIG_RAX: 0000000000000000
    [  139.614393] nas kernel: RAX: ffffffffffffffda RBX: 000000000e732400 RCX: 00000000004ae3f7
    [  139.614510] nas kernel: RDX: 0000000000002000 RSI: 00007fa20defb010 RDI: 0000000000000003
    [  139.614632] nas kernel: RBP: 00007fa20defb010 R08: 0000000000000000 R09: 0000000000000000
    [  139.614729] nas kernel: R10: 0000000000000000 R11: 0000000000000202 R12: 0000000000002000
    [  139.614829] nas kernel: R13: 000000000e7323e0 R14: 0000000000000000 R15: 00007ffec37063e0
    [  139.614928] nas kernel:  </TASK>
    [  139.615376] nas kernel: memory: usage 8192kB, limit 8192kB, failcnt 73
    [  139.615608] nas kernel: swap: usage 0kB, limit 0kB, failcnt 0
    [  139.615717] nas kernel: Memory cgroup stats for /system.slice/docker-92a3a9b5211a180f2e9d8c9b4ea1ff7b79a00b7b0e0b62e613cc2b74fcaf7a32.scope:
    [  139.615864] nas kernel: anon 8110080
    [  139.615962] nas kernel: file 4096
    [  139.653642] nas kernel: kernel 274432
    [  139.654172] nas kernel: kernel_stack 16384
    [  139.654320] nas kernel: pagetables 57344
    [  139.654431] nas kernel: sec_pagetables 0
    [  139.654678] nas kernel: percpu 1068
    [  139.654875] nas kernel: sock 0
    [  139.654980] nas kernel: vmalloc 12288
    [  139.655080] nas kernel: shmem 0
    [  139.655343] nas kernel: zswap 0
    [  139.655441] nas kernel: zswapped 0
    [  139.655634] nas kernel: file_mapped 0
    [  139.655736] nas kernel: file_dirty 0
    [  139.655877] nas kernel: file_writeback 0
    [  139.655972] nas kernel: swapcached 0
    [  139.677736] nas kernel: anon_thp 0
    [  139.678056] nas kernel: file_thp 0
    [  139.678271] nas kernel: shmem_thp 0
    [  139.678395] nas kernel: inactive_anon 4096
    [  139.678531] nas kernel: active_anon 8105984
    [  139.678681] nas kernel: inactive_file 4096
    [  139.678787] nas kernel: active_file 0
    [  139.678887] nas kernel: unevictable 0
    [  139.678974] nas kernel: slab_reclaimable 40672
    [  139.679170] nas kernel: slab_unreclaimable 136328
    [  139.679313] nas kernel: slab 177000
    [  139.679417] nas kernel: workingset_refault_anon 0
    [  139.679634] nas kernel: workingset_refault_file 0
    [  139.679739] nas kernel: workingset_activate_anon 0
    [  139.679876] nas kernel: workingset_activate_file 0
    [  139.679999] nas kernel: workingset_restore_anon 0
    [  139.688030] nas kernel: workingset_restore_file 0
    [  139.688351] nas kernel: workingset_nodereclaim 0
    [  139.688510] nas kernel: pgdemote_kswapd 0
    [  139.688788] nas kernel: pgdemote_direct 0
    [  139.688906] nas kernel: pgdemote_khugepaged 0
    [  139.689002] nas kernel: pgpromote_success 0
    [  139.689095] nas kernel: pgscan 19
    [  139.689182] nas kernel: pgsteal 0
    [  139.689281] nas kernel: pgscan_kswapd 0
    [  139.689374] nas kernel: pgscan_direct 19
    [  139.689451] nas kernel: pgscan_khugepaged 0
    [  139.689536] nas kernel: pgsteal_kswapd 0
    [  139.689654] nas kernel: pgsteal_direct 0
    [  139.689751] nas kernel: pgsteal_khugepaged 0
    [  139.689848] nas kernel: pgfault 2906
    [  139.689948] nas kernel: pgmajfault 0
    [  139.690172] nas kernel: pgrefill 0
    [  139.690351] nas kernel: pgactivate 19
    [  139.690456] nas kernel: pgdeactivate 0
    [  139.690585] nas kernel: pglazyfree 0
    [  139.690686] nas kernel: pglazyfreed 0
    [  139.706574] nas kernel: swpin_zero 0
    [  139.706923] nas kernel: swpout_zero 0
    [  139.707075] nas kernel: zswpin 0
    [  139.707228] nas kernel: zswpout 0
    [  139.707328] nas kernel: zswpwb 0
    [  139.707424] nas kernel: thp_fault_alloc 2
    [  139.707574] nas kernel: thp_collapse_alloc 0
    [  139.707880] nas kernel: thp_swpout 0
    [  139.707982] nas kernel: thp_swpout_fallback 0
    [  139.718615] nas kernel: numa_pages_migrated 0
    [  139.719598] nas kernel: numa_pte_updates 0
    [  139.719849] nas kernel: numa_hint_faults 0
    [  139.732970] nas kernel: Tasks state (memory values in pages):
    [  139.734207] nas kernel: [  pid  ]   uid  tgid total_vm      rss rss_anon rss_file rss_shmem pgtables_bytes swapents oom_score_adj name
    [  139.734803] nas kernel: [   1057]     0  1057     2511     2271     1952      319         0    57344        0             0 tail
    [  139.735004] nas kernel: oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=docker-92a3a9b5211a180f2e9d8c9b4ea1ff7b79a00b7b0e0b62e613cc2b74fcaf7a32.scope,mems_allowed=0,oom_memcg=/system.slice/docker-92a3a9b5211a180f2e9d8c9b4ea1ff7b79a00b7b0e0b62e613cc2b74fcaf7a32.scope,task_memcg=/system.slice/docker-92a3a9b5211a180f2e9d8c9b4ea1ff7b79a00b7b0e0b62e613cc2b74fcaf7a32.scope,task=tail,pid=1057,uid=0
    [  139.735616] nas kernel: Memory cgroup out of memory: Killed process 1057 (tail) total-vm:10044kB, anon-rss:7808kB, file-rss:1276kB, shmem-rss:0kB, UID:0 pgtables:56kB oom_score_adj:0
files:
  /proc/uptime: |
    150.09 3.83
  /proc/vmstat: |
    nr_free_pages 186572
    nr_zone_inactive_anon 0
    nr_zone_active_anon 24714
    nr_zone_inactive_file 59517
    nr_zone_active_file 67516
    nr_zone_unevictable 5570
    nr_zone_write_pending 134
    nr_mlock 5570
    nr_bounce 0
    nr_zspages 0
    nr_free_cma 0
    nr_unaccepted 0
    numa_hit 484579
    numa_miss 0
    numa_foreign 0
    numa_interleave 893
    numa_local 484579
    numa_other 0
    nr_inactive_anon 0
    nr_active_anon 24714
    nr_inactive_file 59517
    nr_active_file 67516
    nr_unevictable 5570
    nr_slab_reclaimable 6303
    nr_slab_unreclaimable 9372
    nr_isolated_anon 0
    nr_isolated_file 0
    workingset_nodes 0
    workingset_refault_anon 0
    workingset_refault_file 0
    workingset_activate_anon 0
    workingset_activate_file 0
    workingset_restore_anon 0
    workingset_restore_file 0
    workingset_nodereclaim 0
    nr_anon_pages 27855
    nr_mapped 34988
    nr_file_pages 129464
    nr_dirty 134
    nr_writeback 0
    nr_writeback_temp 0
    nr_shmem 166
    nr_shmem_hugepages 0
    nr_shmem_pmdmapped 0
    nr_file_hugepages 0
    nr_file_pmdmapped 0
    nr_anon_transparent_hugepages 34
    nr_vmscan_write 0
    nr_vmscan_immediate_reclaim 1
    nr_dirtied 57460
    nr_written 57296
    nr_throttled_written 0
    nr_kernel_misc_reclaimable 0
    nr_foll_pin_acquired 2046
    nr_foll_pin_released 2046
    nr_kernel_stack 3464
    nr_page_table_pages 661
    nr_sec_page_table_pages 0
    nr_iommu_pages 0
    nr_swapcached 0
    pgpromote_success 0
    pgpromote_candidate 0
    pgdemote_kswapd 0
    pgdemote_direct 0
    pgdemote_khugepaged 0
    nr_dirty_threshold 59041
    nr_dirty_background_threshold 29484
    nr_memmap_pages 0
    nr_memmap_boot_pages 6144
    pgpgin 583174
    pgpgout 403964
    pswpin 0
    pswpout 0
    pgalloc_dma 64
    pgalloc_dma32 584261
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
    pgfree 774109
    pgactivate 71
    pgdeactivate 0
    pglazyfree 0
    pgfault 259954
    pgmajfault 2689
    pglazyfreed 0
    pgrefill 0
    pgreuse 19649
    pgsteal_kswapd 0
    pgsteal_direct 0
    pgsteal_khugepaged 0
    pgscan_kswapd 0
    pgscan_direct 0
    pgscan_khugepaged 0
    pgscan_direct_throttle 0
    pgscan_anon 0
    pgscan_file 71
    pgsteal_anon 0
    pgsteal_file 0
    zone_reclaim_success 0
    zone_reclaim_failed 0
    pginodesteal 0
    slabs_scanned 66
    kswapd_inodesteal 0
    kswapd_low_wmark_hit_quickly 0
    kswapd_high_wmark_hit_quickly 0
    pageoutrun 0
    pgrotated 2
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
    thp_fault_alloc 99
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
    thp_split_pmd 17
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
