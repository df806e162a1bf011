# Written by `make record` on Debian 13, in tests/real/test_sweep.py::test_a_drive_that_reports_its_own_failure
time: 1798910000
calls:
- command: smartctl --scan
  status: 0
  stdout: |
    /dev/sda -d scsi # /dev/sda, SCSI device
    /dev/sdb -d scsi # /dev/sdb, SCSI device
    /dev/nvme0 -d nvme # /dev/nvme0, NVMe device
- command: smartctl -n standby -H -A /dev/sda
  status: 2
  stdout: |
    smartctl 7.4 2023-08-01 r5530 [x86_64-linux-6.12.117+deb13-amd64] (local build)
    Copyright (C) 2002-23, Bruce Allen, Christian Franke, www.smartmontools.org

    Smartctl open device: /dev/sda failed: Permission denied
- command: smartctl -n standby -H -A /dev/sdb
  status: 2
  stdout: |
    smartctl 7.4 2023-08-01 r5530 [x86_64-linux-6.12.117+deb13-amd64] (local build)
    Copyright (C) 2002-23, Bruce Allen, Christian Franke, www.smartmontools.org

    Smartctl open device: /dev/sdb failed: Permission denied
- command: smartctl -n standby -H -A -d nvme /dev/nvme0
  status: 2
  stdout: |
    smartctl 7.4 2023-08-01 r5530 [x86_64-linux-6.12.117+deb13-amd64] (local build)
    Copyright (C) 2002-23, Bruce Allen, Christian Franke, www.smartmontools.org

    Smartctl open device: /dev/nvme0 failed: Permission denied
