# labhand's default policy. docs/policy.md explains the syntax.
#
# allow:   reads that finish and show no secrets
# approve: recognised fixes
# Everything else is denied by omission. That goes for flags too: those that follow, write a file,
# run a program, load instructions or choose another host are left out on purpose.
#
# A rule that starts with `sudo` needs root. `@name` stands for a family's shared flags.

readable: [/var/log]
removable: [/tmp, /var/tmp, /var/log, /var/cache]

# Readable too, and without root.
public: [
  /etc/os-release, /etc/debian_version, /etc/fstab, /etc/hosts, /etc/hostname, /etc/resolv.conf,
  /proc/meminfo, /proc/cpuinfo, /proc/loadavg, /proc/uptime, /proc/swaps, /proc/mounts,
  /proc/mdstat, /proc/diskstats, /proc/pressure, /proc/spl/kstat/zfs/arcstats,
  /sys/class/thermal, /sys/class/hwmon, /sys/class/net, /sys/block]

# Where the entries above lead on a standard system.
link_targets: [
  /usr/lib/os-release, /run/systemd/resolve/*resolv.conf, /usr/lib/systemd/resolv.conf,
  /run/resolvconf/resolv.conf, /run/NetworkManager/*resolv.conf, "/proc/[0-9]*/mounts",
  /sys/devices]

root:
  always: [k3s]
  # Root has other containers and another kubeconfig, so only the asker knows which is meant.
  if_typed: [podman, podman-compose, kubectl]

# A flag in front of these programs' subcommands may swallow the subcommand as its value.
verb_first: [docker, podman, kubectl, zfs, zpool, btrfs, qm, pct, pvesm, nvme]

families:
  files:
    allow:
      - df [-a|--all -h|--human-readable -H|--si -i|--inodes -k -m -l|--local -P|--portability
        -T|--print-type --total --no-sync -B|--block-size=NAME -t|--type=NAME
        -x|--exclude-type=NAME --output[=TEXT]] [PATH...]
      - sudo du [-0|--null -a|--all --apparent-size -b|--bytes -c|--total -D|-H|--dereference-args
        -h|--human-readable --inodes -k -m -L|--dereference -l|--count-links -P|--no-dereference
        -S|--separate-dirs --si -s|--summarize -x|--one-file-system -B|--block-size=NAME
        -d|--max-depth=INT -t|--threshold=TEXT --time[=TEXT] --time-style=TEXT --exclude=TEXT]
        [PATH...]
      - sudo ls [-1 -a|--all -A|--almost-all --author -b|--escape -B|--ignore-backups -c -C
        -d|--directory -f -F --classify[=TEXT] --file-type --full-time -g
        --group-directories-first -G|--no-group -h|--human-readable --si -H -i|--inode
        -k|--kibibytes -l -L|--dereference -m -n|--numeric-uid-gid -N|--literal -o -p -q
        -Q|--quote-name -r|--reverse -R|--recursive -s|--size -S -t -u -U -v -x -X -Z|--context
        --color[=TEXT] --block-size=NAME --format=NAME --hide=TEXT -I|--ignore=TEXT --sort=NAME
        --time=NAME --time-style=TEXT --quoting-style=NAME --indicator-style=NAME -w|--width=INT]
        [PATH...]
      - sudo stat [-L|--dereference -f|--file-system -t|--terse -c|--format=TEXT --printf=TEXT]
        PATH...
      - sudo find FIND_SEARCH
      - lsblk [-a|--all -A|--noempty -b|--bytes -d|--nodeps -D|--discard -f|--fs -i|--ascii
        -J|--json -l|--list -m|--perms -M|--merge -n|--noheadings -N|--nvme -O|--output-all
        -p|--paths -P|--pairs -r|--raw -s|--inverse -S|--scsi -t|--topology -T|--tree[=NAME]
        -z|--zoned -e|--exclude=NAME -I|--include=NAME -o|--output=NAME -x|--sort=NAME
        -E|--dedup=NAME -w|--width=INT] [DEVICE...]
      - sudo blkid [-d|--no-encoding -i|--info -l|--list-one -p|--probe -o|--output=NAME
        -s|--match-tag=NAME -t|--match-token=TEXT -L|--label=TEXT -U|--uuid=NAME
        -c|--cache-file=/dev/null] [DEVICE...]
      - findmnt [-A|--all -a|--ascii -b|--bytes -c|--canonicalize -D|--df -e|--evaluate
        -f|--first-only -i|--invert -J|--json -k|--kernel -l|--list -m|--mtab -n|--noheadings
        -P|--pairs -R|--submounts -r|--raw -s|--fstab -U|--uniq -u|--notruncate -v|--nofsroot
        -x|--verify --verbose --real --pseudo --tree --output-all -o|--output=NAME
        -O|--options=NAME -t|--types=NAME -S|--source=NAME -T|--target=PATH -M|--mountpoint=PATH]
        [PATH|NAME] [PATH]
      - sudo lsof [-a -b -l -n -N -P -R -t -U -w -X +L[=LINES] +L1 +aL1 +c=INT +c0 +d=PATH +D=PATH
        -i[=SOCKET] -s[=NAME] -c=NAME -d=NAME -p=NAME -u=NAME] [PATH...]
      - mount [-l|--show-labels -t|--types=NAME]
      - mountpoint [-q|--quiet -d|--fs-devno] PATH
      - sudo readlink|realpath [-f|--canonicalize -e|--canonicalize-existing
        -m|--canonicalize-missing] PATH...
      - swapon -s|--summary
      - swapon --show[=NAME] [--noheadings --raw --bytes]
    approve:
      - sudo rm [-f|--force -r|-R|--recursive -d|--dir -v|--verbose --one-file-system --interactive=never
        --preserve-root] REMOVABLE...
      - sudo truncate -s|--size=0 [-c|--no-create] REMOVABLE...
      - sudo find FIND_DELETE

  text:
    flags:
      # Not -R, which follows links out of the readable folder.
      grep: >-
        [-E|--extended-regexp -F|--fixed-strings -G|--basic-regexp -P|--perl-regexp
        -i|--ignore-case --no-ignore-case -v|--invert-match -w|--word-regexp -x|--line-regexp
        -c|--count -L|--files-without-match -l|--files-with-matches -o|--only-matching
        -q|--quiet|--silent -s|--no-messages -b|--byte-offset -H|--with-filename -h|--no-filename
        -n|--line-number -T|--initial-tab -Z|--null -z|--null-data -a|--text -I -U|--binary
        --line-buffered --no-group-separator --binary-files=NAME
        --color|--colour[=NAME] -m|--max-count=INT -A|--after-context=INT -B|--before-context=INT
        -C|--context=INT -INT]
      # Not for zgrep, which would take a value for the pattern, and the pattern for a file.
      select: "[--include=TEXT --exclude=TEXT --exclude-dir=TEXT --group-separator=TEXT]"
    allow:
      - sudo cat [-A|--show-all -b|--number-nonblank -e -E|--show-ends -n|--number
        -s|--squeeze-blank -t -T|--show-tabs -v|--show-nonprinting] [READABLE|-...]
      - sudo tac|zcat [READABLE...]
      - sudo head|tail [-q|--quiet|--silent -v|--verbose -z|--zero-terminated -n|--lines=NUMBER
        -c|--bytes=NUMBER -INT] [READABLE|-...]
      - sudo zgrep @grep TEXT [READABLE...]
      - sudo zgrep @grep -e|--regexp=TEXT [READABLE...]
      - sudo grep @grep @select TEXT [READABLE|-...]
      - sudo grep @grep @select -e|--regexp=TEXT [READABLE|-...]
      - sudo grep @grep @select -f|--file=READABLE [-e|--regexp=TEXT] [READABLE|-...]
      - sudo grep @grep @select -r|--recursive TEXT READABLE...
      - sudo grep @grep @select -r|--recursive -e|--regexp=TEXT READABLE...
      - sudo cut [-b|--bytes=TEXT -c|--characters=TEXT -d|--delimiter=TEXT -f|--fields=TEXT
        --complement -s|--only-delimited --output-delimiter=TEXT -z|--zero-terminated]
        [READABLE|-...]
      - sudo sort [-b|--ignore-leading-blanks -d|--dictionary-order -f|--ignore-case
        -g|--general-numeric-sort -h|--human-numeric-sort -i|--ignore-nonprinting -M|--month-sort
        -n|--numeric-sort -r|--reverse -V|--version-sort -s|--stable -u|--unique -c -m|--merge
        -z|--zero-terminated --sort=NAME -S|--buffer-size=NAME -k|--key=NAME
        -t|--field-separator=TEXT] [READABLE|-...]
      - sudo uniq [-c|--count -d|--repeated -D -i|--ignore-case -u|--unique -z|--zero-terminated
        -f|--skip-fields=INT -s|--skip-chars=INT -w|--check-chars=INT] [READABLE|-]
      - sudo wc [-c|--bytes -m|--chars -l|--lines -L|--max-line-length -w|--words] [READABLE|-...]
      - sudo column [-t|--table -x|--fillrows -J|--json -L|--keep-empty-lines -e
        -s|--separator=TEXT -o|--output-separator=TEXT -c|--output-width=INT
        -N|--table-columns=TEXT -R|--table-right=TEXT -H|--table-hide=TEXT] [READABLE...]
      - tr [-c|--complement -d|--delete -s|--squeeze-repeats] TEXT [TEXT]
      - echo [ANY...]

  system:
    flags:
      process: >-
        [-f|--full -i|--ignore-case -n|--newest -o|--oldest -x|--exact -c|--count -O|--older=INT
        -P|--parent=NAME -g|--pgroup=NAME -G|--group=NAME -s|--session=NAME -t|--terminal=NAME
        -u|--euid=NAME -U|--uid=NAME -r|--runstates=NAME]
      signal: >-
        [-INT -HUP -QUIT -ABRT -KILL -USR1 -USR2 -ALRM -TERM -CONT -STOP -TSTP -WINCH -SIGHUP
        -SIGINT -SIGQUIT -SIGABRT -SIGKILL -SIGUSR1 -SIGUSR2 -SIGTERM -SIGCONT -SIGSTOP]
      free: >-
        [-b|--bytes -k|--kibi -m|--mebi -g|--gibi --tebi --kilo --mega --giga --tera -h|--human
        --si -l|--lohi -t|--total -v|--committed -w|--wide]
    allow:
      - ps PS_OPTIONS
      - pgrep @process [-a|--list-full -l|--list-name -v|--inverse -w|--lightweight
        -d|--delimiter=TEXT] [TEXT]
      - pidof [-s -x -q] NAME...
      - pstree [-a|--arguments -A|--ascii -c|--compact-not -g|--show-pgids -l|--long
        -n|--numeric-sort -p|--show-pids -s|--show-parents -t|--thread-names -T|--hide-threads
        -u|--uid-changes -U|--unicode] [NAME]
      - top -b|--batch|--batch-mode -n|--iterations=COUNT [-c|--cmdline-toggle -H|--threads-show
        -i|--idle-toggle -S|--accum-time-toggle -1|--single-cpu-toggle -d|--delay=NUMBER
        -o|--sort-override=TEXT -p|--pid=NAME -u|--filter-only-euser=NAME -U|--filter-any-user=NAME
        -w|--width[=LINES] -E|--scale-summary-mem=NAME -e|--scale-task-mem=NAME]
      - free @free
      - free @free -c|--count=COUNT [-s|--seconds=NUMBER]
      - vmstat [-a|--active -f|--forks -m|--slabs -n|--one-header -s|--stats -d|--disk -D|--disk-sum
        -t|--timestamp -w|--wide -y|--no-first -p|--partition=NAME -S|--unit=NAME] [INT COUNT]
      - iostat [-c -d -h -k -m -N -p -s -t -x -y -z --human --pretty --compact --dec=INT -o=NAME]
        [DISK...] [INT COUNT]
      - mpstat [-A -u -P=NAME] [INT COUNT]
      - uptime [-p|--pretty -s|--since]
      - uname [-a|--all -s|--kernel-name -n|--nodename -r|--kernel-release -v|--kernel-version
        -m|--machine -p|--processor -i|--hardware-platform -o|--operating-system]
      - id [-g|--group -G|--groups -n|--name -r|--real -u|--user -Z|--context] [NAME...]
      - whoami|lsmod|arch
      - nproc [--all]
      - lsb_release [-a|--all -c|--codename -d|--description -i|--id -r|--release -s|--short]
      - who [-a|--all -b|--boot -d|--dead -H|--heading -l|--login -m -p|--process -q|--count
        -r|--runlevel -s|--short -t|--time -T|-w|--mesg -u|--users]
      - w [-h|--no-header -s|--short -f|--from -i|--ip-addr] [NAME]
      - last [-a|--hostlast -F|--fulltimes -i|--ip -R|--nohostname -w|--fullnames -x|--system -INT
        -n|--limit=INT -s|--since=TEXT -t|--until=TEXT -p|--present=TEXT --time-format=NAME
        -f|--file=READABLE] [NAME...]
      - lscpu [-a|--all -b|--online -c|--offline -B|--bytes -J|--json -x|--hex -y|--physical
        -C|--caches[=TEXT] -e|--extended[=TEXT] -p|--parse[=TEXT] --output-all]
      - lspci [-b -D -k -m -n -P -t -v -s=NAME -d=NAME]
      - lsusb [-t|--tree -v|--verbose -s=NAME -d=NAME]
      - sensors [-A|--no-adapter -f|--fahrenheit -j -u] [NAME...]
      - sudo dmesg [-d|--show-delta -e|--reltime -H|--human -J|--json -k|--kernel -P|--nopager
        -r|--raw -T|--ctime -t|--notime -u|--userspace -x|--decode -L|--color[=NAME]
        -f|--facility=NAME -l|--level=NAME --since=TEXT --until=TEXT --time-format=NAME]
      - date [-u|--utc|--universal -R|--rfc-email -I|--iso-8601[=NAME] --rfc-3339=NAME
        -d|--date=TEXT -r|--reference=PATH] [DATE_FORMAT]
      - hostname [-a|--alias -A|--all-fqdns -d|--domain -f|--fqdn|--long -i|--ip-address
        -I|--all-ip-addresses -s|--short]
      - sysctl [-n|--values -N|--names -e|--ignore -b|--binary] SETTING...
      - sysctl -a|-A|--all [-n|--values -N|--names -e|--ignore -r|--pattern=TEXT]
      - hostnamectl [--static --transient --pretty --no-pager --json=NAME]
        [status|hostname|chassis|icon-name|deployment|location]
      - timedatectl [--no-pager -a|--all --value -p|--property=NAME]
        [status|show|timesync-status|show-timesync|list-timezones]
      - kill -l|-L [NAME]
      - vcgencmd measure_*|get_mem [NAME]
      - vcgencmd get_throttled
    approve:
      - sudo kill SIGNAL_AND_PIDS
      - sudo pkill @process @signal [--signal=NAME -e|--echo] TEXT
      - sudo pkill @process @signal [--signal=NAME -e|--echo] -u|-U|-P|-t=NAME
      - sudo killall @signal [-s|--signal=NAME -e|--exact -I|--ignore-case -q|--quiet -r|--regexp
        -v|--verbose -w|--wait -u|--user=NAME -o|--older-than=NAME -y|--younger-than=NAME] TEXT...
      - sudo reboot [now]

  systemd:
    flags:
      show: >-
        [--user --system --no-pager --no-legend --legend=NAME --plain -l|--full -q|--quiet -a|--all
        --no-ask-password --failed -r|--recursive --reverse --after --before --show-types
        --with-dependencies --value -t|--type=NAME --state=NAME -n|--lines=INT -o|--output=NAME
        --timestamp=NAME]
      change: "[--user --system --no-block --no-pager --no-ask-password -q|--quiet]"
      vacuum: "[--rotate --vacuum-size=NAME --vacuum-time=TEXT --vacuum-files=INT -q|--quiet]"
    allow:
      - sudo systemctl @show status [NAME...]
      - systemctl @show is-active|is-enabled|is-failed|is-system-running [NAME...]
      - systemctl @show list-*|get-default [NAME...]
      - systemctl @show show -p|-P|--property=PROPERTIES [NAME...]
      - systemctl @show [--version]
      - systemd-analyze [--no-pager] [time|blame]
      - systemd-analyze [--no-pager] critical-chain [NAME...]
      - sudo journalctl [--system --user -a|--all -e|--pager-end -k|--dmesg -l|--full --no-full
        -m|--merge -q|--quiet -r|--reverse -x|--catalog --no-pager --no-hostname --no-tail --utc
        --list-boots --disk-usage --header --verify --show-cursor -N|--fields -F|--field=NAME
        -b|--boot[=BOOT] -u|--unit=NAME --user-unit=NAME -t|--identifier=NAME
        -T|--exclude-identifier=NAME -p|--priority=NAME --facility=NAME -g|--grep=TEXT
        --case-sensitive[=NAME] -S|--since=TEXT -U|--until=TEXT -n|--lines[=LINES]
        -o|--output=NAME --output-fields=NAME -c|--cursor=TEXT --after-cursor=TEXT]
        [FIELD_MATCH|PATH...]
    approve:
      - sudo systemctl @change start|stop|restart|reload UNIT...
      - sudo systemctl @change reset-failed [NAME...]
      - sudo systemctl @change daemon-reload
      - sudo systemctl [--no-block] reboot
      - sudo journalctl @vacuum --rotate
      - sudo journalctl @vacuum --vacuum-size|--vacuum-time|--vacuum-files=TEXT

  containers:
    flags:
      list: >-
        [-a|--all -q|--quiet --no-trunc --noheading --format=LIST_TEMPLATE -f|--filter=TEXT
        --sort=NAME]
      ps: "[-l|--latest -s|--size -p|--pod --external -n|--last=NUMBER]"
      logs: "[-t|--timestamps --tail=TEXT --since=TEXT --until=TEXT]"
      prune: "[-f|--force --filter=TEXT]"
      compose: >-
        [-f|--file=PATH -p|--project-name=NAME --project-directory=PATH --profile=NAME --ansi=NAME
        --progress=NAME]
    allow:
      - sudo docker|podman ps @list @ps
      - sudo docker|podman [container] logs @logs [--details -n=TEXT] NAME
      - sudo docker|podman [container] stats --no-stream [-a|--all --no-trunc --no-reset
        --format=LIST_TEMPLATE] [NAME...]
      - sudo docker|podman [container] inspect -f|--format=STATE_TEMPLATE [--type=container] NAME...
      - sudo docker|podman [container] top NAME
      - sudo docker|podman [container] port NAME [NAME]
      - sudo docker|podman [system] info [-f|--format=LIST_TEMPLATE]
      - sudo docker|podman version [-f|--format=LIST_TEMPLATE]
      - docker|podman -v|--version
      - sudo docker|podman system df [-v|--verbose --format=LIST_TEMPLATE]
      - sudo docker|podman images @list [--digests --tree] [NAME]
      - sudo docker|podman volume|network ls|list @list
      - sudo podman [container] logs @logs [-l|--latest -n|--names --color] [NAME...]
      - sudo podman pod ps|ls|list @list [--ctr-names --ctr-ids --ctr-status]
      - sudo docker|podman compose @compose ls [-a|--all -q|--quiet --filter=TEXT --format=LIST_TEMPLATE]
      - sudo docker|podman compose @compose ps [-a|--all -q|--quiet --services --no-trunc --orphans
        --status=NAME --filter=TEXT --format=LIST_TEMPLATE] [NAME...]
      - sudo docker|podman compose @compose logs @logs [--no-color --no-log-prefix --index=INT
        -n=TEXT] [NAME...]
      - sudo docker|podman compose @compose images|top [NAME...]
      - sudo docker|podman compose version [--short]
    approve:
      - sudo docker|podman [container] start|unpause NAME...
      - sudo podman [container] start|stop|restart -a|--all|-l|--latest [-t|--time=INT]
      - sudo podman pod start|stop|restart [-t|--time=INT] NAME...
      - sudo docker|podman [container] stop|restart [-t|--time|--timeout=INT -s|--signal=NAME]
        NAME...
      - sudo docker|podman [image] pull [-q|--quiet --platform=NAME] IMAGE
      - sudo docker|podman container|network prune @prune
      - sudo docker|podman image|system prune @prune [-a|--all]
      - sudo docker|podman builder|buildx prune @prune [-a|--all --keep-storage=NAME]
      - sudo docker|podman compose @compose start [NAME...]
      - sudo docker|podman compose @compose stop|restart [-t|--timeout=INT --no-deps] [NAME...]
      - sudo docker|podman compose @compose pull [-q|--quiet --include-deps --ignore-pull-failures
        --ignore-buildable --policy=NAME] [NAME...]
      - sudo docker|podman compose @compose [--env-file=PATH] up -d|--detach
        [--force-recreate --no-recreate --no-deps
        --no-build --no-color --quiet-pull --wait --wait-timeout=INT --pull=NAME
        -t|--timeout=INT] [NAME...]

  kubernetes:
    flags:
      namespace: "[-n|--namespace=NAME --request-timeout=NAME]"
      select: "[-A|--all-namespaces --no-headers -l|--selector=TEXT --field-selector=TEXT --sort-by=TEXT]"
    allow:
      - kubectl @namespace get @select [-o|--output=wide|name|'=wide' --show-labels --show-kind
        --ignore-not-found -L|--label-columns=NAME] RESOURCE [RESOURCE|OBJECT...]
      - kubectl @namespace logs [-p|--previous --timestamps --prefix --all-containers[=true]
        -c|--container=NAME -l|--selector=TEXT --tail=NUMBER --since=NAME --since-time=NAME
        --limit-bytes=INT] [NAME] [NAME]
      - kubectl @namespace top node|nodes|no|pod|pods|po @select
        [--containers --sum --show-capacity] [OBJECT]
      - kubectl @namespace events [-A|--all-namespaces --no-headers --for=NAME --types=NAME]
      - kubectl version [--client]
    approve:
      - kubectl @namespace rollout restart [-l|--selector=TEXT] RESOURCE [RESOURCE|OBJECT...]

  zfs:
    allow:
      # Not -c, which runs scripts. A pool's name starts with a letter, unlike an interval.
      - zpool status [-D -e -g -i -j -L -p -P -s -t -v -x -T=NAME] [DISK...] [INT COUNT]
      - zpool list [-g -H -j -L -p -P -v -o=NAME -T=NAME] [DISK...] [INT COUNT]
      - zpool iostat [-g -H -l -L -n -p -P -q -r -v -w -y -T=NAME] [DISK...] [NUMBER COUNT]
      - zpool get [-H -j -p -o=NAME] NAME [NAME...]
      - zfs list [-H -j -p -r -d=INT -o=NAME -s=NAME -S=NAME -t=NAME] [NAME...]
      - zfs get [-H -j -p -r -d=INT -o=NAME -s=NAME -t=NAME] NAME [NAME...]
      - zfs|zpool version
    approve:
      - sudo zpool scrub [-s -p -w] NAME...

  disks:
    flags:
      smart: "[-d|--device=NAME -j|--json[=NAME] -n|--nocheck=NAME -q|--quietmode=NAME -T|--tolerance=NAME]"
      mdadm: "[-b|--brief -v|--verbose -Y|--export -t|--test]"
      units: "[-b|--raw -h|--human-readable -H --iec --si -k|--kbytes -m|--mbytes -g|--gbytes -t|--tbytes]"
    allow:
      - sudo smartctl @smart [-i|--info -H|--health -A|--attributes -a|--all -x|--xall
        -c|--capabilities -l|--log=SMART_LOG -g|--get=NAME -f|--format=NAME] DEVICE
      - sudo smartctl --scan|--scan-open [-d|--device=NAME -j|--json[=NAME]]
      - sudo nvme list
      - sudo nvme smart-log [-H|--human-readable -o|--output-format=normal|json] DEVICE
      - sudo mdadm @mdadm -D|--detail|-E|--examine|-Q|--query DEVICE...
      - sudo mdadm @mdadm -D|--detail|-E|--examine -s|--scan [DEVICE...]
      - sudo pvs|vgs|lvs [-a|--all -v|--verbose --segments --noheadings --nosuffix --aligned --rows
        --nameprefixes --unquoted --binary --readonly -q|--quiet -o|--options=TEXT -O|--sort=TEXT
        -S|--select=TEXT --units=NAME --separator=TEXT --reportformat=NAME] [NAME...]
      - sudo pvdisplay|vgdisplay|lvdisplay [-v|--verbose -m|--maps -s|--short -C|--columns
        -a|--all -c|--colon --units=NAME] [NAME...]
      - sudo btrfs filesystem|fi|f df|usage|us @units [-T] PATH...
      - sudo btrfs filesystem|fi|f du @units [-s|--summarize] PATH...
      - sudo btrfs filesystem|fi|f show|sh @units [--mounted -d|--all-devices] [NAME]
      - sudo btrfs device|dev|d stats|stat [-c|--check -T] PATH
      - sudo btrfs device|dev|d usage @units PATH...
      - sudo btrfs subvolume|subvol|sub|su list [-a -c -d -g -o -p -q -r -R -s -t -u --sort=TEXT]
        PATH
      - sudo btrfs subvolume|subvol|sub|su show PATH
      - sudo btrfs scrub|balance status @units [-d -R -v] PATH
    approve:
      - sudo smartctl @smart -t|--test=short|long|conveyance|offline DEVICE
      - sudo fstrim [-a|--all -A|--fstab -v|--verbose] [PATH]
      - sudo btrfs scrub start [-B -d -q -r -R -c=INT -n=INT] PATH
      - sudo btrfs scrub cancel PATH

  proxmox:
    allow:
      - sudo qm|pct list [--full|-full[=SWITCH]]
      - sudo qm|pct status [--verbose|-verbose[=SWITCH]] INT
      - sudo qm|pct listsnapshot INT
      - sudo pvesm status [--storage|-storage=NAME --content|-content=NAME --enabled[=SWITCH]]
      - sudo pvesm list [--content|-content=NAME --vmid|-vmid=INT] NAME
      - sudo pvecm status|nodes
      - pveversion [-v|--verbose]
    approve:
      - sudo qm|pct start|stop|reboot [--timeout|-timeout=INT] INT
      - sudo qm resume INT
      - sudo qm|pct shutdown [--timeout|-timeout=INT --forceStop|-forceStop[=SWITCH]] INT

  packages:
    flags:
      apt: "[-y|--yes|--assume-yes -q|--quiet]"
      dnf: "[-y|--assumeyes -q|--quiet --refresh --security --bugfix -x|--exclude=PACKAGE]"
      apk: "[-q|--quiet -v|--verbose --no-progress --no-cache]"
    allow:
      - apt list [-i|--installed -u|--upgradable|--upgradeable --manual-installed -a|--all-versions
        -q|--quiet -v|--verbose] [NAME...]
      - apt|apt-cache search [-n|--names-only -f|--full -q|--quiet] TEXT...
      - apt|apt-cache show|showpkg|policy|madison|depends|rdepends|pkgnames|stats
        [-a|--all-versions --no-all-versions --installed -i|--important --recurse -q|--quiet] [PACKAGE...]
      - apt-get -s|--simulate|--dry-run|--just-print @apt
        upgrade|dist-upgrade|full-upgrade|autoremove
      - apt-mark showhold|showmanual|showauto [PACKAGE...]
      - dpkg|dpkg-query [--no-pager] -l|--list|-s|--status|-L|--listfiles|-S|--search [NAME...]
      - dpkg --get-selections|--print-architecture|-C|--audit [NAME...]
      - dpkg-query -W|--show [-f|--showformat=TEXT] [NAME...]
      - dnf @dnf [-C|--cacheonly --installed --available --upgrades|--updates --all --extras
        --showduplicates --enabled -v|--verbose] list|info|search|check-update|repolist|updateinfo
        [PACKAGE...]
      - dnf history [list|info] [INT]
      - rpm -q|--query [-a|--all -i|--info -l|--list --last] [PACKAGE...]
      - apk @apk info [-a|--all -d|--description -e|--installed -L|--contents -r|--rdepends
        -R|--depends -s|--size -w|--webpage -W|--who-owns] [NAME...]
      - apk @apk list [-I|--installed -u|--upgradable|--upgradeable -a|--available -O|--orphaned]
        [NAME...]
      - apk @apk search|policy [-a|--all -d|--description -e|-x|--exact] [NAME...]
      - apk @apk version [-l|--limit=TEXT] [NAME...]
    approve:
      # No operands: apt would install the packages after `upgrade`, and remove those after
      # `autoremove`. Not `full-upgrade`, which may remove any package, nor `--purge`.
      - sudo apt-get @apt update|clean|autoclean
      - sudo apt-get @apt upgrade [--with-new-pkgs --no-install-recommends
        -d|--download-only --autoremove|--auto-remove -V|--verbose-versions]
      - sudo apt-get @apt autoremove
      - sudo dnf @dnf upgrade|update [PACKAGE...]
      - sudo dnf @dnf autoremove|makecache
      - sudo dnf @dnf clean all|packages|metadata|dbcache|expire-cache...
      - sudo apk @apk update
      - sudo apk @apk upgrade [-a|--available -U|--update-cache] [PACKAGE...]
      - sudo apk @apk cache clean

  network:
    flags:
      ip: >-
        [-4 -6 -br|-brief|--brief -c|-color|--color[=auto|always|never] -d|-details -h|-human
        -j|-json|--json -o|-oneline -p|-pretty -s|-stats|-statistics -f|-family=inet|inet6]
    allow:
      - ip @ip address|addr|ad|a|link|li|l|route|ro|r|neighbour|neighbor|neigh|n|rule
      - ip @ip address|addr|ad|a|route|ro|r|neighbour|neighbor|neigh|n|rule show|sh|s|list|ls|l
        [NAME...]
      # `ip link s` is `ip link set`.
      - ip @ip link|li|l show|sh|list|ls|l [NAME...]
      - ip @ip route|ro|r get IP [from IP] [oif|iif NAME]
      - sudo ss [-a|--all -l|--listening -n|--numeric -p|--processes -e|--extended -i|--info
        -m|--memory -o|--options -s|--summary -t|--tcp -u|--udp -w|--raw -x|--unix -4|--ipv4
        -6|--ipv6 -H|--no-header -O|--oneline -f|--family=NAME -A|--query=NAME] [SOCKET_FILTER...]
      - sudo netstat [-a|--all -l|--listening -n|--numeric -p|--program|--programs -e|--extend
        -i|--interfaces -g|--groups -o|--timers -r|--route -s|--statistics -t|--tcp -u|--udp
        -w|--raw -x|--unix -v|--verbose -W|--wide -4 -6 --inet --inet6 --numeric-hosts
        --numeric-ports --numeric-users]
      - ping|ping6 -c=COUNT [-4 -6 -D -n -O -q -v -i=NUMBER -I=NAME -M=NAME -s=INT -t=INT -w=INT
        -W=NUMBER] IP

# Spellings of one command. A rule on any of them covers the others.
aliases:
  - [reboot, systemctl reboot]
  - [poweroff, systemctl poweroff]
  - [apt, apt-get]
  - [dnf, yum]
  - [grep, egrep, fgrep]
  - [zgrep, zegrep]
  - [kubectl, k3s kubectl]
  - [docker compose, docker-compose]
  - [podman compose, podman-compose]
  - [docker ps, docker container ls, docker container list, docker container ps]
  - [podman ps, podman container ls, podman container list, podman container ps]
  - [docker images, docker image ls, docker image list]
  - [podman images, podman image ls, podman image list]
  - [docker start, docker container start]
  - [docker stop, docker container stop]
  - [docker restart, docker container restart]
  - [podman start, podman container start]
  - [podman stop, podman container stop]
  - [podman restart, podman container restart]

# Near enough that an owner's `deny` on one covers the others, and that their effect is the same.
deny_aliases:
  - [reboot, shutdown -r, shutdown --reboot, systemctl start reboot.target, init 6, telinit 6,
     systemctl isolate reboot.target, systemctl soft-reboot, systemctl kexec]
  - [poweroff, shutdown -h, shutdown -P, halt, systemctl halt, systemctl poweroff, init 0]
  - [systemctl, service]
  - [pkill, killall]
  - [systemctl restart, systemctl try-restart, systemctl reload-or-restart]
  - [apt upgrade, apt full-upgrade, apt dist-upgrade, apt-get upgrade, apt-get full-upgrade,
     apt-get dist-upgrade]
  - [dnf upgrade, dnf update, yum upgrade, yum update]
  - [docker logs, docker container logs]
  - [docker inspect, docker container inspect]
  - [docker stats, docker container stats]
  - [docker pull, docker image pull]
  - [docker info, docker system info]
  - [docker builder, docker buildx]
  - [podman logs, podman container logs]
  - [podman inspect, podman container inspect]
  - [podman pull, podman image pull]
  - [ip address, ip addr, ip a]
  - [ip link, ip l]
  - [ip route, ip ro, ip r]
  - [ip neighbour, ip neighbor, ip neigh, ip n]
  - [btrfs filesystem, btrfs fi, btrfs f]
  - [btrfs device, btrfs dev, btrfs d]
  - [btrfs subvolume, btrfs subvol, btrfs sub, btrfs su]

# A `deny` on the narrower commands also covers the wider one, but not the other way round.
# A flag in a narrower one must be in the rule: denying `shutdown` does not deny `reboot`.
includes:
  reboot: [shutdown -r now, shutdown --reboot now]
  poweroff: [shutdown now, shutdown -h now, shutdown -P now]
  pkill|killall: [kill]
  find -delete: [rm]
  journalctl -k|--dmesg: [dmesg]
  qm|pct stop: [PROGRAM shutdown]
  qm|pct shutdown --forceStop|-forceStop: [PROGRAM stop]
  docker|podman system prune:
    [PROGRAM container prune, PROGRAM image prune, PROGRAM network prune, PROGRAM builder prune]
  docker|podman system prune --volumes: [PROGRAM volume prune]
  docker|podman compose pull: [PROGRAM pull]
  docker|podman compose up --pull: [PROGRAM compose pull, PROGRAM pull]
  docker|podman compose down: [PROGRAM compose stop]
  apt-get --autoremove|--auto-remove: [apt-get autoremove]
  apt-get clean: [apt-get autoclean]
  dnf clean all: [dnf clean packages metadata dbcache expire-cache]
  dnf --refresh: [dnf makecache]
  apk upgrade -U|--update-cache|--no-cache: [apk update]

# What a command does, whichever rule permits it. The first entry that fits counts.
# `add` lists the flags that keep it from asking questions.
effects:
  - {of: reboot, kind: reboot, disruptive: true}
  - {of: systemctl start|reload, kind: start-unit}
  - {of: systemctl restart, kind: start-unit, disruptive: true}
  - {of: systemctl stop, kind: stop-unit, disruptive: true, stops: true}
  - {of: systemctl disable|mask|kill, kind: stop, stops: true}
  - {of: kill|pkill|killall, kind: stop, stops: true}
  - {of: docker|podman start|unpause, kind: start-container}
  - {of: docker|podman restart, kind: start-container, disruptive: true}
  - {of: docker|podman stop, kind: stop-container, disruptive: true, stops: true}
  - {of: docker|podman kill|pause|rm, kind: stop, stops: true}
  - {of: podman pod stop|kill|pause|rm, kind: stop, stops: true}
  - {of: docker|podman compose start, kind: start-compose}
  - {of: docker|podman compose restart|up, kind: start-compose, disruptive: true}
  - {of: docker|podman compose stop|down|kill|pause|rm, kind: slow, disruptive: true, stops: true}
  - {of: docker|podman compose|image pull, kind: slow}
  - {of: docker|podman pull, kind: slow}
  - {of: docker|podman container|image|network|volume|system|builder|buildx prune, kind: slow, add: [-f]}
  - {of: kubectl rollout restart, kind: slow, disruptive: true}
  - {of: qm|pct start|resume, kind: start-guest}
  - {of: qm|pct reboot, kind: start-guest, disruptive: true}
  - {of: qm|pct stop|shutdown|suspend, kind: slow, disruptive: true, stops: true}
  - {of: zpool|btrfs scrub, kind: slow}
  - {of: fstrim, kind: slow}
  - {of: apt-get update|clean|autoclean, kind: slow}
  - of: apt-get upgrade|dist-upgrade|full-upgrade|autoremove|install|reinstall|remove|purge
    kind: packages
    disruptive: true
    add: [-y, "-o Dpkg::Options::=--force-confdef", "-o Dpkg::Options::=--force-confold"]
  - {of: dnf makecache|clean, kind: slow}
  - {of: dnf upgrade|update|autoremove|install|remove, kind: packages, disruptive: true, add: [-y]}
  - {of: apk update|cache, kind: slow}
  - {of: apk upgrade|add|del, kind: packages, disruptive: true}

# Denied by omission like the rest, but the denial warns the owner before it offers a rule.
destructive: [
  rm|shred|dd|truncate|wipefs|blkdiscard|mkfs*|mke2fs|mkswap|sgdisk|sfdisk|userdel,
  lvremove|vgremove|pvremove|lvreduce|lvresize|pvcreate, find -delete, rsync --delete*,
  parted mk*|rm|resizepart, cryptsetup erase|luksFormat|luksErase, nvme format|sanitize,
  zfs destroy|rollback, zpool destroy|create|labelclear, btrfs delete|del,
  mdadm -C|--create|--zero-superblock, qm|pct destroy|rollback|delsnapshot, pvesm free|remove,
  docker|podman rm|reset|--volumes, docker|podman volume prune|remove, docker|podman down -v,
  kubectl delete, apt|dnf purge|--purge]

# What a denial suggests when no change of flags would help.
instead:
  top|htop|btop|atop: top -b -n 1
  vmstat: vmstat 1 3
  iostat|iotop: iostat -x 1 3
  ps: ps aux
  ncdu: du -xh -d 1 /
  fdisk|parted: lsblk -f
  service: systemctl status UNIT
  shutdown -r: reboot
  apt|apt-get full-upgrade|dist-upgrade: apt-get upgrade
  ifconfig: ip address
  ip link|l: ip link show
  ip route|r: ip route show
  ip: ip address show
  route: ip route
  arp: ip neighbour
  awk: cut -d ' ' -f 1
  sed: grep PATTERN
  less|more: tail -n 50 /var/log/FILE
  find: find /var/log -type f -size +100M
  systemctl cat|show: systemctl show -p ActiveState,SubState,Result,NRestarts UNIT
  docker inspect: docker inspect -f '{{.State.Status}} {{.State.ExitCode}}' NAME
  podman inspect: podman inspect -f '{{.State.Status}} {{.State.ExitCode}}' NAME
  docker compose down: docker compose stop
  kubectl describe: kubectl get events
