"""Things to run on the guest, and then to break."""

import shlex

IMAGE = "localhost:5000/app"
"""BusyBox. Docker, root's Podman and the guest's registry have it."""


def add_unit(guest, name, script, *settings):
    """Install and start a service that runs a shell script. It may fail."""
    lines = ["[Service]", f"ExecStart=/bin/sh /opt/{name}.sh", *settings]
    lines += ["[Install]", "WantedBy=multi-user.target", ""]
    guest.write(f"/opt/{name}.sh", script)
    guest.write(f"/etc/systemd/system/{name}.service", "\n".join(lines))
    guest.run(f"systemctl start {name}", check=False)


def add_container(guest, name, script="exec sleep infinity", options="", engine="docker"):
    """Start a container that runs a shell script. It sees the guest's /srv/flags as /flags."""
    guest.run(
        f"mkdir -p /srv/flags; {engine} run --detach --name {name} --stop-timeout 0 "
        f"--network none --volume /srv/flags:/flags {options} {IMAGE} sh -c {shlex.quote(script)}"
    )


def publish_package(guest, name, version, postinst="", suite="local"):
    """Put a package of 1 MB in the guest's own repository, and have apt learn of it."""
    control = f"Package: {name}\nVersion: {version}\nArchitecture: all\n"
    guest.write("/tmp/deb/DEBIAN/control", f"{control}Maintainer: tests\nDescription: a test\n")
    guest.write("/tmp/deb/DEBIAN/postinst", f"#!/bin/sh\n{postinst}\n", "755")
    guest.run(f"""
        head -c 1M /dev/urandom | install -D /dev/stdin /tmp/deb/opt/{name}/data
        dpkg-deb -Znone --build /tmp/deb /srv/packages
        rm -r /tmp/deb
        index-packages /srv/packages {suite}
        apt-get update -qq --allow-releaseinfo-change
    """)
