CREATE TABLE inbox (
    id TEXT PRIMARY KEY,
    at REAL NOT NULL,
    place TEXT -- NULL once answered
);
CREATE INDEX inbox_by_age ON inbox (at);

CREATE TABLE outbox (
    position INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    route TEXT NOT NULL,
    place TEXT NOT NULL,
    card TEXT, -- NULL once delivered
    draft INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 1,
    written_at REAL NOT NULL,
    due_at REAL, -- NULL when there is nothing to send
    refusals INTEGER NOT NULL DEFAULT 0,
    channel TEXT,
    ts TEXT
);
CREATE INDEX outbox_due ON outbox (route, position) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_posted ON outbox (ts);

CREATE TABLE turns (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    conversation TEXT NOT NULL,
    at REAL NOT NULL,
    messages TEXT NOT NULL
);
CREATE INDEX turns_by_conversation ON turns (conversation, position);

CREATE TABLE shown_hosts (
    conversation TEXT NOT NULL,
    host TEXT NOT NULL,
    PRIMARY KEY (conversation, host)
) WITHOUT ROWID;
