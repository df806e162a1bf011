# Written by `make record` on Debian 13, in tests/real/test_sweep.py::test_the_kernels_log_names_what_it_killed_for_memory
time: 1798907130
calls:
- command: dmesg
  status: 1
  stderr: |
    dmesg: read kernel buffer failed: Operation not permitted
- command: journalctl -q -k --no-pager --since=-1h -o short-monotonic
  status: 0
  stdout: |
    [   27.586275] nas kernel: Linux version 6.12.117+deb13-amd64 (debian-kernel@lists.debian.org) (x86_64-linux-gnu-gcc-14 (Debian 14.2.0-19) 14.2.0, GNU ld (GNU Binutils for Debian) 2.44) #1 SMP PREEMPT_DYNAMIC Debian 6.12.117-1 (2026-11-12)
    [   27.618418] nas kernel: Command line: root=/dev/vda rw quiet console=ttyS0 mitigations=off nokaslr
    [   27.619930] nas kernel: BIOS-provided physical RAM map:
    [   27.632955] nas kernel: BIOS-e820: [mem 0x0000000000000000-0x000000000009fbff] usable
    [   27.633295] nas kernel: BIOS-e820: [mem 0x000000000009fc00-0x000000000009ffff] reserved
    [   27.633548] nas kernel: BIOS-e820: [mem 0x00000000000f0000-0x00000000000fffff] reserved
    [   27.633719] nas kernel: BIOS-e820: [mem 0x0000000000100000-0x000000005ffc6fff] usable
    [   27.633896] nas kernel: BIOS-e820: [mem 0x000000005ffc7000-0x000000005fffffff] reserved
    [   27.634199] nas kernel: BIOS-e820: [mem 0x00000000fffc0000-0x00000000ffffffff] reserved
    [   27.634472] nas kernel: BIOS-e820: [mem 0x000000fd00000000-0x000000ffffffffff] reserved
    [   27.634752] nas kernel: NX (Execute Disable) protection: active
    [   27.635019] nas kernel: APIC: Static calls initialized
    [   27.635204] nas kernel: SMBIOS 2.8 present.
    [   27.635337] nas kernel: DMI: QEMU Standard PC (i440FX + PIIX, 1996), BIOS 1.16.2-debian-1.16.2-1 04/01/2014
    [   27.635632] nas kernel: DMI: Memory slots populated: 1/1
    [   27.635777] nas kernel: tsc: Fast TSC calibration using PIT
    [   27.635900] nas kernel: tsc: Detected 2445.422 MHz processor
    [   27.636042] nas kernel: e820: update [mem 0x00000000-0x00000fff] usable ==> reserved
    [   27.649165] nas kernel: e820: remove [mem 0x000a0000-0x000fffff] usable
    [   27.649643] nas kernel: AGP: No AGP bridge found
    [   27.649986] nas kernel: last_pfn = 0x5ffc7 max_arch_pfn = 0x400000000
    [   27.650517] nas kernel: MTRR map: 4 entries (3 fixed + 1 variable; max 19), built from 8 variable MTRRs
    [   27.650821] nas kernel: x86/PAT: Configuration [0-7]: WB  WC  UC- UC  WB  WP  UC- WT  
    [   27.651098] nas kernel: found SMP MP-table at [mem 0x000f5b50-0x000f5b5f]
    [   27.651404] nas kernel: RAMDISK: [mem 0x5f0aa000-0x5ffbffff]
    [   27.651682] nas kernel: ACPI: Early table checksum verification disabled
    [   27.651956] nas kernel: ACPI: RSDP 0x00000000000F5980 000014 (v00 BOCHS )
    [   27.665099] nas kernel: ACPI: RSDT 0x000000005FFE1A7D 000034 (v01 BOCHS  BXPC     00000001 BXPC 00000001)
    [   27.665640] nas kernel: ACPI: FACP 0x000000005FFE1931 000074 (v01 BOCHS  BXPC     00000001 BXPC 00000001)
    [   27.665988] nas kernel: ACPI: DSDT 0x000000005FFE0040 0018F1 (v01 BOCHS  BXPC     00000001 BXPC 00000001)
    [   27.666487] nas kernel: ACPI: FACS 0x000000005FFE0000 000040
    [   27.666800] nas kernel: ACPI: APIC 0x000000005FFE19A5 000078 (v01 BOCHS  BXPC     00000001 BXPC 00000001)
    [   27.667092] nas kernel: ACPI: HPET 0x000000005FFE1A1D 000038 (v01 BOCHS  BXPC     00000001 BXPC 00000001)
    [   27.667420] nas kernel: ACPI: WAET 0x000000005FFE1A55 000028 (v01 BOCHS  BXPC     00000001 BXPC 00000001)
    [   27.667691] nas kernel: ACPI: Reserving FACP table memory at [mem 0x5ffe1931-0x5ffe19a4]
    [   27.668004] nas kernel: ACPI: Reserving DSDT table memory at [mem 0x5ffe0040-0x5ffe1930]
    [   27.681007] nas kernel: ACPI: Reserving FACS table memory at [mem 0x5ffe0000-0x5ffe003f]
    [   27.681476] nas kernel: ACPI: Reserving APIC table memory at [mem 0x5ffe19a5-0x5ffe1a1c]
    [   27.681767] nas kernel: ACPI: Reserving HPET table memory at [mem 0x5ffe1a1d-0x5ffe1a54]
    [   27.682302] nas kernel: ACPI: Reserving WAET table memory at [mem 0x5ffe1a55-0x5ffe1a7c]
    [   27.682633] nas kernel: No NUMA configuration found
    [   27.683083] nas kernel: Faking a node at [mem 0x0000000000000000-0x000000005ffc6fff]
    [   27.683495] nas kernel: NODE_DATA(0) allocated [mem 0x5f07f680-0x5f0a9fff]
    [   27.683793] nas kernel: Zone ranges:
    [   27.696516] nas kernel:   DMA      [mem 0x0000000000001000-0x0000000000ffffff]
    [   27.697219] nas kernel:   DMA32    [mem 0x0000000001000000-0x000000005ffc6fff]
    [   27.697557] nas kernel:   Normal   empty
    [   27.697880] nas kernel:   Device   empty
    [   27.698161] nas kernel: Movable zone start for each node
    [   27.698466] nas kernel: Early memory node ranges
    [   27.698902] nas kernel:   node   0: [mem 0x0000000000001000-0x000000000009efff]
    [   27.699219] nas kernel:   node   0: [mem 0x0000000000100000-0x000000005ffc6fff]
    [   27.699511] nas kernel: Initmem setup node 0 [mem 0x0000000000001000-0x000000005ffc6fff]
    [   27.699788] nas kernel: On node 0, zone DMA: 1 pages in unavailable ranges
    [   27.712655] nas kernel: On node 0, zone DMA: 97 pages in unavailable ranges
    [   27.713119] nas kernel: On node 0, zone DMA32: 57 pages in unavailable ranges
    [   27.713315] nas kernel: ACPI: PM-Timer IO Port: 0x608
    [   27.713455] nas kernel: ACPI: LAPIC_NMI (acpi_id[0xff] dfl dfl lint[0x1])
    [   27.713587] nas kernel: IOAPIC[0]: apic_id 0, version 32, address 0xfec00000, GSI 0-23
    [   27.713860] nas kernel: ACPI: INT_SRC_OVR (bus 0 bus_irq 0 global_irq 2 dfl dfl)
    [   27.714011] nas kernel: ACPI: INT_SRC_OVR (bus 0 bus_irq 5 global_irq 5 high level)
    [   27.714141] nas kernel: ACPI: INT_SRC_OVR (bus 0 bus_irq 9 global_irq 9 high level)
    [   27.714345] nas kernel: ACPI: INT_SRC_OVR (bus 0 bus_irq 10 global_irq 10 high level)
    [   27.714487] nas kernel: ACPI: INT_SRC_OVR (bus 0 bus_irq 11 global_irq 11 high level)
    [   27.714668] nas kernel: ACPI: Using ACPI (MADT) for SMP configuration information
    [   27.714807] nas kernel: ACPI: HPET id: 0x8086a201 base: 0xfed00000
    [   27.714935] nas kernel: CPU topo: Max. logical packages:   1
    [   27.715067] nas kernel: CPU topo: Max. logical dies:       1
    [   27.715304] nas kernel: CPU topo: Max. dies per package:   1
    [   27.715446] nas kernel: CPU topo: Max. threads per core:   1
    [   27.715571] nas kernel: CPU topo: Num. cores per package:     1
    [   27.715695] nas kernel: CPU topo: Num. threads per package:   1
    [   27.715819] nas kernel: CPU topo: Allowing 1 present CPUs plus 0 hotplug CPUs
    [   27.715942] nas kernel: PM: hibernation: Registered nosave memory: [mem 0x00000000-0x00000fff]
    [   27.728797] nas kernel: PM: hibernation: Registered nosave memory: [mem 0x0009f000-0x000fffff]
    [   27.729356] nas kernel: [mem 0x60000000-0xfffbffff] available for PCI devices
    [   27.729664] nas kernel: Booting paravirtualized kernel on bare hardware
    [   27.730115] nas kernel: clocksource: refined-jiffies: mask: 0xffffffff max_cycles: 0xffffffff, max_idle_ns: 7645519600211568 ns
    [   27.730445] nas kernel: setup_percpu: NR_CPUS:8192 nr_cpumask_bits:1 nr_cpu_ids:1 nr_node_ids:1
    [   27.730739] nas kernel: percpu: Embedded 66 pages/cpu s233472 r8192 d28672 u2097152
    [   27.731013] nas kernel: pcpu-alloc: s233472 r8192 d28672 u2097152 alloc=1*2097152
    [   27.731316] nas kernel: pcpu-alloc: [0] 0 
    [   27.731602] nas kernel: Kernel command line: root=/dev/vda rw quiet console=ttyS0 mitigations=off nokaslr
    [   27.731895] nas kernel: Unknown kernel command line parameters "nokaslr", will be passed to user space.
    [   27.744765] nas kernel: Dentry cache hash table entries: 262144 (order: 9, 2097152 bytes, linear)
    [   27.745450] nas kernel: Inode-cache hash table entries: 131072 (order: 8, 1048576 bytes, linear)
    [   27.745762] nas kernel: Fallback order for Node 0: 0 
    [   27.746074] nas kernel: Built 1 zonelists, mobility grouping on.  Total pages: 393061
    [   27.746374] nas kernel: Policy zone: DMA32
    [   27.746657] nas kernel: mem auto-init: stack:all(zero), heap alloc:on, heap free:off
    [   27.746939] nas kernel: AGP: Checking aperture...
    [   27.747232] nas kernel: AGP: No AGP bridge found
    [   27.747511] nas kernel: SLUB: HWalign=64, Order=0-3, MinObjects=0, CPUs=1, Nodes=1
    [   27.747795] nas kernel: ftrace: allocating 45297 entries in 180 pages
    [   27.756855] nas kernel: ftrace: allocated 180 pages with 4 groups
    [   27.757360] nas kernel: Dynamic Preempt: voluntary
    [   27.757661] nas kernel: rcu: Preemptible hierarchical RCU implementation.
    [   27.758302] nas kernel: rcu:         RCU restricting CPUs from NR_CPUS=8192 to nr_cpu_ids=1.
    [   27.758612] nas kernel:         Trampoline variant of Tasks RCU enabled.
    [   27.758894] nas kernel:         Rude variant of Tasks RCU enabled.
    [   27.759165] nas kernel:         Tracing variant of Tasks RCU enabled.
    [   27.759473] nas kernel: rcu: RCU calculated value of scheduler-enlistment delay is 25 jiffies.
    [   27.759753] nas kernel: rcu: Adjusting geometry for rcu_fanout_leaf=16, nr_cpu_ids=1
    [   27.771378] nas kernel: RCU Tasks: Setting shift to 0 and lim to 1 rcu_task_cb_adjust=1 rcu_task_cpu_ids=1.
    [   27.771909] nas kernel: RCU Tasks Rude: Setting shift to 0 and lim to 1 rcu_task_cb_adjust=1 rcu_task_cpu_ids=1.
    [   27.776811] nas kernel: RCU Tasks Trace: Setting shift to 0 and lim to 1 rcu_task_cb_adjust=1 rcu_task_cpu_ids=1.
    [   27.777260] nas kernel: NR_IRQS: 524544, nr_irqs: 256, preallocated irqs: 16
    [   27.777558] nas kernel: rcu: srcu_init: Setting srcu_struct sizes based on contention.
    [   27.777853] nas kernel: clocksource: jiffies: mask: 0xffffffff max_cycles: 0xffffffff, max_idle_ns: 7645041785100000 ns
    [   27.778135] nas kernel: Console: colour *CGA 80x25
    [   27.778436] nas kernel: printk: legacy console [ttyS0] enabled
    [   27.778717] nas kernel: ACPI: Core revision 20240827
    [   27.779202] nas kernel: clocksource: hpet: mask: 0xffffffff max_cycles: 0xffffffff, max_idle_ns: 19112604467 ns
    [   27.779483] nas kernel: APIC: Switch to symmetric I/O mode setup
    [   27.779755] nas kernel: ..TIMER: vector=0x30 apic1=0 pin1=2 apic2=-1 pin2=-1
    [   27.780034] nas kernel: clocksource: tsc-early: mask: 0xffffffffffffffff max_cycles: 0x233fd41637b, max_idle_ns: 440795323094 ns
    [   27.789161] nas kernel: Calibrating delay loop (skipped), value calculated using timer frequency.. 4890.84 BogoMIPS (lpj=9781688)
    [   27.789548] nas kernel: Last level iTLB entries: 4KB 512, 2MB 255, 4MB 127
    [   27.790122] nas kernel: Last level dTLB entries: 4KB 512, 2MB 255, 4MB 127, 1GB 0
    [   27.790465] nas kernel: x86/fpu: x87 FPU will use FXSAVE
    [   27.790738] nas kernel: Freeing SMP alternatives memory: 40K
    [   27.791077] nas kernel: pid_max: default: 32768 minimum: 301
    [   27.791402] nas kernel: LSM: initializing lsm=lockdown,capability,landlock,yama,apparmor,tomoyo,bpf,ipe,ima,evm
    [   27.791676] nas kernel: landlock: Up and running.
    [   27.791942] nas kernel: Yama: disabled by default; enable with sysctl kernel.yama.*
    [   27.800744] nas kernel: AppArmor: AppArmor initialized
    [   27.801008] nas kernel: TOMOYO Linux initialized
    [   27.801157] nas kernel: LSM support for eBPF active
    [   27.801428] nas kernel: Mount-cache hash table entries: 4096 (order: 3, 32768 bytes, linear)
    [   27.801579] nas kernel: Mountpoint-cache hash table entries: 4096 (order: 3, 32768 bytes, linear)
    [   27.801717] nas kernel: smpboot: CPU0: AMD QEMU Virtual CPU version 2.5+ (family: 0xf, model: 0x6b, stepping: 0x1)
    [   27.801881] nas kernel: Performance Events: PMU not available due to virtualization, using software events only.
    [   27.802023] nas kernel: signal: max sigframe size: 1440
    [   27.802153] nas kernel: rcu: Hierarchical SRCU implementation.
    [   27.802319] nas kernel: rcu:         Max phase no-delay instances is 1000.
    [   27.802452] nas kernel: NMI watchdog: Perf NMI watchdog permanently disabled
    [   27.802624] nas kernel: smp: Bringing up secondary CPUs ...
    [   27.802770] nas kernel: smp: Brought up 1 node, 1 CPU
    [   27.802903] nas kernel: smpboot: Total of 1 processors activated (4890.84 BogoMIPS)
    [   27.803036] nas kernel: node 0 deferred pages initialised in 44ms
    [   27.803164] nas kernel: Memory: 1479304K/1572244K available (16384K kernel code, 2499K rwdata, 11832K rodata, 4180K init, 4880K bss, 89316K reserved, 0K cma-reserved)
    [   27.803326] nas kernel: devtmpfs: initialized
    [   27.803453] nas kernel: x86/mm: Memory block size: 128MB
    [   27.803575] nas kernel: futex hash table entries: 256 (order: 2, 16384 bytes, linear)
    [   27.803695] nas kernel: pinctrl core: initialized pinctrl subsystem
    [   27.803857] nas kernel: NET: Registered PF_NETLINK/PF_ROUTE protocol family
    [   27.804009] nas kernel: DMA: preallocated 256 KiB GFP_KERNEL pool for atomic allocations
    [   27.812929] nas kernel: DMA: preallocated 256 KiB GFP_KERNEL|GFP_DMA pool for atomic allocations
    [   27.813254] nas kernel: DMA: preallocated 256 KiB GFP_KERNEL|GFP_DMA32 pool for atomic allocations
    [   27.813420] nas kernel: audit: initializing netlink subsys (disabled)
    [   27.813562] nas kernel: audit: type=2000 audit(1798906781.848:1): state=initialized audit_enabled=0 res=1
    [   27.813700] nas kernel: thermal_sys: Registered thermal governor 'fair_share'
    [   27.813858] nas kernel: thermal_sys: Registered thermal governor 'bang_bang'
    [   27.814003] nas kernel: thermal_sys: Registered thermal governor 'step_wise'
    [   27.814277] nas kernel: thermal_sys: Registered thermal governor 'user_space'
    [   27.814428] nas kernel: thermal_sys: Registered thermal governor 'power_allocator'
    [   27.814570] nas kernel: cpuidle: using governor ladder
    [   27.814707] nas kernel: cpuidle: using governor menu
    [   27.814843] nas kernel: acpiphp: ACPI Hot Plug PCI Controller Driver version: 0.5
    [   27.814980] nas kernel: PCI: Using configuration type 1 for base access
    [   27.815118] nas kernel: kprobes: kprobe jump-optimization is enabled. All kprobes are optimized if possible.
    [   27.815272] nas kernel: HugeTLB: registered 2.00 MiB page size, pre-allocated 0 pages
    [   27.815492] nas kernel: HugeTLB: 28 KiB vmemmap can be freed for a 2.00 MiB page
    [   27.815637] nas kernel: ACPI: Added _OSI(Module Device)
    [   27.815768] nas kernel: ACPI: Added _OSI(Processor Device)
    [   27.815893] nas kernel: ACPI: Added _OSI(Processor Aggregator Device)
    [   27.816017] nas kernel: ACPI: 1 ACPI AML tables successfully acquired and loaded
    [   27.824789] nas kernel: ACPI: Interpreter enabled
    [   27.825051] nas kernel: ACPI: PM: (supports S0 S3 S4 S5)
    [   27.825223] nas kernel: ACPI: Using IOAPIC for interrupt routing
    [   27.825376] nas kernel: PCI: Using host bridge windows from ACPI; if necessary, use "pci=nocrs" and report a bug
    [   27.825621] nas kernel: PCI: Using E820 reservations for host bridge windows
    [   27.825770] nas kernel: ACPI: Enabled 2 GPEs in block 00 to 0F
    [   27.825935] nas kernel: ACPI: PCI Root Bridge [PCI0] (domain 0000 [bus 00-ff])
    [   27.860676] nas kernel: acpi PNP0A03:00: _OSC: OS supports [ASPM ClockPM Segments MSI HPX-Type3]
    [   27.863717] nas kernel: acpi PNP0A03:00: _OSC: not requesting OS control; OS requires [ExtendedConfig ASPM ClockPM MSI]
    [   27.874786] nas kernel: acpi PNP0A03:00: fail to add MMCONFIG information, can't access extended configuration space under this bridge
    [   27.875131] nas kernel: acpiphp: Slot [2] registered
    [   27.875430] nas kernel: acpiphp: Slot [3] registered
    [   27.875595] nas kernel: acpiphp: Slot [4] registered
    [   27.875734] nas kernel: acpiphp: Slot [5] registered
    [   27.875868] nas kernel: acpiphp: Slot [6] registered
    [   27.876001] nas kernel: acpiphp: Slot [7] registered
    [   27.884615] nas kernel: acpiphp: Slot [8] registered
    [   27.884889] nas kernel: acpiphp: Slot [9] registered
    [   27.885040] nas kernel: acpiphp: Slot [10] registered
    [   27.885175] nas kernel: acpiphp: Slot [11] registered
    [   27.885433] nas kernel: acpiphp: Slot [12] registered
    [   27.885582] nas kernel: acpiphp: Slot [13] registered
    [   27.885714] nas kernel: acpiphp: Slot [14] registered
    [   27.885868] nas kernel: acpiphp: Slot [15] registered
    [   27.886003] nas kernel: acpiphp: Slot [16] registered
    [   27.886132] nas kernel: acpiphp: Slot [17] registered
    [   27.886284] nas kernel: acpiphp: Slot [18] registered
    [   27.886417] nas kernel: acpiphp: Slot [19] registered
    [   27.886543] nas kernel: acpiphp: Slot [20] registered
    [   27.886668] nas kernel: acpiphp: Slot [21] registered
    [   27.886876] nas kernel: acpiphp: Slot [22] registered
    [   27.887024] nas kernel: acpiphp: Slot [23] registered
    [   27.887152] nas kernel: acpiphp: Slot [24] registered
    [   27.887307] nas kernel: acpiphp: Slot [25] registered
    [   27.887431] nas kernel: acpiphp: Slot [26] registered
    [   27.887554] nas kernel: acpiphp: Slot [27] registered
    [   27.887679] nas kernel: acpiphp: Slot [28] registered
    [   27.887802] nas kernel: acpiphp: Slot [29] registered
    [   27.887924] nas kernel: acpiphp: Slot [30] registered
    [   27.896781] nas kernel: acpiphp: Slot [31] registered
    [   27.897074] nas kernel: PCI host bridge to bus 0000:00
    [   27.899403] nas kernel: pci_bus 0000:00: root bus resource [io  0x0000-0x0cf7 window]
    [   27.914008] nas kernel: pci_bus 0000:00: root bus resource [io  0x0d00-0xffff window]
    [   27.915814] nas kernel: pci_bus 0000:00: root bus resource [mem 0x000a0000-0x000bffff window]
    [   27.926393] nas kernel: pci_bus 0000:00: root bus resource [mem 0x60000000-0xfebfffff window]
    [   27.936531] nas kernel: pci_bus 0000:00: root bus resource [mem 0x100000000-0x17fffffff window]
    [   27.938921] nas kernel: pci_bus 0000:00: root bus resource [bus 00-ff]
    [   27.946327] nas kernel: pci 0000:00:00.0: [8086:1237] type 00 class 0x060000 conventional PCI endpoint
    [   27.961390] nas kernel: pci 0000:00:01.0: [8086:7000] type 00 class 0x060100 conventional PCI endpoint
    [   27.963798] nas kernel: pci 0000:00:01.1: [8086:7010] type 00 class 0x010180 conventional PCI endpoint
    [   27.977807] nas kernel: pci 0000:00:01.1: BAR 4 [io  0xc460-0xc46f]
    [   27.988679] nas kernel: pci 0000:00:01.1: BAR 0 [io  0x01f0-0x01f7]: legacy IDE quirk
    [   27.991337] nas kernel: pci 0000:00:01.1: BAR 1 [io  0x03f6]: legacy IDE quirk
    [   27.998333] nas kernel: pci 0000:00:01.1: BAR 2 [io  0x0170-0x0177]: legacy IDE quirk
    [   28.009004] nas kernel: pci 0000:00:01.1: BAR 3 [io  0x0376]: legacy IDE quirk
    [   28.011282] nas kernel: pci 0000:00:01.3: [8086:7113] type 00 class 0x068000 conventional PCI endpoint
    [   28.022018] nas kernel: pci 0000:00:01.3: quirk: [io  0x0600-0x063f] claimed by PIIX4 ACPI
    [   28.032511] nas kernel: pci 0000:00:01.3: quirk: [io  0x0700-0x070f] claimed by PIIX4 SMB
    [   28.034959] nas kernel: pci 0000:00:02.0: [1af4:1005] type 00 class 0x00ff00 conventional PCI endpoint
    [   28.045874] nas kernel: pci 0000:00:02.0: BAR 0 [io  0xc400-0xc41f]
    [   28.069597] nas kernel: pci 0000:00:02.0: BAR 1 [mem 0xfebf5000-0xfebf5fff]
    [   28.076462] nas kernel: pci 0000:00:02.0: BAR 4 [mem 0xfebcc000-0xfebcffff 64bit pref]
    [   28.079299] nas kernel: pci 0000:00:03.0: [1af4:1000] type 00 class 0x020000 conventional PCI endpoint
    [   28.086330] nas kernel: pci 0000:00:03.0: BAR 0 [io  0xc420-0xc43f]
    [   28.093442] nas kernel: pci 0000:00:03.0: BAR 1 [mem 0xfebf6000-0xfebf6fff]
    [   28.100491] nas kernel: pci 0000:00:03.0: BAR 4 [mem 0xfebd0000-0xfebd3fff 64bit pref]
    [   28.103519] nas kernel: pci 0000:00:04.0: [8086:2922] type 00 class 0x010601 conventional PCI endpoint
    [   28.110945] nas kernel: pci 0000:00:04.0: BAR 4 [io  0xc440-0xc45f]
    [   28.119413] nas kernel: pci 0000:00:04.0: BAR 5 [mem 0xfebf7000-0xfebf7fff]
    [   28.126471] nas kernel: pci 0000:00:05.0: [1af4:1001] type 00 class 0x010000 conventional PCI endpoint
    [   28.133467] nas kernel: pci 0000:00:05.0: BAR 0 [io  0xc000-0xc07f]
    [   28.135826] nas kernel: pci 0000:00:05.0: BAR 1 [mem 0xfebf8000-0xfebf8fff]
    [   28.142798] nas kernel: pci 0000:00:05.0: BAR 4 [mem 0xfebd4000-0xfebd7fff 64bit pref]
    [   28.149800] nas kernel: pci 0000:00:06.0: [1af4:1001] type 00 class 0x010000 conventional PCI endpoint
    [   28.156742] nas kernel: pci 0000:00:06.0: BAR 0 [io  0xc080-0xc0ff]
    [   28.159342] nas kernel: pci 0000:00:06.0: BAR 1 [mem 0xfebf9000-0xfebf9fff]
    [   28.174480] nas kernel: pci 0000:00:06.0: BAR 4 [mem 0xfebd8000-0xfebdbfff 64bit pref]
    [   28.199470] nas kernel: pci 0000:00:07.0: [1af4:1001] type 00 class 0x010000 conventional PCI endpoint
    [   28.206826] nas kernel: pci 0000:00:07.0: BAR 0 [io  0xc100-0xc17f]
    [   28.218109] nas kernel: pci 0000:00:07.0: BAR 1 [mem 0xfebfa000-0xfebfafff]
    [   28.229157] nas kernel: pci 0000:00:07.0: BAR 4 [mem 0xfebdc000-0xfebdffff 64bit pref]
    [   28.231622] nas kernel: pci 0000:00:08.0: [1af4:1001] type 00 class 0x010000 conventional PCI endpoint
    [   28.242837] nas kernel: pci 0000:00:08.0: BAR 0 [io  0xc180-0xc1ff]
    [   28.255755] nas kernel: pci 0000:00:08.0: BAR 1 [mem 0xfebfb000-0xfebfbfff]
    [   28.271220] nas kernel: pci 0000:00:08.0: BAR 4 [mem 0xfebe0000-0xfebe3fff 64bit pref]
    [   28.286552] nas kernel: pci 0000:00:09.0: [1af4:1001] type 00 class 0x010000 conventional PCI endpoint
    [   28.304020] nas kernel: pci 0000:00:09.0: BAR 0 [io  0xc200-0xc27f]
    [   28.315128] nas kernel: pci 0000:00:09.0: BAR 1 [mem 0xfebfc000-0xfebfcfff]
    [   28.330397] nas kernel: pci 0000:00:09.0: BAR 4 [mem 0xfebe4000-0xfebe7fff 64bit pref]
    [   28.341458] nas kernel: pci 0000:00:0a.0: [1af4:1001] type 00 class 0x010000 conventional PCI endpoint
    [   28.343939] nas kernel: pci 0000:00:0a.0: BAR 0 [io  0xc280-0xc2ff]
    [   28.359423] nas kernel: pci 0000:00:0a.0: BAR 1 [mem 0xfebfd000-0xfebfdfff]
    [   28.379033] nas kernel: pci 0000:00:0a.0: BAR 4 [mem 0xfebe8000-0xfebebfff 64bit pref]
    [   28.398344] nas kernel: pci 0000:00:0b.0: [1af4:1001] type 00 class 0x010000 conventional PCI endpoint
    [   28.417514] nas kernel: pci 0000:00:0b.0: BAR 0 [io  0xc300-0xc37f]
    [   28.436598] nas kernel: pci 0000:00:0b.0: BAR 1 [mem 0xfebfe000-0xfebfefff]
    [   28.439724] nas kernel: pci 0000:00:0b.0: BAR 4 [mem 0xfebec000-0xfebeffff 64bit pref]
    [   28.458796] nas kernel: pci 0000:00:0c.0: [1af4:1001] type 00 class 0x010000 conventional PCI endpoint
    [   28.477950] nas kernel: pci 0000:00:0c.0: BAR 0 [io  0xc380-0xc3ff]
    [   28.495818] nas kernel: pci 0000:00:0c.0: BAR 1 [mem 0xfebff000-0xfebfffff]
    [   28.510915] nas kernel: pci 0000:00:0c.0: BAR 4 [mem 0xfebf0000-0xfebf3fff 64bit pref]
    [   28.511303] nas kernel: ACPI: PCI: Interrupt link LNKA configured for IRQ 10
    [   28.511465] nas kernel: ACPI: PCI: Interrupt link LNKB configured for IRQ 10
    [   28.511607] nas kernel: ACPI: PCI: Interrupt link LNKC configured for IRQ 11
    [   28.511858] nas kernel: ACPI: PCI: Interrupt link LNKD configured for IRQ 11
    [   28.512009] nas kernel: ACPI: PCI: Interrupt link LNKS configured for IRQ 9
    [   28.524699] nas kernel: iommu: Default domain type: Translated
    [   28.524961] nas kernel: iommu: DMA domain TLB invalidation policy: lazy mode
    [   28.525112] nas kernel: pps_core: LinuxPPS API ver. 1 registered
    [   28.525273] nas kernel: pps_core: Software ver. 5.3.6 - Copyright 2005-2007 Rodolfo Giometti <giometti@linux.it>
    [   28.525412] nas kernel: PTP clock support registered
    [   28.525542] nas kernel: EDAC MC: Ver: 3.0.0
    [   28.525770] nas kernel: NetLabel: Initializing
    [   28.525942] nas kernel: NetLabel:  domain hash size = 128
    [   28.526079] nas kernel: NetLabel:  protocols = UNLABELED CIPSOv4 CALIPSO
    [   28.526240] nas kernel: NetLabel:  unlabeled traffic allowed by default
    [   28.526370] nas kernel: PCI: Using ACPI for IRQ routing
    [   28.526500] nas kernel: PCI: pci_cache_line_size set to 64 bytes
    [   28.526620] nas kernel: e820: reserve RAM buffer [mem 0x0009fc00-0x0009ffff]
    [   28.526761] nas kernel: e820: reserve RAM buffer [mem 0x5ffc7000-0x5fffffff]
    [   28.526884] nas kernel: vgaarb: loaded
    [   28.527060] nas kernel: hpet: 3 channels of 0 reserved for per-cpu timers
    [   28.527212] nas kernel: hpet0: at MMIO 0xfed00000, IRQs 2, 8, 0
    [   28.527336] nas kernel: hpet0: 3 comparators, 64-bit 100.000000 MHz counter
    [   28.527464] nas kernel: clocksource: Switched to clocksource tsc-early
    [   28.527587] nas kernel: VFS: Disk quotas dquot_6.6.0
    [   28.527708] nas kernel: VFS: Dquot-cache hash table entries: 512 (order 0, 4096 bytes)
    [   28.527837] nas kernel: AppArmor: AppArmor Filesystem Enabled
    [   28.527954] nas kernel: pnp: PnP ACPI init
    [   28.543747] nas kernel: pnp 00:02: [dma 2]
    [   28.562081] nas kernel: pnp: PnP ACPI: found 5 devices
    [   28.562441] nas kernel: clocksource: acpi_pm: mask: 0xffffff max_cycles: 0xffffff, max_idle_ns: 2085701024 ns
    [   28.562598] nas kernel: NET: Registered PF_INET protocol family
    [   28.562741] nas kernel: IP idents hash table entries: 32768 (order: 6, 262144 bytes, linear)
    [   28.562877] nas kernel: tcp_listen_portaddr_hash hash table entries: 1024 (order: 2, 16384 bytes, linear)
    [   28.563010] nas kernel: Table-perturb hash table entries: 65536 (order: 6, 262144 bytes, linear)
    [   28.563145] nas kernel: TCP established hash table entries: 16384 (order: 5, 131072 bytes, linear)
    [   28.563317] nas kernel: TCP bind hash table entries: 16384 (order: 7, 524288 bytes, linear)
    [   28.563557] nas kernel: TCP: Hash tables configured (established 16384 bind 16384)
    [   28.563701] nas kernel: MPTCP token hash table entries: 2048 (order: 4, 49152 bytes, linear)
    [   28.563828] nas kernel: UDP hash table entries: 1024 (order: 3, 32768 bytes, linear)
    [   28.563955] nas kernel: UDP-Lite hash table entries: 1024 (order: 3, 32768 bytes, linear)
    [   28.579981] nas kernel: NET: Registered PF_UNIX/PF_LOCAL protocol family
    [   28.580469] nas kernel: NET: Registered PF_XDP protocol family
    [   28.582588] nas kernel: pci_bus 0000:00: resource 4 [io  0x0000-0x0cf7 window]
    [   28.701251] nas kernel: pci_bus 0000:00: resource 5 [io  0x0d00-0xffff window]
    [   28.703627] nas kernel: pci_bus 0000:00: resource 6 [mem 0x000a0000-0x000bffff window]
    [   28.722645] nas kernel: pci_bus 0000:00: resource 7 [mem 0x60000000-0xfebfffff window]
    [   28.741392] nas kernel: pci_bus 0000:00: resource 8 [mem 0x100000000-0x17fffffff window]
    [   28.743903] nas kernel: pci 0000:00:01.0: PIIX3: Enabling Passive Release
    [   28.763257] nas kernel: pci 0000:00:00.0: Limiting direct PCI/PCI transfers
    [   28.763584] nas kernel: PCI: CLS 0 bytes, default 64
    [   28.763738] nas kernel: Trying to unpack rootfs image as initramfs...
    [   28.763872] nas kernel: Initialise system trusted keyrings
    [   28.764007] nas kernel: Key type blacklist registered
    [   28.781059] nas kernel: workingset: timestamp_bits=36 max_order=19 bucket_order=0
    [   28.781355] nas kernel: zbud: loaded
    [   28.781503] nas kernel: fuse: init (API version 7.41)
    [   28.781642] nas kernel: integrity: Platform Keyring initialized
    [   28.781774] nas kernel: integrity: Machine keyring initialized
    [   28.781946] nas kernel: Key type asymmetric registered
    [   28.782089] nas kernel: Asymmetric key parser 'x509' registered
    [   28.782261] nas kernel: Freeing initrd memory: 15448K
    [   28.782394] nas kernel: tsc: Refined TSC clocksource calibration: 2445.390 MHz
    [   28.782624] nas kernel: clocksource: tsc: mask: 0xffffffffffffffff max_cycles: 0x233fb5c0996, max_idle_ns: 440795310085 ns
    [   28.782770] nas kernel: clocksource: Switched to clocksource tsc
    [   28.782909] nas kernel: Block layer SCSI generic (bsg) driver version 0.4 loaded (major 246)
    [   28.783040] nas kernel: io scheduler mq-deadline registered
    [   28.783168] nas kernel: ledtrig-cpu: registered to indicate activity on CPUs
    [   28.783319] nas kernel: shpchp: Standard Hot Plug PCI Controller Driver version: 0.4
    [   28.783455] nas kernel: ACPI: \_SB_.LNKB: Enabled at IRQ 10
    [   28.783582] nas kernel: ACPI: \_SB_.LNKC: Enabled at IRQ 11
    [   28.783752] nas kernel: ACPI: \_SB_.LNKA: Enabled at IRQ 10
    [   28.783889] nas kernel: ACPI: \_SB_.LNKD: Enabled at IRQ 11
    [   28.784012] nas kernel: Serial: 8250/16550 driver, 4 ports, IRQ sharing enabled
    [   28.799214] nas kernel: 00:03: ttyS0 at I/O 0x3f8 (irq = 4, base_baud = 115200) is a 16550A
    [   28.799490] nas kernel: Linux agpgart interface v0.103
    [   28.799647] nas kernel: i8042: PNP: PS/2 Controller [PNP0303:KBD,PNP0f13:MOU] at 0x60,0x64 irq 1,12
    [   28.799776] nas kernel: serio: i8042 KBD port at 0x60,0x64 irq 1
    [   28.799908] nas kernel: serio: i8042 AUX port at 0x60,0x64 irq 12
    [   28.800033] nas kernel: mousedev: PS/2 mouse device common for all mice
    [   28.815153] nas kernel: rtc_cmos 00:04: RTC can wake from S4
    [   28.815453] nas kernel: input: AT Translated Set 2 keyboard as /devices/platform/i8042/serio0/input/input0
    [   28.834173] nas kernel: rtc_cmos 00:04: registered as rtc0
    [   28.857125] nas kernel: rtc_cmos 00:04: setting system clock to 2027-01-02T16:19:45 UTC (1798906785)
    [   28.859582] nas kernel: rtc_cmos 00:04: alarms up to one day, y3k, 242 bytes nvram, hpet irqs
    [   28.859868] nas kernel: amd_pstate: the _CPC object is not present in SBIOS or ACPI disabled
    [   28.860039] nas kernel: NET: Registered PF_INET6 protocol family
    [   28.880851] nas kernel: Segment Routing with IPv6
    [   28.881121] nas kernel: In-situ OAM (IOAM) with IPv6
    [   28.881294] nas kernel: mip6: Mobile IPv6
    [   28.881423] nas kernel: NET: Registered PF_PACKET protocol family
    [   28.881558] nas kernel: mpls_gso: MPLS GSO support
    [   28.881802] nas kernel: IPI shorthand broadcast: enabled
    [   28.881975] nas kernel: sched_clock: Marking stable (4344134529, 17853905)->(4377809386, -15820952)
    [   28.882110] nas kernel: registered taskstats version 1
    [   28.882265] nas kernel: Loading compiled-in X.509 certificates
    [   28.882392] nas kernel: Loaded X.509 cert 'Build time autogenerated kernel key: 4789b66b7495bab1b6e248519cf1798f5b57e64d'
    [   28.882515] nas kernel: Demotion targets for Node 0: null
    [   28.882634] nas kernel: Key type .fscrypt registered
    [   28.882758] nas kernel: Key type fscrypt-provisioning registered
    [   28.882882] nas kernel: Key type encrypted registered
    [   28.883061] nas kernel: AppArmor: AppArmor sha256 policy hashing enabled
    [   28.883219] nas kernel: ima: No TPM chip found, activating TPM-bypass!
    [   28.883352] nas kernel: ima: Allocated hash algorithm: sha256
    [   28.883475] nas kernel: ima: No architecture policies found
    [   28.883600] nas kernel: evm: Initialising EVM extended attributes:
    [   28.883718] nas kernel: evm: security.selinux
    [   28.883836] nas kernel: evm: security.SMACK64 (disabled)
    [   28.883960] nas kernel: evm: security.SMACK64EXEC (disabled)
    [   28.896509] nas kernel: evm: security.SMACK64TRANSMUTE (disabled)
    [   28.897034] nas kernel: evm: security.SMACK64MMAP (disabled)
    [   28.897225] nas kernel: evm: security.apparmor
    [   28.897366] nas kernel: evm: security.ima
    [   28.897543] nas kernel: evm: security.capability
    [   28.897678] nas kernel: evm: HMAC attrs: 0x1
    [   28.897808] nas kernel: RAS: Correctable Errors collector initialized.
    [   28.897972] nas kernel: clk: Disabling unused clocks
    [   28.898100] nas kernel: PM: genpd: Disabling unused power domains
    [   28.898252] nas kernel: Freeing unused decrypted memory: 2028K
    [   28.898376] nas kernel: Freeing unused kernel image (initmem) memory: 4180K
    [   28.898497] nas kernel: Write protecting the kernel read-only data: 28672k
    [   28.898624] nas kernel: Freeing unused kernel image (rodata/data gap) memory: 456K
    [   28.898794] nas kernel: x86/mm: Checked W+X mappings: passed, no W+X pages found.
    [   28.898928] nas kernel: Run /init as init process
    [   28.899054] nas kernel:   with arguments:
    [   28.899177] nas kernel:     /init
    [   28.899336] nas kernel:     nokaslr
    [   28.899460] nas kernel:   with environment:
    [   28.899579] nas kernel:     HOME=/
    [   28.899696] nas kernel:     TERM=linux
    [   28.910705] nas kernel: virtio_blk virtio2: 1/0/0 default/read/poll queues
    [   28.921629] nas kernel: virtio_blk virtio2: [vda] 16777216 512-byte logical blocks (8.59 GB/8.00 GiB)
    [   28.923821] nas kernel: virtio_blk virtio3: 1/0/0 default/read/poll queues
    [   28.956959] nas kernel: virtio_blk virtio3: [vdb] 655360 512-byte logical blocks (336 MB/320 MiB)
    [   28.959505] nas kernel: virtio_blk virtio4: 1/0/0 default/read/poll queues
    [   28.978415] nas kernel: virtio_blk virtio4: [vdc] 655360 512-byte logical blocks (336 MB/320 MiB)
    [   28.997318] nas kernel: virtio_blk virtio5: 1/0/0 default/read/poll queues
    [   29.024838] nas kernel: virtio_blk virtio5: [vdd] 655360 512-byte logical blocks (336 MB/320 MiB)
    [   29.027553] nas kernel: virtio_blk virtio6: 1/0/0 default/read/poll queues
    [   29.045347] nas kernel: virtio_blk virtio6: [vde] 655360 512-byte logical blocks (336 MB/320 MiB)
    [   29.047494] nas kernel: virtio_blk virtio7: 1/0/0 default/read/poll queues
    [   29.062751] nas kernel: virtio_blk virtio7: [vdf] 655360 512-byte logical blocks (336 MB/320 MiB)
    [   29.077635] nas kernel: virtio_blk virtio8: 1/0/0 default/read/poll queues
    [   29.079839] nas kernel: virtio_blk virtio8: [vdg] 655360 512-byte logical blocks (336 MB/320 MiB)
    [   29.134986] nas kernel: virtio_blk virtio9: 1/0/0 default/read/poll queues
    [   29.145894] nas kernel: virtio_blk virtio9: [vdh] 655360 512-byte logical blocks (336 MB/320 MiB)
    [   29.146289] nas kernel: input: ImExPS/2 Generic Explorer Mouse as /devices/platform/i8042/serio1/input/input2
    [   29.146453] nas kernel: raid6: sse2x4   gen()  1147 MB/s
    [   29.146595] nas kernel: raid6: sse2x2   gen()   998 MB/s
    [   29.146732] nas kernel: raid6: sse2x1   gen()  1000 MB/s
    [   29.146868] nas kernel: raid6: using algorithm sse2x4 gen() 1147 MB/s
    [   29.147111] nas kernel: raid6: .... xor() 736 MB/s, rmw enabled
    [   29.147270] nas kernel: raid6: using intx1 recovery algorithm
    [   29.147397] nas kernel: async_tx: api initialized (async)
    [   29.147524] nas kernel: xor: measuring software checksum speed
    [   29.147649] nas kernel:    prefetch64-sse  :   825 MB/sec
    [   29.147769] nas kernel:    generic_sse     :   848 MB/sec
    [   29.147890] nas kernel: xor: using function: generic_sse (848 MB/sec)
    [   29.156458] nas kernel: EXT4-fs (vda): mounted filesystem 7a5b5573-5745-47cc-b334-0eca357e4ced r/w with ordered data mode. Quota mode: none.
    [   29.156870] nas kernel: Not activating Mandatory Access Control as /sbin/tomoyo-init does not exist.
    [   29.157399] nas systemd[1]: Inserted module 'autofs4'
    [   29.157593] nas kernel: random: crng init done
    [   29.157745] nas systemd[1]: systemd 257.13-1~deb13u1 running in system mode (+PAM +AUDIT +SELINUX +APPARMOR +IMA +IPE +SMACK +SECCOMP +GCRYPT -GNUTLS +OPENSSL +ACL +BLKID +CURL +ELFUTILS +FIDO2 +IDN2 -IDN +IPTC +KMOD +LIBCRYPTSETUP +LIBCRYPTSETUP_PLUGINS +LIBFDISK +PCRE2 +PWQUALITY +P11KIT +QRENCODE +TPM2 +BZIP2 +LZ4 +XZ +ZLIB +ZSTD +BPF_FRAMEWORK +BTF -XKBCOMMON -UTMP +SYSVINIT +LIBARCHIVE)
    [   29.157931] nas systemd[1]: Detected virtualization qemu.
    [   29.158080] nas systemd[1]: Detected architecture x86-64.
    [   29.158238] nas systemd[1]: Hostname set to <nas>.
    [   29.158381] nas systemd[1]: Initializing machine ID from random generator.
    [   29.158589] nas systemd[1]: bpf-restrict-fs: LSM BPF program attached
    [   29.158730] nas kernel: Guest personality initialized and is inactive
    [   29.158854] nas kernel: VMCI host device registered (name=vmci, major=10, minor=260)
    [   29.158975] nas kernel: Initialized host personality
    [   29.159096] nas kernel: NET: Registered PF_VSOCK protocol family
    [   29.159252] nas systemd-ssh-generator[242]: Failed to query local AF_VSOCK CID: Cannot assign requested address
    [   29.159401] nas (sd-exec-[233]: /usr/lib/systemd/system-generators/systemd-ssh-generator failed with exit status 1.
    [   29.159596] nas systemd[1]: Queued start job for default target graphical.target.
    [   29.159737] nas systemd[1]: Created slice system-getty.slice - Slice /system/getty.
    [   29.159871] nas systemd[1]: Created slice system-modprobe.slice - Slice /system/modprobe.
    [   29.160011] nas systemd[1]: Created slice system-serial\x2dgetty.slice - Slice /system/serial-getty.
    [   29.168795] nas systemd[1]: Created slice system-xfs_scrub.slice - xfs_scrub background service slice.
    [   29.169024] nas systemd[1]: Created slice user.slice - User and Session Slice.
    [   29.169271] nas systemd[1]: Started systemd-ask-password-console.path - Dispatch Password Requests to Console Directory Watch.
    [   29.169434] nas systemd[1]: Started systemd-ask-password-wall.path - Forward Password Requests to Wall Directory Watch.
    [   29.169672] nas systemd[1]: Set up automount proc-sys-fs-binfmt_misc.automount - Arbitrary Executable File Formats File System Automount Point.
    [   29.169847] nas systemd[1]: Expecting device dev-ttyS0.device - /dev/ttyS0...
    [   29.170001] nas systemd[1]: Reached target paths.target - Path Units.
    [   29.170140] nas systemd[1]: Reached target remote-fs.target - Remote File Systems.
    [   29.170302] nas systemd[1]: Reached target slices.target - Slice Units.
    [   29.170442] nas systemd[1]: Reached target swap.target - Swaps.
    [   29.170607] nas systemd[1]: Reached target timers.target - Timer Units.
    [   29.170779] nas systemd[1]: Listening on dm-event.socket - Device-mapper event daemon FIFOs.
    [   29.170967] nas systemd[1]: Listening on lvm2-lvmpolld.socket - LVM2 poll daemon socket.
    [   29.171114] nas systemd[1]: Listening on systemd-creds.socket - Credential Encryption/Decryption.
    [   29.171285] nas systemd[1]: Listening on systemd-initctl.socket - initctl Compatibility Named Pipe.
    [   29.171421] nas systemd[1]: Listening on systemd-journald-dev-log.socket - Journal Socket (/dev/log).
    [   29.171557] nas systemd[1]: Listening on systemd-journald.socket - Journal Sockets.
    [   29.171689] nas systemd[1]: Listening on systemd-networkd.socket - Network Service Netlink Socket.
    [   29.171821] nas systemd[1]: systemd-pcrextend.socket - TPM PCR Measurements skipped, unmet condition check ConditionSecurity=measured-uki
    [   29.171954] nas systemd[1]: systemd-pcrlock.socket - Make TPM PCR Policy skipped, unmet condition check ConditionSecurity=measured-uki
    [   29.525256] nas systemd[1]: Listening on systemd-udevd-control.socket - udev Control Socket.
    [   29.525643] nas systemd[1]: Listening on systemd-udevd-kernel.socket - udev Kernel Socket.
    [   29.525790] nas systemd[1]: Mounting dev-hugepages.mount - Huge Pages File System...
    [   29.525955] nas systemd[1]: Mounting dev-mqueue.mount - POSIX Message Queue File System...
    [   29.526094] nas systemd[1]: Mounting run-lock.mount - Legacy Locks Directory /run/lock...
    [   29.526256] nas systemd[1]: Mounting sys-kernel-debug.mount - Kernel Debug File System...
    [   29.526392] nas systemd[1]: Mounting sys-kernel-tracing.mount - Kernel Trace File System...
    [   29.526529] nas systemd[1]: Mounting tmp.mount - Temporary Directory /tmp...
    [   29.526759] nas systemd[1]: Starting blk-availability.service - Availability of block devices...
    [   29.526911] nas systemd[1]: Starting kmod-static-nodes.service - Create List of Static Device Nodes...
    [   29.527047] nas systemd[1]: Starting lvm2-monitor.service - Monitoring of LVM2 mirrors, snapshots etc. using dmeventd or progress polling...
    [   29.527178] nas systemd[1]: Starting modprobe@configfs.service - Load Kernel Module configfs...
    [   29.527337] nas systemd[1]: Starting modprobe@drm.service - Load Kernel Module drm...
    [   29.527467] nas systemd[1]: Starting modprobe@efi_pstore.service - Load Kernel Module efi_pstore...
    [   29.527597] nas systemd[1]: Starting modprobe@fuse.service - Load Kernel Module fuse...
    [   29.527769] nas systemd[1]: Starting modprobe@nvme_fabrics.service - Load Kernel Module nvme_fabrics...
    [   29.527912] nas systemd[1]: systemd-hibernate-clear.service - Clear Stale Hibernate Storage Info skipped, unmet condition check ConditionPathExists=/sys/firmware/efi/efivars/HibernateLocation-8cf2644b-4b0b-428f-9387-6d876050dc67
    [   29.532358] nas systemd[1]: Starting systemd-journald.service - Journal Service...
    [   29.532664] nas systemd[1]: Starting systemd-modules-load.service - Load Kernel Modules...
    [   29.532819] nas systemd[1]: Starting systemd-network-generator.service - Generate Network Units from Kernel Command Line...
    [   29.532956] nas systemd[1]: systemd-pcrmachine.service - TPM PCR Machine ID Measurement skipped, unmet condition check ConditionSecurity=measured-uki
    [   29.533093] nas systemd[1]: Starting systemd-remount-fs.service - Remount Root and Kernel File Systems...
    [   29.533253] nas systemd[1]: systemd-tpm2-setup-early.service - Early TPM SRK Setup skipped, unmet condition check ConditionSecurity=measured-uki
    [   29.533471] nas systemd[1]: Starting systemd-udev-load-credentials.service - Load udev Rules from Credentials...
    [   29.533617] nas systemd[1]: Starting systemd-udev-trigger.service - Coldplug All udev Devices...
    [   29.533762] nas systemd[1]: Mounted dev-hugepages.mount - Huge Pages File System.
    [   29.533921] nas systemd[1]: Mounted dev-mqueue.mount - POSIX Message Queue File System.
    [   29.534072] nas systemd[1]: Mounted sys-kernel-debug.mount - Kernel Debug File System.
    [   29.534223] nas systemd[1]: Mounted sys-kernel-tracing.mount - Kernel Trace File System.
    [   29.534358] nas systemd[1]: Mounted run-lock.mount - Legacy Locks Directory /run/lock.
    [   29.534491] nas systemd[1]: Finished blk-availability.service - Availability of block devices.
    [   29.534666] nas systemd[1]: Finished kmod-static-nodes.service - Create List of Static Device Nodes.
    [   29.534810] nas systemd[1]: Starting systemd-tmpfiles-setup-dev-early.service - Create Static Device Nodes in /dev gracefully...
    [   29.534947] nas systemd[1]: Mounted tmp.mount - Temporary Directory /tmp.
    [   29.535079] nas systemd[1]: Finished systemd-network-generator.service - Generate Network Units from Kernel Command Line.
    [   29.535250] nas systemd[1]: Reached target network-pre.target - Preparation for Network.
    [   29.535383] nas kernel: spl: loading out-of-tree module taints kernel.
    [   29.535509] nas kernel: spl: module verification failed: signature and/or required key missing - tainting kernel
    [   29.535641] nas systemd[1]: Finished systemd-udev-load-credentials.service - Load udev Rules from Credentials.
    [   29.535769] nas kernel: device-mapper: core: CONFIG_IMA_DISABLE_HTABLE is disabled. Duplicate IMA measurements will not be recorded in the IMA log.
    [   29.535930] nas kernel: device-mapper: uevent: version 1.0.3
    [   29.540464] nas kernel: device-mapper: ioctl: 4.48.0-ioctl (2023-03-01) initialised: dm-devel@lists.linux.dev
    [   29.540724] nas kernel: EXT4-fs (vda): re-mounted 7a5b5573-5745-47cc-b334-0eca357e4ced.
    [   29.540881] nas systemd[1]: Finished systemd-remount-fs.service - Remount Root and Kernel File Systems.
    [   29.541028] nas systemd[1]: systemd-hwdb-update.service - Rebuild Hardware Database skipped, no trigger condition checks were met.
    [   29.541163] nas systemd[1]: Starting systemd-random-seed.service - Load/Save OS Random Seed...
    [   29.541333] nas systemd[1]: systemd-tpm2-setup.service - TPM SRK Setup skipped, unmet condition check ConditionSecurity=measured-uki
    [   29.541469] nas systemd[1]: Finished lvm2-monitor.service - Monitoring of LVM2 mirrors, snapshots etc. using dmeventd or progress polling.
    [   29.553361] nas systemd-journald[268]: Collecting audit messages is disabled.
    [   29.553867] nas systemd[1]: Finished systemd-tmpfiles-setup-dev-early.service - Create Static Device Nodes in /dev gracefully.
    [   29.554042] nas systemd[1]: Starting systemd-sysusers.service - Create System Users...
    [   29.554204] nas systemd[1]: Finished systemd-random-seed.service - Load/Save OS Random Seed.
    [   29.584757] nas systemd[1]: Started systemd-journald.service - Journal Service.
    [   31.628510] nas kernel: zfs: module license 'CDDL' taints kernel.
    [   31.629186] nas kernel: Disabling lock debugging due to kernel taint
    [   31.629437] nas kernel: zfs: module license taints kernel.
    [   33.175921] nas systemd-journald[268]: Received client request to flush runtime journal.
    [   36.764424] nas kernel: ACPI: bus type drm_connector registered
    [   36.848384] nas kernel: Key type psk registered
    [   37.764489] nas kernel: ZFS: Loaded module v2.3.9-0+deb13u1, ZFS pool version 5000, ZFS filesystem version 5
    [   41.348394] nas kernel: cfg80211: Loading compiled-in X.509 certificates for regulatory database
    [   41.419385] nas kernel: Loaded X.509 cert 'benh@debian.org: 577e021cb980e0e820821ba7b54b4961b8b4fadf'
    [   41.420425] nas kernel: Loaded X.509 cert 'romain.perier@gmail.com: 3abbc6ec146e09d1b6016ab9d6cf71dd233f0328'
    [   41.420891] nas kernel: Loaded X.509 cert 'sforshee: 00b28ddf47aef9cea7'
    [   41.424869] nas kernel: Loaded X.509 cert 'wens: 61c038651aabdcf94bd0ac7ff06c7248db18c600'
    [   41.425410] nas kernel: platform regulatory.0: firmware: failed to load regulatory.db (-2)
    [   41.438529] nas kernel: platform regulatory.0: firmware: failed to load regulatory.db (-2)
    [   41.450750] nas kernel: platform regulatory.0: firmware: failed to load regulatory.db (-2)
    [   41.462332] nas kernel: platform regulatory.0: Direct firmware load for regulatory.db failed with error -2
    [   41.470895] nas kernel: cfg80211: failed to load regulatory.db
    [   44.704410] nas kernel: input: Power Button as /devices/LNXSYSTM:00/LNXPWRBN:00/input/input3
    [   44.724798] nas kernel: ACPI: button: Power Button [PWRF]
    [   44.892466] nas kernel: piix4_smbus 0000:00:01.3: SMBus Host Controller at 0x700, revision 0
    [   44.920374] nas kernel: i2c i2c-0: Memory type 0x07 not supported yet, not instantiating SPD
    [   45.460521] nas kernel: FDC 0 is a S82078B
    [   45.668417] nas kernel: input: PC Speaker as /devices/platform/pcspkr/input/input4
    [   45.680705] nas kernel: SCSI subsystem initialized
    [   46.668498] nas kernel: virtio_net virtio1 ens3: renamed from eth0
    [   46.840823] nas kernel: libata version 3.00 loaded.
    [   47.048532] nas kernel: ata_piix 0000:00:01.1: version 2.13
    [   47.088639] nas kernel: scsi host0: ata_piix
    [   47.096453] nas kernel: scsi host1: ata_piix
    [   47.099515] nas kernel: ata1: PATA max MWDMA2 cmd 0x1f0 ctl 0x3f6 bmdma 0xc460 irq 14 lpm-pol 0
    [   47.099777] nas kernel: ata2: PATA max MWDMA2 cmd 0x170 ctl 0x376 bmdma 0xc468 irq 15 lpm-pol 0
    [   47.276406] nas kernel: ahci 0000:00:04.0: version 3.0
    [   47.749102] nas kernel: ahci 0000:00:04.0: AHCI vers 0001.0000, 32 command slots, 1.5 Gbps, SATA mode
    [   47.755686] nas kernel: ahci 0000:00:04.0: 6/6 ports implemented (port mask 0x3f)
    [   47.771603] nas kernel: ahci 0000:00:04.0: flags: 64bit ncq only 
    [   47.816624] nas kernel: scsi host2: ahci
    [   47.838623] nas kernel: scsi host3: ahci
    [   47.852499] nas kernel: scsi host4: ahci
    [   47.864509] nas kernel: scsi host5: ahci
    [   47.874335] nas kernel: scsi host6: ahci
    [   47.892825] nas kernel: scsi host7: ahci
    [   47.898490] nas kernel: ata3: SATA max UDMA/133 abar m4096@0xfebf7000 port 0xfebf7100 irq 45 lpm-pol 1
    [   47.899115] nas kernel: ata4: SATA max UDMA/133 abar m4096@0xfebf7000 port 0xfebf7180 irq 45 lpm-pol 1
    [   47.899395] nas kernel: ata5: SATA max UDMA/133 abar m4096@0xfebf7000 port 0xfebf7200 irq 45 lpm-pol 1
    [   47.899619] nas kernel: ata6: SATA max UDMA/133 abar m4096@0xfebf7000 port 0xfebf7280 irq 45 lpm-pol 1
    [   47.899935] nas kernel: ata7: SATA max UDMA/133 abar m4096@0xfebf7000 port 0xfebf7300 irq 45 lpm-pol 1
    [   47.904813] nas kernel: ata8: SATA max UDMA/133 abar m4096@0xfebf7000 port 0xfebf7380 irq 45 lpm-pol 1
    [   48.218902] nas kernel: ata6: SATA link down (SStatus 0 SControl 300)
    [   48.219872] nas kernel: ata7: SATA link down (SStatus 0 SControl 300)
    [   48.232707] nas kernel: ata8: SATA link down (SStatus 0 SControl 300)
    [   48.233136] nas kernel: ata4: SATA link up 1.5 Gbps (SStatus 113 SControl 300)
    [   48.233370] nas kernel: ata3: SATA link up 1.5 Gbps (SStatus 113 SControl 300)
    [   48.233584] nas kernel: ata3.00: Model 'QEMU HARDDISK', rev '2.5+', applying quirks: bridgeok
    [   48.233922] nas kernel: ata3.00: LPM support broken, forcing max_power
    [   48.234175] nas kernel: ata3.00: ATA-7: QEMU HARDDISK, 2.5+, max UDMA/100
    [   48.234408] nas kernel: ata3.00: 655360 sectors, multi 16: LBA48 NCQ (depth 32)
    [   48.234611] nas kernel: ata3.00: LPM support broken, forcing max_power
    [   48.234793] nas kernel: ata3.00: configured for UDMA/100
    [   48.234942] nas kernel: ata5: SATA link down (SStatus 0 SControl 300)
    [   48.235117] nas kernel: ata4.00: Model 'QEMU HARDDISK', rev '2.5+', applying quirks: bridgeok
    [   48.235357] nas kernel: ata4.00: LPM support broken, forcing max_power
    [   48.235573] nas kernel: ata4.00: ATA-7: QEMU HARDDISK, 2.5+, max UDMA/100
    [   48.235814] nas kernel: ata4.00: 655360 sectors, multi 16: LBA48 NCQ (depth 32)
    [   48.235969] nas kernel: ata4.00: LPM support broken, forcing max_power
    [   48.242995] nas kernel: ata4.00: configured for UDMA/100
    [   48.243416] nas kernel: scsi 2:0:0:0: Direct-Access     ATA      QEMU HARDDISK    2.5+ PQ: 0 ANSI: 5
    [   48.251157] nas kernel: scsi 3:0:0:0: Direct-Access     ATA      QEMU HARDDISK    2.5+ PQ: 0 ANSI: 5
    [   48.628803] nas kernel: scsi 2:0:0:0: Attached scsi generic sg0 type 0
    [   48.636977] nas kernel: scsi 3:0:0:0: Attached scsi generic sg1 type 0
    [   48.760512] nas kernel: sd 2:0:0:0: [sda] 655360 512-byte logical blocks: (336 MB/320 MiB)
    [   48.780679] nas kernel: sd 2:0:0:0: [sda] Write Protect is off
    [   48.783593] nas kernel: sd 2:0:0:0: [sda] Mode Sense: 00 3a 00 00
    [   48.798927] nas kernel: sd 2:0:0:0: [sda] Write cache: enabled, read cache: enabled, doesn't support DPO or FUA
    [   48.806727] nas kernel: sd 2:0:0:0: [sda] Preferred minimum I/O size 512 bytes
    [   48.813935] nas kernel: sd 3:0:0:0: [sdb] 655360 512-byte logical blocks: (336 MB/320 MiB)
    [   48.821226] nas kernel: sd 3:0:0:0: [sdb] Write Protect is off
    [   48.823869] nas kernel: sd 3:0:0:0: [sdb] Mode Sense: 00 3a 00 00
    [   48.830993] nas kernel: sd 3:0:0:0: [sdb] Write cache: enabled, read cache: enabled, doesn't support DPO or FUA
    [   48.837961] nas kernel: sd 3:0:0:0: [sdb] Preferred minimum I/O size 512 bytes
    [   48.844537] nas kernel: sd 2:0:0:0: [sda] Attached SCSI disk
    [   48.847257] nas kernel: sd 3:0:0:0: [sdb] Attached SCSI disk
    [   49.024414] nas kernel: kvm_amd: Nested Virtualization enabled
    [   49.028888] nas kernel: kvm_amd: Nested Paging disabled
    [   49.029314] nas kernel: kvm_amd: PMU virtualization is disabled
    [   50.082769] nas kernel: powernow_k8: Power state transitions not supported
    [   71.168657] nas kernel: evm: overlay not supported
    [   71.988756] nas kernel: bridge: filtering via arp/ip/ip6tables is no longer available by default. Update your scripts to load br_netfilter if you need this.
    [   72.064653] nas kernel: Bridge firewalling registered
    [   76.500450] nas kernel: Initializing XFRM netlink socket
    [   81.480969] nas kernel: md/raid1:md0: active with 2 out of 2 mirrors
    [   81.482176] nas kernel: md0: detected capacity change from 0 to 653312
    [   82.532653] nas kernel: EXT4-fs (md0): mounted filesystem 7cd7d541-64f9-421e-b88f-12cef8b10b0f r/w with ordered data mode. Quota mode: none.
    [   85.860574] nas kernel: SGI XFS with ACLs, security attributes, realtime, quota, no debug enabled
    [   85.948692] nas kernel: XFS (sda): Mounting V5 Filesystem 88e3e388-522e-4622-a655-3cf4bed7f83c
    [   85.973167] nas kernel: XFS (sda): Ending clean mount
    [   96.572451] nas kernel: EXT4-fs (dm-4): mounted filesystem bdf86587-ea03-42d5-a387-f93127162d8b r/w with ordered data mode. Quota mode: none.
    [   98.601965] nas kernel: Btrfs loaded, zoned=yes, fsverity=yes
    [   98.608536] nas kernel: BTRFS: device label photos devid 2 transid 8 /dev/vdg (254:96) scanned by (udev-worker) (568)
    [   98.612864] nas kernel: BTRFS: device label photos devid 1 transid 8 /dev/disk/by-id/virtio-btrfs1 (254:80) scanned by mkfs.btrfs (779)
    [   99.391408] nas kernel: BTRFS info (device vdf): first mount of filesystem d62aacd0-f496-49ad-997a-70d0ecf8affe
    [   99.392868] nas kernel: BTRFS info (device vdf): using crc32c (crc32c-generic) checksum algorithm
    [   99.456509] nas kernel: BTRFS info (device vdf): checking UUID tree
    [   99.457399] nas kernel: BTRFS info (device vdf): turning on async discard
    [   99.457678] nas kernel: BTRFS info (device vdf): enabling free space tree
    [  100.180791] nas kernel:  vdd: vdd1 vdd9
    [  101.640746] nas kernel:  vde: vde1 vde9
    [  144.616466] nas systemd-ssh-generator[938]: Failed to query local AF_VSOCK CID: Cannot assign requested address
    [  155.256832] nas kernel: tail invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0
    [  155.259235] nas kernel: CPU: 0 UID: 0 PID: 983 Comm: tail Tainted: P           OE      6.12.117+deb13-amd64 #1  Debian 6.12.117-1
    [  155.259525] nas kernel: Tainted: [P]=PROPRIETARY_MODULE, [O]=OOT_MODULE, [E]=UNSIGNED_MODULE
    [  155.259754] nas kernel: Hardware name: QEMU Standard PC (i440FX + PIIX, 1996), BIOS 1.16.2-debian-1.16.2-1 04/01/2014
    [  155.259977] nas kernel: Call Trace:
    [  155.272959] nas kernel:  <TASK>
    [  155.273585] nas kernel:  dump_stack_lvl+0x5d/0x80
    [  155.273885] nas kernel:  dump_header+0x43/0x1aa
    [  155.274262] nas kernel:  oom_kill_process.cold+0x8/0x8d
    [  155.274550] nas kernel:  out_of_memory+0x219/0x4b0
    [  155.274866] nas kernel:  mem_cgroup_out_of_memory+0x12b/0x140
    [  155.275120] nas kernel:  try_charge_memcg+0x48b/0x670
    [  155.275341] nas kernel:  __mem_cgroup_charge+0x42/0xd0
    [  155.275550] nas kernel:  do_anonymous_page+0x35d/0x870
    [  155.275761] nas kernel:  ? __pte_offset_map+0x1b/0x180
    [  155.275967] nas kernel:  __handle_mm_fault+0xb38/0xf90
    [  155.287670] nas kernel:  handle_mm_fault+0xe2/0x2c0
    [  155.290517] nas kernel:  do_user_addr_fault+0x15d/0x650
    [  155.290867] nas kernel:  ? __lruvec_stat_mod_folio+0x83/0xd0
    [  155.291132] nas kernel:  exc_page_fault+0x7e/0x180
    [  155.291355] nas kernel:  asm_exc_page_fault+0x26/0x30
    [  155.291562] nas kernel: RIP: 0010:rep_stos_alternative+0x40/0x80
    [  155.291780] nas kernel: Code: ff c7 48 ff c9 75 f6 c3 cc cc cc cc 48 89 07 48 83 c7 08 83 e9 08 74 ef 83 f9 08 73 ef eb de 66 66 2e 0f 1f 84 00 00 00 00 00 <48> 89 07 48 89 47 08 48 89 47 10 48 89 47 18 48 89 47 20 48 89 47
    [  155.292018] nas kernel: RSP: 0018:ffffc900014afd20 EFLAGS: 00000206
    [  155.298304] nas kernel: RAX: 0000000000000000 RBX: ffff8880068cb080 RCX: 0000000000001000
    [  155.300830] nas kernel: RDX: 0000000000001000 RSI: 0000560582dae000 RDI: 0000560582daf000
    [  155.301225] nas kernel: RBP: 0000560582dae000 R08: 0000000000000004 R09: 0000000000000000
    [  155.301464] nas kernel: R10: 0000000000000000 R11: 0000000000000000 R12: 0000000000000000
    [  155.301683] nas kernel: R13: 00007ffffffff000 R14: 0000000000001000 R15: 0000000000002000
    [  155.301912] nas kernel:  read_zero+0x78/0xd0
    [  155.302161] nas kernel:  vfs_read+0xe8/0x370
    [  155.302384] nas kernel:  ? do_fault+0x31a/0x550
    [  155.302597] nas kernel:  ksys_read+0x6d/0xf0
    [  155.302813] nas kernel:  do_syscall_64+0x87/0x1b0
    [  155.303140] nas kernel:  ? __count_memcg_events+0x53/0xf0
    [  155.303369] nas kernel:  ? count_memcg_events.constprop.0+0x1a/0x30
    [  155.303581] nas kernel:  ? __rseq_handle_notify_resume+0xa2/0x490
    [  155.303796] nas kernel:  ? handle_mm_fault+0x1bb/0x2c0
    [  155.304006] nas kernel:  ? do_user_addr_fault+0x17f/0x650
    [  155.309190] nas kernel:  ? arch_exit_to_user_mode_prepare.isra.0+0x75/0xa0
    [  155.309526] nas kernel:  entry_SYSCALL_64_after_hwframe+0x76/0x7e
    [  155.309748] nas kernel: RIP: 0033:0x7fd01d8f33a7
    [  155.309963] nas kernel: Code: 48 89 fa 4c 89 df e8 78 b3 00 00 8b 93 08 03 00 00 59 5e 48 83 f8 fc 74 1a 5b c3 0f 1f 84 00 00 00 00 00 48 8b 44 24 10 0f 05 <5b> c3 0f 1f 80 00 00 00 00 83 e2 39 83 fa 08 75 de e8 23 ff ff ff
    [  155.310370] nas kernel: RSP: 002b:00007ffcf1d3b230 EFLAGS: 00000202 ORIG_RAX: 0000000000000000
    [  155.310608] nas kernel: RAX: ffffffffffffffda RBX: 00007fd01d861740 RCX: 00007fd01d8f33a7
    [  155.310813] nas kernel: RDX: 0000000000002000 RSI: 0000560582dae000 RDI: 0000000000000003
    [  155.311031] nas kernel: RBP: 0000000000002000 R08: 0000000000000000 R09: 0000000000000000
    [  155.311251] nas kernel: R10: 0000000000000000 R11: 0000000000000202 R12: 0000560582dae000
    [  155.311456] nas kernel: R13: 0000000000000003 R14: 0000560582dae000 R15: 0000000000002000
    [  155.311672] nas kernel:  </TASK>
    [  155.311881] nas kernel: memory: usage 8192kB, limit 8192kB, failcnt 742
    [  155.337121] nas kernel: swap: usage 0kB, limit 9007199254740988kB, failcnt 0
    [  155.337603] nas kernel: Memory cgroup stats for /system.slice/run-p983-i1283.scope:
    [  155.337848] nas kernel: anon 8302592
    [  155.338086] nas kernel: file 0
    [  155.338305] nas kernel: kernel 86016
    [  155.338514] nas kernel: kernel_stack 0
    [  155.338741] nas kernel: pagetables 61440
    [  155.338947] nas kernel: sec_pagetables 0
    [  155.339165] nas kernel: percpu 48
    [  155.339485] nas kernel: sock 0
    [  155.339706] nas kernel: vmalloc 0
    [  155.339891] nas kernel: shmem 0
    [  155.354007] nas kernel: zswap 0
    [  155.354603] nas kernel: zswapped 0
    [  155.354840] nas kernel: file_mapped 0
    [  155.355045] nas kernel: file_dirty 0
    [  155.355295] nas kernel: file_writeback 0
    [  155.355460] nas kernel: swapcached 0
    [  155.355691] nas kernel: anon_thp 0
    [  155.356012] nas kernel: file_thp 0
    [  155.360363] nas kernel: shmem_thp 0
    [  155.360677] nas kernel: inactive_anon 8253440
    [  155.362160] nas kernel: active_anon 49152
    [  155.362409] nas kernel: inactive_file 0
    [  155.362638] nas kernel: active_file 0
    [  155.362879] nas kernel: unevictable 0
    [  155.363095] nas kernel: slab_reclaimable 592
    [  155.363290] nas kernel: slab_unreclaimable 9648
    [  155.363649] nas kernel: slab 10240
    [  155.363878] nas kernel: workingset_refault_anon 0
    [  155.364392] nas kernel: workingset_refault_file 430
    [  155.364627] nas kernel: workingset_activate_anon 0
    [  155.364832] nas kernel: workingset_activate_file 195
    [  155.365044] nas kernel: workingset_restore_anon 0
    [  155.365297] nas kernel: workingset_restore_file 195
    [  155.365838] nas kernel: workingset_nodereclaim 0
    [  155.366227] nas kernel: pgdemote_kswapd 0
    [  155.366463] nas kernel: pgdemote_direct 0
    [  155.366656] nas kernel: pgdemote_khugepaged 0
    [  155.366885] nas kernel: pgpromote_success 0
    [  155.367191] nas kernel: pgscan 2515
    [  155.367401] nas kernel: pgsteal 450
    [  155.367588] nas kernel: pgscan_kswapd 0
    [  155.367804] nas kernel: pgscan_direct 2515
    [  155.367989] nas kernel: pgscan_khugepaged 0
    [  155.368796] nas kernel: pgsteal_kswapd 0
    [  155.369145] nas kernel: pgsteal_direct 450
    [  155.369431] nas kernel: pgsteal_khugepaged 0
    [  155.369646] nas kernel: pgfault 2125
    [  155.369849] nas kernel: pgmajfault 53
    [  155.370031] nas kernel: pgrefill 4
    [  155.370259] nas kernel: pgactivate 63
    [  155.370409] nas kernel: pgdeactivate 0
    [  155.370585] nas kernel: pglazyfree 0
    [  155.370791] nas kernel: pglazyfreed 0
    [  155.370987] nas kernel: swpin_zero 0
    [  155.372977] nas kernel: swpout_zero 0
    [  155.373325] nas kernel: zswpin 0
    [  155.373543] nas kernel: zswpout 0
    [  155.373747] nas kernel: zswpwb 0
    [  155.373962] nas kernel: thp_fault_alloc 0
    [  155.374203] nas kernel: thp_collapse_alloc 0
    [  155.374391] nas kernel: thp_swpout 0
    [  155.374590] nas kernel: thp_swpout_fallback 0
    [  155.374789] nas kernel: numa_pages_migrated 0
    [  155.374976] nas kernel: numa_pte_updates 0
    [  155.375295] nas kernel: numa_hint_faults 0
    [  155.375457] nas kernel: Tasks state (memory values in pages):
    [  155.375799] nas kernel: [  pid  ]   uid  tgid total_vm      rss rss_anon rss_file rss_shmem pgtables_bytes swapents oom_score_adj name
    [  155.376018] nas kernel: [    983]     0   983     2653     2372     2016      356         0    61440        0             0 tail
    [  155.378839] nas kernel: oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=run-p983-i1283.scope,mems_allowed=0,oom_memcg=/system.slice/run-p983-i1283.scope,task_memcg=/system.slice/run-p983-i1283.scope,task=tail,pid=983,uid=0
    [  155.379277] nas kernel: Memory cgroup out of memory: Killed process 983 (tail) total-vm:10612kB, anon-rss:8064kB, file-rss:1424kB, shmem-rss:0kB, UID:0 pgtables:60kB oom_score_adj:0
files:
  /proc/uptime: |
    165.78 5.08
  /proc/vmstat: |
    nr_free_pages 194412
    nr_zone_inactive_anon 0
    nr_zone_active_anon 24058
    nr_zone_inactive_file 50908
    nr_zone_active_file 72363
    nr_zone_unevictable 5570
    nr_zone_write_pending 270
    nr_mlock 5570
    nr_bounce 0
    nr_zspages 0
    nr_free_cma 0
    nr_unaccepted 0
    numa_hit 436585
    numa_miss 0
    numa_foreign 0
    numa_interleave 888
    numa_local 436585
    numa_other 0
    nr_inactive_anon 0
    nr_active_anon 24058
    nr_inactive_file 50908
    nr_active_file 72363
    nr_unevictable 5570
    nr_slab_reclaimable 6044
    nr_slab_unreclaimable 9205
    nr_isolated_anon 0
    nr_isolated_file 0
    workingset_nodes 0
    workingset_refault_anon 0
    workingset_refault_file 430
    workingset_activate_anon 0
    workingset_activate_file 195
    workingset_restore_anon 0
    workingset_restore_file 195
    workingset_nodereclaim 0
    nr_anon_pages 27189
    nr_mapped 34895
    nr_file_pages 125721
    nr_dirty 270
    nr_writeback 0
    nr_writeback_temp 0
    nr_shmem 174
    nr_shmem_hugepages 0
    nr_shmem_pmdmapped 0
    nr_file_hugepages 0
    nr_file_pmdmapped 0
    nr_anon_transparent_hugepages 32
    nr_vmscan_write 0
    nr_vmscan_immediate_reclaim 0
    nr_dirtied 48180
    nr_written 47881
    nr_throttled_written 0
    nr_kernel_misc_reclaimable 0
    nr_foll_pin_acquired 2046
    nr_foll_pin_released 2046
    nr_kernel_stack 3464
    nr_page_table_pages 666
    nr_sec_page_table_pages 0
    nr_iommu_pages 0
    nr_swapcached 0
    pgpromote_success 0
    pgpromote_candidate 0
    pgdemote_kswapd 0
    pgdemote_direct 0
    pgdemote_khugepaged 0
    nr_dirty_threshold 59856
    nr_dirty_background_threshold 29891
    nr_memmap_pages 0
    nr_memmap_boot_pages 6144
    pgpgin 524386
    pgpgout 365499
    pswpin 0
    pswpout 0
    pgalloc_dma 64
    pgalloc_dma32 516074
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
    pgfree 710777
    pgactivate 63
    pgdeactivate 0
    pglazyfree 0
    pgfault 235495
    pgmajfault 2553
    pglazyfreed 0
    pgrefill 0
    pgreuse 19195
    pgsteal_kswapd 0
    pgsteal_direct 0
    pgsteal_khugepaged 0
    pgscan_kswapd 0
    pgscan_direct 0
    pgscan_khugepaged 0
    pgscan_direct_throttle 0
    pgscan_anon 0
    pgscan_file 2515
    pgsteal_anon 0
    pgsteal_file 450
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
    unevictable_pgs_munlocked 11915
    unevictable_pgs_cleared 0
    unevictable_pgs_stranded 735
    thp_fault_alloc 70
    thp_fault_fallback 0
    thp_fault_fallback_charge 0
    thp_collapse_alloc 5
    thp_collapse_alloc_failed 0
    thp_file_alloc 0
    thp_file_fallback 0
    thp_file_fallback_charge 0
    thp_file_mapped 0
    thp_split_page 0
    thp_split_page_failed 0
    thp_deferred_split_page 2
    thp_underused_split_page 0
    thp_split_pmd 10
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
