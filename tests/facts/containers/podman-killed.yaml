# Written by `make record` on Debian 13, in tests/real/test_containers.py::test_a_kill_for_memory_is_told_from_a_stop[podman]
time: 1799079593
calls:
- command: sudo -n podman ps -a -q
  status: 0
  stdout: |
    7b507dfdbd63
- command: sudo -n podman inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 7b507dfdbd63
  status: 0
  stdout: |
    ["db",0,"no","localhost:5000/app:latest","7b507dfdbd6361478fca43042769372aa6b7a3d70267a430a4a935934ba83ec8",false,"","","","","","",{"OciVersion":"1.2.0","Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":true,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-04T16:19:44.398693913Z","FinishedAt":"2027-01-04T16:19:44.681660911Z","CheckpointedAt":"0001-01-01T00:00:00Z","RestoredAt":"0001-01-01T00:00:00Z"}]
- command: dmesg
  status: 1
  stderr: |
    dmesg: read kernel buffer failed: Operation not permitted
- command: journalctl -k -q --no-pager --since=-1h -o short-monotonic
  status: 0
  stdout: |
    [  138.088870] nas kernel: tail invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0
    [  138.096340] nas kernel: CPU: 0 UID: 0 PID: 1029 Comm: tail Tainted: P           OE      6.12.117+deb13-amd64 #1  Debian 6.12.117-1
    [  138.097342] nas kernel: Tainted: [P]=PROPRIETARY_MODULE, [O]=OOT_MODULE, [E]=UNSIGNED_MODULE
    [  138.097486] nas kernel: Hardware name: QEMU Standard PC (i440FX + PIIX, 1996), BIOS 1.16.2-debian-1.16.2-1 04/01/2014
    [  138.097590] nas kernel: Call Trace:
    [  138.097689] nas kernel:  <TASK>
    [  138.097784] nas kernel:  dump_stack_lvl+0x5d/0x80
    [  138.097906] nas kernel:  dump_header+0x43/0x1aa
    [  138.098019] nas kernel:  oom_kill_process.cold+0x8/0x8d
    [  138.098764] nas kernel:  out_of_memory+0x219/0x4b0
    [  138.098905] nas kernel:  mem_cgroup_out_of_memory+0x12b/0x140
    [  138.099013] nas kernel:  try_charge_memcg+0x48b/0x670
    [  138.099106] nas kernel:  __mem_cgroup_charge+0x42/0xd0
    [  138.099194] nas kernel:  do_anonymous_page+0x35d/0x870
    [  138.099285] nas kernel:  ? __pte_offset_map+0x1b/0x180
    [  138.099371] nas kernel:  __handle_mm_fault+0xb38/0xf90
    [  138.099461] nas kernel:  ? mas_store_prealloc+0x1c8/0x3b0
    [  138.099551] nas kernel:  handle_mm_fault+0xe2/0x2c0
    [  138.099689] nas kernel:  do_user_addr_fault+0x15d/0x650
    [  138.099954] nas kernel:  exc_page_fault+0x7e/0x180
    [  138.116561] nas kernel:  asm_exc_page_fault+0x26/0x30
    [  138.117036] nas kernel: RIP: 0010:rep_stos_alternative+0x57/0x80
    [  138.117177] nas kernel: Code: ef 83 f9 08 73 ef eb de 66 66 2e 0f 1f 84 00 00 00 00 00 48 89 07 48 89 47 08 48 89 47 10 48 89 47 18 48 89 47 20 48 89 47 28 <48> 89 47 30 48 89 47 38 48 83 c7 40 48 83 e9 40 48 83 f9 40 73 d3
    [  138.117284] nas kernel: RSP: 0018:ffffc900015abdb0 EFLAGS: 00000246
    [  138.117385] nas kernel: RAX: 0000000000000000 RBX: ffff8880078cc8c0 RCX: 0000000000000040
    [  138.117476] nas kernel: RDX: 0000000000001000 RSI: 00007f4fc3190010 RDI: 00007f4fc3191fd0
    [  138.117734] nas kernel: RBP: 00007f4fc3190010 R08: 0000000000000004 R09: 0000000000000000
    [  138.117831] nas kernel: R10: 0000000000000003 R11: 0000000000000003 R12: 0000000000000000
    [  138.117924] nas kernel: R13: 00007ffffffff000 R14: 0000000000001000 R15: 0000000000002000
    [  138.118018] nas kernel:  read_zero+0x78/0xd0
    [  138.118104] nas kernel:  vfs_read+0xe8/0x370
    [  138.118189] nas kernel:  ? __seccomp_filter+0x30c/0x520
    [  138.118275] nas kernel:  ksys_read+0x6d/0xf0
    [  138.118365] nas kernel:  do_syscall_64+0x87/0x1b0
    [  138.118456] nas kernel:  ? syscall_exit_to_user_mode+0x37/0x1b0
    [  138.118588] nas kernel:  ? do_syscall_64+0x93/0x1b0
    [  138.118676] nas kernel:  ? switch_fpu_return+0x4e/0xd0
    [  138.118764] nas kernel:  ? arch_exit_to_user_mode_prepare.isra.0+0x75/0xa0
    [  138.118857] nas kernel:  entry_SYSCALL_64_after_hwframe+0x76/0x7e
    [  138.118948] nas kernel: RIP: 0033:0x4ae3f7
    [  138.119085] nas kernel: Code: 48 89 fa 4c 89 df e8 38 0b 00 00 8b 93 08 03 00 00 59 5e 48 83 f8 fc 74 1a 5b c3 0f 1f 84 00 00 00 00 00 48 8b 44 24 10 0f 05 <5b> c3 0f 1f 80 00 00 00 00 83 e2 39 83 fa 08 75 de e8 23 ff ff ff
    [  138.119184] nas kernel: RSP: 002b:00007ffc60679c50 EFLAGS: 00000202 ORIG_RAX: 0000000000000000
    [  138.119272] nas kernel: RAX: ffffffffffffffda RBX: 000000000a593400 RCX: 00000000004ae3f7
    [  138.119403] nas kernel: RDX: 0000000000002000 RSI: 00007f4fc3190010 RDI: 0000000000000003
    [  138.119494] nas kernel: RBP: 00007f4fc3190010 R08: 0000000000000000 R09: 0000000000000000
    [  138.119585] nas kernel: R10: 0000000000000000 R11: 0000000000000202 R12: 0000000000002000
    [  138.119677] nas kernel: R13: 000000000a5933e0 R14: 0000000000000000 R15: 00007ffc6067a060
    [  138.119758] nas kernel:  </TASK>
    [  138.119845] nas kernel: memory: usage 8172kB, limit 8192kB, failcnt 18
    [  138.119940] nas kernel: swap: usage 0kB, limit 8192kB, failcnt 0
    [  138.156970] nas kernel: Memory cgroup stats for /machine.slice/libpod-7b507dfdbd6361478fca43042769372aa6b7a3d70267a430a4a935934ba83ec8.scope:
    [  138.157847] nas kernel: anon 8179712
    [  138.158133] nas kernel: file 20480
    [  138.158237] nas kernel: kernel 167936
    [  138.158335] nas kernel: kernel_stack 0
    [  138.158507] nas kernel: pagetables 61440
    [  138.158626] nas kernel: sec_pagetables 0
    [  138.158723] nas kernel: percpu 4908
    [  138.158819] nas kernel: sock 0
    [  138.158906] nas kernel: vmalloc 12288
    [  138.158987] nas kernel: shmem 0
    [  138.159112] nas kernel: zswap 0
    [  138.159210] nas kernel: zswapped 0
    [  138.159304] nas kernel: file_mapped 0
    [  138.159395] nas kernel: file_dirty 0
    [  138.159480] nas kernel: file_writeback 0
    [  138.159621] nas kernel: swapcached 0
    [  138.159726] nas kernel: anon_thp 0
    [  138.159812] nas kernel: file_thp 0
    [  138.159904] nas kernel: shmem_thp 0
    [  138.159988] nas kernel: inactive_anon 8175616
    [  138.235545] nas kernel: active_anon 4096
    [  138.236100] nas kernel: inactive_file 20480
    [  138.236226] nas kernel: active_file 0
    [  138.236329] nas kernel: unevictable 0
    [  138.236424] nas kernel: slab_reclaimable 41976
    [  138.261303] nas kernel: slab_unreclaimable 35264
    [  138.262464] nas kernel: slab 77240
    [  138.262672] nas kernel: workingset_refault_anon 0
    [  138.262795] nas kernel: workingset_refault_file 0
    [  138.311826] nas kernel: workingset_activate_anon 0
    [  138.334472] nas kernel: workingset_activate_file 0
    [  138.334840] nas kernel: workingset_restore_anon 0
    [  138.334988] nas kernel: workingset_restore_file 0
    [  138.335085] nas kernel: workingset_nodereclaim 0
    [  138.335177] nas kernel: pgdemote_kswapd 0
    [  138.335271] nas kernel: pgdemote_direct 0
    [  138.335369] nas kernel: pgdemote_khugepaged 0
    [  138.335468] nas kernel: pgpromote_success 0
    [  138.335705] nas kernel: pgscan 179
    [  138.335819] nas kernel: pgsteal 0
    [  138.335937] nas kernel: pgscan_kswapd 0
    [  138.336030] nas kernel: pgscan_direct 179
    [  138.336105] nas kernel: pgscan_khugepaged 0
    [  138.338089] nas kernel: pgsteal_kswapd 0
    [  138.338264] nas kernel: pgsteal_direct 0
    [  138.338357] nas kernel: pgsteal_khugepaged 0
    [  138.338450] nas kernel: pgfault 2108
    [  138.338539] nas kernel: pgmajfault 0
    [  138.338704] nas kernel: pgrefill 1
    [  138.338799] nas kernel: pgactivate 179
    [  138.338900] nas kernel: pgdeactivate 0
    [  138.339049] nas kernel: pglazyfree 0
    [  138.339150] nas kernel: pglazyfreed 0
    [  138.339237] nas kernel: swpin_zero 0
    [  138.339397] nas kernel: swpout_zero 0
    [  138.339490] nas kernel: zswpin 0
    [  138.339583] nas kernel: zswpout 0
    [  138.339678] nas kernel: zswpwb 0
    [  138.339751] nas kernel: thp_fault_alloc 0
    [  138.339838] nas kernel: thp_collapse_alloc 0
    [  138.339926] nas kernel: thp_swpout 0
    [  138.381464] nas kernel: thp_swpout_fallback 0
    [  138.382758] nas kernel: numa_pages_migrated 0
    [  138.382990] nas kernel: numa_pte_updates 0
    [  138.383277] nas kernel: numa_hint_faults 0
    [  138.383409] nas kernel: Tasks state (memory values in pages):
    [  138.383514] nas kernel: [  pid  ]   uid  tgid total_vm      rss rss_anon rss_file rss_shmem pgtables_bytes swapents oom_score_adj name
    [  138.383618] nas kernel: [   1029]     0  1029     2527     2303     1984      319         0    61440        0             0 tail
    [  138.383717] nas kernel: oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=container,mems_allowed=0,oom_memcg=/machine.slice/libpod-7b507dfdbd6361478fca43042769372aa6b7a3d70267a430a4a935934ba83ec8.scope,task_memcg=/machine.slice/libpod-7b507dfdbd6361478fca43042769372aa6b7a3d70267a430a4a935934ba83ec8.scope/container,task=tail,pid=1029,uid=0
    [  138.383819] nas kernel: Memory cgroup out of memory: Killed process 1029 (tail) total-vm:10108kB, anon-rss:7936kB, file-rss:1276kB, shmem-rss:0kB, UID:0 pgtables:60kB oom_score_adj:0
files:
  /proc/uptime: |
    147.21 3.88
  /proc/vmstat: |
    nr_free_pages 188195
    nr_zone_inactive_anon 0
    nr_zone_active_anon 24226
    nr_zone_inactive_file 59390
    nr_zone_active_file 66772
    nr_zone_unevictable 5570
    nr_zone_write_pending 160
    nr_mlock 5570
    nr_bounce 0
    nr_zspages 0
    nr_free_cma 0
    nr_unaccepted 0
    numa_hit 473337
    numa_miss 0
    numa_foreign 0
    numa_interleave 893
    numa_local 473337
    numa_other 0
    nr_inactive_anon 0
    nr_active_anon 24226
    nr_inactive_file 59390
    nr_active_file 66772
    nr_unevictable 5570
    nr_slab_reclaimable 6317
    nr_slab_unreclaimable 9331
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
    nr_anon_pages 27309
    nr_mapped 34663
    nr_file_pages 128601
    nr_dirty 160
    nr_writeback 0
    nr_writeback_temp 0
    nr_shmem 174
    nr_shmem_hugepages 0
    nr_shmem_pmdmapped 0
    nr_file_hugepages 0
    nr_file_pmdmapped 0
    nr_anon_transparent_hugepages 32
    nr_vmscan_write 0
    nr_vmscan_immediate_reclaim 4
    nr_dirtied 57413
    nr_written 57225
    nr_throttled_written 0
    nr_kernel_misc_reclaimable 0
    nr_foll_pin_acquired 2046
    nr_foll_pin_released 2046
    nr_kernel_stack 3464
    nr_page_table_pages 656
    nr_sec_page_table_pages 0
    nr_iommu_pages 0
    nr_swapcached 0
    pgpromote_success 0
    pgpromote_candidate 0
    pgdemote_kswapd 0
    pgdemote_direct 0
    pgdemote_khugepaged 0
    nr_dirty_threshold 59191
    nr_dirty_background_threshold 29559
    nr_memmap_pages 0
    nr_memmap_boot_pages 6144
    pgpgin 566230
    pgpgout 403364
    pswpin 0
    pswpout 0
    pgalloc_dma 64
    pgalloc_dma32 564756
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
    pgfree 755996
    pgactivate 179
    pgdeactivate 0
    pglazyfree 0
    pgfault 255748
    pgmajfault 2539
    pglazyfreed 0
    pgrefill 0
    pgreuse 19568
    pgsteal_kswapd 0
    pgsteal_direct 0
    pgsteal_khugepaged 0
    pgscan_kswapd 0
    pgscan_direct 0
    pgscan_khugepaged 0
    pgscan_direct_throttle 0
    pgscan_anon 0
    pgscan_file 179
    pgsteal_anon 0
    pgsteal_file 0
    zone_reclaim_success 0
    zone_reclaim_failed 0
    pginodesteal 0
    slabs_scanned 52
    kswapd_inodesteal 0
    kswapd_low_wmark_hit_quickly 0
    kswapd_high_wmark_hit_quickly 0
    pageoutrun 0
    pgrotated 6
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
    thp_fault_alloc 83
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
    thp_deferred_split_page 3
    thp_underused_split_page 0
    thp_split_pmd 19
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
