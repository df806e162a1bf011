"""How long each step of a command may take, and how much of its output is kept."""

ORDINARY_SECONDS = 30.0
RESTART_SECONDS = 300.0
"""systemd alone gives a unit 90 seconds to stop and 90 to start."""
SLOW_SECONDS = 1800.0
PACKAGES_SECONDS = 3600.0
REBOOT_SECONDS = 900.0
STARTUP_SECONDS = 120.0
STAY_UP_SECONDS = 5.0
POLL_SECONDS = 1.0
PROGRESS_SECONDS = 10.0

OUTPUT_BYTES = 1_000_000
ALL_HOSTS_OUTPUT_BYTES = 5_000_000
SETTLING_SECONDS = 120
"""A host answers long before it has finished booting. Its alerts are held for this much more."""
