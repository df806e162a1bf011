# Written by `make record` on Debian 13, in tests/real/test_units.py::test_a_failed_job_is_open_until_it_succeeds
time: 1799082382
calls:
- command: systemctl list-units --plain --no-legend --full --type=service,socket,timer,path,mount,automount,swap,scope,target
  status: 0
  stdout: |
    proc-sys-fs-binfmt_misc.automount           loaded active running   Arbitrary Executable File Formats File System Automount Point
    -.mount                                     loaded active mounted   Root Mount
    dev-hugepages.mount                         loaded active mounted   Huge Pages File System
    dev-mqueue.mount                            loaded active mounted   POSIX Message Queue File System
    proc-sys-fs-binfmt_misc.mount               loaded active mounted   Arbitrary Executable File Formats File System
    run-lock.mount                              loaded active mounted   Legacy Locks Directory /run/lock
    run-user-999.mount                          loaded active mounted   /run/user/999
    srv-data.mount                              loaded active mounted   /srv/data
    srv-guests.mount                            loaded active mounted   /srv/guests
    srv-media.mount                             loaded active mounted   /srv/media
    srv-photos.mount                            loaded active mounted   /srv/photos
    sys-fs-fuse-connections.mount               loaded active mounted   FUSE Control File System
    sys-kernel-config.mount                     loaded active mounted   Kernel Configuration File System
    sys-kernel-debug.mount                      loaded active mounted   Kernel Debug File System
    sys-kernel-tracing.mount                    loaded active mounted   Kernel Trace File System
    tank.mount                                  loaded active mounted   /tank
    tmp.mount                                   loaded active mounted   Temporary Directory /tmp
    systemd-ask-password-console.path           loaded active waiting   Dispatch Password Requests to Console Directory Watch
    systemd-ask-password-wall.path              loaded active waiting   Forward Password Requests to Wall Directory Watch
    init.scope                                  loaded active running   System and Service Manager
    session-10.scope                            loaded active running   Session 10 of User labhand
    session-3.scope                             loaded active running   Session 3 of User labhand
    blk-availability.service                    loaded active exited    Availability of block devices
    containerd.service                          loaded active running   containerd container runtime
    dbus.service                                loaded active running   D-Bus System Message Bus
    dm-event.service                            loaded active running   Device-mapper event daemon
    docker-registry.service                     loaded active running   the Docker toolset to pack, ship, store, and deliver content
    docker.service                              loaded active running   Docker Application Container Engine
    getty@tty1.service                          loaded active running   Getty on tty1
    kmod-static-nodes.service                   loaded active exited    Create List of Static Device Nodes
    ldconfig.service                            loaded active exited    Rebuild Dynamic Linker Cache
    lvm2-monitor.service                        loaded active exited    Monitoring of LVM2 mirrors, snapshots etc. using dmeventd or progress polling
    nginx.service                               loaded active running   A high performance web server and a reverse proxy server
    serial-getty@ttyS0.service                  loaded active running   Serial Getty on ttyS0
    ssh-for-tests.service                       loaded active running   ssh-for-tests.service
    ssh.service                                 loaded active running   OpenBSD Secure Shell server
    systemd-binfmt.service                      loaded active exited    Set Up Additional Binary Formats
    systemd-journal-catalog-update.service      loaded active exited    Rebuild Journal Catalog
    systemd-journal-flush.service               loaded active exited    Flush Journal to Persistent Storage
    systemd-journald.service                    loaded active running   Journal Service
    systemd-logind.service                      loaded active running   User Login Management
    systemd-modules-load.service                loaded active exited    Load Kernel Modules
    systemd-network-generator.service           loaded active exited    Generate Network Units from Kernel Command Line
    systemd-networkd-persistent-storage.service loaded active exited    Enable Persistent Storage in systemd-networkd
    systemd-networkd.service                    loaded active running   Network Configuration
    systemd-random-seed.service                 loaded active exited    Load/Save OS Random Seed
    systemd-remount-fs.service                  loaded active exited    Remount Root and Kernel File Systems
    systemd-sysctl.service                      loaded active exited    Apply Kernel Variables
    systemd-sysusers.service                    loaded active exited    Create System Users
    systemd-tmpfiles-setup-dev-early.service    loaded active exited    Create Static Device Nodes in /dev gracefully
    systemd-tmpfiles-setup-dev.service          loaded active exited    Create Static Device Nodes in /dev
    systemd-tmpfiles-setup.service              loaded active exited    Create System Files and Directories
    systemd-udev-load-credentials.service       loaded active exited    Load udev Rules from Credentials
    systemd-udev-settle.service                 loaded active exited    Wait for udev To Complete Device Initialization
    systemd-udev-trigger.service                loaded active exited    Coldplug All udev Devices
    systemd-udevd.service                       loaded active running   Rule-based Manager for Device Events and Files
    systemd-update-done.service                 loaded active exited    Update is Completed
    systemd-user-sessions.service               loaded active exited    Permit User Sessions
    user-runtime-dir@999.service                loaded active exited    User Runtime Directory /run/user/999
    user@999.service                            loaded active running   User Manager for UID 999
    zfs-load-module.service                     loaded active exited    Install ZFS kernel module
    zfs-mount.service                           loaded active exited    Mount ZFS filesystems
    zfs-share.service                           loaded active exited    ZFS file system shares
    zfs-volume-wait.service                     loaded active exited    Wait for ZFS Volume (zvol) links in /dev
    dbus.socket                                 loaded active running   D-Bus System Message Bus Socket
    dm-event.socket                             loaded active running   Device-mapper event daemon FIFOs
    docker.socket                               loaded active running   Docker Socket for the API
    lvm2-lvmpolld.socket                        loaded active listening LVM2 poll daemon socket
    netavark-dhcp-proxy.socket                  loaded active listening Netavark DHCP proxy socket
    sshd-unix-local.socket                      loaded active listening OpenSSH Server Socket (systemd-ssh-generator, AF_UNIX Local)
    systemd-creds.socket                        loaded active listening Credential Encryption/Decryption
    systemd-hostnamed.socket                    loaded active listening Hostname Service Socket
    systemd-initctl.socket                      loaded active listening initctl Compatibility Named Pipe
    systemd-journald-dev-log.socket             loaded active running   Journal Socket (/dev/log)
    systemd-journald.socket                     loaded active running   Journal Sockets
    systemd-networkd.socket                     loaded active running   Network Service Netlink Socket
    systemd-rfkill.socket                       loaded active listening Load/Save RF Kill Switch Status /dev/rfkill Watch
    systemd-sysext.socket                       loaded active listening System Extension Image Management
    systemd-udevd-control.socket                loaded active running   udev Control Socket
    systemd-udevd-kernel.socket                 loaded active running   udev Kernel Socket
    uuidd.socket                                loaded active listening UUID daemon activation socket
    basic.target                                loaded active active    Basic System
    getty.target                                loaded active active    Login Prompts
    graphical.target                            loaded active active    Graphical Interface
    local-fs-pre.target                         loaded active active    Preparation for Local File Systems
    local-fs.target                             loaded active active    Local File Systems
    multi-user.target                           loaded active active    Multi-User System
    network-online.target                       loaded active active    Network is Online
    network-pre.target                          loaded active active    Preparation for Network
    network.target                              loaded active active    Network
    paths.target                                loaded active active    Path Units
    remote-fs.target                            loaded active active    Remote File Systems
    slices.target                               loaded active active    Slice Units
    sockets.target                              loaded active active    Socket Units
    swap.target                                 loaded active active    Swaps
    sysinit.target                              loaded active active    System Initialization
    timers.target                               loaded active active    Timer Units
    zfs-import.target                           loaded active active    ZFS pool import target
    zfs-volumes.target                          loaded active active    ZFS volumes are ready
    zfs.target                                  loaded active active    ZFS startup target
- command: systemctl show -p Id,LoadState,ActiveState,SubState,Type,Result,NRestarts,InvocationID,Restart,UnitFileState,FragmentPath,TriggeredBy,ExecStop,ActiveEnterTimestamp,ExecMainExitTimestamp,ExecMainStatus -- blk-availability.service containerd.service dbus.service dm-event.service docker-registry.service docker.service getty@tty1.service kmod-static-nodes.service ldconfig.service lvm2-monitor.service nginx.service serial-getty@ttyS0.service ssh-for-tests.service ssh.service systemd-binfmt.service systemd-journal-catalog-update.service systemd-journal-flush.service systemd-journald.service systemd-logind.service systemd-modules-load.service systemd-network-generator.service systemd-networkd-persistent-storage.service systemd-networkd.service systemd-random-seed.service systemd-remount-fs.service systemd-sysctl.service systemd-sysusers.service systemd-tmpfiles-setup-dev-early.service systemd-tmpfiles-setup-dev.service systemd-tmpfiles-setup.service systemd-udev-load-credentials.service systemd-udev-settle.service systemd-udev-trigger.service systemd-udevd.service systemd-update-done.service systemd-user-sessions.service user-runtime-dir@999.service user@999.service zfs-load-module.service zfs-mount.service zfs-share.service zfs-volume-wait.service backup.service
  status: 0
  stdout: |
    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:54 UTC
    ExecMainStatus=0
    ExecStop={ path=/usr/sbin/blkdeactivate ; argv[]=/usr/sbin/blkdeactivate -u -l wholevg -m disablequeueing -r wait ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=blk-availability.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/blk-availability.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:54 UTC
    InvocationID=89a0715bca32484886c3a763ca3392fa

    Type=notify
    Restart=always
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=containerd.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/containerd.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:35 UTC
    InvocationID=2fb8e5fa656944c1a713326c27a64bf2

    Type=notify
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=dbus.service
    TriggeredBy=dbus.socket
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/dbus.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:25 UTC
    InvocationID=22e5a05974194701ad7f62eff2fa554b

    Type=simple
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=dm-event.service
    TriggeredBy=dm-event.socket
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/dm-event.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:50 UTC
    InvocationID=bcc6129597a44a95a1e71cbfcaa6e2b1

    Type=simple
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=docker-registry.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/docker-registry.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:20 UTC
    InvocationID=2c2734ac52684ba2bf6b3e3e99cceaff

    Type=notify
    Restart=always
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=docker.service
    TriggeredBy=docker.socket
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/docker.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:45 UTC
    InvocationID=459bb294286f4cb795739df3965f0c94

    Type=idle
    Restart=always
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=getty@tty1.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/getty@.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:24 UTC
    InvocationID=76401ab4cb0349e6b3b3db32a56d3696

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:54 UTC
    ExecMainStatus=0
    Id=kmod-static-nodes.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/kmod-static-nodes.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:54 UTC
    InvocationID=5c1303e8f4f44b68b23606857045db67

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:20 UTC
    ExecMainStatus=0
    Id=ldconfig.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/ldconfig.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:20 UTC
    InvocationID=67b21b67304f4d5ba06277260c5c5f71

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:57 UTC
    ExecMainStatus=0
    ExecStop={ path=/usr/sbin/lvm ; argv[]=/usr/sbin/lvm vgchange --monitor n ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=lvm2-monitor.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/lvm2-monitor.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:57 UTC
    InvocationID=4443233822b346b7a11f88837a63d3d7

    Type=forking
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    ExecStop={ path=/sbin/start-stop-daemon ; argv[]=/sbin/start-stop-daemon --quiet --stop --retry QUIT/5 --pidfile /run/nginx.pid ; ignore_errors=yes ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=nginx.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/nginx.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:30 UTC
    InvocationID=5f36a056eaef489facee09d9764e5ab2

    Type=idle
    Restart=always
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=serial-getty@ttyS0.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/serial-getty@.service
    UnitFileState=enabled-runtime
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:25 UTC
    InvocationID=e3dfc719b86d40d5a1b895ccd7617748

    Type=simple
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=ssh-for-tests.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/etc/systemd/system/ssh-for-tests.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:21 UTC
    InvocationID=713b10bc859c4634abf33f21c3e3f736

    Type=notify
    Restart=on-failure
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=ssh.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/ssh.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:30 UTC
    InvocationID=9eaedc9f5e1940328005a015c128db75

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:18 UTC
    ExecMainStatus=0
    ExecStop={ path=/usr/lib/systemd/systemd-binfmt ; argv[]=/usr/lib/systemd/systemd-binfmt --unregister ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=systemd-binfmt.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-binfmt.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:18 UTC
    InvocationID=7c9d1c96e5534fecbebc16e3ca0003fc

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:19 UTC
    ExecMainStatus=0
    Id=systemd-journal-catalog-update.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-journal-catalog-update.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:19 UTC
    InvocationID=3912e5f71b1640ac837a34b6dd138780

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:01 UTC
    ExecMainStatus=0
    ExecStop={ path=journalctl ; argv[]=journalctl --smart-relinquish-var ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=systemd-journal-flush.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-journal-flush.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:01 UTC
    InvocationID=bb57787fcd594c12a40d4e421a875224

    Type=notify
    Restart=always
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=systemd-journald.service
    TriggeredBy=systemd-journald-audit.socket systemd-journald-dev-log.socket systemd-journald.socket
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/systemd-journald.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:59 UTC
    InvocationID=a2b0b1a6659149bf9fe0139f4c75e01a

    Type=notify-reload
    Restart=always
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=systemd-logind.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/systemd-logind.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:30 UTC
    InvocationID=7958aefb363f4f24b87375028bd628f2

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:04 UTC
    ExecMainStatus=0
    Id=systemd-modules-load.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-modules-load.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:04 UTC
    InvocationID=a2dc442ee2cc4a4baa277cdd90025898

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:55 UTC
    ExecMainStatus=0
    Id=systemd-network-generator.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-network-generator.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:55 UTC
    InvocationID=1800a964028a45b9b9e117d7a3f0fa4d

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:08 UTC
    ExecMainStatus=0
    ExecStop={ path=networkctl ; argv[]=networkctl persistent-storage no ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=systemd-networkd-persistent-storage.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-networkd-persistent-storage.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:08 UTC
    InvocationID=1d8d526ef7424497a7c9456bd3e21852

    Type=notify-reload
    Restart=on-failure
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=systemd-networkd.service
    TriggeredBy=systemd-networkd.socket
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/systemd-networkd.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:08 UTC
    InvocationID=d2a15940ef834f61bad5b2fab57ee40e

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:59 UTC
    ExecMainStatus=0
    ExecStop={ path=/usr/lib/systemd/systemd-random-seed ; argv[]=/usr/lib/systemd/systemd-random-seed save ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=systemd-random-seed.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-random-seed.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:59 UTC
    InvocationID=f4e8c1ab6b8f4612820f1afba18ae0ef

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:57 UTC
    ExecMainStatus=0
    Id=systemd-remount-fs.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-remount-fs.service
    UnitFileState=enabled-runtime
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:57 UTC
    InvocationID=caa81b72dfcd4468a98c53803b662e14

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:05 UTC
    ExecMainStatus=0
    Id=systemd-sysctl.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-sysctl.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:05 UTC
    InvocationID=d41b6027959b4fceb21cd384b84462bb

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:00 UTC
    ExecMainStatus=0
    Id=systemd-sysusers.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-sysusers.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:00 UTC
    InvocationID=71bf71afe3064a778a2f6ab9419af384

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:57 UTC
    ExecMainStatus=0
    Id=systemd-tmpfiles-setup-dev-early.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-tmpfiles-setup-dev-early.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:57 UTC
    InvocationID=77f7dbc96e2f4ce7a18e04575eaa053c

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:01 UTC
    ExecMainStatus=0
    Id=systemd-tmpfiles-setup-dev.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-tmpfiles-setup-dev.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:01 UTC
    InvocationID=5db6d8e0244f411c872dbd2d6a3d3c2e

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:18 UTC
    ExecMainStatus=0
    Id=systemd-tmpfiles-setup.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-tmpfiles-setup.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:18 UTC
    InvocationID=febc33dc5a004835a24fc470803744e6

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:56 UTC
    ExecMainStatus=0
    Id=systemd-udev-load-credentials.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-udev-load-credentials.service
    UnitFileState=disabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:56 UTC
    InvocationID=19e0d1f0fa5f459ca6f3da432a1b4706

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:15 UTC
    ExecMainStatus=0
    Id=systemd-udev-settle.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-udev-settle.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:15 UTC
    InvocationID=a221e16de1f849bbac447685a5039718

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:06:58 UTC
    ExecMainStatus=0
    Id=systemd-udev-trigger.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-udev-trigger.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:06:58 UTC
    InvocationID=dfece762e40948a39b4e9260c466ebb9

    Type=notify-reload
    Restart=always
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=systemd-udevd.service
    TriggeredBy=systemd-udevd-control.socket systemd-udevd-kernel.socket
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/systemd-udevd.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:05 UTC
    InvocationID=9547c5b06a7a4d09a4ea9b3f619b15be

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:20 UTC
    ExecMainStatus=0
    Id=systemd-update-done.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-update-done.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:20 UTC
    InvocationID=24323cc0a3444af0b7098ea0f5783833

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:24 UTC
    ExecMainStatus=0
    ExecStop={ path=/usr/lib/systemd/systemd-user-sessions ; argv[]=/usr/lib/systemd/systemd-user-sessions stop ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=systemd-user-sessions.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/systemd-user-sessions.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:24 UTC
    InvocationID=72cae8df7ccd438083075bb2b6e1b85a

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:08:45 UTC
    ExecMainStatus=0
    ExecStop={ path=/usr/lib/systemd/systemd-user-runtime-dir ; argv[]=/usr/lib/systemd/systemd-user-runtime-dir stop 999 ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=0 ; code=(null) ; status=0/0 }
    Id=user-runtime-dir@999.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/user-runtime-dir@.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:08:45 UTC
    InvocationID=0cfedbfa90484d2fa4e7d9d37cf80544

    Type=notify-reload
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=user@999.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=running
    FragmentPath=/usr/lib/systemd/system/user@.service
    UnitFileState=static
    ActiveEnterTimestamp=Mon 2027-01-04 15:08:48 UTC
    InvocationID=c10c90ff66684f9d8056ef757f5a19b9

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:16 UTC
    ExecMainStatus=0
    Id=zfs-load-module.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/zfs-load-module.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:16 UTC
    InvocationID=463536185fa142e6b8ffaf0c7cef505e

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:16 UTC
    ExecMainStatus=0
    Id=zfs-mount.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/zfs-mount.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:16 UTC
    InvocationID=8ea8d5fffb5d4c0b956ea895f79d3576

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:25 UTC
    ExecMainStatus=0
    Id=zfs-share.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/zfs-share.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:25 UTC
    InvocationID=efc7037ab531434ab6bd5721c12e0fc4

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=Mon 2027-01-04 15:07:17 UTC
    ExecMainStatus=0
    Id=zfs-volume-wait.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=active
    SubState=exited
    FragmentPath=/usr/lib/systemd/system/zfs-volume-wait.service
    UnitFileState=enabled
    ActiveEnterTimestamp=Mon 2027-01-04 15:07:17 UTC
    InvocationID=19530c0d99b44c3bab101899a5558164

    Type=oneshot
    Restart=no
    Result=success
    NRestarts=0
    ExecMainExitTimestamp=
    ExecMainStatus=0
    Id=backup.service
    TriggeredBy=
    LoadState=loaded
    ActiveState=inactive
    SubState=dead
    FragmentPath=/etc/systemd/system/backup.service
    UnitFileState=disabled
    ActiveEnterTimestamp=
    InvocationID=
- command: journalctl -q -n 1 -o json MESSAGE_ID=7ad2d189f7e94e70a38c781354912448 MESSAGE_ID=d9b373ed55a64feb8242e02dbe79a49c UNIT=backup.service
  status: 0
  stdout: |
    {"MESSAGE":"backup.service: Deactivated successfully.","PRIORITY":"6","_BOOT_ID":"1f38f5584d144aea95a669073cccce4e","_SOURCE_REALTIME_TIMESTAMP":"1799082360976338","CODE_FUNC":"unit_log_success","_SYSTEMD_UNIT":"init.scope","__MONOTONIC_TIMESTAMP":"245585812","__SEQNUM_ID":"30390aa1b2bf4b96a6288cc6346a196f","__CURSOR":"s=30390aa1b2bf4b96a6288cc6346a196f;i=406;b=1f38f5584d144aea95a669073cccce4e;m=ea35794;t=66441810c34c2;x=c8cb75b36d2df2c5","UNIT":"backup.service","_SYSTEMD_CGROUP":"/init.scope","_SELINUX_CONTEXT":"unconfined\n","_MACHINE_ID":"29a7a6e1c6a4430185742b73ef7c1c8b","_RUNTIME_SCOPE":"system","_SYSTEMD_SLICE":"-.slice","TID":"1","_PID":"1","_HOSTNAME":"nas","_CMDLINE":"/sbin/init nokaslr","CODE_LINE":"6061","_CAP_EFFECTIVE":"1ffffffffff","_UID":"0","_COMM":"systemd","_EXE":"/usr/lib/systemd/systemd","CODE_FILE":"src/core/unit.c","INVOCATION_ID":"c2f976acc4d5412e998acfc9024f6c52","SYSLOG_IDENTIFIER":"systemd","__REALTIME_TIMESTAMP":"1799082360976578","SYSLOG_FACILITY":"3","_TRANSPORT":"journal","MESSAGE_ID":"7ad2d189f7e94e70a38c781354912448","__SEQNUM":"1030","_GID":"0"}
