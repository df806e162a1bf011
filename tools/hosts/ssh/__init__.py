"""Reaching a host over SSH as OpenSSH would, with its configuration, keys and known hosts."""
