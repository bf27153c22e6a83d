CREATE TABLE public.sqlfresh_artifacts (
    name text NOT NULL,
    built json,
    definition text,
    seen json,
    lease json,
    build_error text
);
CREATE TABLE public.sqlfresh_checks (
    id bigint NOT NULL,
    source text NOT NULL,
    state text NOT NULL,
    origin text NOT NULL,
    max_age bigint NOT NULL,
    warn_after bigint,
    due text,
    template text,
    quiet_weekdays text NOT NULL,
    paused boolean NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);
CREATE SEQUENCE public.sqlfresh_checks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sqlfresh_checks_id_seq OWNED BY public.sqlfresh_checks.id;
CREATE TABLE public.sqlfresh_events (
    id bigint NOT NULL,
    "time" bigint NOT NULL,
    type text NOT NULL,
    source text NOT NULL,
    document text NOT NULL
);
CREATE SEQUENCE public.sqlfresh_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sqlfresh_events_id_seq OWNED BY public.sqlfresh_events.id;
CREATE TABLE public.sqlfresh_notices (
    source text NOT NULL,
    total bigint NOT NULL
);
CREATE TABLE public.sqlfresh_outbox (
    id bigint NOT NULL,
    sink text NOT NULL,
    queued_at bigint NOT NULL,
    document text NOT NULL
);
CREATE SEQUENCE public.sqlfresh_outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sqlfresh_outbox_id_seq OWNED BY public.sqlfresh_outbox.id;
CREATE TABLE public.sqlfresh_results (
    run bigint NOT NULL,
    source integer NOT NULL,
    "position" integer NOT NULL,
    location text,
    freshness_status text NOT NULL,
    reason text,
    message text NOT NULL,
    age_seconds double precision,
    judged_age_seconds double precision,
    max_age_seconds double precision,
    warn_after_seconds double precision,
    check_origin text,
    modified_at bigint,
    observed_at bigint NOT NULL,
    signal text NOT NULL,
    caveats text NOT NULL,
    anomaly text,
    row_count bigint,
    volume_status text,
    source_version text
);
CREATE TABLE public.sqlfresh_runs (
    id bigint NOT NULL,
    run_id text NOT NULL,
    started_at bigint NOT NULL,
    finished_at bigint NOT NULL,
    complete boolean NOT NULL,
    blocked boolean NOT NULL,
    blocked_by json NOT NULL,
    message text NOT NULL,
    summary json NOT NULL,
    notices json NOT NULL,
    failures json NOT NULL
);
CREATE SEQUENCE public.sqlfresh_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sqlfresh_runs_id_seq OWNED BY public.sqlfresh_runs.id;
CREATE TABLE public.sqlfresh_sightings (
    day integer NOT NULL,
    source integer NOT NULL,
    times text NOT NULL,
    waits text NOT NULL
);
CREATE TABLE public.sqlfresh_sources (
    id integer NOT NULL,
    name text NOT NULL,
    as_of bigint NOT NULL,
    run bigint NOT NULL,
    retired boolean NOT NULL,
    discovered_by text,
    recent text NOT NULL,
    problems text NOT NULL,
    token text,
    basis text,
    modified_at bigint,
    seen_at bigint,
    learned_at bigint,
    no_rhythm boolean NOT NULL
);
CREATE TABLE public.sqlfresh_told (
    sink text NOT NULL,
    source text NOT NULL,
    type text NOT NULL,
    told_at bigint NOT NULL
);
CREATE TABLE public.sqlfresh_version (
    version_num character varying(32) NOT NULL
);
ALTER TABLE ONLY public.sqlfresh_checks ALTER COLUMN id SET DEFAULT nextval('public.sqlfresh_checks_id_seq'::regclass);
ALTER TABLE ONLY public.sqlfresh_events ALTER COLUMN id SET DEFAULT nextval('public.sqlfresh_events_id_seq'::regclass);
ALTER TABLE ONLY public.sqlfresh_outbox ALTER COLUMN id SET DEFAULT nextval('public.sqlfresh_outbox_id_seq'::regclass);
ALTER TABLE ONLY public.sqlfresh_runs ALTER COLUMN id SET DEFAULT nextval('public.sqlfresh_runs_id_seq'::regclass);
INSERT INTO public.sqlfresh_artifacts VALUES ('rollup', '{"at": "2026-12-26T09:24:40.491993Z", "marks": {"crm": {"signal": "modified_time", "version": null, "counter": null, "modified_at": "2025-01-15T06:00:00Z", "rows": null, "notices": 0, "failure": null, "detail": null}}}', '30feaa1383704d5baa447e9673cd89751607cee43bc75eb479df0efbf3de75d7', '{"at": "2026-12-26T09:24:40.491993Z", "marks": {"crm": {"signal": "modified_time", "version": null, "counter": null, "modified_at": "2025-01-15T06:00:00Z", "rows": null, "notices": 0, "failure": null, "detail": null}}}', 'null', NULL);
INSERT INTO public.sqlfresh_checks VALUES (1, 'notes', 'active', 'authored', 259200000000, NULL, NULL, NULL, '', false, 1798277070968229, 1798277070968229);
INSERT INTO public.sqlfresh_checks VALUES (2, 'orders', 'active', 'learned', 95040000000, NULL, NULL, NULL, '', false, 1736769600000000, 1736769600000000);
INSERT INTO public.sqlfresh_events VALUES (1, 1736164800000000, 'source.freshness.error', 'typo', '{"id":"98e01905-814c-50a7-b21b-4798bff7d00b","type":"source.freshness.error","time":"2025-01-06T12:00:00Z","run_id":"6b42df1d-9ac0-4788-923e-fa037b96ab83","source":"typo","reminder":false,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-06T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_events VALUES (2, 1736424000000000, 'source.freshness.stale', 'raw.raw_old', '{"id":"9a1984eb-1b67-53c7-910f-4fb8567f0412","type":"source.freshness.stale","time":"2025-01-09T12:00:00Z","run_id":"242cb614-0c6d-467b-836e-52828519efb4","source":"raw.raw_old","reminder":false,"result":{"name":"raw.raw_old","location":"main.raw_old","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the limit is 1 day.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-08T06:00:00Z","observed_at":"2025-01-09T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_events VALUES (3, 1736942400000000, 'source.freshness.stale', 'orders', '{"id":"0a1fc910-ba2b-53f7-bab3-955076df7ba9","type":"source.freshness.stale","time":"2025-01-15T12:00:00Z","run_id":"139c7497-5e9a-49a5-929e-1f6a74c0a0b7","source":"orders","reminder":false,"result":{"name":"orders","location":"orders","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the learned limit is 1 day and 2 hours.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":95040,"warn_after_seconds":null,"check_origin":"learned","modified_at":"2025-01-14T06:00:00Z","observed_at":"2025-01-15T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_events VALUES (4, 1737028800000000, 'source.freshness.recovered', 'orders', '{"id":"c1d8ff8a-dc9a-56cc-bd79-c93cf6ce2486","type":"source.freshness.recovered","time":"2025-01-16T12:00:00Z","run_id":"fe43d450-cb28-47c5-ad29-fde37f1beda6","source":"orders","reminder":false,"result":{"name":"orders","location":"orders","freshness_status":"fresh","reason":null,"message":"Last modified 6 hours ago; the learned limit is 1 day and 2 hours.","age_seconds":21600,"judged_age_seconds":21600,"max_age_seconds":95040,"warn_after_seconds":null,"check_origin":"learned","modified_at":"2025-01-16T06:00:00Z","observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_events VALUES (5, 1737028800000000, 'source.freshness.stale', 'crm', '{"id":"a29c5fc8-fe2f-5ed6-a82b-da52ba8d8fe5","type":"source.freshness.stale","time":"2025-01-16T12:00:00Z","run_id":"fe43d450-cb28-47c5-ad29-fde37f1beda6","source":"crm","reminder":false,"result":{"name":"crm","location":"crm","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the limit is 1 day.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":86400,"warn_after_seconds":43200,"check_origin":"file","modified_at":"2025-01-15T06:00:00Z","observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_events VALUES (6, 1737115200000000, 'source.volume.failed', 'ledger', '{"id":"60e9b410-dd90-599a-af8a-b5270967f8c7","type":"source.volume.failed","time":"2025-01-17T12:00:00Z","run_id":"3438e782-70f0-4f6e-bdd4-e9e7a6fbdf17","source":"ledger","reminder":false,"result":{"name":"ledger","location":"ledger","freshness_status":"fresh","reason":null,"message":"Last modified 6 hours ago; the limit is 1 day. The row count went from 11 to 11 (+0); min_change is 1.","age_seconds":21600,"judged_age_seconds":21600,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-17T06:00:00Z","observed_at":"2025-01-17T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":11,"volume_status":"failed","source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (1, '00fc9b86d8481fb4', 1736164800000000, '{"id":"98e01905-814c-50a7-b21b-4798bff7d00b","type":"source.freshness.error","time":"2025-01-06T12:00:00Z","run_id":"6b42df1d-9ac0-4788-923e-fa037b96ab83","source":"typo","reminder":false,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-06T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (2, '00fc9b86d8481fb4', 1736337600000000, '{"id":"2fd55072-232f-5490-b834-3b01912ed007","type":"source.freshness.error","time":"2025-01-08T12:00:00Z","run_id":"f6706442-5dc6-4330-9b48-1ba7afc1c601","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-08T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (3, '00fc9b86d8481fb4', 1736424000000000, '{"id":"9a1984eb-1b67-53c7-910f-4fb8567f0412","type":"source.freshness.stale","time":"2025-01-09T12:00:00Z","run_id":"242cb614-0c6d-467b-836e-52828519efb4","source":"raw.raw_old","reminder":false,"result":{"name":"raw.raw_old","location":"main.raw_old","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the limit is 1 day.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-08T06:00:00Z","observed_at":"2025-01-09T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (4, '00fc9b86d8481fb4', 1736510400000000, '{"id":"f4f07294-f708-5df0-bbbf-a50ea145979a","type":"source.freshness.error","time":"2025-01-10T12:00:00Z","run_id":"428d31f0-cd64-43dd-ba35-f7e4b21a2055","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-10T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (5, '00fc9b86d8481fb4', 1736683200000000, '{"id":"fd18b06e-97e5-5ab8-8ffd-1eb825625fe5","type":"source.freshness.error","time":"2025-01-12T12:00:00Z","run_id":"e2e17c06-4b1e-4151-8564-05af4e311004","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-12T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (6, '00fc9b86d8481fb4', 1736856000000000, '{"id":"c1ef1884-92e6-547d-bdcc-602e60f51965","type":"source.freshness.error","time":"2025-01-14T12:00:00Z","run_id":"c5368ee3-e5cc-408d-868c-4a36a531cb88","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-14T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (7, '00fc9b86d8481fb4', 1736942400000000, '{"id":"0a1fc910-ba2b-53f7-bab3-955076df7ba9","type":"source.freshness.stale","time":"2025-01-15T12:00:00Z","run_id":"139c7497-5e9a-49a5-929e-1f6a74c0a0b7","source":"orders","reminder":false,"result":{"name":"orders","location":"orders","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the learned limit is 1 day and 2 hours.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":95040,"warn_after_seconds":null,"check_origin":"learned","modified_at":"2025-01-14T06:00:00Z","observed_at":"2025-01-15T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (8, '00fc9b86d8481fb4', 1737028800000000, '{"id":"c1d8ff8a-dc9a-56cc-bd79-c93cf6ce2486","type":"source.freshness.recovered","time":"2025-01-16T12:00:00Z","run_id":"fe43d450-cb28-47c5-ad29-fde37f1beda6","source":"orders","reminder":false,"result":{"name":"orders","location":"orders","freshness_status":"fresh","reason":null,"message":"Last modified 6 hours ago; the learned limit is 1 day and 2 hours.","age_seconds":21600,"judged_age_seconds":21600,"max_age_seconds":95040,"warn_after_seconds":null,"check_origin":"learned","modified_at":"2025-01-16T06:00:00Z","observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (9, '00fc9b86d8481fb4', 1737028800000000, '{"id":"a29c5fc8-fe2f-5ed6-a82b-da52ba8d8fe5","type":"source.freshness.stale","time":"2025-01-16T12:00:00Z","run_id":"fe43d450-cb28-47c5-ad29-fde37f1beda6","source":"crm","reminder":false,"result":{"name":"crm","location":"crm","freshness_status":"stale","reason":null,"message":"Last modified 1 day and 6 hours ago; the limit is 1 day.","age_seconds":108000,"judged_age_seconds":108000,"max_age_seconds":86400,"warn_after_seconds":43200,"check_origin":"file","modified_at":"2025-01-15T06:00:00Z","observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":"shape","row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (10, '00fc9b86d8481fb4', 1737028800000000, '{"id":"1ce96518-5505-5bda-a186-da16be1c003a","type":"source.freshness.error","time":"2025-01-16T12:00:00Z","run_id":"fe43d450-cb28-47c5-ad29-fde37f1beda6","source":"typo","reminder":true,"result":{"name":"typo","location":"nowhere","freshness_status":"error","reason":"missing_table","message":"no such table: nowhere.","age_seconds":null,"judged_age_seconds":null,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":null,"observed_at":"2025-01-16T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":null,"volume_status":null,"source_version":null}}');
INSERT INTO public.sqlfresh_outbox VALUES (11, '00fc9b86d8481fb4', 1737115200000000, '{"id":"60e9b410-dd90-599a-af8a-b5270967f8c7","type":"source.volume.failed","time":"2025-01-17T12:00:00Z","run_id":"3438e782-70f0-4f6e-bdd4-e9e7a6fbdf17","source":"ledger","reminder":false,"result":{"name":"ledger","location":"ledger","freshness_status":"fresh","reason":null,"message":"Last modified 6 hours ago; the limit is 1 day. The row count went from 11 to 11 (+0); min_change is 1.","age_seconds":21600,"judged_age_seconds":21600,"max_age_seconds":86400,"warn_after_seconds":null,"check_origin":"file","modified_at":"2025-01-17T06:00:00Z","observed_at":"2025-01-17T12:00:00Z","signal":"field","caveats":[],"anomaly":null,"row_count":11,"volume_status":"failed","source_version":null}}');
INSERT INTO public.sqlfresh_results VALUES (1, 1, 0, 'orders', 'unchecked', 'learning', 'Last modified 6 hours ago; its rhythm is still being learned.', 21600, NULL, NULL, NULL, NULL, 1736143200000000, 1736164800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (1, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736143200000000, 1736164800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (1, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day. The volume is not asserted: no stored count is 1 day old yet.', 21600, 21600, 86400, NULL, 'file', 1736143200000000, 1736164800000000, 'field', '', NULL, 1, 'not_asserted', NULL);
INSERT INTO public.sqlfresh_results VALUES (1, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736143200000000, 1736164800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (1, 5, 4, 'main.raw_old', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736143200000000, 1736164800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (1, 6, 5, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736164800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (1, 7, 6, 'orders', 'unchecked', 'no_check', 'Last modified 6 hours ago; no check is set.', 21600, NULL, NULL, NULL, NULL, 1736143200000000, 1736164800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (2, 1, 0, 'orders', 'unchecked', 'learning', 'Last modified 6 hours ago; its rhythm is still being learned.', 21600, NULL, NULL, NULL, NULL, 1736229600000000, 1736251200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (2, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736229600000000, 1736251200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (2, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736229600000000, 1736251200000000, 'field', '', NULL, 2, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (2, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736229600000000, 1736251200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (2, 5, 4, 'main.raw_old', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736229600000000, 1736251200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (2, 6, 5, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736251200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (2, 7, 6, 'orders', 'unchecked', 'no_check', 'Last modified 6 hours ago; no check is set.', 21600, NULL, NULL, NULL, NULL, 1736229600000000, 1736251200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (3, 1, 0, 'orders', 'unchecked', 'learning', 'Last modified 6 hours ago; its rhythm is still being learned.', 21600, NULL, NULL, NULL, NULL, 1736316000000000, 1736337600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (3, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736316000000000, 1736337600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (3, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736316000000000, 1736337600000000, 'field', '', NULL, 3, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (3, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736316000000000, 1736337600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (3, 5, 4, 'main.raw_old', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736316000000000, 1736337600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (3, 6, 5, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736337600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (3, 7, 6, 'orders', 'unchecked', 'no_check', 'Last modified 6 hours ago; no check is set.', 21600, NULL, NULL, NULL, NULL, 1736316000000000, 1736337600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (4, 1, 0, 'orders', 'unchecked', 'learning', 'Last modified 6 hours ago; its rhythm is still being learned.', 21600, NULL, NULL, NULL, NULL, 1736402400000000, 1736424000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (4, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736402400000000, 1736424000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (4, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736402400000000, 1736424000000000, 'field', '', NULL, 4, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (4, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736402400000000, 1736424000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (4, 5, 4, 'main.raw_old', 'stale', NULL, 'Last modified 1 day and 6 hours ago; the limit is 1 day.', 108000, 108000, 86400, NULL, 'file', 1736316000000000, 1736424000000000, 'field', '', 'shape', NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (4, 6, 5, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736424000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (4, 7, 6, 'orders', 'unchecked', 'no_check', 'Last modified 6 hours ago; no check is set.', 21600, NULL, NULL, NULL, NULL, 1736402400000000, 1736424000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (5, 1, 0, 'orders', 'unchecked', 'learning', 'Last modified 6 hours ago; its rhythm is still being learned.', 21600, NULL, NULL, NULL, NULL, 1736488800000000, 1736510400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (5, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736488800000000, 1736510400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (5, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736488800000000, 1736510400000000, 'field', '', NULL, 5, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (5, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736488800000000, 1736510400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (5, 5, 4, 'main.raw_old', 'stale', NULL, 'Last modified 2 days and 6 hours ago; the limit is 1 day.', 194400, 194400, 86400, NULL, 'file', 1736316000000000, 1736510400000000, 'field', '', 'shape', NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (5, 6, 5, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736510400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (5, 7, 6, 'orders', 'unchecked', 'no_check', 'Last modified 6 hours ago; no check is set.', 21600, NULL, NULL, NULL, NULL, 1736488800000000, 1736510400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (6, 1, 0, 'orders', 'unchecked', 'learning', 'Last modified 6 hours ago; its rhythm is still being learned.', 21600, NULL, NULL, NULL, NULL, 1736575200000000, 1736596800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (6, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736575200000000, 1736596800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (6, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736575200000000, 1736596800000000, 'field', '', NULL, 6, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (6, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736575200000000, 1736596800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (6, 6, 4, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736596800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (6, 7, 5, 'orders', 'unchecked', 'no_check', 'Last modified 6 hours ago; no check is set.', 21600, NULL, NULL, NULL, NULL, 1736575200000000, 1736596800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (7, 1, 0, 'orders', 'unchecked', 'learning', 'Last modified 6 hours ago; its rhythm is still being learned.', 21600, NULL, NULL, NULL, NULL, 1736661600000000, 1736683200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (7, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736661600000000, 1736683200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (7, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736661600000000, 1736683200000000, 'field', '', NULL, 7, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (7, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736661600000000, 1736683200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (7, 6, 4, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736683200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (7, 7, 5, 'orders', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 3 days.', 21600, 21600, 259200, NULL, 'authored', 1736661600000000, 1736683200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (8, 1, 0, 'orders', 'unchecked', 'learning', 'Last modified 6 hours ago; its rhythm is still being learned.', 21600, NULL, NULL, NULL, NULL, 1736748000000000, 1736769600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (8, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736748000000000, 1736769600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (8, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736748000000000, 1736769600000000, 'field', '', NULL, 8, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (8, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736748000000000, 1736769600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (8, 6, 4, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736769600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (8, 7, 5, 'orders', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 3 days.', 21600, 21600, 259200, NULL, 'authored', 1736748000000000, 1736769600000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (9, 1, 0, 'orders', 'fresh', NULL, 'Last modified 6 hours ago; the learned limit is 1 day and 2 hours.', 21600, 21600, 95040, NULL, 'learned', 1736834400000000, 1736856000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (9, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736834400000000, 1736856000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (9, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736834400000000, 1736856000000000, 'field', '', NULL, 9, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (9, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736834400000000, 1736856000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (9, 6, 4, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736856000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (9, 7, 5, 'orders', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 3 days.', 21600, 21600, 259200, NULL, 'authored', 1736834400000000, 1736856000000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (10, 1, 0, 'orders', 'stale', NULL, 'Last modified 1 day and 6 hours ago; the learned limit is 1 day and 2 hours.', 108000, 108000, 95040, NULL, 'learned', 1736834400000000, 1736942400000000, 'field', '', 'shape', NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (10, 2, 1, 'crm', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, 43200, 'file', 1736920800000000, 1736942400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (10, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736920800000000, 1736942400000000, 'field', '', NULL, 10, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (10, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1736920800000000, 1736942400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (10, 6, 4, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1736942400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (10, 7, 5, 'orders', 'fresh', NULL, 'Last modified 1 day and 6 hours ago; the limit is 3 days.', 108000, 108000, 259200, NULL, 'authored', 1736834400000000, 1736942400000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (11, 1, 0, 'orders', 'fresh', NULL, 'Last modified 6 hours ago; the learned limit is 1 day and 2 hours.', 21600, 21600, 95040, NULL, 'learned', 1737007200000000, 1737028800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (11, 2, 1, 'crm', 'stale', NULL, 'Last modified 1 day and 6 hours ago; the limit is 1 day.', 108000, 108000, 86400, 43200, 'file', 1736920800000000, 1737028800000000, 'field', '', 'shape', NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (11, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1737007200000000, 1737028800000000, 'field', '', NULL, 11, 'passed', NULL);
INSERT INTO public.sqlfresh_results VALUES (11, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1737007200000000, 1737028800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (11, 6, 4, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1737028800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (11, 7, 5, 'orders', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 3 days.', 21600, 21600, 259200, NULL, 'authored', 1737007200000000, 1737028800000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (12, 1, 0, 'orders', 'fresh', NULL, 'Last modified 6 hours ago; the learned limit is 1 day and 2 hours.', 21600, 21600, 95040, NULL, 'learned', 1737093600000000, 1737115200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (12, 2, 1, 'crm', 'stale', NULL, 'Last modified 2 days and 6 hours ago; the limit is 1 day.', 194400, 194400, 86400, 43200, 'file', 1736920800000000, 1737115200000000, 'field', '', 'shape', NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (12, 3, 2, 'ledger', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day. The row count went from 11 to 11 (+0); min_change is 1.', 21600, 21600, 86400, NULL, 'file', 1737093600000000, 1737115200000000, 'field', '', NULL, 11, 'failed', NULL);
INSERT INTO public.sqlfresh_results VALUES (12, 4, 3, 'main.raw_clicks', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 1 day.', 21600, 21600, 86400, NULL, 'file', 1737093600000000, 1737115200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (12, 6, 4, 'nowhere', 'error', 'missing_table', 'no such table: nowhere.', NULL, NULL, 86400, NULL, 'file', NULL, 1737115200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_results VALUES (12, 7, 5, 'orders', 'fresh', NULL, 'Last modified 6 hours ago; the limit is 3 days.', 21600, 21600, 259200, NULL, 'authored', 1737093600000000, 1737115200000000, 'field', '', NULL, NULL, NULL, NULL);
INSERT INTO public.sqlfresh_runs VALUES (1, '6b42df1d-9ac0-4788-923e-fa037b96ab83', 1736164800000000, 1736164800000000, true, false, '[]', '', '{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 2}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (2, 'bf7c075e-32a4-426d-ada9-53a9efc69f72', 1736251200000000, 1736251200000000, true, false, '[]', '', '{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 2}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (3, 'f6706442-5dc6-4330-9b48-1ba7afc1c601', 1736337600000000, 1736337600000000, true, false, '[]', '', '{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 2}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (4, '242cb614-0c6d-467b-836e-52828519efb4', 1736424000000000, 1736424000000000, true, false, '[]', 'Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.', '{"fresh": 3, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 2}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (5, '428d31f0-cd64-43dd-ba35-f7e4b21a2055', 1736510400000000, 1736510400000000, true, false, '[]', 'Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.', '{"fresh": 3, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 2}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (6, '04808c42-c8f4-47e2-b3f0-7879cf9f0b42', 1736596800000000, 1736596800000000, true, false, '[]', '', '{"fresh": 3, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 2}', '["No longer found by `discover`, and so no longer watched: raw.raw_old."]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (7, 'e2e17c06-4b1e-4151-8564-05af4e311004', 1736683200000000, 1736683200000000, true, false, '[]', '', '{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 1}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (8, '648a8eef-9b1e-465a-a045-ca17a7d6b10d', 1736769600000000, 1736769600000000, true, false, '[]', '', '{"fresh": 4, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 1}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (9, 'c5368ee3-e5cc-408d-868c-4a36a531cb88', 1736856000000000, 1736856000000000, true, false, '[]', '', '{"fresh": 5, "warning": 0, "stale": 0, "not_asserted": 0, "error": 1, "unchecked": 0}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (10, '139c7497-5e9a-49a5-929e-1f6a74c0a0b7', 1736942400000000, 1736942400000000, true, false, '[]', 'Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.', '{"fresh": 4, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 0}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (11, 'fe43d450-cb28-47c5-ad29-fde37f1beda6', 1737028800000000, 1737028800000000, true, false, '[]', 'Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.', '{"fresh": 4, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 0}', '[]', '[]');
INSERT INTO public.sqlfresh_runs VALUES (12, '3438e782-70f0-4f6e-bdd4-e9e7a6fbdf17', 1737115200000000, 1737115200000000, true, false, '[]', 'Stale sources did not block this run, because governance.require_freshness is off. Turn it on, or pass --fail-on stale.', '{"fresh": 4, "warning": 0, "stale": 1, "not_asserted": 0, "error": 1, "unchecked": 0}', '[]', '[]');
INSERT INTO public.sqlfresh_sightings VALUES (739257, 1, '1736143200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739257, 2, '1736143200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739257, 3, '1736143200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739257, 4, '1736143200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739257, 5, '1736143200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739257, 7, '1736143200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739258, 1, '1736229600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739258, 2, '1736229600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739258, 3, '1736229600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739258, 4, '1736229600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739258, 5, '1736229600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739258, 7, '1736229600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739259, 1, '1736316000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739259, 2, '1736316000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739259, 3, '1736316000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739259, 4, '1736316000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739259, 5, '1736316000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739259, 7, '1736316000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739260, 1, '1736402400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739260, 2, '1736402400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739260, 3, '1736402400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739260, 4, '1736402400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739260, 5, '', '');
INSERT INTO public.sqlfresh_sightings VALUES (739260, 7, '1736402400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739261, 1, '1736488800 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739261, 2, '1736488800 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739261, 3, '1736488800 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739261, 4, '1736488800 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739261, 5, '', '');
INSERT INTO public.sqlfresh_sightings VALUES (739261, 7, '1736488800 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739262, 1, '1736575200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739262, 2, '1736575200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739262, 3, '1736575200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739262, 4, '1736575200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739262, 7, '1736575200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739263, 1, '1736661600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739263, 2, '1736661600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739263, 3, '1736661600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739263, 4, '1736661600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739263, 7, '1736661600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739264, 1, '1736748000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739264, 2, '1736748000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739264, 3, '1736748000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739264, 4, '1736748000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739264, 7, '1736748000 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739265, 1, '1736834400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739265, 2, '1736834400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739265, 3, '1736834400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739265, 4, '1736834400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739265, 7, '1736834400 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739266, 1, '', '');
INSERT INTO public.sqlfresh_sightings VALUES (739266, 2, '1736920800 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739266, 3, '1736920800 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739266, 4, '1736920800 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739266, 7, '', '');
INSERT INTO public.sqlfresh_sightings VALUES (739267, 1, '1737007200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739267, 2, '', '');
INSERT INTO public.sqlfresh_sightings VALUES (739267, 3, '1737007200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739267, 4, '1737007200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739267, 7, '1737007200 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739268, 1, '1737093600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739268, 2, '', '');
INSERT INTO public.sqlfresh_sightings VALUES (739268, 3, '1737093600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739268, 4, '1737093600 ', '');
INSERT INTO public.sqlfresh_sightings VALUES (739268, 7, '1737093600 ', '');
INSERT INTO public.sqlfresh_sources VALUES (1, 'orders', 1737115200000000, 12, false, NULL, 'uuuuuuuufsff', '', NULL, 'c69dab3a81f3bf1a', 1737093600000000, 1737115200000000, 1737115200000000, false);
INSERT INTO public.sqlfresh_sources VALUES (2, 'crm', 1737115200000000, 12, false, NULL, 'ffffffffffss', 'source.freshness.stale', NULL, '305e964a1740852d', 1736920800000000, 1737115200000000, NULL, false);
INSERT INTO public.sqlfresh_sources VALUES (3, 'ledger', 1737115200000000, 12, false, NULL, 'ffffffffffff', 'source.volume.failed', NULL, '5bbadfec770681af', 1737093600000000, 1737115200000000, NULL, false);
INSERT INTO public.sqlfresh_sources VALUES (4, 'raw.raw_clicks', 1737115200000000, 12, false, 'raw', 'ffffffffffff', '', NULL, 'd8962ad87396e642', 1737093600000000, 1737115200000000, NULL, false);
INSERT INTO public.sqlfresh_sources VALUES (6, 'typo', 1737115200000000, 12, false, NULL, 'eeeeeeeeeeee', 'source.freshness.error', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.sqlfresh_sources VALUES (7, 'notes', 1737115200000000, 12, false, NULL, 'uuuuuuffffff', '', NULL, 'c69dab3a81f3bf1a', 1737093600000000, 1737115200000000, NULL, false);
INSERT INTO public.sqlfresh_sources VALUES (5, 'raw.raw_old', 1736596800000000, 5, true, 'raw', 'fffss', '', NULL, '4a6fe081a3848ba8', 1736316000000000, 1736510400000000, NULL, false);
INSERT INTO public.sqlfresh_told VALUES ('00fc9b86d8481fb4', 'raw.raw_old', 'source.freshness.stale', 1736424000000000);
INSERT INTO public.sqlfresh_told VALUES ('00fc9b86d8481fb4', 'orders', 'source.freshness.stale', 1736942400000000);
INSERT INTO public.sqlfresh_told VALUES ('00fc9b86d8481fb4', 'orders', 'source.freshness.recovered', 1737028800000000);
INSERT INTO public.sqlfresh_told VALUES ('00fc9b86d8481fb4', 'crm', 'source.freshness.stale', 1737028800000000);
INSERT INTO public.sqlfresh_told VALUES ('00fc9b86d8481fb4', 'typo', 'source.freshness.error', 1737028800000000);
INSERT INTO public.sqlfresh_told VALUES ('00fc9b86d8481fb4', 'ledger', 'source.volume.failed', 1737115200000000);
INSERT INTO public.sqlfresh_version VALUES ('0002');
SELECT pg_catalog.setval('public.sqlfresh_checks_id_seq', 2, true);
SELECT pg_catalog.setval('public.sqlfresh_events_id_seq', 6, true);
SELECT pg_catalog.setval('public.sqlfresh_outbox_id_seq', 11, true);
SELECT pg_catalog.setval('public.sqlfresh_runs_id_seq', 12, true);
ALTER TABLE ONLY public.sqlfresh_artifacts
    ADD CONSTRAINT sqlfresh_artifacts_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sqlfresh_checks
    ADD CONSTRAINT sqlfresh_checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sqlfresh_events
    ADD CONSTRAINT sqlfresh_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sqlfresh_notices
    ADD CONSTRAINT sqlfresh_notices_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public.sqlfresh_outbox
    ADD CONSTRAINT sqlfresh_outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sqlfresh_results
    ADD CONSTRAINT sqlfresh_results_pkey PRIMARY KEY (run, source);
ALTER TABLE ONLY public.sqlfresh_runs
    ADD CONSTRAINT sqlfresh_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sqlfresh_runs
    ADD CONSTRAINT sqlfresh_runs_run_id_key UNIQUE (run_id);
ALTER TABLE ONLY public.sqlfresh_sightings
    ADD CONSTRAINT sqlfresh_sightings_pkey PRIMARY KEY (day, source);
ALTER TABLE ONLY public.sqlfresh_sources
    ADD CONSTRAINT sqlfresh_sources_name_key UNIQUE (name);
ALTER TABLE ONLY public.sqlfresh_sources
    ADD CONSTRAINT sqlfresh_sources_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sqlfresh_told
    ADD CONSTRAINT sqlfresh_told_pkey PRIMARY KEY (sink, source, type);
ALTER TABLE ONLY public.sqlfresh_version
    ADD CONSTRAINT sqlfresh_version_pkc PRIMARY KEY (version_num);
CREATE INDEX ix_sqlfresh_checks_source ON public.sqlfresh_checks USING btree (source);
CREATE INDEX ix_sqlfresh_events_source ON public.sqlfresh_events USING btree (source);
CREATE INDEX ix_sqlfresh_events_time ON public.sqlfresh_events USING btree ("time");
CREATE INDEX ix_sqlfresh_outbox_sink ON public.sqlfresh_outbox USING btree (sink);
CREATE INDEX ix_sqlfresh_runs_started_at ON public.sqlfresh_runs USING btree (started_at);
CREATE INDEX sqlfresh_counts ON public.sqlfresh_results USING btree (source, observed_at) WHERE (row_count IS NOT NULL);
CREATE UNIQUE INDEX sqlfresh_one_active_check ON public.sqlfresh_checks USING btree (source) WHERE (state = 'active'::text);
