"""What labhand does unasked: sweeps, self-repair, schedules and the heartbeat."""
