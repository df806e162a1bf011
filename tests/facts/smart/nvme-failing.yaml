# Written by `make record` on Debian 13, in tests/real/test_sweep.py::test_a_drive_that_reports_its_own_failure
time: 1798909990
calls:
- command: smartctl --scan
  status: 0
  stdout: |
    /dev/sda -d scsi # /dev/sda, SCSI device
    /dev/sdb -d scsi # /dev/sdb, SCSI device
    /dev/nvme0 -d nvme # /dev/nvme0, NVMe device
- command: sudo -n smartctl -n standby -H -A /dev/sda
  status: 0
  stdout: |+
    smartctl 7.4 2023-08-01 r5530 [x86_64-linux-6.12.117+deb13-amd64] (local build)
    Copyright (C) 2002-23, Bruce Allen, Christian Franke, www.smartmontools.org

    === START OF READ SMART DATA SECTION ===
    SMART overall-health self-assessment test result: PASSED

    SMART Attributes Data Structure revision number: 1
    Vendor Specific SMART Attributes with Thresholds:
    ID# ATTRIBUTE_NAME          FLAG     VALUE WORST THRESH TYPE      UPDATED  WHEN_FAILED RAW_VALUE
      1 Raw_Read_Error_Rate     0x0003   100   100   006    Pre-fail  Always       -       0
      3 Spin_Up_Time            0x0003   100   100   000    Pre-fail  Always       -       16
      4 Start_Stop_Count        0x0002   100   100   020    Old_age   Always       -       100
      5 Reallocated_Sector_Ct   0x0003   100   100   036    Pre-fail  Always       -       0
      9 Power_On_Hours          0x0003   100   100   000    Pre-fail  Always       -       1
     12 Power_Cycle_Count       0x0003   100   100   000    Pre-fail  Always       -       0
    190 Airflow_Temperature_Cel 0x0003   069   069   050    Pre-fail  Always       -       31 (Min/Max 31/31)

- command: sudo -n smartctl -n standby -H -A /dev/sdb
  status: 0
  stdout: |+
    smartctl 7.4 2023-08-01 r5530 [x86_64-linux-6.12.117+deb13-amd64] (local build)
    Copyright (C) 2002-23, Bruce Allen, Christian Franke, www.smartmontools.org

    === START OF READ SMART DATA SECTION ===
    SMART overall-health self-assessment test result: PASSED

    SMART Attributes Data Structure revision number: 1
    Vendor Specific SMART Attributes with Thresholds:
    ID# ATTRIBUTE_NAME          FLAG     VALUE WORST THRESH TYPE      UPDATED  WHEN_FAILED RAW_VALUE
      1 Raw_Read_Error_Rate     0x0003   100   100   006    Pre-fail  Always       -       0
      3 Spin_Up_Time            0x0003   100   100   000    Pre-fail  Always       -       16
      4 Start_Stop_Count        0x0002   100   100   020    Old_age   Always       -       100
      5 Reallocated_Sector_Ct   0x0003   100   100   036    Pre-fail  Always       -       0
      9 Power_On_Hours          0x0003   100   100   000    Pre-fail  Always       -       1
     12 Power_Cycle_Count       0x0003   100   100   000    Pre-fail  Always       -       0
    190 Airflow_Temperature_Cel 0x0003   069   069   050    Pre-fail  Always       -       31 (Min/Max 31/31)

- command: sudo -n smartctl -n standby -H -A -d nvme /dev/nvme0
  status: 8
  stdout: |+
    smartctl 7.4 2023-08-01 r5530 [x86_64-linux-6.12.117+deb13-amd64] (local build)
    Copyright (C) 2002-23, Bruce Allen, Christian Franke, www.smartmontools.org

    === START OF SMART DATA SECTION ===
    SMART overall-health self-assessment test result: FAILED!
    - NVM subsystem reliability has been degraded

    SMART/Health Information (NVMe Log 0x02)
    Critical Warning:                   0x04
    Temperature:                        50 Celsius
    Available Spare:                    0%
    Available Spare Threshold:          0%
    Percentage Used:                    0%
    Data Units Read:                    2 [1.02 MB]
    Data Units Written:                 0
    Host Read Commands:                 45
    Host Write Commands:                0
    Controller Busy Time:               0
    Power Cycles:                       0
    Power On Hours:                     0
    Unsafe Shutdowns:                   0
    Media and Data Integrity Errors:    0
    Error Information Log Entries:      0
    Warning  Comp. Temperature Time:    0
    Critical Comp. Temperature Time:    0

...
