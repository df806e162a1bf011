# Written by `make record` on Debian 13, in tests/real/test_upgrades.py::test_an_upgrade_is_counted_installed_and_recounted
time: 1798909685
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
    The following packages will be upgraded:
      tool
    1 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.
    Inst tool [1] (2 trixie-security [all])
    Conf tool (2 trixie-security [all])
