#!/bin/sh
# Installs the system programs that the tests run against. Without apt, it names them instead.
# With the argument `real`, those that build and run the guest of tests/real.
set -eu
PATH=$PATH:/usr/sbin:/sbin

missing=""
services=""

# need PROGRAM DEBIAN-PACKAGE [SERVICE]
need() {
    command -v "$1" >/dev/null && return
    missing="$missing $2"
    services="$services ${3:-}"
}

need ssh openssh-client
need git git
if [ "${1:-}" = real ]; then
    need qemu-system-x86_64 qemu-system-x86
    need mmdebstrap mmdebstrap
    need mkfs.ext4 e2fsprogs
    need unxz xz-utils
    [ -e /usr/share/keyrings/debian-archive-keyring.gpg ] || missing="$missing debian-archive-keyring"
else
    need sshd openssh-server ssh.service
    need busybox busybox
    need fish fish
    need tcsh tcsh
    need zsh zsh
    need sudo sudo
    need parallel-ssh pssh
    need ps procps
    need systemd-analyze systemd
    need prometheus prometheus prometheus.service
    need prometheus-alertmanager prometheus-alertmanager prometheus-alertmanager.service
    need prometheus-node-exporter prometheus-node-exporter prometheus-node-exporter.service
fi
"${PYTHON:-python3}" -c 'import ensurepip' 2>/dev/null || missing="$missing python3-venv"

[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "The tests need these programs, given by their Debian package names:$missing" >&2
    echo "Install them and try again." >&2
    exit 1
fi

echo "The tests need these packages, which will now be installed with their services off:$missing"
if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "That needs root, and sudo is missing. Run $0 as root, then try again." >&2
        exit 1
    fi
    echo "That needs root, so this script runs again under sudo."
    exec sudo "$0" "$@"
fi

# Debian starts a service when it is installed, unless this file says no.
if [ ! -e /usr/sbin/policy-rc.d ]; then
    trap 'rm -f /usr/sbin/policy-rc.d' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
    chmod +x /usr/sbin/policy-rc.d
fi

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >/dev/null

# Ubuntu starts sshd from a socket.
case $services in *ssh.service*) services="$services ssh.socket" ;; esac
for service in $services; do
    systemctl --quiet disable "$service"
done
