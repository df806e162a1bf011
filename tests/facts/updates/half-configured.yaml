# Written by `make record` on Debian 13, in tests/real/test_upgrades.py::test_a_package_that_is_left_half_configured
time: 1799081674
calls:
- command: apt-get -s dist-upgrade
  status: 0
  stdout: |
    NOTE: This is only a simulation!
          apt-get needs root privileges for real execution.
          Keep also in mind that locking is deactivated,
          so don't depend on the relevance to the real current situation!
    Reading package lists...
    Building dependency tree...
    Reading state information...
    Calculating upgrade...
    0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.
    1 not fully installed or removed.
    Conf wiki (1 local [all])
