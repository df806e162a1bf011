#!/bin/sh
# Makes root.img from the earlier steps' folders, with files/ laid over the system.
set -eu
system=$1 zfs=$2 python=$3
kernel=$(cat "$system/kernel-version")

mkdir root
tar -xf "$system/system.tar" -C root --xattrs --xattrs-include='*' --numeric-owner
cp -r "$(dirname "$0")/files/." root/
cp -r "$python/wheels" root/srv/
cp "$python/python.tar" root/srv/
install -D -m 644 -t "root/usr/lib/modules/$kernel/extra" "$zfs"/*.ko
chroot root depmod "$kernel"
install -D -m 600 key.pub root/root/.ssh/authorized_keys

echo nas >root/etc/hostname
# Without its own name here, every sudo waits for DNS.
echo '127.0.0.1 localhost nas' >root/etc/hosts
: >root/etc/resolv.conf
echo '/dev/vda / ext4 defaults 0 0' >root/etc/fstab

export SYSTEMD_LOG_LEVEL=err
chroot root systemctl --quiet enable systemd-networkd ssh-for-tests
# A resumed guest's clock jumps forward, which would set off every timer at once.
timers=$(cd root/usr/lib/systemd/system && echo *.timer)
# smartd would ask the drives at each boot, and mdmonitor fails without an address to mail to.
chroot root systemctl --quiet mask $timers systemd-networkd-wait-online smartmontools mdmonitor

mkfs.ext4 -q -d root root.img 8G
rm -r root
