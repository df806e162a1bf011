CREATE TABLE incidents (
    id TEXT PRIMARY KEY,
    origin TEXT NOT NULL, -- the host that was swept, or the outside source
    alert TEXT NOT NULL, -- empty until announced
    ended_at REAL,
    incident TEXT NOT NULL
);
CREATE INDEX incidents_by_end ON incidents (ended_at, origin);
CREATE INDEX incidents_by_alert ON incidents (alert, ended_at);

CREATE TABLE alerts (
    key TEXT PRIMARY KEY, -- its message's key in the outbox
    alert TEXT NOT NULL
);

CREATE TABLE mutes (
    host TEXT PRIMARY KEY,
    until REAL NOT NULL,
    person TEXT NOT NULL
);

CREATE TABLE silences (
    source TEXT NOT NULL,
    id TEXT NOT NULL,
    host TEXT NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (source, id)
);

CREATE TABLE repairs (
    host TEXT NOT NULL,
    fix TEXT NOT NULL,
    incident TEXT NOT NULL,
    at REAL NOT NULL,
    outcome TEXT NOT NULL -- running, tried, or stopped once labhand has given up on the incident
);

CREATE TABLE samples (
    host TEXT NOT NULL,
    tier INTEGER NOT NULL,
    at REAL NOT NULL,
    percents TEXT NOT NULL, -- JSON, by CPU, Memory or mount point
    PRIMARY KEY (host, tier, at)
) WITHOUT ROWID;

CREATE TABLE baselines (
    host TEXT PRIMARY KEY,
    remembered TEXT NOT NULL -- what the checks compare against
);

CREATE TABLE marks (
    name TEXT PRIMARY KEY,
    at REAL NOT NULL
);
