-- A dump of a store that release 0.1.0 wrote. Never edit it.
-- Hosts nas and pi. The alert of port 1 was posted, and that of port 2 refused for a typo in the
-- channel's name. pi is muted, and `uname` on nas waits for approval.
BEGIN TRANSACTION;
CREATE TABLE alerts (
    key TEXT PRIMARY KEY, -- its message's key in the outbox
    alert TEXT NOT NULL
);
INSERT INTO "alerts" VALUES('alert:93380223-3ded-481a-9ed3-9745979fdab8','{"key":"alert:93380223-3ded-481a-9ed3-9745979fdab8","severity":"critical","raised_at":1798908803.6770654,"acknowledged_by":null,"shown_at":1798908803.6828208,"shown_standing":"(1, 1, False, False, 0)","shown_figures":"[(''critical'', False, ''127.0.0.1:1 is down: Connection refused'')]"}');
INSERT INTO "alerts" VALUES('alert:c5cf5d84-a251-4f4e-8e67-910168d07210','{"key":"alert:c5cf5d84-a251-4f4e-8e67-910168d07210","severity":"critical","raised_at":1798908805.7661488,"acknowledged_by":null,"shown_at":1798908805.7716353,"shown_standing":"(1, 1, False, False, 0)","shown_figures":"[(''critical'', False, ''127.0.0.1:2 is down: Connection refused'')]"}');
CREATE TABLE approvals (
    id TEXT PRIMARY KEY,
    state TEXT NOT NULL, -- pending, running, done, denied, expired, stopped, forbidden or unknown
    expires_at REAL NOT NULL,
    approval TEXT NOT NULL, -- redacted
    held BLOB -- the exact plan and the conversation to resume, NULL once spent
);
INSERT INTO "approvals" VALUES('06732ddf-2e3d-49f9-bb0d-afa2925e715f','pending',1.79895200377080893513e+09,'{"id":"06732ddf-2e3d-49f9-bb0d-afa2925e715f","request":{"id":"C000000OPS:1798908803.000004","person":{"id":"U0000OWNER","name":"owner"},"place":{"channel":"C000000OPS","thread":"1798908803.000004","under":"","user":""},"text":"","in_thread":false},"action":"uname on nas","hosts":["nas"],"card":{"title":"Run this on nas?","state":null,"text":"","prose":"","rows":[],"code":[{"text":"uname","caption":"On nas"}],"people":{"Asked by":{"id":"U0000OWNER","name":"owner"}},"mentions":[],"footer":"Rule: approve: uname","buttons":[],"attachment":null,"chart":null,"draft":false},"key":"C000000OPS:1798908803.000004/0","expires_at":1798952003.770809}',X'78013DCCC10A83301084E177997328B13918F32A52CA62521A6A3662E229F8EEAE82BDFD301FD3F08BECE130E594484AE113C3EC0B5CC337972A3182A9E0A5FEC661634A416C99D6B89CA65DE61E7605CE35C8AD986526E6E0DF54E1BA7EB083B6569B47AF8D791A2BB46E2B9F743F00B1772BB5');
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
INSERT INTO "audit" VALUES(1,1.7989088036932530403e+09,'request','U0000OWNER','owner','C000000OPS/1798908803.000002',',,','mute pi 7d');
INSERT INTO "audit" VALUES(2,1.7989088036954152584e+09,'muted','U0000OWNER','owner','C000000OPS/1798908803.000002',',pi,','Muted pi for 7 days, until Sat 9 Jan 16:53');
INSERT INTO "audit" VALUES(3,1.79890880370175290105e+09,'request','U0000OWNER','owner','C000000OPS/1798908803.000004',',,','ssh nas uname');
INSERT INTO "audit" VALUES(4,1.79890880376943206788e+09,'verdict','U0000OWNER','owner','C000000OPS/1798908803.000004',',nas,','approve: uname on nas (approve: uname)');
INSERT INTO "audit" VALUES(5,1.79890880378334760665e+09,'request','U0000OWNER','owner','C000000OPS/1798908803.000006',',,','stop');
CREATE TABLE baselines (
    host TEXT PRIMARY KEY,
    remembered TEXT NOT NULL -- what the checks compare against
);
INSERT INTO "baselines" VALUES('nas','{"mounts": {"/": true}}');
INSERT INTO "baselines" VALUES('pi','{"mounts": {"/": true}}');
CREATE TABLE inbox (
    id TEXT PRIMARY KEY,
    at REAL NOT NULL,
    place TEXT -- NULL once answered
);
INSERT INTO "inbox" VALUES('C000000OPS:1798908803.000002',1.79890880369127225879e+09,NULL);
INSERT INTO "inbox" VALUES('C000000OPS:1798908803.000004',1.79890880370132541649e+09,NULL);
INSERT INTO "inbox" VALUES('C000000OPS:1798908803.000006',1.79890880378260564808e+09,NULL);
CREATE TABLE incidents (
    id TEXT PRIMARY KEY,
    origin TEXT NOT NULL, -- the host that was swept, or the outside source
    alert TEXT NOT NULL, -- empty until announced
    ended_at REAL,
    incident TEXT NOT NULL
);
INSERT INTO "incidents" VALUES('98c4e38c-a43c-43fe-9137-3287363ee6dd','nas','alert:93380223-3ded-481a-9ed3-9745979fdab8',NULL,'{"id":"98c4e38c-a43c-43fe-9137-3287363ee6dd","host":"nas","check":"tcp","subject":"127.0.0.1:1","source":"","since":1798908802.883622,"confirmed":true,"severity":"critical","message":"127.0.0.1:1 is down: Connection refused","value":null,"digest_only":false,"sight":"bad","streak":4,"streak_since":1798908802.883622,"seen_at":1798908805.7550068,"seen_severity":"critical","latest":"127.0.0.1:1 is down: Connection refused","clears_after":2,"ended_at":null,"alert":"alert:93380223-3ded-481a-9ed3-9745979fdab8","silenced":false,"held_sweeps":0,"cut_off":false,"fixes":[{"label":"Check now","action":"shortcut","value":"status nas","style":null}],"evidence":null}');
INSERT INTO "incidents" VALUES('5a84dd91-af5e-4452-ad16-8cbf2495827a','nas','alert:c5cf5d84-a251-4f4e-8e67-910168d07210',NULL,'{"id":"5a84dd91-af5e-4452-ad16-8cbf2495827a","host":"nas","check":"tcp","subject":"127.0.0.1:2","source":"","since":1798908804.9555435,"confirmed":true,"severity":"critical","message":"127.0.0.1:2 is down: Connection refused","value":null,"digest_only":false,"sight":"bad","streak":2,"streak_since":1798908804.9555435,"seen_at":1798908805.7550068,"seen_severity":"critical","latest":"127.0.0.1:2 is down: Connection refused","clears_after":2,"ended_at":null,"alert":"alert:c5cf5d84-a251-4f4e-8e67-910168d07210","silenced":false,"held_sweeps":0,"cut_off":false,"fixes":[{"label":"Check now","action":"shortcut","value":"status nas","style":null}],"evidence":null}');
CREATE TABLE marks (
    name TEXT PRIMARY KEY,
    at REAL NOT NULL
);
CREATE TABLE mutes (
    host TEXT PRIMARY KEY,
    until REAL NOT NULL,
    person TEXT NOT NULL
);
INSERT INTO "mutes" VALUES('pi',1.79951360369512724872e+09,'owner');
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
INSERT INTO "outbox" VALUES(1,'alert:93380223-3ded-481a-9ed3-9745979fdab8','slack','{"channel":"alerts","thread":"","under":"","user":""}',NULL,0,1,1.79890880368250322346e+09,NULL,0,'C000ALERTS','1798908803.000001');
INSERT INTO "outbox" VALUES(2,'C000000OPS:1798908803.000002/0','slack','{"channel":"C000000OPS","thread":"1798908803.000002","under":"","user":""}',NULL,0,1,1.79890880369608569143e+09,NULL,0,'C000000OPS','1798908803.000003');
INSERT INTO "outbox" VALUES(3,'C000000OPS:1798908803.000004/0','slack','{"channel":"C000000OPS","thread":"1798908803.000004","under":"","user":""}',NULL,0,2,1.79890880377264809602e+09,NULL,0,'C000000OPS','1798908803.000005');
INSERT INTO "outbox" VALUES(4,'C000000OPS:1798908803.000006/0','slack','{"channel":"C000000OPS","thread":"1798908803.000006","under":"","user":""}',NULL,0,1,1.7989088037840685844e+09,NULL,0,'C000000OPS','1798908803.000007');
INSERT INTO "outbox" VALUES(5,'alert:c5cf5d84-a251-4f4e-8e67-910168d07210','slack','{"channel":"alrets","thread":"","under":"","user":""}','{"title":"nas: port 127.0.0.1:2","state":"critical","text":"127.0.0.1:2 is down: Connection refused","prose":"","rows":[],"code":[],"people":{},"mentions":["U0000OWNER","U00PARTNER"],"footer":"Since 16:53","buttons":[{"label":"Check now","action":"shortcut","value":"status nas","style":null},{"label":"Acknowledge","action":"acknowledge","value":"alert:c5cf5d84-a251-4f4e-8e67-910168d07210","style":null},{"label":"Mute","action":"mute","value":"alert:c5cf5d84-a251-4f4e-8e67-910168d07210","style":null}],"attachment":null,"chart":null,"draft":false}',0,1,1.79890880577132654186e+09,1.79890910577271056179e+09,1,NULL,NULL);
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
INSERT INTO "samples" VALUES('nas',1,1.79890880366748118395e+09,'{"CPU":61.9,"Memory":12.0}');
INSERT INTO "samples" VALUES('nas',1,1.79890880495541262626e+09,'{"CPU":62.0,"Memory":12.1}');
INSERT INTO "samples" VALUES('nas',1,1.79890880575479793551e+09,'{"CPU":61.8,"Memory":12.4}');
INSERT INTO "samples" VALUES('nas',21600,1.79890880288343286519e+09,'{"CPU":66.5,"Memory":12.0}');
INSERT INTO "samples" VALUES('pi',1,1.79890880367563962935e+09,'{"CPU":62.3,"Memory":12.0}');
INSERT INTO "samples" VALUES('pi',1,1.7989088049503545761e+09,'{"CPU":57.1,"Memory":12.1}');
INSERT INTO "samples" VALUES('pi',1,1.79890880576450872419e+09,'{"CPU":61.6,"Memory":12.4}');
INSERT INTO "samples" VALUES('pi',21600,1.79890880289329838752e+09,'{"CPU":68.4,"Memory":12.0}');
CREATE TABLE shown_hosts (
    conversation TEXT NOT NULL,
    host TEXT NOT NULL,
    PRIMARY KEY (conversation, host)
) WITHOUT ROWID;
CREATE TABLE silences (
    source TEXT NOT NULL,
    id TEXT NOT NULL,
    host TEXT NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (source, id)
);
CREATE TABLE turns (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    conversation TEXT NOT NULL,
    at REAL NOT NULL,
    messages TEXT NOT NULL
);
CREATE INDEX inbox_by_age ON inbox (at);
CREATE INDEX outbox_due ON outbox (route, position) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_posted ON outbox (ts);
CREATE INDEX turns_by_conversation ON turns (conversation, position);
CREATE INDEX approvals_by_state ON approvals (state);
CREATE INDEX incidents_by_end ON incidents (ended_at, origin);
CREATE INDEX incidents_by_alert ON incidents (alert, ended_at);
COMMIT;
PRAGMA user_version = 3;
