-- A mute can be about one problem. Those stored so far are about a whole host.
CREATE TABLE mutes_of_problems (
    host TEXT NOT NULL,
    problem TEXT NOT NULL, -- the check, or empty for any
    subject TEXT NOT NULL,
    until REAL NOT NULL,
    person TEXT NOT NULL,
    severity TEXT, -- set, with value, on a mute that lasts until its problem gets worse
    value REAL,
    cron TEXT NOT NULL DEFAULT '', -- set, with lasts, on a mute that holds for a while each day
    lasts REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (host, problem, subject, cron)
);
INSERT INTO mutes_of_problems SELECT host, '', '', until, person, NULL, NULL, '', 0 FROM mutes;
DROP TABLE mutes;
ALTER TABLE mutes_of_problems RENAME TO mutes;
ALTER TABLE silences ADD subject TEXT NOT NULL DEFAULT '';

-- JSON: by host, the machine that its name stood for. upgrade.py fills it in for older cards.
ALTER TABLE approvals ADD machines TEXT;

-- Notices go to the alerts channel of the day, whatever name they were queued under.
UPDATE outbox SET place = json_set(place, '$.is_notice', json('true'))
WHERE route = 'slack' AND json_valid(place) AND EXISTS (
    SELECT 1
    FROM json_each('["alert", "digest", "grants", "network", "notice", "policy", "schedule", "store"]') AS kind
    WHERE coalesce(nullif(json_extract(place, '$.under'), ''), outbox.key) LIKE kind.value || ':%'
);
DROP INDEX outbox_due;
CREATE INDEX outbox_due ON outbox (route, due_at) WHERE due_at IS NOT NULL;

UPDATE incidents
SET incident = json_set(json_remove(incident, '$.sight'), '$.observed', json_extract(incident, '$.sight'))
WHERE json_valid(incident);

CREATE TABLE calls (
    id TEXT PRIMARY KEY, -- all that its button carries
    card TEXT NOT NULL, -- the key of the card that has the button
    call TEXT NOT NULL, -- exact, so it may hold a secret
    expires_at REAL NOT NULL,
    UNIQUE (card, call)
);

CREATE TABLE meant (
    host TEXT NOT NULL,
    name TEXT NOT NULL, -- of what labhand stopped, or of what someone said "That was me"
    at REAL NOT NULL,
    PRIMARY KEY (host, name)
);
