#!/bin/sh
# Runs in the guest. Leaves a healthy NAS: storage of each kind, and the images that scenarios use.
set -eu
disk=/dev/disk/by-id/virtio

keep() {
    mkdir -p "$2"
    echo "$1 $2 auto nofail 0 0" >>/etc/fstab
    mount "$2"
}

# Without --homehost=any, the initramfs takes it for a stranger's array and calls it md127.
mdadm --create /dev/md0 --run --level=1 --bitmap=none --raid-devices=2 --assume-clean \
    --homehost=any $disk-raid1 $disk-raid2
mdadm --detail --scan >>/etc/mdadm/mdadm.conf
mkfs.ext4 -q -L data /dev/md0
keep LABEL=data /srv/data

mkfs.xfs -q -L media /dev/sda
keep LABEL=media /srv/media

vgcreate vg /dev/sdb
lvcreate --size 128M --thinpool pool vg
lvcreate --virtualsize 1G --thin --name guests vg/pool
mkfs.ext4 -q /dev/vg/guests
keep /dev/vg/guests /srv/guests

mkfs.btrfs -q -L photos -d raid1 -m raid1 $disk-btrfs1 $disk-btrfs2
keep LABEL=photos /srv/photos

zpool create -O compression=off tank mirror $disk-zfs1 $disk-zfs2

mkdir -p /tmp/app/bin /tmp/app/tmp
cp /usr/bin/busybox /tmp/app/bin/
chroot /tmp/app /bin/busybox --install -s /bin
tar -c -C /tmp/app . | docker import --change 'CMD ["sleep", "infinity"]' - localhost:5000/app
docker push --quiet localhost:5000/app
podman pull --quiet localhost:5000/app
docker import --change 'ENV PATH=/usr/local/bin:/usr/sbin:/usr/bin' /srv/python.tar python:3.13-slim
rm -r /tmp/app /srv/python.tar

mkdir /srv/packages
index-packages /srv/packages
apt-get update -qq
systemctl daemon-reload
sync
