"""The owner's clock, cron lines, typed times, timers and background jobs."""
