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
INSERT INTO "sqlfresh_artifacts" VALUES('rollup','{"at": "2026-12-26T09:23:54.304598Z", "marks": {"crm": {"signal": "modified_time", "version": null, "counter": null, "modified_at": "2025-01-15T06:00:00Z", "rows": null, "notices": 0, "failure": null, "detail": null}}}','30feaa1383704d5baa447e9673cd89751607cee43bc75eb479df0efbf3de75d7','{"at": "2026-12-26T09:23:54.304598Z", "marks": {"crm": {"signal": "modified_time", "version": null, "counter": null, "modified_at": "2025-01-15T06:00:00Z", "rows": null, "notices": 0, "failure": null, "detail": null}}}','null',NULL);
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
);
INSERT INTO "sqlfresh_checks" VALUES(1,'notes','active','authored',259200000000,NULL,NULL,NULL,'',0,1798277026124327,1798277026124327);
INSERT INTO "sqlfresh_checks" VALUES(2,'orders','active','learned',95040000000,NULL,NULL,NULL,'',0,1736769600000000,1736769600000000);
CREATE TABLE sqlfresh_events (
	id INTEGER NOT NULL, 
	time BIGINT NOT NULL, 
	type TEXT NOT NULL, 
	source TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "sqlfresh_events" VALUES(1,1736164800000000,'source.freshness.error','typo','{"id":"612aed96-d9a3-5397-b9c0-5445aed20f2f","type":"source.freshness.error","time":"2025-01-06T12:00:00Z","run_id":"4f1215f5-7d53-4c65-a092-a224a5f514dd","source":"typo","reminder":false,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-06T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_events" VALUES(2,1736424000000000,'source.freshness.stale','raw.raw_old','{"id":"75a41908-84ea-5109-9afb-ce12b52f3b60","type":"source.freshness.stale","time":"2025-01-09T12:00:00Z","run_id":"c32f6fe7-b3c4-49f2-a702-997bd7ad4e42","source":"raw.raw_old","reminder":false,"result":{"name":"raw.raw_old","location":"main.raw_old","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the limit is 1 day.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-08T06:00:00Z","observed_at":"2025-01-09T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_events" VALUES(3,1736942400000000,'source.freshness.stale','orders','{"id":"6267254a-3ced-5643-985d-8e0efcfa731b","type":"source.freshness.stale","time":"2025-01-15T12:00:00Z","run_id":"ffa5a242-2f39-430b-9e92-b9f990c1a643","source":"orders","reminder":false,"result":{"name":"orders","location":"orders","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the learned limit is 1 day and 2 hours.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":95040,"warn_after_seconds":null,"check_origin":"learned","modified_at":"2025-01-14T06:00:00Z","observed_at":"2025-01-15T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_events" VALUES(4,1737028800000000,'source.freshness.recovered','orders','{"id":"d4566259-9362-5828-9f5b-38ea2cbdaa2f","type":"source.freshness.recovered","time":"2025-01-16T12:00:00Z","run_id":"88bb626e-7b69-42bb-8704-dc337976a4eb","source":"orders","reminder":false,"result":{"name":"orders","location":"orders","freshness_status":"fresh","reason":null,"message":"Last modified 6 hours ago; the learned limit is 1 day and 2 hours.","age_seconds":21600,"judged_age_seconds":21600,"max_age_seconds":95040,"warn_after_seconds":null,"check_origin":"learned","modified_at":"2025-01-16T06:00:00Z","observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_events" VALUES(5,1737028800000000,'source.freshness.stale','crm','{"id":"028325f0-dfd4-57db-9184-53e8d7d88bb8","type":"source.freshness.stale","time":"2025-01-16T12:00:00Z","run_id":"88bb626e-7b69-42bb-8704-dc337976a4eb","source":"crm","reminder":false,"result":{"name":"crm","location":"crm","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the limit is 1 day.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":86400,"warn_after_seconds":43200,"check_origin":"file","modified_at":"2025-01-15T06:00:00Z","observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_events" VALUES(6,1737115200000000,'source.volume.failed','ledger','{"id":"58990d61-97f6-58a9-bc81-eb651268040d","type":"source.volume.failed","time":"2025-01-17T12:00:00Z","run_id":"0f585ab6-bd72-4ed2-99b0-5210bb5c50a4","source":"ledger","reminder":false,"result":{"name":"ledger","location":"ledger","freshness_status":"fresh","reason":null,"message":"Last modified 6 hours ago; the limit is 1 day. The row count went from 11 to 11 (+0); min_change is 1.","age_seconds":21600,"judged_age_seconds":21600,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-17T06:00:00Z","observed_at":"2025-01-17T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":11,"volume_status":"failed","source_version":null}}');
CREATE TABLE sqlfresh_notices (
	source TEXT NOT NULL, 
	total BIGINT NOT NULL, 
	PRIMARY KEY (source)
);
CREATE TABLE sqlfresh_outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sink TEXT NOT NULL, 
	queued_at BIGINT NOT NULL, 
	document TEXT NOT NULL
);
INSERT INTO "sqlfresh_outbox" VALUES(1,'be9b6c3c50fd9699',1736164800000000,'{"id":"612aed96-d9a3-5397-b9c0-5445aed20f2f","type":"source.freshness.error","time":"2025-01-06T12:00:00Z","run_id":"4f1215f5-7d53-4c65-a092-a224a5f514dd","source":"typo","reminder":false,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-06T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(2,'be9b6c3c50fd9699',1736337600000000,'{"id":"f64dbaf0-9623-5379-aad0-77201a037525","type":"source.freshness.error","time":"2025-01-08T12:00:00Z","run_id":"cbfcab3d-53e5-496f-a50e-783617004c5b","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-08T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(3,'be9b6c3c50fd9699',1736424000000000,'{"id":"75a41908-84ea-5109-9afb-ce12b52f3b60","type":"source.freshness.stale","time":"2025-01-09T12:00:00Z","run_id":"c32f6fe7-b3c4-49f2-a702-997bd7ad4e42","source":"raw.raw_old","reminder":false,"result":{"name":"raw.raw_old","location":"main.raw_old","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the limit is 1 day.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-08T06:00:00Z","observed_at":"2025-01-09T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(4,'be9b6c3c50fd9699',1736510400000000,'{"id":"e1005a88-d1df-586f-a63c-fe8007a68fa4","type":"source.freshness.error","time":"2025-01-10T12:00:00Z","run_id":"4acfbc09-3aaa-42bc-b882-4959ff990f6f","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-10T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(5,'be9b6c3c50fd9699',1736683200000000,'{"id":"3a2db805-819f-56c3-a2c8-a762514374f4","type":"source.freshness.error","time":"2025-01-12T12:00:00Z","run_id":"2ee82a40-a674-4509-8760-94016b933bed","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-12T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(6,'be9b6c3c50fd9699',1736856000000000,'{"id":"649fa311-24fb-5f30-9e70-975ed77b620e","type":"source.freshness.error","time":"2025-01-14T12:00:00Z","run_id":"1a61c9ef-0397-4771-8044-f1f410e409d1","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-14T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(7,'be9b6c3c50fd9699',1736942400000000,'{"id":"6267254a-3ced-5643-985d-8e0efcfa731b","type":"source.freshness.stale","time":"2025-01-15T12:00:00Z","run_id":"ffa5a242-2f39-430b-9e92-b9f990c1a643","source":"orders","reminder":false,"result":{"name":"orders","location":"orders","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the learned limit is 1 day and 2 hours.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":95040,"warn_after_seconds":null,"check_origin":"learned","modified_at":"2025-01-14T06:00:00Z","observed_at":"2025-01-15T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(8,'be9b6c3c50fd9699',1737028800000000,'{"id":"d4566259-9362-5828-9f5b-38ea2cbdaa2f","type":"source.freshness.recovered","time":"2025-01-16T12:00:00Z","run_id":"88bb626e-7b69-42bb-8704-dc337976a4eb","source":"orders","reminder":false,"result":{"name":"orders","location":"orders","freshness_status":"fresh","reason":null,"message":"Last modified 6 hours ago; the learned limit is 1 day and 2 hours.","age_seconds":21600,"judged_age_seconds":21600,"max_age_seconds":95040,"warn_after_seconds":null,"check_origin":"learned","modified_at":"2025-01-16T06:00:00Z","observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(9,'be9b6c3c50fd9699',1737028800000000,'{"id":"028325f0-dfd4-57db-9184-53e8d7d88bb8","type":"source.freshness.stale","time":"2025-01-16T12:00:00Z","run_id":"88bb626e-7b69-42bb-8704-dc337976a4eb","source":"crm","reminder":false,"result":{"name":"crm","location":"crm","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the limit is 1 day.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":86400,"warn_after_seconds":43200,"check_origin":"file","modified_at":"2025-01-15T06:00:00Z","observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(10,'be9b6c3c50fd9699',1737028800000000,'{"id":"b3bc67aa-13f0-5d32-9e5a-9091aa9816f3","type":"source.freshness.error","time":"2025-01-16T12:00:00Z","run_id":"88bb626e-7b69-42bb-8704-dc337976a4eb","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO "sqlfresh_outbox" VALUES(11,'be9b6c3c50fd9699',1737115200000000,'{"id":"58990d61-97f6-58a9-bc81-eb651268040d","type":"source.volume.failed","time":"2025-01-17T12:00:00Z","run_id":"0f585ab6-bd72-4ed2-99b0-5210bb5c50a4","source":"ledger","reminder":false,"result":{"name":"ledger","location":"ledger","freshness_status":"fresh","reason":null,"message":"Last modified 6 hours ago; the limit is 1 day. The row count went from 11 to 11 (+0); min_change is 1.","age_seconds":21600,"judged_age_seconds":21600,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-17T06:00:00Z","observed_at":"2025-01-17T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":11,"volume_status":"failed","source_version":null}}');
CREATE TABLE sqlfresh_results (
	run BIGINT NOT NULL, 
	source INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	location TEXT, 
	freshness_status TEXT NOT NULL, 
	reason TEXT, 
	message TEXT NOT NULL, 
	age_seconds DOUBLE, 
	judged_age_seconds DOUBLE, 
	max_age_seconds DOUBLE, 
	warn_after_seconds DOUBLE, 
	check_origin TEXT, 
	modified_at BIGINT, 
	observed_at BIGINT NOT NULL, 
	signal TEXT NOT NULL, 
	caveats TEXT NOT NULL, 
	anomaly TEXT, 
	row_count BIGINT, 
	volume_status TEXT, 
	source_version TEXT, 
	PRIMARY KEY (run, source)
)
 WITHOUT ROWID

;
INSERT INTO "sqlfresh_results" VALUES(1,1,0,'orders','unchecked','learning','Last modified 6 hours ago; its rhythm is still being learned.',21600.0,NULL,NULL,NULL,NULL,1736143200000000,1736164800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(1,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736143200000000,1736164800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(1,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day. The volume is not asserted: no stored count is 1 day old yet.',21600.0,21600.0,86400.0,NULL,'file',1736143200000000,1736164800000000,'field','',NULL,1,'not_asserted',NULL);
INSERT INTO "sqlfresh_results" VALUES(1,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736143200000000,1736164800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(1,5,4,'main.raw_old','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736143200000000,1736164800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(1,6,5,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736164800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(1,7,6,'orders','unchecked','no_check','Last modified 6 hours ago; no check is set.',21600.0,NULL,NULL,NULL,NULL,1736143200000000,1736164800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(2,1,0,'orders','unchecked','learning','Last modified 6 hours ago; its rhythm is still being learned.',21600.0,NULL,NULL,NULL,NULL,1736229600000000,1736251200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(2,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736229600000000,1736251200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(2,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736229600000000,1736251200000000,'field','',NULL,2,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(2,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736229600000000,1736251200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(2,5,4,'main.raw_old','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736229600000000,1736251200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(2,6,5,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736251200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(2,7,6,'orders','unchecked','no_check','Last modified 6 hours ago; no check is set.',21600.0,NULL,NULL,NULL,NULL,1736229600000000,1736251200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(3,1,0,'orders','unchecked','learning','Last modified 6 hours ago; its rhythm is still being learned.',21600.0,NULL,NULL,NULL,NULL,1736316000000000,1736337600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(3,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736316000000000,1736337600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(3,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736316000000000,1736337600000000,'field','',NULL,3,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(3,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736316000000000,1736337600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(3,5,4,'main.raw_old','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736316000000000,1736337600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(3,6,5,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736337600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(3,7,6,'orders','unchecked','no_check','Last modified 6 hours ago; no check is set.',21600.0,NULL,NULL,NULL,NULL,1736316000000000,1736337600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(4,1,0,'orders','unchecked','learning','Last modified 6 hours ago; its rhythm is still being learned.',21600.0,NULL,NULL,NULL,NULL,1736402400000000,1736424000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(4,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736402400000000,1736424000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(4,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736402400000000,1736424000000000,'field','',NULL,4,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(4,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736402400000000,1736424000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(4,5,4,'main.raw_old','stale',NULL,'Last modified 1 day and 6 hours ago; the limit is 1 day.',108000.0,108000.0,86400.0,NULL,'file',1736316000000000,1736424000000000,'field','','shape',NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(4,6,5,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736424000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(4,7,6,'orders','unchecked','no_check','Last modified 6 hours ago; no check is set.',21600.0,NULL,NULL,NULL,NULL,1736402400000000,1736424000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(5,1,0,'orders','unchecked','learning','Last modified 6 hours ago; its rhythm is still being learned.',21600.0,NULL,NULL,NULL,NULL,1736488800000000,1736510400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(5,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736488800000000,1736510400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(5,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736488800000000,1736510400000000,'field','',NULL,5,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(5,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736488800000000,1736510400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(5,5,4,'main.raw_old','stale',NULL,'Last modified 2 days and 6 hours ago; the limit is 1 day.',194400.0,194400.0,86400.0,NULL,'file',1736316000000000,1736510400000000,'field','','shape',NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(5,6,5,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736510400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(5,7,6,'orders','unchecked','no_check','Last modified 6 hours ago; no check is set.',21600.0,NULL,NULL,NULL,NULL,1736488800000000,1736510400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(6,1,0,'orders','unchecked','learning','Last modified 6 hours ago; its rhythm is still being learned.',21600.0,NULL,NULL,NULL,NULL,1736575200000000,1736596800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(6,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736575200000000,1736596800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(6,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736575200000000,1736596800000000,'field','',NULL,6,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(6,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736575200000000,1736596800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(6,6,4,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736596800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(6,7,5,'orders','unchecked','no_check','Last modified 6 hours ago; no check is set.',21600.0,NULL,NULL,NULL,NULL,1736575200000000,1736596800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(7,1,0,'orders','unchecked','learning','Last modified 6 hours ago; its rhythm is still being learned.',21600.0,NULL,NULL,NULL,NULL,1736661600000000,1736683200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(7,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736661600000000,1736683200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(7,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736661600000000,1736683200000000,'field','',NULL,7,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(7,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736661600000000,1736683200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(7,6,4,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736683200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(7,7,5,'orders','fresh',NULL,'Last modified 6 hours ago; the limit is 3 days.',21600.0,21600.0,259200.0,NULL,'authored',1736661600000000,1736683200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(8,1,0,'orders','unchecked','learning','Last modified 6 hours ago; its rhythm is still being learned.',21600.0,NULL,NULL,NULL,NULL,1736748000000000,1736769600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(8,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736748000000000,1736769600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(8,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736748000000000,1736769600000000,'field','',NULL,8,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(8,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736748000000000,1736769600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(8,6,4,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736769600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(8,7,5,'orders','fresh',NULL,'Last modified 6 hours ago; the limit is 3 days.',21600.0,21600.0,259200.0,NULL,'authored',1736748000000000,1736769600000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(9,1,0,'orders','fresh',NULL,'Last modified 6 hours ago; the learned limit is 1 day and 2 hours.',21600.0,21600.0,95040.0,NULL,'learned',1736834400000000,1736856000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(9,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736834400000000,1736856000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(9,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736834400000000,1736856000000000,'field','',NULL,9,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(9,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736834400000000,1736856000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(9,6,4,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736856000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(9,7,5,'orders','fresh',NULL,'Last modified 6 hours ago; the limit is 3 days.',21600.0,21600.0,259200.0,NULL,'authored',1736834400000000,1736856000000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(10,1,0,'orders','stale',NULL,'Last modified 1 day and 6 hours ago; the learned limit is 1 day and 2 hours.',108000.0,108000.0,95040.0,NULL,'learned',1736834400000000,1736942400000000,'field','','shape',NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(10,2,1,'crm','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,43200.0,'file',1736920800000000,1736942400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(10,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736920800000000,1736942400000000,'field','',NULL,10,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(10,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1736920800000000,1736942400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(10,6,4,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1736942400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(10,7,5,'orders','fresh',NULL,'Last modified 1 day and 6 hours ago; the limit is 3 days.',108000.0,108000.0,259200.0,NULL,'authored',1736834400000000,1736942400000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(11,1,0,'orders','fresh',NULL,'Last modified 6 hours ago; the learned limit is 1 day and 2 hours.',21600.0,21600.0,95040.0,NULL,'learned',1737007200000000,1737028800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(11,2,1,'crm','stale',NULL,'Last modified 1 day and 6 hours ago; the limit is 1 day.',108000.0,108000.0,86400.0,43200.0,'file',1736920800000000,1737028800000000,'field','','shape',NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(11,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1737007200000000,1737028800000000,'field','',NULL,11,'passed',NULL);
INSERT INTO "sqlfresh_results" VALUES(11,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1737007200000000,1737028800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(11,6,4,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1737028800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(11,7,5,'orders','fresh',NULL,'Last modified 6 hours ago; the limit is 3 days.',21600.0,21600.0,259200.0,NULL,'authored',1737007200000000,1737028800000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(12,1,0,'orders','fresh',NULL,'Last modified 6 hours ago; the learned limit is 1 day and 2 hours.',21600.0,21600.0,95040.0,NULL,'learned',1737093600000000,1737115200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(12,2,1,'crm','stale',NULL,'Last modified 2 days and 6 hours ago; the limit is 1 day.',194400.0,194400.0,86400.0,43200.0,'file',1736920800000000,1737115200000000,'field','','shape',NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(12,3,2,'ledger','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day. The row count went from 11 to 11 (+0); min_change is 1.',21600.0,21600.0,86400.0,NULL,'file',1737093600000000,1737115200000000,'field','',NULL,11,'failed',NULL);
INSERT INTO "sqlfresh_results" VALUES(12,4,3,'main.raw_clicks','fresh',NULL,'Last modified 6 hours ago; the limit is 1 day.',21600.0,21600.0,86400.0,NULL,'file',1737093600000000,1737115200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(12,6,4,'nowhere','error','missing_table','no such table: nowhere.',NULL,NULL,86400.0,NULL,'file',NULL,1737115200000000,'field','',NULL,NULL,NULL,NULL);
INSERT INTO "sqlfresh_results" VALUES(12,7,5,'orders','fresh',NULL,'Last modified 6 hours ago; the limit is 3 days.',21600.0,21600.0,259200.0,NULL,'authored',1737093600000000,1737115200000000,'field','',NULL,NULL,NULL,NULL);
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
	failures JSON NOT NULL, 
	UNIQUE (run_id)
);
INSERT INTO "sqlfresh_runs" VALUES(1,'4f1215f5-7d53-4c65-a092-a224a5f514dd',1736164800000000,1736164800000000,1,0,'[]','','{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 2}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(2,'a54b4701-d10b-4afa-85dc-e94cdf4bc6b7',1736251200000000,1736251200000000,1,0,'[]','','{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 2}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(3,'cbfcab3d-53e5-496f-a50e-783617004c5b',1736337600000000,1736337600000000,1,0,'[]','','{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 2}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(4,'c32f6fe7-b3c4-49f2-a702-997bd7ad4e42',1736424000000000,1736424000000000,1,0,'[]','Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.','{"fresh": 3, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 2}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(5,'4acfbc09-3aaa-42bc-b882-4959ff990f6f',1736510400000000,1736510400000000,1,0,'[]','Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.','{"fresh": 3, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 2}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(6,'5d801e70-b32e-40d8-a79f-19652df385b9',1736596800000000,1736596800000000,1,0,'[]','','{"fresh": 3, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 2}','["No longer found by `discover`, and so no longer watched: raw.raw_old."]','[]');
INSERT INTO "sqlfresh_runs" VALUES(7,'2ee82a40-a674-4509-8760-94016b933bed',1736683200000000,1736683200000000,1,0,'[]','','{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 1}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(8,'28aab144-597d-44f4-af84-89bf0d8b3246',1736769600000000,1736769600000000,1,0,'[]','','{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 1}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(9,'1a61c9ef-0397-4771-8044-f1f410e409d1',1736856000000000,1736856000000000,1,0,'[]','','{"fresh": 5, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 0}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(10,'ffa5a242-2f39-430b-9e92-b9f990c1a643',1736942400000000,1736942400000000,1,0,'[]','Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.','{"fresh": 4, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 0}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(11,'88bb626e-7b69-42bb-8704-dc337976a4eb',1737028800000000,1737028800000000,1,0,'[]','Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.','{"fresh": 4, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 0}','[]','[]');
INSERT INTO "sqlfresh_runs" VALUES(12,'0f585ab6-bd72-4ed2-99b0-5210bb5c50a4',1737115200000000,1737115200000000,1,0,'[]','Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.','{"fresh": 4, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 0}','[]','[]');
CREATE TABLE sqlfresh_sightings (
	day INTEGER NOT NULL, 
	source INTEGER NOT NULL, 
	times TEXT NOT NULL, 
	waits TEXT NOT NULL, 
	PRIMARY KEY (day, source)
)
 WITHOUT ROWID

;
INSERT INTO "sqlfresh_sightings" VALUES(739257,1,'1736143200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739257,2,'1736143200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739257,3,'1736143200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739257,4,'1736143200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739257,5,'1736143200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739257,7,'1736143200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739258,1,'1736229600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739258,2,'1736229600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739258,3,'1736229600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739258,4,'1736229600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739258,5,'1736229600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739258,7,'1736229600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739259,1,'1736316000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739259,2,'1736316000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739259,3,'1736316000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739259,4,'1736316000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739259,5,'1736316000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739259,7,'1736316000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739260,1,'1736402400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739260,2,'1736402400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739260,3,'1736402400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739260,4,'1736402400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739260,5,'','');
INSERT INTO "sqlfresh_sightings" VALUES(739260,7,'1736402400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739261,1,'1736488800 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739261,2,'1736488800 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739261,3,'1736488800 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739261,4,'1736488800 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739261,5,'','');
INSERT INTO "sqlfresh_sightings" VALUES(739261,7,'1736488800 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739262,1,'1736575200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739262,2,'1736575200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739262,3,'1736575200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739262,4,'1736575200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739262,7,'1736575200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739263,1,'1736661600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739263,2,'1736661600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739263,3,'1736661600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739263,4,'1736661600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739263,7,'1736661600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739264,1,'1736748000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739264,2,'1736748000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739264,3,'1736748000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739264,4,'1736748000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739264,7,'1736748000 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739265,1,'1736834400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739265,2,'1736834400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739265,3,'1736834400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739265,4,'1736834400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739265,7,'1736834400 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739266,1,'','');
INSERT INTO "sqlfresh_sightings" VALUES(739266,2,'1736920800 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739266,3,'1736920800 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739266,4,'1736920800 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739266,7,'','');
INSERT INTO "sqlfresh_sightings" VALUES(739267,1,'1737007200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739267,2,'','');
INSERT INTO "sqlfresh_sightings" VALUES(739267,3,'1737007200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739267,4,'1737007200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739267,7,'1737007200 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739268,1,'1737093600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739268,2,'','');
INSERT INTO "sqlfresh_sightings" VALUES(739268,3,'1737093600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739268,4,'1737093600 ','');
INSERT INTO "sqlfresh_sightings" VALUES(739268,7,'1737093600 ','');
CREATE TABLE sqlfresh_sources (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	as_of BIGINT NOT NULL, 
	run BIGINT NOT NULL, 
	retired BOOLEAN NOT NULL, 
	discovered_by TEXT, 
	recent TEXT NOT NULL, 
	problems TEXT NOT NULL, 
	token TEXT, 
	basis TEXT, 
	modified_at BIGINT, 
	seen_at BIGINT, 
	learned_at BIGINT, 
	no_rhythm BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
INSERT INTO "sqlfresh_sources" VALUES(1,'orders',1737115200000000,12,0,NULL,'uuuuuuuufsff','',NULL,'c69dab3a81f3bf1a',1737093600000000,1737115200000000,1737115200000000,0);
INSERT INTO "sqlfresh_sources" VALUES(2,'crm',1737115200000000,12,0,NULL,'ffffffffffss','source.freshness.stale',NULL,'305e964a1740852d',1736920800000000,1737115200000000,NULL,0);
INSERT INTO "sqlfresh_sources" VALUES(3,'ledger',1737115200000000,12,0,NULL,'ffffffffffff','source.volume.failed',NULL,'5bbadfec770681af',1737093600000000,1737115200000000,NULL,0);
INSERT INTO "sqlfresh_sources" VALUES(4,'raw.raw_clicks',1737115200000000,12,0,'raw','ffffffffffff','',NULL,'d8962ad87396e642',1737093600000000,1737115200000000,NULL,0);
INSERT INTO "sqlfresh_sources" VALUES(5,'raw.raw_old',1736596800000000,5,1,'raw','fffss','',NULL,'4a6fe081a3848ba8',1736316000000000,1736510400000000,NULL,0);
INSERT INTO "sqlfresh_sources" VALUES(6,'typo',1737115200000000,12,0,NULL,'eeeeeeeeeeee','source.freshness.error',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "sqlfresh_sources" VALUES(7,'notes',1737115200000000,12,0,NULL,'uuuuuuffffff','',NULL,'c69dab3a81f3bf1a',1737093600000000,1737115200000000,NULL,0);
CREATE TABLE sqlfresh_told (
	sink TEXT NOT NULL, 
	source TEXT NOT NULL, 
	type TEXT NOT NULL, 
	told_at BIGINT NOT NULL, 
	PRIMARY KEY (sink, source, type)
);
INSERT INTO "sqlfresh_told" VALUES('be9b6c3c50fd9699','raw.raw_old','source.freshness.stale',1736424000000000);
INSERT INTO "sqlfresh_told" VALUES('be9b6c3c50fd9699','orders','source.freshness.stale',1736942400000000);
INSERT INTO "sqlfresh_told" VALUES('be9b6c3c50fd9699','orders','source.freshness.recovered',1737028800000000);
INSERT INTO "sqlfresh_told" VALUES('be9b6c3c50fd9699','crm','source.freshness.stale',1737028800000000);
INSERT INTO "sqlfresh_told" VALUES('be9b6c3c50fd9699','typo','source.freshness.error',1737028800000000);
INSERT INTO "sqlfresh_told" VALUES('be9b6c3c50fd9699','ledger','source.volume.failed',1737115200000000);
CREATE TABLE sqlfresh_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT sqlfresh_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "sqlfresh_version" VALUES('0002');
CREATE INDEX ix_sqlfresh_runs_started_at ON sqlfresh_runs (started_at);
CREATE INDEX sqlfresh_counts ON sqlfresh_results (source, observed_at) WHERE row_count IS NOT NULL;
CREATE INDEX ix_sqlfresh_checks_source ON sqlfresh_checks (source);
CREATE UNIQUE INDEX sqlfresh_one_active_check ON sqlfresh_checks (source) WHERE state = 'active';
CREATE INDEX ix_sqlfresh_events_time ON sqlfresh_events (time);
CREATE INDEX ix_sqlfresh_events_source ON sqlfresh_events (source);
CREATE INDEX ix_sqlfresh_outbox_sink ON sqlfresh_outbox (sink);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sqlfresh_runs',12);
INSERT INTO "sqlite_sequence" VALUES('sqlfresh_outbox',11);
INSERT INTO "sqlite_sequence" VALUES('sqlfresh_checks',2);
COMMIT;
