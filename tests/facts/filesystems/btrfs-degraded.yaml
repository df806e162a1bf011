# Written by `make record` on Debian 13, in tests/real/test_filesystems.py::test_btrfs_that_loses_a_disk
time: 1799079725
files:
  /sys/fs/btrfs/721f7b0a-6697-4549-8b18-f914e6af1a53/devices/vdf/dev: |
    254:80
  /sys/fs/btrfs/721f7b0a-6697-4549-8b18-f914e6af1a53/devinfo/1/error_stats: |
    write_errs 0
    read_errs 0
    flush_errs 0
    corruption_errs 0
    generation_errs 0
  /sys/fs/btrfs/721f7b0a-6697-4549-8b18-f914e6af1a53/devinfo/1/missing: |
    0
  /sys/fs/btrfs/721f7b0a-6697-4549-8b18-f914e6af1a53/devinfo/2/error_stats: |
    write_errs 4
    read_errs 0
    flush_errs 0
    corruption_errs 0
    generation_errs 0
  /sys/fs/btrfs/721f7b0a-6697-4549-8b18-f914e6af1a53/devinfo/2/missing: |
    1
  /proc/mounts: |
    sysfs /sys sysfs rw,nosuid,nodev,noexec,relatime 0 0
    proc /proc proc rw,nosuid,nodev,noexec,relatime 0 0
    udev /dev devtmpfs rw,nosuid,relatime,size=741464k,nr_inodes=185366,mode=755,inode64 0 0
    devpts /dev/pts devpts rw,nosuid,noexec,relatime,gid=5,mode=600,ptmxmode=000 0 0
    tmpfs /run tmpfs rw,nosuid,nodev,noexec,relatime,size=150504k,mode=755,inode64 0 0
    /dev/vda / ext4 rw,relatime 0 0
    securityfs /sys/kernel/security securityfs rw,nosuid,nodev,noexec,relatime 0 0
    tmpfs /dev/shm tmpfs rw,nosuid,nodev,inode64 0 0
    cgroup2 /sys/fs/cgroup cgroup2 rw,nosuid,nodev,noexec,relatime,nsdelegate,memory_recursiveprot 0 0
    pstore /sys/fs/pstore pstore rw,nosuid,nodev,noexec,relatime 0 0
    bpf /sys/fs/bpf bpf rw,nosuid,nodev,noexec,relatime,mode=700 0 0
    systemd-1 /proc/sys/fs/binfmt_misc autofs rw,relatime,fd=41,pgrp=1,timeout=0,minproto=5,maxproto=5,direct,pipe_ino=1504 0 0
    hugetlbfs /dev/hugepages hugetlbfs rw,nosuid,nodev,relatime,pagesize=2M 0 0
    mqueue /dev/mqueue mqueue rw,nosuid,nodev,noexec,relatime 0 0
    debugfs /sys/kernel/debug debugfs rw,nosuid,nodev,noexec,relatime 0 0
    tracefs /sys/kernel/tracing tracefs rw,nosuid,nodev,noexec,relatime 0 0
    tmpfs /run/lock tmpfs rw,nosuid,nodev,noexec,relatime,size=5120k,inode64 0 0
    tmpfs /tmp tmpfs rw,nosuid,nodev,nr_inodes=1048576,inode64 0 0
    tmpfs /run/credentials/systemd-journald.service tmpfs ro,nosuid,nodev,noexec,relatime,nosymfollow,size=1024k,nr_inodes=1024,mode=700,inode64,noswap 0 0
    fusectl /sys/fs/fuse/connections fusectl rw,nosuid,nodev,noexec,relatime 0 0
    configfs /sys/kernel/config configfs rw,nosuid,nodev,noexec,relatime 0 0
    tmpfs /run/credentials/systemd-networkd.service tmpfs ro,nosuid,nodev,noexec,relatime,nosymfollow,size=1024k,nr_inodes=1024,mode=700,inode64,noswap 0 0
    binfmt_misc /proc/sys/fs/binfmt_misc binfmt_misc rw,nosuid,nodev,noexec,relatime 0 0
    tmpfs /run/credentials/serial-getty@ttyS0.service tmpfs ro,nosuid,nodev,noexec,relatime,nosymfollow,size=1024k,nr_inodes=1024,mode=700,inode64,noswap 0 0
    tmpfs /run/credentials/getty@tty1.service tmpfs ro,nosuid,nodev,noexec,relatime,nosymfollow,size=1024k,nr_inodes=1024,mode=700,inode64,noswap 0 0
    /dev/md0 /srv/data ext4 rw,relatime 0 0
    /dev/sda /srv/media xfs rw,relatime,attr2,inode64,logbufs=8,logbsize=32k,noquota 0 0
    /dev/mapper/vg-guests /srv/guests ext4 rw,relatime,stripe=16 0 0
    tank /tank zfs rw,relatime,xattr,noacl,casesensitive 0 0
    tmpfs /run/user/999 tmpfs rw,nosuid,nodev,relatime,size=150504k,nr_inodes=37626,mode=700,uid=999,gid=991,inode64 0 0
    /dev/disk/by-id/virtio-btrfs1 /srv/photos btrfs rw,relatime,degraded,discard=async,space_cache=v2,subvolid=5,subvol=/ 0 0
  /proc/self/mountinfo: |
    23 28 0:21 / /sys rw,nosuid,nodev,noexec,relatime shared:6 - sysfs sysfs rw
    24 28 0:22 / /proc rw,nosuid,nodev,noexec,relatime shared:11 - proc proc rw
    25 28 0:6 / /dev rw,nosuid,relatime shared:2 - devtmpfs udev rw,size=741464k,nr_inodes=185366,mode=755,inode64
    26 25 0:23 / /dev/pts rw,nosuid,noexec,relatime shared:3 - devpts devpts rw,gid=5,mode=600,ptmxmode=000
    27 28 0:24 / /run rw,nosuid,nodev,noexec,relatime shared:5 - tmpfs tmpfs rw,size=150504k,mode=755,inode64
    28 1 254:0 / / rw,relatime shared:1 - ext4 /dev/vda rw
    29 23 0:7 / /sys/kernel/security rw,nosuid,nodev,noexec,relatime shared:7 - securityfs securityfs rw
    30 25 0:25 / /dev/shm rw,nosuid,nodev shared:4 - tmpfs tmpfs rw,inode64
    31 23 0:26 / /sys/fs/cgroup rw,nosuid,nodev,noexec,relatime shared:8 - cgroup2 cgroup2 rw,nsdelegate,memory_recursiveprot
    32 23 0:27 / /sys/fs/pstore rw,nosuid,nodev,noexec,relatime shared:9 - pstore pstore rw
    33 23 0:28 / /sys/fs/bpf rw,nosuid,nodev,noexec,relatime shared:10 - bpf bpf rw,mode=700
    34 24 0:29 / /proc/sys/fs/binfmt_misc rw,relatime shared:12 - autofs systemd-1 rw,fd=41,pgrp=1,timeout=0,minproto=5,maxproto=5,direct,pipe_ino=1504
    35 25 0:30 / /dev/hugepages rw,nosuid,nodev,relatime shared:13 - hugetlbfs hugetlbfs rw,pagesize=2M
    36 25 0:20 / /dev/mqueue rw,nosuid,nodev,noexec,relatime shared:14 - mqueue mqueue rw
    37 23 0:8 / /sys/kernel/debug rw,nosuid,nodev,noexec,relatime shared:15 - debugfs debugfs rw
    38 23 0:13 / /sys/kernel/tracing rw,nosuid,nodev,noexec,relatime shared:16 - tracefs tracefs rw
    39 27 0:31 / /run/lock rw,nosuid,nodev,noexec,relatime shared:17 - tmpfs tmpfs rw,size=5120k,inode64
    40 28 0:32 / /tmp rw,nosuid,nodev shared:18 - tmpfs tmpfs rw,nr_inodes=1048576,inode64
    64 27 0:35 / /run/credentials/systemd-journald.service ro,nosuid,nodev,noexec,relatime,nosymfollow shared:21 - tmpfs tmpfs rw,size=1024k,nr_inodes=1024,mode=700,inode64,noswap
    41 23 0:34 / /sys/fs/fuse/connections rw,nosuid,nodev,noexec,relatime shared:20 - fusectl fusectl rw
    42 23 0:33 / /sys/kernel/config rw,nosuid,nodev,noexec,relatime shared:19 - configfs configfs rw
    92 27 0:36 / /run/credentials/systemd-networkd.service ro,nosuid,nodev,noexec,relatime,nosymfollow shared:31 - tmpfs tmpfs rw,size=1024k,nr_inodes=1024,mode=700,inode64,noswap
    45 34 0:39 / /proc/sys/fs/binfmt_misc rw,nosuid,nodev,noexec,relatime shared:58 - binfmt_misc binfmt_misc rw
    155 27 0:40 / /run/credentials/serial-getty@ttyS0.service ro,nosuid,nodev,noexec,relatime,nosymfollow shared:79 - tmpfs tmpfs rw,size=1024k,nr_inodes=1024,mode=700,inode64,noswap
    48 27 0:41 / /run/credentials/getty@tty1.service ro,nosuid,nodev,noexec,relatime,nosymfollow shared:83 - tmpfs tmpfs rw,size=1024k,nr_inodes=1024,mode=700,inode64,noswap
    52 28 9:0 / /srv/data rw,relatime shared:87 - ext4 /dev/md0 rw
    56 28 8:0 / /srv/media rw,relatime shared:91 - xfs /dev/sda rw,attr2,inode64,logbufs=8,logbsize=32k,noquota
    60 28 252:4 / /srv/guests rw,relatime shared:95 - ext4 /dev/mapper/vg-guests rw,stripe=16
    125 28 0:45 / /tank rw,relatime shared:103 - zfs tank rw,xattr,noacl,casesensitive
    129 27 0:46 / /run/user/999 rw,nosuid,nodev,relatime shared:107 - tmpfs tmpfs rw,size=150504k,nr_inodes=37626,mode=700,uid=999,gid=991,inode64
    65 28 0:43 / /srv/photos rw,relatime shared:99 - btrfs /dev/disk/by-id/virtio-btrfs1 rw,degraded,discard=async,space_cache=v2,subvolid=5,subvol=/
  /proc/uptime: |
    167.26 6.95
