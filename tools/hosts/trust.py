"""Fetches a host's key without logging in, for `labhand trust`."""

from tools.hosts.host import Host
from tools.hosts.ssh.connection import HostKey
from tools.hosts.ssh.link import SshLink


def fetch_key(host: Host) -> HostKey:
    """Raises HostError. The result may be a jump host's key, so fetch again after `accept`."""
    return SshLink.to_host(host.name, host.settings).fetch_key()
