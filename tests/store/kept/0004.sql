BEGIN TRANSACTION;
CREATE TABLE sqlfresh_artifacts (
	name TEXT NOT NULL,
	built JSON,
	definition TEXT,
	seen JSON,
	lease JSON,
	build_error TEXT,
	PRIMARY KEY (name)
);
INSERT INTO "sqlfresh_artifacts" VALUES('rollup','{"at": "2025-01-06T01:00:00Z", "marks": {"feed": {"signal": "source_version", "version": {"identity_sha256": "98f8959e081975ab0c615f8b9f29e109082bf14f17c819a44665f16685a5b848", "kind": "delta_version", "version": "7"}, "counter": null, "modified_at": null, "rows": 5, "notices": 0, "failure": null, "detail": null}, "crm": {"signal": "change_counter", "version": null, "counter": {"identity": "node", "writes": 9, "rows": 5}, "modified_at": "2025-01-06T00:00:00Z", "rows": null, "notices": 1, "failure": null, "detail": null}}}','8cc850e2465054bd9d8dc80933094fd28b10e8ab452302f06566a27f3833a8be','{"at": "2025-01-06T01:00:00Z", "marks": {"feed": {"signal": "source_version", "version": {"identity_sha256": "98f8959e081975ab0c615f8b9f29e109082bf14f17c819a44665f16685a5b848", "kind": "delta_version", "version": "7"}, "counter": null, "modified_at": null, "rows": 5, "notices": 0, "failure": null, "detail": null}, "crm": {"signal": "change_counter", "version": null, "counter": {"identity": "node", "writes": 9, "rows": 5}, "modified_at": "2025-01-06T00:00:00Z", "rows": null, "notices": 1, "failure": null, "detail": null}}}','{"token": "token", "machine": "machine", "pid": 1, "expires_at": "2025-01-06T02:00:00Z"}','It failed.');
CREATE TABLE sqlfresh_checks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	source TEXT NOT NULL,
	state TEXT NOT NULL,
	origin TEXT NOT NULL,
	max_age BIGINT NOT NULL,
	warn_after BIGINT,
	due TEXT,
	template TEXT,
	quiet_weekdays TEXT NOT NULL,
	paused BOOLEAN NOT NULL,
	created_at BIGINT NOT NULL,
	updated_at BIGINT NOT NULL
, schedule TEXT, provisional BOOLEAN DEFAULT 0 NOT NULL, usual_time TEXT, loader TEXT);
INSERT INTO "sqlfresh_checks" VALUES(1,'feed','active','learned',95040000000,NULL,NULL,NULL,'',0,1736726400000000,1736726400000000,NULL,0,NULL,NULL);
INSERT INTO "sqlfresh_checks" VALUES(2,'crm','draft','authored',7200000000,NULL,NULL,NULL,'',0,1798222155484031,1798222155484031,NULL,0,NULL,NULL);
CREATE TABLE sqlfresh_events (
	id INTEGER NOT NULL,
	time BIGINT NOT NULL,
	type TEXT NOT NULL,
	source TEXT NOT NULL,
	document TEXT NOT NULL, run BIGINT, source_id INTEGER,
	PRIMARY KEY (id)
);
INSERT INTO "sqlfresh_events" VALUES(1,1736726400000000,'source.freshness.stale','crm','{"id":"d5079d39-56e0-5136-b701-f697a2f142a2","type":"source.freshness.stale","time":"2025-01-13T00:00:00Z","run_id":"da89b1ce-c109-4a9f-b0e7-c9ae487d5705","source":"crm","reminder":false,"result":{"name":"crm","location":null,"freshness_status":"stale","reason":null,"message":"Last modified 1 day ago; the limit is 6 hours.","age_seconds":86400,"judged_age_seconds":86400,"max_age_seconds":21600,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-12T00:00:00Z","observed_at":"2025-01-13T00:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}',NULL,NULL);
CREATE TABLE sqlfresh_incidents (
	id TEXT NOT NULL,
	source TEXT NOT NULL,
	target TEXT,
	started_at BIGINT NOT NULL,
	ended_at BIGINT,
	closed_by TEXT,
	owners JSON NOT NULL,
	states JSON NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "sqlfresh_incidents" VALUES('a1920fe9-f802-553b-9af9-38a06ab05bce','crm',NULL,1736726400000000,NULL,NULL,'[]','[{"since": "2025-01-13T00:00:00Z", "freshness_status": "stale", "problems": [{"type": "source.freshness.stale", "since": "2025-01-13T00:00:00Z", "event_id": "7fc78aa8-b4a9-59d7-9560-9be052e7b83b", "outage_id": "7fc78aa8-b4a9-59d7-9560-9be052e7b83b"}]}]');
CREATE TABLE sqlfresh_leases (
	name TEXT NOT NULL,
	holder TEXT NOT NULL,
	expires_at DOUBLE NOT NULL,
	PRIMARY KEY (name)
);
CREATE TABLE sqlfresh_mutes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	selector TEXT NOT NULL,
	starts_at BIGINT NOT NULL,
	ends_at BIGINT NOT NULL,
	reason TEXT NOT NULL,
	created_at BIGINT NOT NULL
);
CREATE TABLE sqlfresh_notices (
	source TEXT NOT NULL,
	total BIGINT NOT NULL,
	PRIMARY KEY (source)
);
INSERT INTO "sqlfresh_notices" VALUES('crm',1);
CREATE TABLE sqlfresh_notified (
	sink TEXT NOT NULL,
	source TEXT NOT NULL,
	topic TEXT NOT NULL,
	document TEXT NOT NULL,
	PRIMARY KEY (sink, source, topic)
);
CREATE TABLE sqlfresh_outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	sink TEXT NOT NULL,
	queued_at BIGINT NOT NULL,
	document TEXT NOT NULL
, failures INTEGER DEFAULT '0' NOT NULL);
CREATE TABLE sqlfresh_results (
	run BIGINT NOT NULL, 
	source INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	freshness_status TEXT NOT NULL, 
	observed_at BIGINT NOT NULL, 
	modified_at BIGINT, 
	expected_by BIGINT, 
	age_seconds DOUBLE, 
	judged_age_seconds DOUBLE, 
	max_age_seconds DOUBLE, 
	row_count BIGINT, 
	message BIGINT NOT NULL, 
	details BIGINT NOT NULL, loader_modified_at BIGINT, 
	PRIMARY KEY (run, source)
)
 WITHOUT ROWID

;
INSERT INTO "sqlfresh_results" VALUES(1,1,0,'unchecked',1736121600000000,1736121600000000,NULL,0.0,NULL,NULL,NULL,1,2,NULL);
INSERT INTO "sqlfresh_results" VALUES(1,2,1,'fresh',1736121600000000,1736121600000000,NULL,0.0,0.0,21600.0,NULL,3,4,NULL);
INSERT INTO "sqlfresh_results" VALUES(2,1,0,'unchecked',1736208000000000,1736208000000000,NULL,0.0,NULL,NULL,NULL,1,2,NULL);
INSERT INTO "sqlfresh_results" VALUES(2,2,1,'fresh',1736208000000000,1736208000000000,NULL,0.0,0.0,21600.0,NULL,3,4,NULL);
INSERT INTO "sqlfresh_results" VALUES(3,1,0,'unchecked',1736294400000000,1736294400000000,NULL,0.0,NULL,NULL,NULL,1,2,NULL);
INSERT INTO "sqlfresh_results" VALUES(3,2,1,'fresh',1736294400000000,1736294400000000,NULL,0.0,0.0,21600.0,NULL,3,4,NULL);
INSERT INTO "sqlfresh_results" VALUES(4,1,0,'unchecked',1736380800000000,1736380800000000,NULL,0.0,NULL,NULL,NULL,1,2,NULL);
INSERT INTO "sqlfresh_results" VALUES(4,2,1,'fresh',1736380800000000,1736380800000000,NULL,0.0,0.0,21600.0,NULL,3,4,NULL);
INSERT INTO "sqlfresh_results" VALUES(5,1,0,'unchecked',1736467200000000,1736467200000000,NULL,0.0,NULL,NULL,NULL,1,2,NULL);
INSERT INTO "sqlfresh_results" VALUES(5,2,1,'fresh',1736467200000000,1736467200000000,NULL,0.0,0.0,21600.0,NULL,3,4,NULL);
INSERT INTO "sqlfresh_results" VALUES(6,1,0,'unchecked',1736553600000000,1736553600000000,NULL,0.0,NULL,NULL,NULL,1,2,NULL);
INSERT INTO "sqlfresh_results" VALUES(6,2,1,'fresh',1736553600000000,1736553600000000,NULL,0.0,0.0,21600.0,NULL,3,4,NULL);
INSERT INTO "sqlfresh_results" VALUES(7,1,0,'unchecked',1736640000000000,1736640000000000,NULL,0.0,NULL,NULL,NULL,1,2,NULL);
INSERT INTO "sqlfresh_results" VALUES(7,2,1,'fresh',1736640000000000,1736640000000000,NULL,0.0,0.0,21600.0,NULL,3,4,NULL);
INSERT INTO "sqlfresh_results" VALUES(8,1,0,'unchecked',1736726400000000,1736726400000000,NULL,0.0,NULL,NULL,NULL,1,2,NULL);
INSERT INTO "sqlfresh_results" VALUES(8,2,1,'stale',1736726400000000,1736640000000000,NULL,86400.0,86400.0,21600.0,NULL,5,6,NULL);
CREATE TABLE sqlfresh_runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	run_id TEXT NOT NULL,
	started_at BIGINT NOT NULL,
	finished_at BIGINT NOT NULL,
	complete BOOLEAN NOT NULL,
	blocked BOOLEAN NOT NULL,
	blocked_by JSON NOT NULL,
	message TEXT NOT NULL,
	summary JSON NOT NULL,
	notices JSON NOT NULL,
	failures JSON NOT NULL, ranked_at BIGINT DEFAULT '0' NOT NULL,
	UNIQUE (run_id)
);
INSERT INTO "sqlfresh_runs" VALUES(1,'8faad082-e5eb-4b30-9907-03fca1de1856',1736121600000000,1736121600000000,1,0,'[]','','{"fresh": 1, "warning": 0, "stale": 0, "not_asserted": 0, "error": 0, "unchecked": 1}','[]','[]',1736121600000000);
INSERT INTO "sqlfresh_runs" VALUES(2,'cd6c07d7-191d-48d2-9090-44e24341d327',1736208000000000,1736208000000000,1,0,'[]','','{"fresh": 1, "warning": 0, "stale": 0, "not_asserted": 0, "error": 0, "unchecked": 1}','[]','[]',1736208000000000);
INSERT INTO "sqlfresh_runs" VALUES(3,'853751db-e16b-47ff-b8c9-fd55da77366a',1736294400000000,1736294400000000,1,0,'[]','','{"fresh": 1, "warning": 0, "stale": 0, "not_asserted": 0, "error": 0, "unchecked": 1}','[]','[]',1736294400000000);
INSERT INTO "sqlfresh_runs" VALUES(4,'16c9c53a-0220-4bdd-aec9-c967f1818add',1736380800000000,1736380800000000,1,0,'[]','','{"fresh": 1, "warning": 0, "stale": 0, "not_asserted": 0, "error": 0, "unchecked": 1}','[]','[]',1736380800000000);
INSERT INTO "sqlfresh_runs" VALUES(5,'a1ad3495-e307-43f7-b650-e8aea89446f5',1736467200000000,1736467200000000,1,0,'[]','','{"fresh": 1, "warning": 0, "stale": 0, "not_asserted": 0, "error": 0, "unchecked": 1}','[]','[]',1736467200000000);
INSERT INTO "sqlfresh_runs" VALUES(6,'86ce4a12-73a1-4043-8c70-3d5b6f689fe3',1736553600000000,1736553600000000,1,0,'[]','','{"fresh": 1, "warning": 0, "stale": 0, "not_asserted": 0, "error": 0, "unchecked": 1}','[]','[]',1736553600000000);
INSERT INTO "sqlfresh_runs" VALUES(7,'f7cf63c3-a166-4364-b260-ced01c7331c2',1736640000000000,1736640000000000,1,0,'[]','','{"fresh": 1, "warning": 0, "stale": 0, "not_asserted": 0, "error": 0, "unchecked": 1}','[]','[]',1736640000000000);
INSERT INTO "sqlfresh_runs" VALUES(8,'da89b1ce-c109-4a9f-b0e7-c9ae487d5705',1736726400000000,1736726400000000,1,0,'[]','','{"fresh": 0, "warning": 0, "stale": 1, "not_asserted": 0, "error": 0, "unchecked": 1}','[]','[]',1736726400000000);
CREATE TABLE sqlfresh_sightings (
	day INTEGER NOT NULL,
	source INTEGER NOT NULL,
	times TEXT NOT NULL,
	waits TEXT NOT NULL, holes TEXT DEFAULT '' NOT NULL, past_loads TEXT DEFAULT '' NOT NULL, past_events TEXT DEFAULT '' NOT NULL,
	PRIMARY KEY (day, source)
)
 WITHOUT ROWID

;
INSERT INTO "sqlfresh_sightings" VALUES(739257,1,'1736121600 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739257,2,'1736121600 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739258,1,'1736208000 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739258,2,'1736208000 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739259,1,'1736294400 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739259,2,'1736294400 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739260,1,'1736380800 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739260,2,'1736380800 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739261,1,'1736467200 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739261,2,'1736467200 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739262,1,'1736553600 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739262,2,'1736553600 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739263,1,'1736640000 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739263,2,'1736640000 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739264,1,'1736726400 ','','','','');
INSERT INTO "sqlfresh_sightings" VALUES(739264,2,'','','','','');
CREATE TABLE sqlfresh_sinks (
	sink TEXT NOT NULL, 
	PRIMARY KEY (sink)
);
CREATE TABLE sqlfresh_sources (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	run BIGINT NOT NULL, 
	as_of BIGINT NOT NULL, 
	retired BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
INSERT INTO "sqlfresh_sources" VALUES(1,'feed',8,1736726400000000,0,'{"id": 1, "name": "feed", "run": 8, "retired": false, "checked": false, "lost_check": false, "modified_at": "2025-01-13T00:00:00Z", "seen_at": "2025-01-13T00:00:00Z", "as_of": "2025-01-13T00:00:00Z", "ranked_at": "2025-01-13T00:00:00Z", "identity": {"location": "t.feed", "definition": null, "origin": {"kind": "config", "target": null, "project": null}}, "recent": ["unchecked", "unchecked", "unchecked", "unchecked", "unchecked", "unchecked", "unchecked", "unchecked"], "open_span": ["unknown", 1736121600.0, 1736726400.0, 1736726400.0, 1736726400.0], "cache": {"field_type": null, "future_values": {}, "future_times": [], "future_commits": [], "last_write": null, "group_future_values": [], "group_times": [], "stale_groups": []}, "learning": {"learned_at": "2025-01-13T00:00:00Z", "no_rhythm": false, "scan_gap": null, "history_read": true}, "last_load": ["2025-01-13T00:00:00Z", null], "holds_stale_data": false}');
INSERT INTO "sqlfresh_sources" VALUES(2,'crm',8,1736726400000000,0,'{"id": 2, "name": "crm", "run": 8, "retired": false, "checked": true, "lost_check": false, "modified_at": "2025-01-12T00:00:00Z", "seen_at": "2025-01-13T00:00:00Z", "as_of": "2025-01-13T00:00:00Z", "ranked_at": "2025-01-13T00:00:00Z", "identity": {"definition": null, "origin": {"kind": "config", "target": null, "project": null}}, "recent": ["fresh", "fresh", "fresh", "fresh", "fresh", "fresh", "fresh", "stale"], "open_span": ["stale", 1736661660.0, 1736726400.0, 1736726400.0, 1736748060.0], "cache": {"field_type": null, "future_values": {}, "future_times": [], "future_commits": [], "last_write": null, "group_future_values": [], "group_times": [], "stale_groups": []}, "learning": {}, "last_load": ["2025-01-12T00:00:00Z", null], "late": ["stale", "2025-01-13T00:00:00Z", null], "holds_stale_data": false}');
CREATE TABLE sqlfresh_spans (
	source INTEGER NOT NULL,
	until DOUBLE NOT NULL,
	since DOUBLE NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (source, until)
)
 WITHOUT ROWID

;
INSERT INTO "sqlfresh_spans" VALUES(2,1736143260.0,1736121600.0,'fresh');
INSERT INTO "sqlfresh_spans" VALUES(2,1736229660.0,1736208000.0,'fresh');
INSERT INTO "sqlfresh_spans" VALUES(2,1736316060.0,1736294400.0,'fresh');
INSERT INTO "sqlfresh_spans" VALUES(2,1736402460.0,1736380800.0,'fresh');
INSERT INTO "sqlfresh_spans" VALUES(2,1736488860.0,1736467200.0,'fresh');
INSERT INTO "sqlfresh_spans" VALUES(2,1736575260.0,1736553600.0,'fresh');
INSERT INTO "sqlfresh_spans" VALUES(2,1736661660.0,1736640000.0,'fresh');
CREATE TABLE sqlfresh_texts (
	id INTEGER NOT NULL, 
	digest BIGINT NOT NULL, 
	last_run BIGINT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (digest)
);
INSERT INTO "sqlfresh_texts" VALUES(1,-3563760119961427472,8,'Last modified just now; its rhythm is still being learned.');
INSERT INTO "sqlfresh_texts" VALUES(2,-1710960992046151568,8,'{"location":"t.feed","reason":"learning","signal":"field"}');
INSERT INTO "sqlfresh_texts" VALUES(3,-7990396454680944965,8,'Last modified just now; the limit is 6 hours.');
INSERT INTO "sqlfresh_texts" VALUES(4,-6942053750137006607,8,'{"location":null,"check_origin":"file","signal":"field"}');
INSERT INTO "sqlfresh_texts" VALUES(5,-12143823150313460,8,'Last modified 1 day ago; the limit is 6 hours.');
INSERT INTO "sqlfresh_texts" VALUES(6,447269422920535596,8,'{"location":null,"check_origin":"file","signal":"field","anomaly":"shape"}');
CREATE TABLE sqlfresh_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT sqlfresh_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "sqlfresh_version" VALUES('0004');
CREATE INDEX ix_sqlfresh_checks_source ON sqlfresh_checks (source);
CREATE INDEX ix_sqlfresh_events_time ON sqlfresh_events (time);
CREATE INDEX ix_sqlfresh_events_source ON sqlfresh_events (source);
CREATE INDEX ix_sqlfresh_outbox_sink ON sqlfresh_outbox (sink);
CREATE UNIQUE INDEX sqlfresh_one_active_check ON sqlfresh_checks (source) WHERE state = 'active';
CREATE INDEX ix_sqlfresh_runs_ranked_at ON sqlfresh_runs (ranked_at);
CREATE INDEX ix_sqlfresh_incidents_source ON sqlfresh_incidents (source);
CREATE INDEX ix_sqlfresh_incidents_started_at ON sqlfresh_incidents (started_at);
CREATE UNIQUE INDEX sqlfresh_one_open_incident ON sqlfresh_incidents (source) WHERE ended_at IS NULL;
CREATE INDEX sqlfresh_counts ON sqlfresh_results (source, observed_at) WHERE row_count IS NOT NULL;
CREATE INDEX ix_sqlfresh_texts_last_run ON sqlfresh_texts (last_run);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sqlfresh_runs',8);
INSERT INTO "sqlite_sequence" VALUES('sqlfresh_checks',2);
COMMIT;
