# Written by `make record` on Debian 13, in tests/real/test_pools.py::test_the_tools_alone_are_not_zfs
time: 1798907681
calls:
- command: zfs list -Hp -t filesystem -o name,used,available,referenced,quota,refquota
  status: 1
  stderr: |
    Failed to initialize the libzfs library.
- command: zfs list -Hp -o name,used,avail
  status: 1
  stderr: |
    Failed to initialize the libzfs library.
- command: zpool status
  status: 1
  stderr: |
    Failed to initialize the libzfs library.
