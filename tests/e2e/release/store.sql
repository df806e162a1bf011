BEGIN TRANSACTION;
CREATE TABLE alerts (
    key TEXT PRIMARY KEY, -- its message's key in the outbox
    alert TEXT NOT NULL
);
INSERT INTO "alerts" VALUES('alert:bb1e1c5c-b2dd-4323-913d-26c42fc7c354','{"key":"alert:bb1e1c5c-b2dd-4323-913d-26c42fc7c354","severity":"critical","raised_at":1798919835.2285953,"acknowledged_by":null,"shown_at":1798919835.2328,"shown_standing":"(1, 1, False, False, 0)","shown_figures":"[(''critical'', False, ''@PORT0@ is down: Connection refused'')]"}');
INSERT INTO "alerts" VALUES('alert:ad995e99-a124-41b8-85df-8ef6cd1b8af3','{"key":"alert:ad995e99-a124-41b8-85df-8ef6cd1b8af3","severity":"warning","raised_at":1798919835.2330306,"acknowledged_by":null,"shown_at":1798919835.234715,"shown_standing":"(1, 1, True, False, 0)","shown_figures":"[(''warning'', False, 92)]"}');
INSERT INTO "alerts" VALUES('alert:53fe2f7d-abc4-422c-9614-62d7d53f03db','{"key":"alert:53fe2f7d-abc4-422c-9614-62d7d53f03db","severity":"warning","raised_at":1798919835.2349007,"acknowledged_by":null,"shown_at":1798919835.235799,"shown_standing":"(1, 1, True, False, 0)","shown_figures":"[(''warning'', False, ''Container wiki crashed with exit status 3'')]"}');
INSERT INTO "alerts" VALUES('alert:20bc5203-d559-4053-8b10-7accb915d861','{"key":"alert:20bc5203-d559-4053-8b10-7accb915d861","severity":"warning","raised_at":1798919835.2360282,"acknowledged_by":null,"shown_at":1798919835.2368872,"shown_standing":"(1, 1, True, False, 0)","shown_figures":"[(''warning'', False, ''plex.service has failed'')]"}');
INSERT INTO "alerts" VALUES('alert:9ddf6d61-dcc4-4543-84f9-66e1a898a1e0','{"key":"alert:9ddf6d61-dcc4-4543-84f9-66e1a898a1e0","severity":"critical","raised_at":1798919837.409523,"acknowledged_by":null,"shown_at":1798919837.4171164,"shown_standing":"(1, 1, False, False, 0)","shown_figures":"[(''critical'', False, ''@PORT1@ is down: Connection refused'')]"}');
CREATE TABLE approvals (
    id TEXT PRIMARY KEY,
    state TEXT NOT NULL, -- pending, running, done, denied, expired, stopped, forbidden or unknown
    expires_at REAL NOT NULL,
    approval TEXT NOT NULL, -- redacted
    held BLOB -- the exact plan and the conversation to resume, NULL once spent
);
INSERT INTO "approvals" VALUES('3452090b-3811-4905-be61-8849fde3945f','pending',1.79896303543529629707e+09,'{"id":"3452090b-3811-4905-be61-8849fde3945f","request":{"id":"C000000OPS:1798919835.000008","person":{"id":"U0000OWNER","name":"owner"},"place":{"channel":"C000000OPS","thread":"1798919835.000008","under":"","user":""},"text":"","in_thread":false},"action":"kernel host=\"nas\" on nas","hosts":["nas"],"card":{"title":"Run kernel on nas?","state":null,"text":"","prose":"","rows":[{"text":"From plugin @LAB@/mine.py.","label":"","state":null,"percent":null}],"code":[{"text":"host: \"nas\"","caption":"Arguments"}],"people":{"Asked by":{"id":"U0000OWNER","name":"owner"}},"mentions":[],"footer":"Rule: default approve: kernel","buttons":[],"attachment":null,"chart":null,"draft":false},"key":"C000000OPS:1798919835.000008/0","expires_at":1798963035.4352963}','{"kind":"call","fields":{"hosts":["nas"],"provider":"plugin @LAB@/mine.py","name":"kernel","function":"kernel","aliases":[],"version":"a2b771dff54c8211c842aaa947b030f265c4721b71fa115e80fdd230ea5afa29","arguments":{"host":"nas"},"steps":[],"needs_approval":true},"turn":"{\"id\":\"C000000OPS:1798919835.000008\",\"question\":\"what does it run?\",\"messages\":[{\"role\":\"user\",\"content\":\"what does it run?\",\"calls\":[],\"tool\":\"\"},{\"role\":\"assistant\",\"content\":\"\",\"calls\":[{\"name\":\"kernel\",\"arguments\":{\"host\":\"nas\"}}],\"tool\":\"\"}],\"calls\":[{\"name\":\"kernel\",\"arguments\":{\"host\":\"nas\"}}],\"steps\":1,\"repeats\":0,\"known\":{},\"receipt\":{\"ran\":[],\"not_run\":[],\"changed\":false},\"unsettled\":null}"}');
INSERT INTO "approvals" VALUES('3d4e5100-bfd5-471c-b99f-77e6d968971f','pending',1.79896303545002865789e+09,'{"id":"3d4e5100-bfd5-471c-b99f-77e6d968971f","request":{"id":"C000000OPS:1798919835.000010","person":{"id":"U0000OWNER","name":"owner"},"place":{"channel":"C000000OPS","thread":"1798919835.000010","under":"","user":""},"text":"","in_thread":false},"action":"uname on nas","hosts":["nas"],"card":{"title":"Run this on nas?","state":null,"text":"","prose":"","rows":[],"code":[{"text":"uname","caption":"On nas"}],"people":{"Asked by":{"id":"U0000OWNER","name":"owner"}},"mentions":[],"footer":"Rule: approve: uname [-s]","buttons":[],"attachment":null,"chart":null,"draft":false},"key":"C000000OPS:1798919835.000010/0","expires_at":1798963035.4500287}','{"kind":"command","fields":{"hosts":["nas"],"command":"uname","scripts":{"nas":"uname"},"note":"","planned_at":1798919835.448484},"turn":""}');
INSERT INTO "approvals" VALUES('ca1e9952-d2e6-4c0a-9c65-47693fe4fbc8','pending',1.79896303552764534952e+09,'{"id":"ca1e9952-d2e6-4c0a-9c65-47693fe4fbc8","request":{"id":"C000000OPS:1798919835.000012","person":{"id":"U0000OWNER","name":"owner"},"place":{"channel":"C000000OPS","thread":"1798919835.000012","under":"","user":""},"text":"","in_thread":false},"action":"clean_logs on nas","hosts":["nas"],"card":{"title":"Delete 1 rotated log on nas?","state":null,"text":"Frees 97.7 KB. Looked for rotated logs older than 30 days, with no free-space threshold.","prose":"","rows":[{"text":"@DISK@ 92% → 92% (1.6 MB free now)","label":"nas","state":"warning","percent":null},{"text":"@DISK@/log: 1 file, 97.7 KB, newest 60 days old","label":"","state":null,"percent":null}],"code":[],"people":{"Asked by":{"id":"U0000OWNER","name":"owner"}},"mentions":[],"footer":"Rule: default approve: clean_logs","buttons":[],"attachment":null,"chart":null,"draft":false},"key":"C000000OPS:1798919835.000012/0","expires_at":1798963035.5276453}','{"kind":"clean_logs","fields":{"hosts":["nas"],"jobs":[{"host":"nas","gains":[{"disk":{"folder":"@DISK@/log","mount":"@DISK@","used":19292160,"free":1679360},"expected":102400}],"paths":["@DISK@/log"],"roots":["@DISK@/log"],"days":30,"now":1798919835,"folders":[{"path":"@DISK@/log","count":1,"weight":100000,"newest":1793735773,"packed":"@OLD_LOG@ 100000 syslog.2.gz"}],"remarks":[],"kept":[]}],"others":[],"terms":"Looked for rotated logs older than 30 days, with no free-space threshold.","looked_at":["nas"]},"turn":""}');
INSERT INTO "approvals" VALUES('0cc520ee-4c58-4c3c-b85a-3b7da886cc48','pending',1.79896303556962609297e+09,'{"id":"0cc520ee-4c58-4c3c-b85a-3b7da886cc48","request":{"id":"C000000OPS:1798919835.000014","person":{"id":"U0000OWNER","name":"owner"},"place":{"channel":"C000000OPS","thread":"1798919835.000014","under":"","user":""},"text":"","in_thread":false},"action":"clean_cache on nas (images)","hosts":["nas"],"card":{"title":"Prune dangling images and build cache on nas?","state":null,"text":"Frees up to 5.7 MB. Tagged images, containers and volumes stay.","prose":"","rows":[{"text":"@DISK@ 92% → 63% (1.6 MB free now)","label":"nas","state":"warning","percent":null},{"text":"Docker images and build cache: up to 5.7 MB of 5.7 MB, by docker image prune -f. Containers hold 0 bytes and volumes 0 bytes, which stay.","label":"","state":null,"percent":null}],"code":[],"people":{"Asked by":{"id":"U0000OWNER","name":"owner"}},"mentions":[],"footer":"Rule: default approve: clean_cache","buttons":[],"attachment":null,"chart":null,"draft":false},"key":"C000000OPS:1798919835.000014/0","expires_at":1798963035.569626}','{"kind":"clean_cache","fields":{"hosts":["nas"],"jobs":[{"host":"nas","gains":[{"disk":{"folder":"@DISK@","mount":"@DISK@","used":19292160,"free":1679360},"expected":6000000}],"days":7,"caches":[{"program":"docker","label":"Docker images and build cache","disk":{"folder":"@DISK@","mount":"@DISK@","used":19292160,"free":1679360},"total":6000000,"estimate":6000000,"commands":["docker image prune -f"],"note":"Containers hold 0 bytes and volumes 0 bytes, which stay."}]}],"others":[],"terms":"Tagged images, containers and volumes stay.","looked_at":["nas"],"what":"images"},"turn":""}');
INSERT INTO "approvals" VALUES('6a67c65d-2981-4f66-96c4-0fe75c196e9f','pending',1.7989630355835735798e+09,'{"id":"6a67c65d-2981-4f66-96c4-0fe75c196e9f","request":{"id":"C000000OPS:1798919835.000016","person":{"id":"U0000OWNER","name":"owner"},"place":{"channel":"C000000OPS","thread":"1798919835.000016","under":"","user":""},"text":"","in_thread":false},"action":"greet on nas","hosts":["nas"],"card":{"title":"Run greet on nas?","state":null,"text":"","prose":"","rows":[{"text":"From runbook greet.","label":"","state":null,"percent":null}],"code":[{"text":"basename greetings","caption":"On nas"}],"people":{"Asked by":{"id":"U0000OWNER","name":"owner"}},"mentions":[],"footer":"Rule: default approve: greet","buttons":[],"attachment":null,"chart":null,"draft":false},"key":"C000000OPS:1798919835.000016/0","expires_at":1798963035.5835736}','{"kind":"call","fields":{"hosts":["nas"],"provider":"runbook greet","name":"greet","function":"greet","aliases":[],"version":"0b2f3267098347dec61bd7c5af893f7167b0d9e7f1979b1afef80879b6da8f15","arguments":{},"steps":[{"hosts":["nas"],"command":"basename greetings","scripts":{"nas":"basename greetings"},"note":"","planned_at":1798919835.5819564}],"needs_approval":true},"turn":""}');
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
INSERT INTO "audit" VALUES(1,1.79891983535791063304e+09,'request','U0000OWNER','owner','C000000OPS/1798919835.000006',',,','mute pi 7d');
INSERT INTO "audit" VALUES(2,1.79891983535996294023e+09,'muted','U0000OWNER','owner','C000000OPS/1798919835.000006',',pi,','Muted pi for 7 days, until Sat 9 Jan 19:57');
INSERT INTO "audit" VALUES(3,1.79891983536632704731e+09,'request','U0000OWNER','owner','C000000OPS/1798919835.000008',',,','what does it run?');
INSERT INTO "audit" VALUES(4,1.7989198354343559742e+09,'verdict','U0000OWNER','owner','C000000OPS/1798919835.000008',',nas,','approve: kernel host="nas" on nas (default approve: kernel)');
INSERT INTO "audit" VALUES(5,1.79891983544745898246e+09,'request','U0000OWNER','owner','C000000OPS/1798919835.000010',',,','ssh nas uname');
INSERT INTO "audit" VALUES(6,1.7989198354492151737e+09,'verdict','U0000OWNER','owner','C000000OPS/1798919835.000010',',nas,','approve: uname on nas (approve: uname [-s])');
INSERT INTO "audit" VALUES(7,1.79891983545759630205e+09,'request','U0000OWNER','owner','C000000OPS/1798919835.000012',',,','clean nas');
INSERT INTO "audit" VALUES(8,1.79891983552675557142e+09,'verdict','U0000OWNER','owner','C000000OPS/1798919835.000012',',nas,','approve: clean_logs on nas (default approve: clean_logs)');
INSERT INTO "audit" VALUES(9,1.79891983553938174245e+09,'request','U0000OWNER','owner','C000000OPS/1798919835.000014',',,','clean images on nas');
INSERT INTO "audit" VALUES(10,1.79891983556887269024e+09,'verdict','U0000OWNER','owner','C000000OPS/1798919835.000014',',nas,','approve: clean_cache on nas (images) (default approve: clean_cache)');
INSERT INTO "audit" VALUES(11,1.79891983558014106753e+09,'request','U0000OWNER','owner','C000000OPS/1798919835.000016',',,','greet on nas');
INSERT INTO "audit" VALUES(12,1.79891983558294272418e+09,'verdict','U0000OWNER','owner','C000000OPS/1798919835.000016',',nas,','approve: greet on nas (default approve: greet)');
INSERT INTO "audit" VALUES(13,1.79891983559031677242e+09,'request','U0000OWNER','owner','C000000OPS/1798919835.000018',',,','ssh naz whoami');
INSERT INTO "audit" VALUES(14,1.79891983559128904339e+09,'error','U0000OWNER','owner','C000000OPS/1798919835.000018',',,','run_command {"command": "whoami", "host": "naz"}: There is no host or tag ''naz''. Did you mean nas? Hosts: nas, pi. Or say all.');
CREATE TABLE baselines (
    host TEXT PRIMARY KEY,
    remembered TEXT NOT NULL -- what the checks compare against
);
INSERT INTO "baselines" VALUES('pi','{"mounts": {"/": true, "@DISK@": true}}');
INSERT INTO "baselines" VALUES('nas','{"container": {"restarts": {"wiki": {"at": 1798919834.4762053, "count": 0, "lately": 0}}}, "container was readable": true, "mounts": {"/": true, "@DISK@": true}, "unit": {"failed": ["plex.service"]}, "unit was readable": true}');
CREATE TABLE inbox (
    id TEXT PRIMARY KEY,
    at REAL NOT NULL,
    place TEXT -- NULL once answered
);
INSERT INTO "inbox" VALUES('C000000OPS:1798919835.000006',1.79891983535646557803e+09,NULL);
INSERT INTO "inbox" VALUES('C000000OPS:1798919835.000008',1.79891983536588120464e+09,NULL);
INSERT INTO "inbox" VALUES('C000000OPS:1798919835.000010',1.79891983544702577591e+09,NULL);
INSERT INTO "inbox" VALUES('C000000OPS:1798919835.000012',1.79891983545721888542e+09,NULL);
INSERT INTO "inbox" VALUES('C000000OPS:1798919835.000014',1.79891983553888297085e+09,NULL);
INSERT INTO "inbox" VALUES('C000000OPS:1798919835.000016',1.7989198355796689987e+09,NULL);
INSERT INTO "inbox" VALUES('C000000OPS:1798919835.000018',1.79891983558992671959e+09,NULL);
CREATE TABLE incidents (
    id TEXT PRIMARY KEY,
    origin TEXT NOT NULL, -- the host that was swept, or the outside source
    alert TEXT NOT NULL, -- empty until announced
    ended_at REAL,
    incident TEXT NOT NULL
);
INSERT INTO "incidents" VALUES('2d9e6969-406a-44a6-ac57-5ece94850d19','nas','alert:ad995e99-a124-41b8-85df-8ef6cd1b8af3',NULL,'{"id":"2d9e6969-406a-44a6-ac57-5ece94850d19","host":"nas","check":"disk","subject":"@DISK@","source":"","since":1798919834.485931,"confirmed":true,"severity":"warning","message":"@DISK@ is 92% full, 1.6 MB free; the limit is 90%","value":92.0,"digest_only":false,"sight":"bad","streak":4,"streak_since":1798919834.485931,"seen_at":1798919837.4062405,"seen_severity":"warning","latest":"@DISK@ is 92% full, 1.6 MB free; the limit is 90%","clears_after":2,"ended_at":null,"alert":"alert:ad995e99-a124-41b8-85df-8ef6cd1b8af3","silenced":false,"held_sweeps":0,"cut_off":false,"fixes":[{"label":"Clean logs","action":"shortcut","value":"clean logs on nas","style":"primary"},{"label":"Find space","action":"shortcut","value":"space nas @DISK@","style":null}],"evidence":{"rows":[{"text":"Largest folders:","label":"","state":null,"percent":null},{"text":"@DISK@","label":"18.4 MB","state":null,"percent":null}],"code":[]}}');
INSERT INTO "incidents" VALUES('27a80e6a-5516-413e-80d4-5ecc686e7634','nas','alert:53fe2f7d-abc4-422c-9614-62d7d53f03db',NULL,'{"id":"27a80e6a-5516-413e-80d4-5ecc686e7634","host":"nas","check":"container","subject":"wiki","source":"","since":1798919834.485931,"confirmed":true,"severity":"warning","message":"Container wiki crashed with exit status 3","value":null,"digest_only":false,"sight":"bad","streak":4,"streak_since":1798919834.485931,"seen_at":1798919837.4062405,"seen_severity":"warning","latest":"Container wiki crashed with exit status 3","clears_after":2,"ended_at":null,"alert":"alert:53fe2f7d-abc4-422c-9614-62d7d53f03db","silenced":false,"held_sweeps":0,"cut_off":false,"fixes":[{"label":"Restart","action":"shortcut","value":"restart wiki on nas","style":"primary"},{"label":"Logs","action":"shortcut","value":"logs wiki on nas","style":null}],"evidence":{"rows":[],"code":[{"text":"wiki: cannot open its database","caption":"Last log lines"}]}}');
INSERT INTO "incidents" VALUES('6df16cff-405d-4c24-bec0-06de26598403','nas','alert:20bc5203-d559-4053-8b10-7accb915d861',NULL,'{"id":"6df16cff-405d-4c24-bec0-06de26598403","host":"nas","check":"unit","subject":"plex.service","source":"","since":1798919834.485931,"confirmed":true,"severity":"warning","message":"plex.service has failed","value":null,"digest_only":false,"sight":"bad","streak":4,"streak_since":1798919834.485931,"seen_at":1798919837.4062405,"seen_severity":"warning","latest":"plex.service has failed","clears_after":2,"ended_at":null,"alert":"alert:20bc5203-d559-4053-8b10-7accb915d861","silenced":false,"held_sweeps":0,"cut_off":false,"fixes":[{"label":"Restart","action":"shortcut","value":"restart plex.service on nas","style":"primary"},{"label":"Logs","action":"shortcut","value":"logs plex.service on nas","style":null}],"evidence":{"rows":[],"code":[{"text":"plex[88]: database is locked","caption":"Last log lines"}]}}');
INSERT INTO "incidents" VALUES('3d287fd5-cdf4-4f74-a090-6dbaf4ef2582','nas','alert:bb1e1c5c-b2dd-4323-913d-26c42fc7c354',NULL,'{"id":"3d287fd5-cdf4-4f74-a090-6dbaf4ef2582","host":"nas","check":"tcp","subject":"@PORT0@","source":"","since":1798919834.485931,"confirmed":true,"severity":"critical","message":"@PORT0@ is down: Connection refused","value":null,"digest_only":false,"sight":"bad","streak":4,"streak_since":1798919834.485931,"seen_at":1798919837.4062405,"seen_severity":"critical","latest":"@PORT0@ is down: Connection refused","clears_after":2,"ended_at":null,"alert":"alert:bb1e1c5c-b2dd-4323-913d-26c42fc7c354","silenced":false,"held_sweeps":0,"cut_off":false,"fixes":[{"label":"Check now","action":"shortcut","value":"status nas","style":null}],"evidence":null}');
INSERT INTO "incidents" VALUES('2ae8bad8-fcd0-4806-a257-fd671781fae6','nas','alert:9ddf6d61-dcc4-4543-84f9-66e1a898a1e0',NULL,'{"id":"2ae8bad8-fcd0-4806-a257-fd671781fae6","host":"nas","check":"tcp","subject":"@PORT1@","source":"","since":1798919836.667437,"confirmed":true,"severity":"critical","message":"@PORT1@ is down: Connection refused","value":null,"digest_only":false,"sight":"bad","streak":2,"streak_since":1798919836.667437,"seen_at":1798919837.4062405,"seen_severity":"critical","latest":"@PORT1@ is down: Connection refused","clears_after":2,"ended_at":null,"alert":"alert:9ddf6d61-dcc4-4543-84f9-66e1a898a1e0","silenced":false,"held_sweeps":0,"cut_off":false,"fixes":[{"label":"Check now","action":"shortcut","value":"status nas","style":null}],"evidence":null}');
CREATE TABLE marks (
    name TEXT PRIMARY KEY,
    at REAL NOT NULL
);
CREATE TABLE mutes (
    host TEXT PRIMARY KEY,
    until REAL NOT NULL,
    person TEXT NOT NULL
);
INSERT INTO "mutes" VALUES('pi',1.79952463535969376566e+09,'owner');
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
INSERT INTO "outbox" VALUES(1,'alert:bb1e1c5c-b2dd-4323-913d-26c42fc7c354','slack','{"channel":"alerts","thread":"","under":"","user":""}',NULL,0,1,1.79891983523253345487e+09,NULL,0,'C000ALERTS','1798919835.000001');
INSERT INTO "outbox" VALUES(2,'alert:ad995e99-a124-41b8-85df-8ef6cd1b8af3','slack','{"channel":"alerts","thread":"","under":"","user":""}',NULL,0,1,1.79891983523451948166e+09,NULL,0,'C000ALERTS','1798919835.000002');
INSERT INTO "outbox" VALUES(3,'alert:ad995e99-a124-41b8-85df-8ef6cd1b8af3#chart','slack','{"channel":"alerts","thread":"","under":"alert:ad995e99-a124-41b8-85df-8ef6cd1b8af3","user":""}',NULL,0,1,1798919835.23458,NULL,0,NULL,NULL);
INSERT INTO "outbox" VALUES(4,'alert:53fe2f7d-abc4-422c-9614-62d7d53f03db','slack','{"channel":"alerts","thread":"","under":"","user":""}',NULL,0,1,1.79891983523569130897e+09,NULL,0,'C000ALERTS','1798919835.000004');
INSERT INTO "outbox" VALUES(5,'alert:20bc5203-d559-4053-8b10-7accb915d861','slack','{"channel":"alerts","thread":"","under":"","user":""}',NULL,0,1,1.79891983523678135868e+09,NULL,0,'C000ALERTS','1798919835.000005');
INSERT INTO "outbox" VALUES(6,'C000000OPS:1798919835.000006/0','slack','{"channel":"C000000OPS","thread":"1798919835.000006","under":"","user":""}',NULL,0,1,1.79891983536082386975e+09,NULL,0,'C000000OPS','1798919835.000007');
INSERT INTO "outbox" VALUES(7,'C000000OPS:1798919835.000008/0','slack','{"channel":"C000000OPS","thread":"1798919835.000008","under":"","user":""}',NULL,0,3,1.79891983543704152108e+09,NULL,0,'C000000OPS','1798919835.000009');
INSERT INTO "outbox" VALUES(8,'C000000OPS:1798919835.000010/0','slack','{"channel":"C000000OPS","thread":"1798919835.000010","under":"","user":""}',NULL,0,2,1.79891983545064759256e+09,NULL,0,'C000000OPS','1798919835.000011');
INSERT INTO "outbox" VALUES(9,'C000000OPS:1798919835.000012/0','slack','{"channel":"C000000OPS","thread":"1798919835.000012","under":"","user":""}',NULL,0,2,1.79891983552889680869e+09,NULL,0,'C000000OPS','1798919835.000013');
INSERT INTO "outbox" VALUES(10,'C000000OPS:1798919835.000014/0','slack','{"channel":"C000000OPS","thread":"1798919835.000014","under":"","user":""}',NULL,0,2,1.79891983557051753995e+09,NULL,0,'C000000OPS','1798919835.000015');
INSERT INTO "outbox" VALUES(11,'C000000OPS:1798919835.000016/0','slack','{"channel":"C000000OPS","thread":"1798919835.000016","under":"","user":""}',NULL,0,2,1.79891983558427286148e+09,NULL,0,'C000000OPS','1798919835.000017');
INSERT INTO "outbox" VALUES(12,'C000000OPS:1798919835.000018/0','slack','{"channel":"C000000OPS","thread":"1798919835.000018","under":"","user":""}',NULL,0,2,1.7989198355922148228e+09,NULL,0,'C000000OPS','1798919835.000019');
INSERT INTO "outbox" VALUES(13,'alert:9ddf6d61-dcc4-4543-84f9-66e1a898a1e0','slack','{"channel":"alrets","thread":"","under":"","user":""}','{"title":"nas: port @PORT1@","state":"critical","text":"@PORT1@ is down: Connection refused","prose":"","rows":[],"code":[],"people":{},"mentions":["U0000OWNER","U00PARTNER"],"footer":"Since 19:57","buttons":[{"label":"Check now","action":"shortcut","value":"status nas","style":null},{"label":"Acknowledge","action":"acknowledge","value":"alert:9ddf6d61-dcc4-4543-84f9-66e1a898a1e0","style":null},{"label":"Mute","action":"mute","value":"alert:9ddf6d61-dcc4-4543-84f9-66e1a898a1e0","style":null}],"attachment":null,"chart":null,"draft":false}',0,1,1.79891983741664123535e+09,1.79892013741869163509e+09,1,NULL,NULL);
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
INSERT INTO "samples" VALUES('nas',1,1.79891983521785879139e+09,'{"@DISK@":91.99,"CPU":11.1,"Memory":1.9}');
INSERT INTO "samples" VALUES('nas',1,1.79891983666726493836e+09,'{"@DISK@":91.99,"CPU":37.8,"Memory":2.0}');
INSERT INTO "samples" VALUES('nas',1,1.79891983740606331825e+09,'{"@DISK@":91.99,"CPU":13.1,"Memory":1.9}');
INSERT INTO "samples" VALUES('nas',21600,1.79891983448579359048e+09,'{"@DISK@":91.99,"CPU":35.1,"Memory":1.9}');
INSERT INTO "samples" VALUES('pi',1,1.7989198352104895115e+09,'{"CPU":10.4,"Memory":1.9}');
INSERT INTO "samples" VALUES('pi',1,1.79891983664550805096e+09,'{"CPU":33.6,"Memory":2.0}');
INSERT INTO "samples" VALUES('pi',1,1.79891983739547204972e+09,'{"CPU":12.2,"Memory":1.9}');
INSERT INTO "samples" VALUES('pi',21600,1.79891983446311211586e+09,'{"CPU":31.1,"Memory":1.9}');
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
INSERT INTO "turns" VALUES(1,'C000000OPS:1798919835.000008','C000000OPS/1798919835.000008',1.79891983543778014183e+09,'[{"role": "user", "content": "what does it run?"}, {"role": "assistant", "calls": [{"name": "kernel", "arguments": {"host": "nas"}}]}, {"role": "tool", "content": "kernel: Not run yet: waiting for approval.", "tool": "kernel"}]');
CREATE INDEX inbox_by_age ON inbox (at);
CREATE INDEX outbox_due ON outbox (route, position) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_posted ON outbox (ts);
CREATE INDEX turns_by_conversation ON turns (conversation, position);
CREATE INDEX approvals_by_state ON approvals (state);
CREATE INDEX incidents_by_end ON incidents (ended_at, origin);
CREATE INDEX incidents_by_alert ON incidents (alert, ended_at);
COMMIT;
PRAGMA user_version = 3;
