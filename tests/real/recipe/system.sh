#!/bin/sh
# Debian 13 with all that the guest runs. Makes system.tar, vmlinuz, initrd.img and kernel-version.
set -eu
mirror=$1

packages="
    linux-image-amd64 initramfs-tools zstd kmod udev systemd systemd-sysv libpam-systemd
    dbus dbus-user-session openssh-server sudo ca-certificates
    iproute2 iputils-ping iptables nftables procps psmisc lsof curl logrotate busybox-static
    docker.io docker-cli docker-compose docker-buildx docker-registry apache2-utils
    podman podman-compose crun catatonit uidmap passt aardvark-dns
    nginx python3 python3-venv sqlite3
    e2fsprogs xfsprogs btrfs-progs mdadm lvm2 thin-provisioning-tools zfsutils-linux
    smartmontools nvme-cli
"

# A small initramfs, since unpacking one is slow under emulation.
mkdir -p early/initramfs-tools/conf.d
printf 'MODULES=list\nRESUME=none\n' >early/initramfs-tools/conf.d/small

mmdebstrap --mode=root --variant=apt --architectures=amd64 --components=main,contrib \
    --dpkgopt=force-unsafe-io --dpkgopt='path-exclude=/usr/share/doc/*' \
    --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    --include="$(echo $packages)" \
    --essential-hook='sync-in early /etc' \
    --customize-hook='printf "virtio_pci\nvirtio_blk\next4\n" >>"$1/etc/initramfs-tools/modules"' \
    --customize-hook='chroot "$1" update-initramfs -u' \
    --customize-hook='cp "$1"/boot/vmlinuz-* vmlinuz && cp "$1"/boot/initrd.img-* initrd.img' \
    --customize-hook='ls "$1/usr/lib/modules" >kernel-version' \
    trixie system.tar $mirror
rm -r early
