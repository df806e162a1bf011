CREATE TABLE approvals (
    id TEXT PRIMARY KEY,
    state TEXT NOT NULL, -- pending, running, done, denied, expired, stopped, forbidden or unknown
    expires_at REAL NOT NULL,
    approval TEXT NOT NULL, -- redacted
    held BLOB -- the exact plan and the conversation to resume, NULL once spent
);
CREATE INDEX approvals_by_state ON approvals (state);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    event TEXT NOT NULL,
    user_id TEXT NOT NULL,
    user TEXT NOT NULL,
    place TEXT NOT NULL,
    hosts TEXT NOT NULL, -- each name between commas
    detail TEXT NOT NULL
);
