#!/bin/sh
# Debian ships ZFS's kernel modules only as source. Compiles them into spl.ko and zfs.ko.
set -eu
mirror=$1 kernel=$2

mmdebstrap --mode=root --variant=apt --architectures=amd64 --components=main,contrib \
    --dpkgopt=force-unsafe-io --include="linux-headers-$kernel zfs-dkms xz-utils" \
    --customize-hook='cp "$1"/usr/lib/modules/*/updates/dkms/*.ko.xz .' \
    trixie /dev/null $mirror
unxz ./*.ko.xz
