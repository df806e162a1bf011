# Written by `make record` on Debian 13, in tests/real/test_deny.py::test_a_denied_thing_is_not_stopped_under_another_name
time: 1799079674
calls:
- command: systemctl show -p Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,ConditionResult,ConditionTimestampMonotonic -- web
  status: 0
  stdout: |
    Type=forking
    Result=success
    NRestarts=0
    Id=nginx.service
    Names=nginx.service web.service
    LoadState=loaded
    ActiveState=active
    SubState=running
    Job=
    ConditionResult=yes
    ConditionTimestampMonotonic=41173513
    InvocationID=5f36a056eaef489facee09d9764e5ab2
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' postgres
  status: 0
  stdout: |
    ["/postgres",0,"no","localhost:5000/app","f80d7a92ee8655979d80e7111f1a9978d75da0a0e86460696d2f7cf1c02bf01e",false,"","db","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1154,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:26.623142527Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 706880cd
  status: 0
  stdout: |
    ["/db",0,"no","localhost:5000/app","706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1091,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:22.051447051Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb
  status: 1
  stdout: |2+

  stderr: |
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb/json": dial unix /var/run/docker.sock: connect: permission denied
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb
  status: 0
  stdout: |
    ["/db",0,"no","localhost:5000/app","706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1091,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:22.051447051Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' nothing
  status: 1
  stdout: |2+

  stderr: |
    Error response from daemon: No such container: nothing
- command: systemctl list-units --all --plain --no-legend --full
  status: 0
  stdout: |
    proc-sys-fs-binfmt_misc.automount                                                                                      loaded    active   running   Arbitrary Executable File Formats File System Automount Point
    dev-disk-by\x2ddiskseq-1.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/1
    dev-disk-by\x2ddiskseq-17.device                                                                                       loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2ddiskseq-18.device                                                                                       loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2ddiskseq-2.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/2
    dev-disk-by\x2ddiskseq-3.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/3
    dev-disk-by\x2ddiskseq-30.device                                                                                       loaded    active   plugged   /dev/disk/by-diskseq/30
    dev-disk-by\x2ddiskseq-4.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/4
    dev-disk-by\x2ddiskseq-4\x2dpart1.device                                                                               loaded    active   plugged   /dev/disk/by-diskseq/4-part1
    dev-disk-by\x2ddiskseq-4\x2dpart9.device                                                                               loaded    active   plugged   /dev/disk/by-diskseq/4-part9
    dev-disk-by\x2ddiskseq-5.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/5
    dev-disk-by\x2ddiskseq-5\x2dpart1.device                                                                               loaded    active   plugged   /dev/disk/by-diskseq/5-part1
    dev-disk-by\x2ddiskseq-5\x2dpart9.device                                                                               loaded    active   plugged   /dev/disk/by-diskseq/5-part9
    dev-disk-by\x2ddiskseq-6.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/6
    dev-disk-by\x2ddiskseq-7.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/7
    dev-disk-by\x2ddiskseq-8.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/8
    dev-disk-by\x2did-ata\x2dQEMU_HARDDISK_sata1.device                                                                    loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2did-ata\x2dQEMU_HARDDISK_sata2.device                                                                    loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2did-dm\x2dname\x2dvg\x2dguests.device                                                                    loaded    active   plugged   /dev/disk/by-id/dm-name-vg-guests
    dev-disk-by\x2did-dm\x2duuid\x2dLVM\x2ddJxfUe2nL8g0oky2235hCD5viM2FDf4dfwhVnkHQTC1JYuhLsxdPasSH1Fpc6tPB.device         loaded    active   plugged   /dev/disk/by-id/dm-uuid-LVM-dJxfUe2nL8g0oky2235hCD5viM2FDf4dfwhVnkHQTC1JYuhLsxdPasSH1Fpc6tPB
    dev-disk-by\x2did-lvm\x2dpv\x2duuid\x2dmPxudF\x2duMco\x2d9ivN\x2dwW1J\x2dIFMc\x2dpaj7\x2dKiZ4FB.device                 loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2did-md\x2dname\x2dany:0.device                                                                           loaded    active   plugged   /dev/disk/by-id/md-name-any:0
    dev-disk-by\x2did-md\x2duuid\x2d3fff7dab:21894dd0:1a9f0bc9:bca5f618.device                                             loaded    active   plugged   /dev/disk/by-id/md-uuid-3fff7dab:21894dd0:1a9f0bc9:bca5f618
    dev-disk-by\x2did-virtio\x2dbtrfs1.device                                                                              loaded    active   plugged   /dev/disk/by-id/virtio-btrfs1
    dev-disk-by\x2did-virtio\x2dbtrfs2.device                                                                              loaded    active   plugged   /dev/disk/by-id/virtio-btrfs2
    dev-disk-by\x2did-virtio\x2draid1.device                                                                               loaded    active   plugged   /dev/disk/by-id/virtio-raid1
    dev-disk-by\x2did-virtio\x2draid2.device                                                                               loaded    active   plugged   /dev/disk/by-id/virtio-raid2
    dev-disk-by\x2did-virtio\x2droot.device                                                                                loaded    active   plugged   /dev/disk/by-id/virtio-root
    dev-disk-by\x2did-virtio\x2dspare.device                                                                               loaded    active   plugged   /dev/disk/by-id/virtio-spare
    dev-disk-by\x2did-virtio\x2dzfs1.device                                                                                loaded    active   plugged   /dev/disk/by-id/virtio-zfs1
    dev-disk-by\x2did-virtio\x2dzfs1\x2dpart1.device                                                                       loaded    active   plugged   /dev/disk/by-id/virtio-zfs1-part1
    dev-disk-by\x2did-virtio\x2dzfs1\x2dpart9.device                                                                       loaded    active   plugged   /dev/disk/by-id/virtio-zfs1-part9
    dev-disk-by\x2did-virtio\x2dzfs2.device                                                                                loaded    active   plugged   /dev/disk/by-id/virtio-zfs2
    dev-disk-by\x2did-virtio\x2dzfs2\x2dpart1.device                                                                       loaded    active   plugged   /dev/disk/by-id/virtio-zfs2-part1
    dev-disk-by\x2did-virtio\x2dzfs2\x2dpart9.device                                                                       loaded    active   plugged   /dev/disk/by-id/virtio-zfs2-part9
    dev-disk-by\x2dlabel-data.device                                                                                       loaded    active   plugged   /dev/disk/by-label/data
    dev-disk-by\x2dlabel-media.device                                                                                      loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2dlabel-photos.device                                                                                     loaded    active   plugged   /dev/disk/by-label/photos
    dev-disk-by\x2dlabel-tank.device                                                                                       loaded    active   plugged   /dev/disk/by-label/tank
    dev-disk-by\x2dpartlabel-zfs\x2d1f53da27eb0c358d.device                                                                loaded    active   plugged   /dev/disk/by-partlabel/zfs-1f53da27eb0c358d
    dev-disk-by\x2dpartlabel-zfs\x2d8f02c5ff137bee4c.device                                                                loaded    active   plugged   /dev/disk/by-partlabel/zfs-8f02c5ff137bee4c
    dev-disk-by\x2dpartuuid-0b784b5b\x2d0802\x2d6f4c\x2dbea6\x2ddc38a3cd2a5f.device                                        loaded    active   plugged   /dev/disk/by-partuuid/0b784b5b-0802-6f4c-bea6-dc38a3cd2a5f
    dev-disk-by\x2dpartuuid-4fe93880\x2d7888\x2dee4d\x2db0d4\x2d05c12f3014a6.device                                        loaded    active   plugged   /dev/disk/by-partuuid/4fe93880-7888-ee4d-b0d4-05c12f3014a6
    dev-disk-by\x2dpartuuid-539953b7\x2d4736\x2d7f4c\x2d9b21\x2d974dc5a9168e.device                                        loaded    active   plugged   /dev/disk/by-partuuid/539953b7-4736-7f4c-9b21-974dc5a9168e
    dev-disk-by\x2dpartuuid-cb611558\x2d258d\x2dad4d\x2da286\x2dd87cb1a60cbd.device                                        loaded    active   plugged   /dev/disk/by-partuuid/cb611558-258d-ad4d-a286-d87cb1a60cbd
    dev-disk-by\x2dpath-pci\x2d0000:00:04.0\x2data\x2d1.0.device                                                           loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2dpath-pci\x2d0000:00:04.0\x2data\x2d1.device                                                             loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2dpath-pci\x2d0000:00:04.0\x2data\x2d2.0.device                                                           loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2dpath-pci\x2d0000:00:04.0\x2data\x2d2.device                                                             loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2dpath-pci\x2d0000:00:05.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:05.0
    dev-disk-by\x2dpath-pci\x2d0000:00:06.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:06.0
    dev-disk-by\x2dpath-pci\x2d0000:00:07.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:07.0
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dlabel-tank.device                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-label/tank
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartlabel-zfs\x2d1f53da27eb0c358d.device                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partlabel/zfs-1f53da27eb0c358d
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartnum-1.device                                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partnum/1
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartnum-9.device                                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partnum/9
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartuuid-539953b7\x2d4736\x2d7f4c\x2d9b21\x2d974dc5a9168e.device loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partuuid/539953b7-4736-7f4c-9b21-974dc5a9168e
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartuuid-cb611558\x2d258d\x2dad4d\x2da286\x2dd87cb1a60cbd.device loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partuuid/cb611558-258d-ad4d-a286-d87cb1a60cbd
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2duuid-17920719357997065793.device                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-uuid/17920719357997065793
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart1.device                                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part1
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart9.device                                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part9
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dlabel-tank.device                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-label/tank
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartlabel-zfs\x2d8f02c5ff137bee4c.device                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partlabel/zfs-8f02c5ff137bee4c
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartnum-1.device                                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partnum/1
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartnum-9.device                                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partnum/9
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartuuid-0b784b5b\x2d0802\x2d6f4c\x2dbea6\x2ddc38a3cd2a5f.device loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partuuid/0b784b5b-0802-6f4c-bea6-dc38a3cd2a5f
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartuuid-4fe93880\x2d7888\x2dee4d\x2db0d4\x2d05c12f3014a6.device loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partuuid/4fe93880-7888-ee4d-b0d4-05c12f3014a6
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2duuid-17920719357997065793.device                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-uuid/17920719357997065793
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart1.device                                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part1
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart9.device                                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part9
    dev-disk-by\x2dpath-pci\x2d0000:00:0a.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:0a.0
    dev-disk-by\x2dpath-pci\x2d0000:00:0b.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:0b.0
    dev-disk-by\x2dpath-pci\x2d0000:00:0c.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:0c.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:05.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:05.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:06.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:06.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:07.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:07.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:08.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:08.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:08.0\x2dpart1.device                                                      loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:08.0-part1
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:08.0\x2dpart9.device                                                      loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:08.0-part9
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:09.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:09.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:09.0\x2dpart1.device                                                      loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:09.0-part1
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:09.0\x2dpart9.device                                                      loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:09.0-part9
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:0a.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:0a.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:0b.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:0b.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:0c.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:0c.0
    dev-disk-by\x2duuid-17920719357997065793.device                                                                        loaded    active   plugged   /dev/disk/by-uuid/17920719357997065793
    dev-disk-by\x2duuid-40249e5c\x2d5e29\x2d4fae\x2dbca9\x2d1805c48e3460.device                                            loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2duuid-59de13e7\x2da4e8\x2d4f00\x2d88a7\x2d90aac5314835.device                                            loaded    active   plugged   /dev/disk/by-uuid/59de13e7-a4e8-4f00-88a7-90aac5314835
    dev-disk-by\x2duuid-721f7b0a\x2d6697\x2d4549\x2d8b18\x2df914e6af1a53.device                                            loaded    active   plugged   /dev/disk/by-uuid/721f7b0a-6697-4549-8b18-f914e6af1a53
    dev-disk-by\x2duuid-86aa3f6b\x2dd376\x2d4f6e\x2dbd88\x2dc6dac6bad721.device                                            loaded    active   plugged   /dev/disk/by-uuid/86aa3f6b-d376-4f6e-bd88-c6dac6bad721
    dev-disk-by\x2duuid-f3dffeef\x2d4f7e\x2d49a1\x2dbcfd\x2dad9586e33bde.device                                            loaded    active   plugged   /dev/disk/by-uuid/f3dffeef-4f7e-49a1-bcfd-ad9586e33bde
    dev-dm\x2d4.device                                                                                                     loaded    active   plugged   /dev/dm-4
    dev-mapper-vg\x2dguests.device                                                                                         loaded    active   plugged   /dev/mapper/vg-guests
    dev-md0.device                                                                                                         loaded    active   plugged   /dev/md0
    dev-rfkill.device                                                                                                      loaded    active   plugged   /dev/rfkill
    dev-sda.device                                                                                                         loaded    active   plugged   QEMU_HARDDISK media
    dev-sdb.device                                                                                                         loaded    active   plugged   QEMU_HARDDISK
    dev-tpmrm0.device                                                                                                      loaded    inactive dead      /dev/tpmrm0
    dev-ttyS0.device                                                                                                       loaded    active   plugged   /dev/ttyS0
    dev-ttyS1.device                                                                                                       loaded    active   plugged   /dev/ttyS1
    dev-ttyS2.device                                                                                                       loaded    active   plugged   /dev/ttyS2
    dev-ttyS3.device                                                                                                       loaded    active   plugged   /dev/ttyS3
    dev-vda.device                                                                                                         loaded    active   plugged   /dev/vda
    dev-vdb.device                                                                                                         loaded    active   plugged   /dev/vdb
    dev-vdc.device                                                                                                         loaded    active   plugged   /dev/vdc
    dev-vdd.device                                                                                                         loaded    active   plugged   /dev/vdd
    dev-vdd1.device                                                                                                        loaded    active   plugged   /dev/vdd1
    dev-vdd9.device                                                                                                        loaded    active   plugged   /dev/vdd9
    dev-vde.device                                                                                                         loaded    active   plugged   /dev/vde
    dev-vde1.device                                                                                                        loaded    active   plugged   /dev/vde1
    dev-vde9.device                                                                                                        loaded    active   plugged   /dev/vde9
    dev-vdf.device                                                                                                         loaded    active   plugged   /dev/vdf
    dev-vdg.device                                                                                                         loaded    active   plugged   /dev/vdg
    dev-vdh.device                                                                                                         loaded    active   plugged   /dev/vdh
    dev-vg-guests.device                                                                                                   loaded    active   plugged   /dev/vg/guests
    sys-devices-pci0000:00-0000:00:03.0-virtio1-net-ens3.device                                                            loaded    active   plugged   Virtio network device
    sys-devices-pci0000:00-0000:00:04.0-ata3-host2-target2:0:0-2:0:0:0-block-sda.device                                    loaded    active   plugged   QEMU_HARDDISK media
    sys-devices-pci0000:00-0000:00:04.0-ata4-host3-target3:0:0-3:0:0:0-block-sdb.device                                    loaded    active   plugged   QEMU_HARDDISK
    sys-devices-pci0000:00-0000:00:05.0-virtio2-block-vda.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:05.0/virtio2/block/vda
    sys-devices-pci0000:00-0000:00:06.0-virtio3-block-vdb.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:06.0/virtio3/block/vdb
    sys-devices-pci0000:00-0000:00:07.0-virtio4-block-vdc.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:07.0/virtio4/block/vdc
    sys-devices-pci0000:00-0000:00:08.0-virtio5-block-vdd-vdd1.device                                                      loaded    active   plugged   /sys/devices/pci0000:00/0000:00:08.0/virtio5/block/vdd/vdd1
    sys-devices-pci0000:00-0000:00:08.0-virtio5-block-vdd-vdd9.device                                                      loaded    active   plugged   /sys/devices/pci0000:00/0000:00:08.0/virtio5/block/vdd/vdd9
    sys-devices-pci0000:00-0000:00:08.0-virtio5-block-vdd.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:08.0/virtio5/block/vdd
    sys-devices-pci0000:00-0000:00:09.0-virtio6-block-vde-vde1.device                                                      loaded    active   plugged   /sys/devices/pci0000:00/0000:00:09.0/virtio6/block/vde/vde1
    sys-devices-pci0000:00-0000:00:09.0-virtio6-block-vde-vde9.device                                                      loaded    active   plugged   /sys/devices/pci0000:00/0000:00:09.0/virtio6/block/vde/vde9
    sys-devices-pci0000:00-0000:00:09.0-virtio6-block-vde.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:09.0/virtio6/block/vde
    sys-devices-pci0000:00-0000:00:0a.0-virtio7-block-vdf.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:0a.0/virtio7/block/vdf
    sys-devices-pci0000:00-0000:00:0b.0-virtio8-block-vdg.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:0b.0/virtio8/block/vdg
    sys-devices-pci0000:00-0000:00:0c.0-virtio9-block-vdh.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:0c.0/virtio9/block/vdh
    sys-devices-platform-serial8250-serial8250:0-serial8250:0.1-tty-ttyS1.device                                           loaded    active   plugged   /sys/devices/platform/serial8250/serial8250:0/serial8250:0.1/tty/ttyS1
    sys-devices-platform-serial8250-serial8250:0-serial8250:0.2-tty-ttyS2.device                                           loaded    active   plugged   /sys/devices/platform/serial8250/serial8250:0/serial8250:0.2/tty/ttyS2
    sys-devices-platform-serial8250-serial8250:0-serial8250:0.3-tty-ttyS3.device                                           loaded    active   plugged   /sys/devices/platform/serial8250/serial8250:0/serial8250:0.3/tty/ttyS3
    sys-devices-pnp0-00:03-00:03:0-00:03:0.0-tty-ttyS0.device                                                              loaded    active   plugged   /sys/devices/pnp0/00:03/00:03:0/00:03:0.0/tty/ttyS0
    sys-devices-virtual-block-dm\x2d4.device                                                                               loaded    active   plugged   /sys/devices/virtual/block/dm-4
    sys-devices-virtual-block-md0.device                                                                                   loaded    active   plugged   /sys/devices/virtual/block/md0
    sys-devices-virtual-misc-rfkill.device                                                                                 loaded    active   plugged   /sys/devices/virtual/misc/rfkill
    sys-devices-virtual-net-docker0.device                                                                                 loaded    active   plugged   /sys/devices/virtual/net/docker0
    sys-module-configfs.device                                                                                             loaded    active   plugged   /sys/module/configfs
    sys-module-fuse.device                                                                                                 loaded    active   plugged   /sys/module/fuse
    sys-subsystem-net-devices-docker0.device                                                                               loaded    active   plugged   /sys/subsystem/net/devices/docker0
    sys-subsystem-net-devices-ens3.device                                                                                  loaded    active   plugged   Virtio network device
    -.mount                                                                                                                loaded    active   mounted   Root Mount
    dev-hugepages.mount                                                                                                    loaded    active   mounted   Huge Pages File System
    dev-mqueue.mount                                                                                                       loaded    active   mounted   POSIX Message Queue File System
    home.mount                                                                                                             not-found inactive dead      home.mount
    proc-sys-fs-binfmt_misc.mount                                                                                          loaded    active   mounted   Arbitrary Executable File Formats File System
    run-docker-netns-ab18c2ad41b4.mount                                                                                    loaded    active   mounted   /run/docker/netns/ab18c2ad41b4
    run-docker-netns-d95afd99804e.mount                                                                                    loaded    active   mounted   /run/docker/netns/d95afd99804e
    run-docker-netns-f75b6ff5b4e9.mount                                                                                    loaded    active   mounted   /run/docker/netns/f75b6ff5b4e9
    run-lock.mount                                                                                                         loaded    active   mounted   Legacy Locks Directory /run/lock
    run-user-999.mount                                                                                                     loaded    active   mounted   /run/user/999
    srv-data.mount                                                                                                         loaded    active   mounted   /srv/data
    srv-guests.mount                                                                                                       loaded    active   mounted   /srv/guests
    srv-media.mount                                                                                                        loaded    active   mounted   /srv/media
    srv-photos.mount                                                                                                       loaded    active   mounted   /srv/photos
    sys-fs-fuse-connections.mount                                                                                          loaded    active   mounted   FUSE Control File System
    sys-kernel-config.mount                                                                                                loaded    active   mounted   Kernel Configuration File System
    sys-kernel-debug.mount                                                                                                 loaded    active   mounted   Kernel Debug File System
    sys-kernel-tracing.mount                                                                                               loaded    active   mounted   Kernel Trace File System
    tank.mount                                                                                                             loaded    active   mounted   /tank
    tmp.mount                                                                                                              loaded    active   mounted   Temporary Directory /tmp
    var-lib-docker-overlay2-28606943e67954a02634ef17785b3a8d43acd0628d3da510df616fea9ebddd55-merged.mount                  loaded    active   mounted   /var/lib/docker/overlay2/28606943e67954a02634ef17785b3a8d43acd0628d3da510df616fea9ebddd55/merged
    var-lib-docker-overlay2-54fd315e101eef6e1b67dbf05c9dcde8e89ec79737aee89551bf812540168a13-merged.mount                  loaded    active   mounted   /var/lib/docker/overlay2/54fd315e101eef6e1b67dbf05c9dcde8e89ec79737aee89551bf812540168a13/merged
    var-lib-docker-overlay2-83dca506f4a97b85e5b9f8e031fb26803d2816545ee37b51c1ee332cc36c5d05-merged.mount                  loaded    active   mounted   /var/lib/docker/overlay2/83dca506f4a97b85e5b9f8e031fb26803d2816545ee37b51c1ee332cc36c5d05/merged
    systemd-ask-password-console.path                                                                                      loaded    active   waiting   Dispatch Password Requests to Console Directory Watch
    systemd-ask-password-wall.path                                                                                         loaded    active   waiting   Forward Password Requests to Wall Directory Watch
    docker-706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb.scope                                          loaded    active   running   libcontainer container 706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb
    docker-766bfd1b3ea88848b4251945a7b82596ee5622c20e096eda6142cb01e7dbb953.scope                                          loaded    active   running   libcontainer container 766bfd1b3ea88848b4251945a7b82596ee5622c20e096eda6142cb01e7dbb953
    docker-f80d7a92ee8655979d80e7111f1a9978d75da0a0e86460696d2f7cf1c02bf01e.scope                                          loaded    active   running   libcontainer container f80d7a92ee8655979d80e7111f1a9978d75da0a0e86460696d2f7cf1c02bf01e
    init.scope                                                                                                             loaded    active   running   System and Service Manager
    session-3.scope                                                                                                        loaded    active   running   Session 3 of User labhand
    auditd.service                                                                                                         not-found inactive dead      auditd.service
    blk-availability.service                                                                                               loaded    active   exited    Availability of block devices
    containerd.service                                                                                                     loaded    active   running   containerd container runtime
    dbus.service                                                                                                           loaded    active   running   D-Bus System Message Bus
    display-manager.service                                                                                                not-found inactive dead      display-manager.service
    dm-event.service                                                                                                       loaded    active   running   Device-mapper event daemon
    docker-registry.service                                                                                                loaded    active   running   the Docker toolset to pack, ship, store, and deliver content
    docker.service                                                                                                         loaded    active   running   Docker Application Container Engine
    dracut-mount.service                                                                                                   not-found inactive dead      dracut-mount.service
    e2scrub_reap.service                                                                                                   loaded    inactive dead      Remove Stale Online ext4 Metadata Check Snapshots
    emergency.service                                                                                                      loaded    inactive dead      Emergency Shell
    fcoe.service                                                                                                           not-found inactive dead      fcoe.service
    firewalld.service                                                                                                      not-found inactive dead      firewalld.service
    getty-static.service                                                                                                   loaded    inactive dead      getty on tty2-tty6 if dbus and logind are not available
    getty@tty1.service                                                                                                     loaded    active   running   Getty on tty1
    initrd-cleanup.service                                                                                                 loaded    inactive dead      Cleaning Up and Shutting Down Daemons
    initrd-parse-etc.service                                                                                               loaded    inactive dead      Mountpoints Configured in the Real Root
    initrd-switch-root.service                                                                                             loaded    inactive dead      Switch Root
    initrd-udevadm-cleanup-db.service                                                                                      loaded    inactive dead      Cleanup udev Database
    iscsi-shutdown.service                                                                                                 not-found inactive dead      iscsi-shutdown.service
    iscsi.service                                                                                                          not-found inactive dead      iscsi.service
    iscsid.service                                                                                                         not-found inactive dead      iscsid.service
    kmod-static-nodes.service                                                                                              loaded    active   exited    Create List of Static Device Nodes
    ldconfig.service                                                                                                       loaded    active   exited    Rebuild Dynamic Linker Cache
    lvm2-lvmpolld.service                                                                                                  loaded    inactive dead      LVM2 poll daemon
    lvm2-monitor.service                                                                                                   loaded    active   exited    Monitoring of LVM2 mirrors, snapshots etc. using dmeventd or progress polling
    mdmonitor.service                                                                                                      masked    inactive dead      mdmonitor.service
    modprobe@configfs.service                                                                                              loaded    inactive dead      Load Kernel Module configfs
    modprobe@drm.service                                                                                                   loaded    inactive dead      Load Kernel Module drm
    modprobe@efi_pstore.service                                                                                            loaded    inactive dead      Load Kernel Module efi_pstore
    modprobe@fuse.service                                                                                                  loaded    inactive dead      Load Kernel Module fuse
    modprobe@nvme_fabrics.service                                                                                          loaded    inactive dead      Load Kernel Module nvme_fabrics
    multipathd.service                                                                                                     not-found inactive dead      multipathd.service
    netavark-dhcp-proxy.service                                                                                            loaded    inactive dead      Netavark DHCP proxy service
    nfs-kernel-server.service                                                                                              not-found inactive dead      nfs-kernel-server.service
    nfs-server.service                                                                                                     not-found inactive dead      nfs-server.service
    nginx.service                                                                                                          loaded    active   running   A high performance web server and a reverse proxy server
    nvmefc-boot-connections.service                                                                                        loaded    inactive dead      Auto-connect to subsystems on FC-NVME devices found during boot
    nvmf-autoconnect.service                                                                                               loaded    inactive dead      Connect NVMe-oF subsystems automatically during boot
    plymouth-quit-wait.service                                                                                             not-found inactive dead      plymouth-quit-wait.service
    plymouth-start.service                                                                                                 not-found inactive dead      plymouth-start.service
    rbdmap.service                                                                                                         not-found inactive dead      rbdmap.service
    rc-local.service                                                                                                       loaded    inactive dead      /etc/rc.local Compatibility
    rescue.service                                                                                                         loaded    inactive dead      Rescue Shell
    rpc-statd-notify.service                                                                                               not-found inactive dead      rpc-statd-notify.service
    serial-getty@ttyS0.service                                                                                             loaded    active   running   Serial Getty on ttyS0
    smartmontools.service                                                                                                  masked    inactive dead      smartmontools.service
    smb.service                                                                                                            not-found inactive dead      smb.service
    ssh-for-tests.service                                                                                                  loaded    active   running   ssh-for-tests.service
    ssh.service                                                                                                            loaded    active   running   OpenBSD Secure Shell server
    sshd-keygen.service                                                                                                    loaded    inactive dead      Generate sshd host keys on first boot
    sshd@sshd-keygen.service                                                                                               loaded    inactive dead      OpenBSD Secure Shell server per-connection daemon
    syslog.service                                                                                                         not-found inactive dead      syslog.service
    systemd-ask-password-console.service                                                                                   loaded    inactive dead      Dispatch Password Requests to Console
    systemd-ask-password-wall.service                                                                                      loaded    inactive dead      Forward Password Requests to Wall
    systemd-battery-check.service                                                                                          loaded    inactive dead      Check battery level during early boot
    systemd-binfmt.service                                                                                                 loaded    active   exited    Set Up Additional Binary Formats
    systemd-bsod.service                                                                                                   loaded    inactive dead      Display Boot-Time Emergency Messages In Full Screen
    systemd-confext.service                                                                                                loaded    inactive dead      Merge System Configuration Images into /etc/
    systemd-firstboot.service                                                                                              loaded    inactive dead      First Boot Wizard
    systemd-fsck-root.service                                                                                              loaded    inactive dead      File System Check on Root Device
    systemd-hibernate-clear.service                                                                                        loaded    inactive dead      Clear Stale Hibernate Storage Info
    systemd-hibernate-resume.service                                                                                       loaded    inactive dead      Resume from hibernation
    systemd-hostnamed.service                                                                                              loaded    inactive dead      Hostname Service
    systemd-hwdb-update.service                                                                                            loaded    inactive dead      Rebuild Hardware Database
    systemd-initctl.service                                                                                                loaded    inactive dead      initctl Compatibility Daemon
    systemd-journal-catalog-update.service                                                                                 loaded    active   exited    Rebuild Journal Catalog
    systemd-journal-flush.service                                                                                          loaded    active   exited    Flush Journal to Persistent Storage
    systemd-journald.service                                                                                               loaded    active   running   Journal Service
    systemd-logind.service                                                                                                 loaded    active   running   User Login Management
    systemd-machine-id-commit.service                                                                                      loaded    inactive dead      Save Transient machine-id to Disk
    systemd-modules-load.service                                                                                           loaded    active   exited    Load Kernel Modules
    systemd-network-generator.service                                                                                      loaded    active   exited    Generate Network Units from Kernel Command Line
    systemd-networkd-persistent-storage.service                                                                            loaded    active   exited    Enable Persistent Storage in systemd-networkd
    systemd-networkd-wait-online.service                                                                                   masked    inactive dead      systemd-networkd-wait-online.service
    systemd-networkd.service                                                                                               loaded    active   running   Network Configuration
    systemd-oomd.service                                                                                                   not-found inactive dead      systemd-oomd.service
    systemd-pcrmachine.service                                                                                             loaded    inactive dead      TPM PCR Machine ID Measurement
    systemd-pcrphase-initrd.service                                                                                        loaded    inactive dead      TPM PCR Barrier (initrd)
    systemd-pcrphase-sysinit.service                                                                                       loaded    inactive dead      TPM PCR Barrier (Initialization)
    systemd-pcrphase.service                                                                                               loaded    inactive dead      TPM PCR Barrier (User)
    systemd-pstore.service                                                                                                 loaded    inactive dead      Platform Persistent Storage Archival
    systemd-quotacheck-root.service                                                                                        loaded    inactive dead      Root File System Quota Check
    systemd-random-seed.service                                                                                            loaded    active   exited    Load/Save OS Random Seed
    systemd-remount-fs.service                                                                                             loaded    active   exited    Remount Root and Kernel File Systems
    systemd-rfkill.service                                                                                                 loaded    inactive dead      Load/Save RF Kill Switch Status
    systemd-soft-reboot.service                                                                                            loaded    inactive dead      Reboot System Userspace
    systemd-sysctl.service                                                                                                 loaded    active   exited    Apply Kernel Variables
    systemd-sysext.service                                                                                                 loaded    inactive dead      Merge System Extension Images into /usr/ and /opt/
    systemd-sysusers.service                                                                                               loaded    active   exited    Create System Users
    systemd-tmpfiles-setup-dev-early.service                                                                               loaded    active   exited    Create Static Device Nodes in /dev gracefully
    systemd-tmpfiles-setup-dev.service                                                                                     loaded    active   exited    Create Static Device Nodes in /dev
    systemd-tmpfiles-setup.service                                                                                         loaded    active   exited    Create System Files and Directories
    systemd-tpm2-setup-early.service                                                                                       loaded    inactive dead      Early TPM SRK Setup
    systemd-tpm2-setup.service                                                                                             loaded    inactive dead      TPM SRK Setup
    systemd-udev-load-credentials.service                                                                                  loaded    active   exited    Load udev Rules from Credentials
    systemd-udev-settle.service                                                                                            loaded    active   exited    Wait for udev To Complete Device Initialization
    systemd-udev-trigger.service                                                                                           loaded    active   exited    Coldplug All udev Devices
    systemd-udevd.service                                                                                                  loaded    active   running   Rule-based Manager for Device Events and Files
    systemd-update-done.service                                                                                            loaded    active   exited    Update is Completed
    systemd-user-sessions.service                                                                                          loaded    active   exited    Permit User Sessions
    systemd-vconsole-setup.service                                                                                         not-found inactive dead      systemd-vconsole-setup.service
    user-runtime-dir@999.service                                                                                           loaded    active   exited    User Runtime Directory /run/user/999
    user@999.service                                                                                                       loaded    active   running   User Manager for UID 999
    uuidd.service                                                                                                          loaded    inactive dead      Daemon for generating UUIDs
    zfs-import-cache.service                                                                                               loaded    inactive dead      Import ZFS pools by cache file
    zfs-load-module.service                                                                                                loaded    active   exited    Install ZFS kernel module
    zfs-mount.service                                                                                                      loaded    active   exited    Mount ZFS filesystems
    zfs-share.service                                                                                                      loaded    active   exited    ZFS file system shares
    zfs-volume-wait.service                                                                                                loaded    active   exited    Wait for ZFS Volume (zvol) links in /dev
    -.slice                                                                                                                loaded    active   active    Root Slice
    system-getty.slice                                                                                                     loaded    active   active    Slice /system/getty
    system-modprobe.slice                                                                                                  loaded    active   active    Slice /system/modprobe
    system-serial\x2dgetty.slice                                                                                           loaded    active   active    Slice /system/serial-getty
    system-sshd.slice                                                                                                      loaded    inactive dead      Slice /system/sshd
    system-xfs_scrub.slice                                                                                                 loaded    active   active    xfs_scrub background service slice
    system.slice                                                                                                           loaded    active   active    System Slice
    user-999.slice                                                                                                         loaded    active   active    User Slice of UID 999
    user.slice                                                                                                             loaded    active   active    User and Session Slice
    dbus.socket                                                                                                            loaded    active   running   D-Bus System Message Bus Socket
    dm-event.socket                                                                                                        loaded    active   running   Device-mapper event daemon FIFOs
    docker.socket                                                                                                          loaded    active   running   Docker Socket for the API
    lvm2-lvmpolld.socket                                                                                                   loaded    active   listening LVM2 poll daemon socket
    netavark-dhcp-proxy.socket                                                                                             loaded    active   listening Netavark DHCP proxy socket
    sshd-unix-local.socket                                                                                                 loaded    active   listening OpenSSH Server Socket (systemd-ssh-generator, AF_UNIX Local)
    syslog.socket                                                                                                          loaded    inactive dead      Syslog Socket
    systemd-creds.socket                                                                                                   loaded    active   listening Credential Encryption/Decryption
    systemd-hostnamed.socket                                                                                               loaded    active   listening Hostname Service Socket
    systemd-initctl.socket                                                                                                 loaded    active   listening initctl Compatibility Named Pipe
    systemd-journald-audit.socket                                                                                          loaded    inactive dead      Journal Audit Socket
    systemd-journald-dev-log.socket                                                                                        loaded    active   running   Journal Socket (/dev/log)
    systemd-journald.socket                                                                                                loaded    active   running   Journal Sockets
    systemd-networkd.socket                                                                                                loaded    active   running   Network Service Netlink Socket
    systemd-pcrextend.socket                                                                                               loaded    inactive dead      TPM PCR Measurements
    systemd-pcrlock.socket                                                                                                 loaded    inactive dead      Make TPM PCR Policy
    systemd-rfkill.socket                                                                                                  loaded    active   listening Load/Save RF Kill Switch Status /dev/rfkill Watch
    systemd-sysext.socket                                                                                                  loaded    active   listening System Extension Image Management
    systemd-udevd-control.socket                                                                                           loaded    active   running   udev Control Socket
    systemd-udevd-kernel.socket                                                                                            loaded    active   running   udev Kernel Socket
    uuidd.socket                                                                                                           loaded    active   listening UUID daemon activation socket
    basic.target                                                                                                           loaded    active   active    Basic System
    blockdev@dev-disk-by\x2did-virtio\x2dbtrfs1.target                                                                     loaded    inactive dead      Block Device Preparation for /dev/disk/by-id/virtio-btrfs1
    blockdev@dev-disk-by\x2dlabel-data.target                                                                              loaded    inactive dead      Block Device Preparation for /dev/disk/by-label/data
    blockdev@dev-disk-by\x2dlabel-media.target                                                                             loaded    inactive dead      Block Device Preparation for /dev/disk/by-label/media
    blockdev@dev-disk-by\x2dlabel-photos.target                                                                            loaded    inactive dead      Block Device Preparation for /dev/disk/by-label/photos
    blockdev@dev-mapper-vg\x2dguests.target                                                                                loaded    inactive dead      Block Device Preparation for /dev/mapper/vg-guests
    blockdev@dev-md0.target                                                                                                loaded    inactive dead      Block Device Preparation for /dev/md0
    blockdev@dev-sda.target                                                                                                loaded    inactive dead      Block Device Preparation for /dev/sda
    blockdev@dev-vda.target                                                                                                loaded    inactive dead      Block Device Preparation for /dev/vda
    blockdev@dev-vg-guests.target                                                                                          loaded    inactive dead      Block Device Preparation for /dev/vg/guests
    cryptsetup-pre.target                                                                                                  not-found inactive dead      cryptsetup-pre.target
    cryptsetup.target                                                                                                      not-found inactive dead      cryptsetup.target
    emergency.target                                                                                                       loaded    inactive dead      Emergency Mode
    final.target                                                                                                           loaded    inactive dead      Late Shutdown Services
    first-boot-complete.target                                                                                             loaded    inactive dead      First Boot Complete
    getty-pre.target                                                                                                       loaded    inactive dead      Preparation for Logins
    getty.target                                                                                                           loaded    active   active    Login Prompts
    graphical.target                                                                                                       loaded    active   active    Graphical Interface
    initrd-fs.target                                                                                                       loaded    inactive dead      Initrd File Systems
    initrd-root-device.target                                                                                              loaded    inactive dead      Initrd Root Device
    initrd-root-fs.target                                                                                                  loaded    inactive dead      Initrd Root File System
    initrd-switch-root.target                                                                                              loaded    inactive dead      Switch Root
    initrd-usr-fs.target                                                                                                   loaded    inactive dead      Initrd /usr File System
    initrd.target                                                                                                          loaded    inactive dead      Initrd Default Target
    local-fs-pre.target                                                                                                    loaded    active   active    Preparation for Local File Systems
    local-fs.target                                                                                                        loaded    active   active    Local File Systems
    multi-user.target                                                                                                      loaded    active   active    Multi-User System
    network-online.target                                                                                                  loaded    active   active    Network is Online
    network-pre.target                                                                                                     loaded    active   active    Preparation for Network
    network.target                                                                                                         loaded    active   active    Network
    nss-lookup.target                                                                                                      loaded    inactive dead      Host and Network Name Lookups
    nss-user-lookup.target                                                                                                 loaded    inactive dead      User and Group Name Lookups
    paths.target                                                                                                           loaded    active   active    Path Units
    remote-cryptsetup.target                                                                                               not-found inactive dead      remote-cryptsetup.target
    remote-fs-pre.target                                                                                                   loaded    inactive dead      Preparation for Remote File Systems
    remote-fs.target                                                                                                       loaded    active   active    Remote File Systems
    rescue.target                                                                                                          loaded    inactive dead      Rescue Mode
    shutdown.target                                                                                                        loaded    inactive dead      System Shutdown
    slices.target                                                                                                          loaded    active   active    Slice Units
    sockets.target                                                                                                         loaded    active   active    Socket Units
    soft-reboot.target                                                                                                     loaded    inactive dead      Reboot System Userspace
    swap.target                                                                                                            loaded    active   active    Swaps
    sysinit.target                                                                                                         loaded    active   active    System Initialization
    time-set.target                                                                                                        loaded    inactive dead      System Time Set
    timers.target                                                                                                          loaded    active   active    Timer Units
    tpm2.target                                                                                                            loaded    inactive dead      Trusted Platform Module
    umount.target                                                                                                          loaded    inactive dead      Unmount All Filesystems
    zfs-import.target                                                                                                      loaded    active   active    ZFS pool import target
    zfs-volumes.target                                                                                                     loaded    active   active    ZFS volumes are ready
    zfs.target                                                                                                             loaded    active   active    ZFS startup target
    apt-daily-upgrade.timer                                                                                                masked    inactive dead      apt-daily-upgrade.timer
    apt-daily.timer                                                                                                        masked    inactive dead      apt-daily.timer
    dpkg-db-backup.timer                                                                                                   masked    inactive dead      dpkg-db-backup.timer
    e2scrub_all.timer                                                                                                      masked    inactive dead      e2scrub_all.timer
    fstrim.timer                                                                                                           masked    inactive dead      fstrim.timer
    logrotate.timer                                                                                                        masked    inactive dead      logrotate.timer
    systemd-tmpfiles-clean.timer                                                                                           masked    inactive dead      systemd-tmpfiles-clean.timer
    xfs_scrub_all.timer                                                                                                    masked    inactive dead      xfs_scrub_all.timer
- command: systemctl is-active docker.socket docker.service
  status: 0
  stdout: |
    active
    active
- command: sudo -n docker ps -a -q
  status: 0
  stdout: |
    766bfd1b3ea8
    f80d7a92ee86
    706880cdbdaf
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 766bfd1b3ea8 f80d7a92ee86 706880cdbdaf
  status: 0
  stdout: |
    ["/cache",0,"no","localhost:5000/app","766bfd1b3ea88848b4251945a7b82596ee5622c20e096eda6142cb01e7dbb953",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1221,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:30.778003133Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/postgres",0,"no","localhost:5000/app","f80d7a92ee8655979d80e7111f1a9978d75da0a0e86460696d2f7cf1c02bf01e",false,"","db","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1154,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:26.623142527Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/db",0,"no","localhost:5000/app","706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1091,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:22.051447051Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n docker stop nothing
  status: 1
  stderr: |
    Error response from daemon: No such container: nothing
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' cache
  status: 0
  stdout: |
    ["/cache",0,"no","localhost:5000/app","766bfd1b3ea88848b4251945a7b82596ee5622c20e096eda6142cb01e7dbb953",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1221,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:30.778003133Z","FinishedAt":"0001-01-01T00:00:00Z"}]
- command: sudo -n docker stop cache
  status: 0
  stdout: |
    cache
- command: sudo -n docker container inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' cache
  status: 0
  stdout: |
    ["/cache",0,"no","localhost:5000/app","766bfd1b3ea88848b4251945a7b82596ee5622c20e096eda6142cb01e7dbb953",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-04T16:20:30.778003133Z","FinishedAt":"2027-01-04T16:21:08.651906844Z"}]
- command: systemctl list-units --all --plain --no-legend --full
  status: 0
  stdout: |
    proc-sys-fs-binfmt_misc.automount                                                                                      loaded    active   running   Arbitrary Executable File Formats File System Automount Point
    dev-disk-by\x2ddiskseq-1.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/1
    dev-disk-by\x2ddiskseq-17.device                                                                                       loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2ddiskseq-18.device                                                                                       loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2ddiskseq-2.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/2
    dev-disk-by\x2ddiskseq-3.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/3
    dev-disk-by\x2ddiskseq-30.device                                                                                       loaded    active   plugged   /dev/disk/by-diskseq/30
    dev-disk-by\x2ddiskseq-4.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/4
    dev-disk-by\x2ddiskseq-4\x2dpart1.device                                                                               loaded    active   plugged   /dev/disk/by-diskseq/4-part1
    dev-disk-by\x2ddiskseq-4\x2dpart9.device                                                                               loaded    active   plugged   /dev/disk/by-diskseq/4-part9
    dev-disk-by\x2ddiskseq-5.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/5
    dev-disk-by\x2ddiskseq-5\x2dpart1.device                                                                               loaded    active   plugged   /dev/disk/by-diskseq/5-part1
    dev-disk-by\x2ddiskseq-5\x2dpart9.device                                                                               loaded    active   plugged   /dev/disk/by-diskseq/5-part9
    dev-disk-by\x2ddiskseq-6.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/6
    dev-disk-by\x2ddiskseq-7.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/7
    dev-disk-by\x2ddiskseq-8.device                                                                                        loaded    active   plugged   /dev/disk/by-diskseq/8
    dev-disk-by\x2did-ata\x2dQEMU_HARDDISK_sata1.device                                                                    loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2did-ata\x2dQEMU_HARDDISK_sata2.device                                                                    loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2did-dm\x2dname\x2dvg\x2dguests.device                                                                    loaded    active   plugged   /dev/disk/by-id/dm-name-vg-guests
    dev-disk-by\x2did-dm\x2duuid\x2dLVM\x2ddJxfUe2nL8g0oky2235hCD5viM2FDf4dfwhVnkHQTC1JYuhLsxdPasSH1Fpc6tPB.device         loaded    active   plugged   /dev/disk/by-id/dm-uuid-LVM-dJxfUe2nL8g0oky2235hCD5viM2FDf4dfwhVnkHQTC1JYuhLsxdPasSH1Fpc6tPB
    dev-disk-by\x2did-lvm\x2dpv\x2duuid\x2dmPxudF\x2duMco\x2d9ivN\x2dwW1J\x2dIFMc\x2dpaj7\x2dKiZ4FB.device                 loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2did-md\x2dname\x2dany:0.device                                                                           loaded    active   plugged   /dev/disk/by-id/md-name-any:0
    dev-disk-by\x2did-md\x2duuid\x2d3fff7dab:21894dd0:1a9f0bc9:bca5f618.device                                             loaded    active   plugged   /dev/disk/by-id/md-uuid-3fff7dab:21894dd0:1a9f0bc9:bca5f618
    dev-disk-by\x2did-virtio\x2dbtrfs1.device                                                                              loaded    active   plugged   /dev/disk/by-id/virtio-btrfs1
    dev-disk-by\x2did-virtio\x2dbtrfs2.device                                                                              loaded    active   plugged   /dev/disk/by-id/virtio-btrfs2
    dev-disk-by\x2did-virtio\x2draid1.device                                                                               loaded    active   plugged   /dev/disk/by-id/virtio-raid1
    dev-disk-by\x2did-virtio\x2draid2.device                                                                               loaded    active   plugged   /dev/disk/by-id/virtio-raid2
    dev-disk-by\x2did-virtio\x2droot.device                                                                                loaded    active   plugged   /dev/disk/by-id/virtio-root
    dev-disk-by\x2did-virtio\x2dspare.device                                                                               loaded    active   plugged   /dev/disk/by-id/virtio-spare
    dev-disk-by\x2did-virtio\x2dzfs1.device                                                                                loaded    active   plugged   /dev/disk/by-id/virtio-zfs1
    dev-disk-by\x2did-virtio\x2dzfs1\x2dpart1.device                                                                       loaded    active   plugged   /dev/disk/by-id/virtio-zfs1-part1
    dev-disk-by\x2did-virtio\x2dzfs1\x2dpart9.device                                                                       loaded    active   plugged   /dev/disk/by-id/virtio-zfs1-part9
    dev-disk-by\x2did-virtio\x2dzfs2.device                                                                                loaded    active   plugged   /dev/disk/by-id/virtio-zfs2
    dev-disk-by\x2did-virtio\x2dzfs2\x2dpart1.device                                                                       loaded    active   plugged   /dev/disk/by-id/virtio-zfs2-part1
    dev-disk-by\x2did-virtio\x2dzfs2\x2dpart9.device                                                                       loaded    active   plugged   /dev/disk/by-id/virtio-zfs2-part9
    dev-disk-by\x2dlabel-data.device                                                                                       loaded    active   plugged   /dev/disk/by-label/data
    dev-disk-by\x2dlabel-media.device                                                                                      loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2dlabel-photos.device                                                                                     loaded    active   plugged   /dev/disk/by-label/photos
    dev-disk-by\x2dlabel-tank.device                                                                                       loaded    active   plugged   /dev/disk/by-label/tank
    dev-disk-by\x2dpartlabel-zfs\x2d1f53da27eb0c358d.device                                                                loaded    active   plugged   /dev/disk/by-partlabel/zfs-1f53da27eb0c358d
    dev-disk-by\x2dpartlabel-zfs\x2d8f02c5ff137bee4c.device                                                                loaded    active   plugged   /dev/disk/by-partlabel/zfs-8f02c5ff137bee4c
    dev-disk-by\x2dpartuuid-0b784b5b\x2d0802\x2d6f4c\x2dbea6\x2ddc38a3cd2a5f.device                                        loaded    active   plugged   /dev/disk/by-partuuid/0b784b5b-0802-6f4c-bea6-dc38a3cd2a5f
    dev-disk-by\x2dpartuuid-4fe93880\x2d7888\x2dee4d\x2db0d4\x2d05c12f3014a6.device                                        loaded    active   plugged   /dev/disk/by-partuuid/4fe93880-7888-ee4d-b0d4-05c12f3014a6
    dev-disk-by\x2dpartuuid-539953b7\x2d4736\x2d7f4c\x2d9b21\x2d974dc5a9168e.device                                        loaded    active   plugged   /dev/disk/by-partuuid/539953b7-4736-7f4c-9b21-974dc5a9168e
    dev-disk-by\x2dpartuuid-cb611558\x2d258d\x2dad4d\x2da286\x2dd87cb1a60cbd.device                                        loaded    active   plugged   /dev/disk/by-partuuid/cb611558-258d-ad4d-a286-d87cb1a60cbd
    dev-disk-by\x2dpath-pci\x2d0000:00:04.0\x2data\x2d1.0.device                                                           loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2dpath-pci\x2d0000:00:04.0\x2data\x2d1.device                                                             loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2dpath-pci\x2d0000:00:04.0\x2data\x2d2.0.device                                                           loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2dpath-pci\x2d0000:00:04.0\x2data\x2d2.device                                                             loaded    active   plugged   QEMU_HARDDISK
    dev-disk-by\x2dpath-pci\x2d0000:00:05.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:05.0
    dev-disk-by\x2dpath-pci\x2d0000:00:06.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:06.0
    dev-disk-by\x2dpath-pci\x2d0000:00:07.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:07.0
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dlabel-tank.device                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-label/tank
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartlabel-zfs\x2d1f53da27eb0c358d.device                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partlabel/zfs-1f53da27eb0c358d
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartnum-1.device                                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partnum/1
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartnum-9.device                                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partnum/9
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartuuid-539953b7\x2d4736\x2d7f4c\x2d9b21\x2d974dc5a9168e.device loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partuuid/539953b7-4736-7f4c-9b21-974dc5a9168e
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2dpartuuid-cb611558\x2d258d\x2dad4d\x2da286\x2dd87cb1a60cbd.device loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-partuuid/cb611558-258d-ad4d-a286-d87cb1a60cbd
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart-by\x2duuid-17920719357997065793.device                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part/by-uuid/17920719357997065793
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart1.device                                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part1
    dev-disk-by\x2dpath-pci\x2d0000:00:08.0\x2dpart9.device                                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:08.0-part9
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dlabel-tank.device                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-label/tank
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartlabel-zfs\x2d8f02c5ff137bee4c.device                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partlabel/zfs-8f02c5ff137bee4c
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartnum-1.device                                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partnum/1
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartnum-9.device                                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partnum/9
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartuuid-0b784b5b\x2d0802\x2d6f4c\x2dbea6\x2ddc38a3cd2a5f.device loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partuuid/0b784b5b-0802-6f4c-bea6-dc38a3cd2a5f
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2dpartuuid-4fe93880\x2d7888\x2dee4d\x2db0d4\x2d05c12f3014a6.device loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-partuuid/4fe93880-7888-ee4d-b0d4-05c12f3014a6
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart-by\x2duuid-17920719357997065793.device                                 loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part/by-uuid/17920719357997065793
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart1.device                                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part1
    dev-disk-by\x2dpath-pci\x2d0000:00:09.0\x2dpart9.device                                                                loaded    active   plugged   /dev/disk/by-path/pci-0000:00:09.0-part9
    dev-disk-by\x2dpath-pci\x2d0000:00:0a.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:0a.0
    dev-disk-by\x2dpath-pci\x2d0000:00:0b.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:0b.0
    dev-disk-by\x2dpath-pci\x2d0000:00:0c.0.device                                                                         loaded    active   plugged   /dev/disk/by-path/pci-0000:00:0c.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:05.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:05.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:06.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:06.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:07.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:07.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:08.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:08.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:08.0\x2dpart1.device                                                      loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:08.0-part1
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:08.0\x2dpart9.device                                                      loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:08.0-part9
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:09.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:09.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:09.0\x2dpart1.device                                                      loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:09.0-part1
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:09.0\x2dpart9.device                                                      loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:09.0-part9
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:0a.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:0a.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:0b.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:0b.0
    dev-disk-by\x2dpath-virtio\x2dpci\x2d0000:00:0c.0.device                                                               loaded    active   plugged   /dev/disk/by-path/virtio-pci-0000:00:0c.0
    dev-disk-by\x2duuid-17920719357997065793.device                                                                        loaded    active   plugged   /dev/disk/by-uuid/17920719357997065793
    dev-disk-by\x2duuid-40249e5c\x2d5e29\x2d4fae\x2dbca9\x2d1805c48e3460.device                                            loaded    active   plugged   QEMU_HARDDISK media
    dev-disk-by\x2duuid-59de13e7\x2da4e8\x2d4f00\x2d88a7\x2d90aac5314835.device                                            loaded    active   plugged   /dev/disk/by-uuid/59de13e7-a4e8-4f00-88a7-90aac5314835
    dev-disk-by\x2duuid-721f7b0a\x2d6697\x2d4549\x2d8b18\x2df914e6af1a53.device                                            loaded    active   plugged   /dev/disk/by-uuid/721f7b0a-6697-4549-8b18-f914e6af1a53
    dev-disk-by\x2duuid-86aa3f6b\x2dd376\x2d4f6e\x2dbd88\x2dc6dac6bad721.device                                            loaded    active   plugged   /dev/disk/by-uuid/86aa3f6b-d376-4f6e-bd88-c6dac6bad721
    dev-disk-by\x2duuid-f3dffeef\x2d4f7e\x2d49a1\x2dbcfd\x2dad9586e33bde.device                                            loaded    active   plugged   /dev/disk/by-uuid/f3dffeef-4f7e-49a1-bcfd-ad9586e33bde
    dev-dm\x2d4.device                                                                                                     loaded    active   plugged   /dev/dm-4
    dev-mapper-vg\x2dguests.device                                                                                         loaded    active   plugged   /dev/mapper/vg-guests
    dev-md0.device                                                                                                         loaded    active   plugged   /dev/md0
    dev-rfkill.device                                                                                                      loaded    active   plugged   /dev/rfkill
    dev-sda.device                                                                                                         loaded    active   plugged   QEMU_HARDDISK media
    dev-sdb.device                                                                                                         loaded    active   plugged   QEMU_HARDDISK
    dev-tpmrm0.device                                                                                                      loaded    inactive dead      /dev/tpmrm0
    dev-ttyS0.device                                                                                                       loaded    active   plugged   /dev/ttyS0
    dev-ttyS1.device                                                                                                       loaded    active   plugged   /dev/ttyS1
    dev-ttyS2.device                                                                                                       loaded    active   plugged   /dev/ttyS2
    dev-ttyS3.device                                                                                                       loaded    active   plugged   /dev/ttyS3
    dev-vda.device                                                                                                         loaded    active   plugged   /dev/vda
    dev-vdb.device                                                                                                         loaded    active   plugged   /dev/vdb
    dev-vdc.device                                                                                                         loaded    active   plugged   /dev/vdc
    dev-vdd.device                                                                                                         loaded    active   plugged   /dev/vdd
    dev-vdd1.device                                                                                                        loaded    active   plugged   /dev/vdd1
    dev-vdd9.device                                                                                                        loaded    active   plugged   /dev/vdd9
    dev-vde.device                                                                                                         loaded    active   plugged   /dev/vde
    dev-vde1.device                                                                                                        loaded    active   plugged   /dev/vde1
    dev-vde9.device                                                                                                        loaded    active   plugged   /dev/vde9
    dev-vdf.device                                                                                                         loaded    active   plugged   /dev/vdf
    dev-vdg.device                                                                                                         loaded    active   plugged   /dev/vdg
    dev-vdh.device                                                                                                         loaded    active   plugged   /dev/vdh
    dev-vg-guests.device                                                                                                   loaded    active   plugged   /dev/vg/guests
    sys-devices-pci0000:00-0000:00:03.0-virtio1-net-ens3.device                                                            loaded    active   plugged   Virtio network device
    sys-devices-pci0000:00-0000:00:04.0-ata3-host2-target2:0:0-2:0:0:0-block-sda.device                                    loaded    active   plugged   QEMU_HARDDISK media
    sys-devices-pci0000:00-0000:00:04.0-ata4-host3-target3:0:0-3:0:0:0-block-sdb.device                                    loaded    active   plugged   QEMU_HARDDISK
    sys-devices-pci0000:00-0000:00:05.0-virtio2-block-vda.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:05.0/virtio2/block/vda
    sys-devices-pci0000:00-0000:00:06.0-virtio3-block-vdb.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:06.0/virtio3/block/vdb
    sys-devices-pci0000:00-0000:00:07.0-virtio4-block-vdc.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:07.0/virtio4/block/vdc
    sys-devices-pci0000:00-0000:00:08.0-virtio5-block-vdd-vdd1.device                                                      loaded    active   plugged   /sys/devices/pci0000:00/0000:00:08.0/virtio5/block/vdd/vdd1
    sys-devices-pci0000:00-0000:00:08.0-virtio5-block-vdd-vdd9.device                                                      loaded    active   plugged   /sys/devices/pci0000:00/0000:00:08.0/virtio5/block/vdd/vdd9
    sys-devices-pci0000:00-0000:00:08.0-virtio5-block-vdd.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:08.0/virtio5/block/vdd
    sys-devices-pci0000:00-0000:00:09.0-virtio6-block-vde-vde1.device                                                      loaded    active   plugged   /sys/devices/pci0000:00/0000:00:09.0/virtio6/block/vde/vde1
    sys-devices-pci0000:00-0000:00:09.0-virtio6-block-vde-vde9.device                                                      loaded    active   plugged   /sys/devices/pci0000:00/0000:00:09.0/virtio6/block/vde/vde9
    sys-devices-pci0000:00-0000:00:09.0-virtio6-block-vde.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:09.0/virtio6/block/vde
    sys-devices-pci0000:00-0000:00:0a.0-virtio7-block-vdf.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:0a.0/virtio7/block/vdf
    sys-devices-pci0000:00-0000:00:0b.0-virtio8-block-vdg.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:0b.0/virtio8/block/vdg
    sys-devices-pci0000:00-0000:00:0c.0-virtio9-block-vdh.device                                                           loaded    active   plugged   /sys/devices/pci0000:00/0000:00:0c.0/virtio9/block/vdh
    sys-devices-platform-serial8250-serial8250:0-serial8250:0.1-tty-ttyS1.device                                           loaded    active   plugged   /sys/devices/platform/serial8250/serial8250:0/serial8250:0.1/tty/ttyS1
    sys-devices-platform-serial8250-serial8250:0-serial8250:0.2-tty-ttyS2.device                                           loaded    active   plugged   /sys/devices/platform/serial8250/serial8250:0/serial8250:0.2/tty/ttyS2
    sys-devices-platform-serial8250-serial8250:0-serial8250:0.3-tty-ttyS3.device                                           loaded    active   plugged   /sys/devices/platform/serial8250/serial8250:0/serial8250:0.3/tty/ttyS3
    sys-devices-pnp0-00:03-00:03:0-00:03:0.0-tty-ttyS0.device                                                              loaded    active   plugged   /sys/devices/pnp0/00:03/00:03:0/00:03:0.0/tty/ttyS0
    sys-devices-virtual-block-dm\x2d4.device                                                                               loaded    active   plugged   /sys/devices/virtual/block/dm-4
    sys-devices-virtual-block-md0.device                                                                                   loaded    active   plugged   /sys/devices/virtual/block/md0
    sys-devices-virtual-misc-rfkill.device                                                                                 loaded    active   plugged   /sys/devices/virtual/misc/rfkill
    sys-devices-virtual-net-docker0.device                                                                                 loaded    active   plugged   /sys/devices/virtual/net/docker0
    sys-module-configfs.device                                                                                             loaded    active   plugged   /sys/module/configfs
    sys-module-fuse.device                                                                                                 loaded    active   plugged   /sys/module/fuse
    sys-subsystem-net-devices-docker0.device                                                                               loaded    active   plugged   /sys/subsystem/net/devices/docker0
    sys-subsystem-net-devices-ens3.device                                                                                  loaded    active   plugged   Virtio network device
    -.mount                                                                                                                loaded    active   mounted   Root Mount
    dev-hugepages.mount                                                                                                    loaded    active   mounted   Huge Pages File System
    dev-mqueue.mount                                                                                                       loaded    active   mounted   POSIX Message Queue File System
    home.mount                                                                                                             not-found inactive dead      home.mount
    proc-sys-fs-binfmt_misc.mount                                                                                          loaded    active   mounted   Arbitrary Executable File Formats File System
    run-docker-netns-d95afd99804e.mount                                                                                    loaded    active   mounted   /run/docker/netns/d95afd99804e
    run-docker-netns-f75b6ff5b4e9.mount                                                                                    loaded    active   mounted   /run/docker/netns/f75b6ff5b4e9
    run-lock.mount                                                                                                         loaded    active   mounted   Legacy Locks Directory /run/lock
    run-user-999.mount                                                                                                     loaded    active   mounted   /run/user/999
    srv-data.mount                                                                                                         loaded    active   mounted   /srv/data
    srv-guests.mount                                                                                                       loaded    active   mounted   /srv/guests
    srv-media.mount                                                                                                        loaded    active   mounted   /srv/media
    srv-photos.mount                                                                                                       loaded    active   mounted   /srv/photos
    sys-fs-fuse-connections.mount                                                                                          loaded    active   mounted   FUSE Control File System
    sys-kernel-config.mount                                                                                                loaded    active   mounted   Kernel Configuration File System
    sys-kernel-debug.mount                                                                                                 loaded    active   mounted   Kernel Debug File System
    sys-kernel-tracing.mount                                                                                               loaded    active   mounted   Kernel Trace File System
    tank.mount                                                                                                             loaded    active   mounted   /tank
    tmp.mount                                                                                                              loaded    active   mounted   Temporary Directory /tmp
    var-lib-docker-overlay2-28606943e67954a02634ef17785b3a8d43acd0628d3da510df616fea9ebddd55-merged.mount                  loaded    active   mounted   /var/lib/docker/overlay2/28606943e67954a02634ef17785b3a8d43acd0628d3da510df616fea9ebddd55/merged
    var-lib-docker-overlay2-83dca506f4a97b85e5b9f8e031fb26803d2816545ee37b51c1ee332cc36c5d05-merged.mount                  loaded    active   mounted   /var/lib/docker/overlay2/83dca506f4a97b85e5b9f8e031fb26803d2816545ee37b51c1ee332cc36c5d05/merged
    systemd-ask-password-console.path                                                                                      loaded    active   waiting   Dispatch Password Requests to Console Directory Watch
    systemd-ask-password-wall.path                                                                                         loaded    active   waiting   Forward Password Requests to Wall Directory Watch
    docker-706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb.scope                                          loaded    active   running   libcontainer container 706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb
    docker-f80d7a92ee8655979d80e7111f1a9978d75da0a0e86460696d2f7cf1c02bf01e.scope                                          loaded    active   running   libcontainer container f80d7a92ee8655979d80e7111f1a9978d75da0a0e86460696d2f7cf1c02bf01e
    init.scope                                                                                                             loaded    active   running   System and Service Manager
    session-3.scope                                                                                                        loaded    active   running   Session 3 of User labhand
    auditd.service                                                                                                         not-found inactive dead      auditd.service
    blk-availability.service                                                                                               loaded    active   exited    Availability of block devices
    containerd.service                                                                                                     loaded    active   running   containerd container runtime
    dbus.service                                                                                                           loaded    active   running   D-Bus System Message Bus
    display-manager.service                                                                                                not-found inactive dead      display-manager.service
    dm-event.service                                                                                                       loaded    active   running   Device-mapper event daemon
    docker-registry.service                                                                                                loaded    active   running   the Docker toolset to pack, ship, store, and deliver content
    docker.service                                                                                                         loaded    active   running   Docker Application Container Engine
    dracut-mount.service                                                                                                   not-found inactive dead      dracut-mount.service
    e2scrub_reap.service                                                                                                   loaded    inactive dead      Remove Stale Online ext4 Metadata Check Snapshots
    emergency.service                                                                                                      loaded    inactive dead      Emergency Shell
    fcoe.service                                                                                                           not-found inactive dead      fcoe.service
    firewalld.service                                                                                                      not-found inactive dead      firewalld.service
    getty-static.service                                                                                                   loaded    inactive dead      getty on tty2-tty6 if dbus and logind are not available
    getty@tty1.service                                                                                                     loaded    active   running   Getty on tty1
    initrd-cleanup.service                                                                                                 loaded    inactive dead      Cleaning Up and Shutting Down Daemons
    initrd-parse-etc.service                                                                                               loaded    inactive dead      Mountpoints Configured in the Real Root
    initrd-switch-root.service                                                                                             loaded    inactive dead      Switch Root
    initrd-udevadm-cleanup-db.service                                                                                      loaded    inactive dead      Cleanup udev Database
    iscsi-shutdown.service                                                                                                 not-found inactive dead      iscsi-shutdown.service
    iscsi.service                                                                                                          not-found inactive dead      iscsi.service
    iscsid.service                                                                                                         not-found inactive dead      iscsid.service
    kmod-static-nodes.service                                                                                              loaded    active   exited    Create List of Static Device Nodes
    ldconfig.service                                                                                                       loaded    active   exited    Rebuild Dynamic Linker Cache
    lvm2-lvmpolld.service                                                                                                  loaded    inactive dead      LVM2 poll daemon
    lvm2-monitor.service                                                                                                   loaded    active   exited    Monitoring of LVM2 mirrors, snapshots etc. using dmeventd or progress polling
    mdmonitor.service                                                                                                      masked    inactive dead      mdmonitor.service
    modprobe@configfs.service                                                                                              loaded    inactive dead      Load Kernel Module configfs
    modprobe@drm.service                                                                                                   loaded    inactive dead      Load Kernel Module drm
    modprobe@efi_pstore.service                                                                                            loaded    inactive dead      Load Kernel Module efi_pstore
    modprobe@fuse.service                                                                                                  loaded    inactive dead      Load Kernel Module fuse
    modprobe@nvme_fabrics.service                                                                                          loaded    inactive dead      Load Kernel Module nvme_fabrics
    multipathd.service                                                                                                     not-found inactive dead      multipathd.service
    netavark-dhcp-proxy.service                                                                                            loaded    inactive dead      Netavark DHCP proxy service
    nfs-kernel-server.service                                                                                              not-found inactive dead      nfs-kernel-server.service
    nfs-server.service                                                                                                     not-found inactive dead      nfs-server.service
    nginx.service                                                                                                          loaded    active   running   A high performance web server and a reverse proxy server
    nvmefc-boot-connections.service                                                                                        loaded    inactive dead      Auto-connect to subsystems on FC-NVME devices found during boot
    nvmf-autoconnect.service                                                                                               loaded    inactive dead      Connect NVMe-oF subsystems automatically during boot
    plymouth-quit-wait.service                                                                                             not-found inactive dead      plymouth-quit-wait.service
    plymouth-start.service                                                                                                 not-found inactive dead      plymouth-start.service
    rbdmap.service                                                                                                         not-found inactive dead      rbdmap.service
    rc-local.service                                                                                                       loaded    inactive dead      /etc/rc.local Compatibility
    rescue.service                                                                                                         loaded    inactive dead      Rescue Shell
    rpc-statd-notify.service                                                                                               not-found inactive dead      rpc-statd-notify.service
    serial-getty@ttyS0.service                                                                                             loaded    active   running   Serial Getty on ttyS0
    smartmontools.service                                                                                                  masked    inactive dead      smartmontools.service
    smb.service                                                                                                            not-found inactive dead      smb.service
    ssh-for-tests.service                                                                                                  loaded    active   running   ssh-for-tests.service
    ssh.service                                                                                                            loaded    active   running   OpenBSD Secure Shell server
    sshd-keygen.service                                                                                                    loaded    inactive dead      Generate sshd host keys on first boot
    sshd@sshd-keygen.service                                                                                               loaded    inactive dead      OpenBSD Secure Shell server per-connection daemon
    syslog.service                                                                                                         not-found inactive dead      syslog.service
    systemd-ask-password-console.service                                                                                   loaded    inactive dead      Dispatch Password Requests to Console
    systemd-ask-password-wall.service                                                                                      loaded    inactive dead      Forward Password Requests to Wall
    systemd-battery-check.service                                                                                          loaded    inactive dead      Check battery level during early boot
    systemd-binfmt.service                                                                                                 loaded    active   exited    Set Up Additional Binary Formats
    systemd-bsod.service                                                                                                   loaded    inactive dead      Display Boot-Time Emergency Messages In Full Screen
    systemd-confext.service                                                                                                loaded    inactive dead      Merge System Configuration Images into /etc/
    systemd-firstboot.service                                                                                              loaded    inactive dead      First Boot Wizard
    systemd-fsck-root.service                                                                                              loaded    inactive dead      File System Check on Root Device
    systemd-hibernate-clear.service                                                                                        loaded    inactive dead      Clear Stale Hibernate Storage Info
    systemd-hibernate-resume.service                                                                                       loaded    inactive dead      Resume from hibernation
    systemd-hostnamed.service                                                                                              loaded    inactive dead      Hostname Service
    systemd-hwdb-update.service                                                                                            loaded    inactive dead      Rebuild Hardware Database
    systemd-initctl.service                                                                                                loaded    inactive dead      initctl Compatibility Daemon
    systemd-journal-catalog-update.service                                                                                 loaded    active   exited    Rebuild Journal Catalog
    systemd-journal-flush.service                                                                                          loaded    active   exited    Flush Journal to Persistent Storage
    systemd-journald.service                                                                                               loaded    active   running   Journal Service
    systemd-logind.service                                                                                                 loaded    active   running   User Login Management
    systemd-machine-id-commit.service                                                                                      loaded    inactive dead      Save Transient machine-id to Disk
    systemd-modules-load.service                                                                                           loaded    active   exited    Load Kernel Modules
    systemd-network-generator.service                                                                                      loaded    active   exited    Generate Network Units from Kernel Command Line
    systemd-networkd-persistent-storage.service                                                                            loaded    active   exited    Enable Persistent Storage in systemd-networkd
    systemd-networkd-wait-online.service                                                                                   masked    inactive dead      systemd-networkd-wait-online.service
    systemd-networkd.service                                                                                               loaded    active   running   Network Configuration
    systemd-oomd.service                                                                                                   not-found inactive dead      systemd-oomd.service
    systemd-pcrmachine.service                                                                                             loaded    inactive dead      TPM PCR Machine ID Measurement
    systemd-pcrphase-initrd.service                                                                                        loaded    inactive dead      TPM PCR Barrier (initrd)
    systemd-pcrphase-sysinit.service                                                                                       loaded    inactive dead      TPM PCR Barrier (Initialization)
    systemd-pcrphase.service                                                                                               loaded    inactive dead      TPM PCR Barrier (User)
    systemd-pstore.service                                                                                                 loaded    inactive dead      Platform Persistent Storage Archival
    systemd-quotacheck-root.service                                                                                        loaded    inactive dead      Root File System Quota Check
    systemd-random-seed.service                                                                                            loaded    active   exited    Load/Save OS Random Seed
    systemd-remount-fs.service                                                                                             loaded    active   exited    Remount Root and Kernel File Systems
    systemd-rfkill.service                                                                                                 loaded    inactive dead      Load/Save RF Kill Switch Status
    systemd-soft-reboot.service                                                                                            loaded    inactive dead      Reboot System Userspace
    systemd-sysctl.service                                                                                                 loaded    active   exited    Apply Kernel Variables
    systemd-sysext.service                                                                                                 loaded    inactive dead      Merge System Extension Images into /usr/ and /opt/
    systemd-sysusers.service                                                                                               loaded    active   exited    Create System Users
    systemd-tmpfiles-setup-dev-early.service                                                                               loaded    active   exited    Create Static Device Nodes in /dev gracefully
    systemd-tmpfiles-setup-dev.service                                                                                     loaded    active   exited    Create Static Device Nodes in /dev
    systemd-tmpfiles-setup.service                                                                                         loaded    active   exited    Create System Files and Directories
    systemd-tpm2-setup-early.service                                                                                       loaded    inactive dead      Early TPM SRK Setup
    systemd-tpm2-setup.service                                                                                             loaded    inactive dead      TPM SRK Setup
    systemd-udev-load-credentials.service                                                                                  loaded    active   exited    Load udev Rules from Credentials
    systemd-udev-settle.service                                                                                            loaded    active   exited    Wait for udev To Complete Device Initialization
    systemd-udev-trigger.service                                                                                           loaded    active   exited    Coldplug All udev Devices
    systemd-udevd.service                                                                                                  loaded    active   running   Rule-based Manager for Device Events and Files
    systemd-update-done.service                                                                                            loaded    active   exited    Update is Completed
    systemd-user-sessions.service                                                                                          loaded    active   exited    Permit User Sessions
    systemd-vconsole-setup.service                                                                                         not-found inactive dead      systemd-vconsole-setup.service
    user-runtime-dir@999.service                                                                                           loaded    active   exited    User Runtime Directory /run/user/999
    user@999.service                                                                                                       loaded    active   running   User Manager for UID 999
    uuidd.service                                                                                                          loaded    inactive dead      Daemon for generating UUIDs
    zfs-import-cache.service                                                                                               loaded    inactive dead      Import ZFS pools by cache file
    zfs-load-module.service                                                                                                loaded    active   exited    Install ZFS kernel module
    zfs-mount.service                                                                                                      loaded    active   exited    Mount ZFS filesystems
    zfs-share.service                                                                                                      loaded    active   exited    ZFS file system shares
    zfs-volume-wait.service                                                                                                loaded    active   exited    Wait for ZFS Volume (zvol) links in /dev
    -.slice                                                                                                                loaded    active   active    Root Slice
    system-getty.slice                                                                                                     loaded    active   active    Slice /system/getty
    system-modprobe.slice                                                                                                  loaded    active   active    Slice /system/modprobe
    system-serial\x2dgetty.slice                                                                                           loaded    active   active    Slice /system/serial-getty
    system-sshd.slice                                                                                                      loaded    inactive dead      Slice /system/sshd
    system-xfs_scrub.slice                                                                                                 loaded    active   active    xfs_scrub background service slice
    system.slice                                                                                                           loaded    active   active    System Slice
    user-999.slice                                                                                                         loaded    active   active    User Slice of UID 999
    user.slice                                                                                                             loaded    active   active    User and Session Slice
    dbus.socket                                                                                                            loaded    active   running   D-Bus System Message Bus Socket
    dm-event.socket                                                                                                        loaded    active   running   Device-mapper event daemon FIFOs
    docker.socket                                                                                                          loaded    active   running   Docker Socket for the API
    lvm2-lvmpolld.socket                                                                                                   loaded    active   listening LVM2 poll daemon socket
    netavark-dhcp-proxy.socket                                                                                             loaded    active   listening Netavark DHCP proxy socket
    sshd-unix-local.socket                                                                                                 loaded    active   listening OpenSSH Server Socket (systemd-ssh-generator, AF_UNIX Local)
    syslog.socket                                                                                                          loaded    inactive dead      Syslog Socket
    systemd-creds.socket                                                                                                   loaded    active   listening Credential Encryption/Decryption
    systemd-hostnamed.socket                                                                                               loaded    active   listening Hostname Service Socket
    systemd-initctl.socket                                                                                                 loaded    active   listening initctl Compatibility Named Pipe
    systemd-journald-audit.socket                                                                                          loaded    inactive dead      Journal Audit Socket
    systemd-journald-dev-log.socket                                                                                        loaded    active   running   Journal Socket (/dev/log)
    systemd-journald.socket                                                                                                loaded    active   running   Journal Sockets
    systemd-networkd.socket                                                                                                loaded    active   running   Network Service Netlink Socket
    systemd-pcrextend.socket                                                                                               loaded    inactive dead      TPM PCR Measurements
    systemd-pcrlock.socket                                                                                                 loaded    inactive dead      Make TPM PCR Policy
    systemd-rfkill.socket                                                                                                  loaded    active   listening Load/Save RF Kill Switch Status /dev/rfkill Watch
    systemd-sysext.socket                                                                                                  loaded    active   listening System Extension Image Management
    systemd-udevd-control.socket                                                                                           loaded    active   running   udev Control Socket
    systemd-udevd-kernel.socket                                                                                            loaded    active   running   udev Kernel Socket
    uuidd.socket                                                                                                           loaded    active   listening UUID daemon activation socket
    basic.target                                                                                                           loaded    active   active    Basic System
    blockdev@dev-disk-by\x2did-virtio\x2dbtrfs1.target                                                                     loaded    inactive dead      Block Device Preparation for /dev/disk/by-id/virtio-btrfs1
    blockdev@dev-disk-by\x2dlabel-data.target                                                                              loaded    inactive dead      Block Device Preparation for /dev/disk/by-label/data
    blockdev@dev-disk-by\x2dlabel-media.target                                                                             loaded    inactive dead      Block Device Preparation for /dev/disk/by-label/media
    blockdev@dev-disk-by\x2dlabel-photos.target                                                                            loaded    inactive dead      Block Device Preparation for /dev/disk/by-label/photos
    blockdev@dev-mapper-vg\x2dguests.target                                                                                loaded    inactive dead      Block Device Preparation for /dev/mapper/vg-guests
    blockdev@dev-md0.target                                                                                                loaded    inactive dead      Block Device Preparation for /dev/md0
    blockdev@dev-sda.target                                                                                                loaded    inactive dead      Block Device Preparation for /dev/sda
    blockdev@dev-vda.target                                                                                                loaded    inactive dead      Block Device Preparation for /dev/vda
    blockdev@dev-vg-guests.target                                                                                          loaded    inactive dead      Block Device Preparation for /dev/vg/guests
    cryptsetup-pre.target                                                                                                  not-found inactive dead      cryptsetup-pre.target
    cryptsetup.target                                                                                                      not-found inactive dead      cryptsetup.target
    emergency.target                                                                                                       loaded    inactive dead      Emergency Mode
    final.target                                                                                                           loaded    inactive dead      Late Shutdown Services
    first-boot-complete.target                                                                                             loaded    inactive dead      First Boot Complete
    getty-pre.target                                                                                                       loaded    inactive dead      Preparation for Logins
    getty.target                                                                                                           loaded    active   active    Login Prompts
    graphical.target                                                                                                       loaded    active   active    Graphical Interface
    initrd-fs.target                                                                                                       loaded    inactive dead      Initrd File Systems
    initrd-root-device.target                                                                                              loaded    inactive dead      Initrd Root Device
    initrd-root-fs.target                                                                                                  loaded    inactive dead      Initrd Root File System
    initrd-switch-root.target                                                                                              loaded    inactive dead      Switch Root
    initrd-usr-fs.target                                                                                                   loaded    inactive dead      Initrd /usr File System
    initrd.target                                                                                                          loaded    inactive dead      Initrd Default Target
    local-fs-pre.target                                                                                                    loaded    active   active    Preparation for Local File Systems
    local-fs.target                                                                                                        loaded    active   active    Local File Systems
    multi-user.target                                                                                                      loaded    active   active    Multi-User System
    network-online.target                                                                                                  loaded    active   active    Network is Online
    network-pre.target                                                                                                     loaded    active   active    Preparation for Network
    network.target                                                                                                         loaded    active   active    Network
    nss-lookup.target                                                                                                      loaded    inactive dead      Host and Network Name Lookups
    nss-user-lookup.target                                                                                                 loaded    inactive dead      User and Group Name Lookups
    paths.target                                                                                                           loaded    active   active    Path Units
    remote-cryptsetup.target                                                                                               not-found inactive dead      remote-cryptsetup.target
    remote-fs-pre.target                                                                                                   loaded    inactive dead      Preparation for Remote File Systems
    remote-fs.target                                                                                                       loaded    active   active    Remote File Systems
    rescue.target                                                                                                          loaded    inactive dead      Rescue Mode
    shutdown.target                                                                                                        loaded    inactive dead      System Shutdown
    slices.target                                                                                                          loaded    active   active    Slice Units
    sockets.target                                                                                                         loaded    active   active    Socket Units
    soft-reboot.target                                                                                                     loaded    inactive dead      Reboot System Userspace
    swap.target                                                                                                            loaded    active   active    Swaps
    sysinit.target                                                                                                         loaded    active   active    System Initialization
    time-set.target                                                                                                        loaded    inactive dead      System Time Set
    timers.target                                                                                                          loaded    active   active    Timer Units
    tpm2.target                                                                                                            loaded    inactive dead      Trusted Platform Module
    umount.target                                                                                                          loaded    inactive dead      Unmount All Filesystems
    zfs-import.target                                                                                                      loaded    active   active    ZFS pool import target
    zfs-volumes.target                                                                                                     loaded    active   active    ZFS volumes are ready
    zfs.target                                                                                                             loaded    active   active    ZFS startup target
    apt-daily-upgrade.timer                                                                                                masked    inactive dead      apt-daily-upgrade.timer
    apt-daily.timer                                                                                                        masked    inactive dead      apt-daily.timer
    dpkg-db-backup.timer                                                                                                   masked    inactive dead      dpkg-db-backup.timer
    e2scrub_all.timer                                                                                                      masked    inactive dead      e2scrub_all.timer
    fstrim.timer                                                                                                           masked    inactive dead      fstrim.timer
    logrotate.timer                                                                                                        masked    inactive dead      logrotate.timer
    systemd-tmpfiles-clean.timer                                                                                           masked    inactive dead      systemd-tmpfiles-clean.timer
    xfs_scrub_all.timer                                                                                                    masked    inactive dead      xfs_scrub_all.timer
- command: sudo -n docker inspect --format '[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},{{json (index .Config.Labels "com.docker.compose.project")}},{{json (index .Config.Labels "com.docker.compose.service")}},{{json (index .Config.Labels "com.docker.compose.oneoff")}},{{json (index .Config.Labels "com.docker.compose.project.working_dir")}},{{json (index .Config.Labels "com.docker.compose.project.config_files")}},{{json (index .Config.Labels "com.docker.compose.project.environment_file")}},{{json .State}}]' 766bfd1b3ea8 f80d7a92ee86 706880cdbdaf
  status: 0
  stdout: |
    ["/cache",0,"no","localhost:5000/app","766bfd1b3ea88848b4251945a7b82596ee5622c20e096eda6142cb01e7dbb953",false,"","","","","","",{"Status":"exited","Running":false,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":0,"ExitCode":137,"Error":"","StartedAt":"2027-01-04T16:20:30.778003133Z","FinishedAt":"2027-01-04T16:21:08.651906844Z"}]
    ["/postgres",0,"no","localhost:5000/app","f80d7a92ee8655979d80e7111f1a9978d75da0a0e86460696d2f7cf1c02bf01e",false,"","db","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1154,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:26.623142527Z","FinishedAt":"0001-01-01T00:00:00Z"}]
    ["/db",0,"no","localhost:5000/app","706880cdbdaff3d35660faed317a531fe414685802ddc2b87be80edb026e81eb",false,"","","","","","",{"Status":"running","Running":true,"Paused":false,"Restarting":false,"OOMKilled":false,"Dead":false,"Pid":1091,"ExitCode":0,"Error":"","StartedAt":"2027-01-04T16:20:22.051447051Z","FinishedAt":"0001-01-01T00:00:00Z"}]
