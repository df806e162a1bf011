# Written by `make record` on Debian 13, in tests/real/test_pools.py::test_datasets_are_one_pool_unless_they_have_a_quota
time: 1798910147
calls:
- command: df -Pk
  status: 0
  stdout: |
    Filesystem            1024-blocks    Used Available Capacity Mounted on
    udev                       741464       0    741464       0% /dev
    tmpfs                      150504     532    149972       1% /run
    /dev/vda                  8154588 1218200   6500576      16% /
    tmpfs                      752520      84    752436       1% /dev/shm
    tmpfs                        5120       0      5120       0% /run/lock
    tmpfs                      752520       0    752520       0% /tmp
    tmpfs                        1024       0      1024       0% /run/credentials/systemd-journald.service
    tmpfs                        1024       0      1024       0% /run/credentials/systemd-networkd.service
    tmpfs                        1024       0      1024       0% /run/credentials/getty@tty1.service
    tmpfs                        1024       0      1024       0% /run/credentials/serial-getty@ttyS0.service
    /dev/md0                   295903      93    275382       1% /srv/data
    /dev/sda                   262144   21712    240432       9% /srv/media
    /dev/mapper/vg-guests      996780     280    927688       1% /srv/guests
    /dev/vdf                   327680    5776    285696       2% /srv/photos
    tank                       144768     128    144640       1% /tank
    tmpfs                      150504       4    150500       1% /run/user/999
    tank/media                  10240    9600       640      94% /tank/media
    tank/home                     768     128       640      17% /tank/home
    tank/home/mail              10240    9600       640      94% /tank/home/mail
- command: df -Pi
  status: 0
  stdout: |
    Filesystem             Inodes IUsed   IFree IUse% Mounted on
    udev                   185366   458  184908    1% /dev
    tmpfs                  188130   735  187395    1% /run
    /dev/vda               524288 19998  504290    4% /
    tmpfs                  188130     2  188128    1% /dev/shm
    tmpfs                  188130     4  188126    1% /run/lock
    tmpfs                 1048576     7 1048569    1% /tmp
    tmpfs                    1024     1    1023    1% /run/credentials/systemd-journald.service
    tmpfs                    1024     1    1023    1% /run/credentials/systemd-networkd.service
    tmpfs                    1024     1    1023    1% /run/credentials/getty@tty1.service
    tmpfs                    1024     1    1023    1% /run/credentials/serial-getty@ttyS0.service
    /dev/md0                81600    12   81588    1% /srv/data
    /dev/sda               163840     3  163837    1% /srv/media
    /dev/mapper/vg-guests   65536    12   65524    1% /srv/guests
    /dev/vdf                    0     0       0     - /srv/photos
    tank                   289404     8  289396    1% /tank
    tmpfs                   37626    27   37599    1% /run/user/999
    tank/media               1489     7    1482    1% /tank/media
    tank/home                1441     7    1434    1% /tank/home
    tank/home/mail           1441     7    1434    1% /tank/home/mail
- command: zfs list -Hp -t filesystem -o name,used,available,referenced,quota,refquota
  status: 0
  stdout: |
    tank	19601408	148170752	24576	0	0
    tank/home	9751552	734208	24576	10485760	0
    tank/home/mail	9726976	734208	9726976	0	0
    tank/media	9726976	758784	9726976	10485760	0
files:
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
    systemd-1 /proc/sys/fs/binfmt_misc autofs rw,relatime,fd=41,pgrp=1,timeout=0,minproto=5,maxproto=5,direct,pipe_ino=1507 0 0
    mqueue /dev/mqueue mqueue rw,nosuid,nodev,noexec,relatime 0 0
    hugetlbfs /dev/hugepages hugetlbfs rw,nosuid,nodev,relatime,pagesize=2M 0 0
    debugfs /sys/kernel/debug debugfs rw,nosuid,nodev,noexec,relatime 0 0
    tracefs /sys/kernel/tracing tracefs rw,nosuid,nodev,noexec,relatime 0 0
    tmpfs /run/lock tmpfs rw,nosuid,nodev,noexec,relatime,size=5120k,inode64 0 0
    tmpfs /tmp tmpfs rw,nosuid,nodev,nr_inodes=1048576,inode64 0 0
    tmpfs /run/credentials/systemd-journald.service tmpfs ro,nosuid,nodev,noexec,relatime,nosymfollow,size=1024k,nr_inodes=1024,mode=700,inode64,noswap 0 0
    fusectl /sys/fs/fuse/connections fusectl rw,nosuid,nodev,noexec,relatime 0 0
    configfs /sys/kernel/config configfs rw,nosuid,nodev,noexec,relatime 0 0
    tmpfs /run/credentials/systemd-networkd.service tmpfs ro,nosuid,nodev,noexec,relatime,nosymfollow,size=1024k,nr_inodes=1024,mode=700,inode64,noswap 0 0
    binfmt_misc /proc/sys/fs/binfmt_misc binfmt_misc rw,nosuid,nodev,noexec,relatime 0 0
    tmpfs /run/credentials/getty@tty1.service tmpfs ro,nosuid,nodev,noexec,relatime,nosymfollow,size=1024k,nr_inodes=1024,mode=700,inode64,noswap 0 0
    tmpfs /run/credentials/serial-getty@ttyS0.service tmpfs ro,nosuid,nodev,noexec,relatime,nosymfollow,size=1024k,nr_inodes=1024,mode=700,inode64,noswap 0 0
    /dev/md0 /srv/data ext4 rw,relatime 0 0
    /dev/sda /srv/media xfs rw,relatime,attr2,inode64,logbufs=8,logbsize=32k,noquota 0 0
    /dev/mapper/vg-guests /srv/guests ext4 rw,relatime,stripe=16 0 0
    /dev/vdf /srv/photos btrfs rw,relatime,discard=async,space_cache=v2,subvolid=5,subvol=/ 0 0
    tank /tank zfs rw,relatime,xattr,noacl,casesensitive 0 0
    tmpfs /run/user/999 tmpfs rw,nosuid,nodev,relatime,size=150504k,nr_inodes=37626,mode=700,uid=999,gid=991,inode64 0 0
    tank/media /tank/media zfs rw,relatime,xattr,noacl,casesensitive 0 0
    tank/home /tank/home zfs rw,relatime,xattr,noacl,casesensitive 0 0
    tank/home/mail /tank/home/mail zfs rw,relatime,xattr,noacl,casesensitive 0 0
