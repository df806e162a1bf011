#!/bin/sh
# Makes python.tar, which stands in for the Dockerfile's base image. With no network, its pip
# installs from the given folder of wheels, and its apt from a folder that holds openssh-client.
# Also makes wheels/, for the guest's own pip.
set -eu
mirror=$1 wheels=$2
recipe=$(dirname "$0")
files=$recipe/files

mkdir -p added/srv/packages added/etc/apt
cp -r "$wheels" added/srv/wheels
cp "$files/etc/pip.conf" added/etc/
cp "$files/etc/apt/sources.list" added/etc/apt/

mmdebstrap --mode=root --variant=apt --architectures=amd64 --dpkgopt=force-unsafe-io \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    --dpkgopt='path-exclude=/usr/share/locale/*' \
    --include='python3-venv python-is-python3 ca-certificates' \
    --customize-hook='chroot "$1" apt-get clean' \
    --customize-hook='APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get install -qq --download-only \
        --no-install-recommends openssh-client' \
    --customize-hook='cp "$1"/var/cache/apt/archives/*.deb added/srv/packages' \
    --customize-hook="'$files/usr/local/bin/index-packages' added/srv/packages" \
    --customize-hook='cp -r added/. "$1"' \
    --customize-hook="chroot \"\$1\" python3 - /srv/wheels <'$recipe/compile-wheels.py'" \
    --customize-hook='cp -r "$1/srv/wheels" .' \
    trixie python.tar $mirror
rm -r added
