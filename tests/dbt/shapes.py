"""Ways in which dbt users say when a table was loaded. Each is valid on PostgreSQL and DuckDB."""

# Each case stands on one line.
# ruff: noqa: E501

ZONE = "Asia/Tokyo"
# Nine hours either way leaves each table with its status: pass, warn and error.
AGES = {"recent": 12, "late": 36, "old": 120}
LIMITS = {"warn_after": {"count": 1, "period": "day"}, "error_after": {"count": 48, "period": "hour"}}  # fmt: skip

TABLES = "create schema shapes;" + "".join(
    f"""
    create table shapes.{name} as
    select kind, n, done, note, t as at_time, t as "At Time", t as "order",
        timezone('UTC', t) as utc_wall, timezone('{ZONE}', t) as local_wall,
        cast(timezone('{ZONE}', t) as text) as local_text,
        cast(timezone('UTC', t) as text) || '+00' as offset_text,
        cast(extract(epoch from t) as bigint) as seconds, cast(null as timestamptz) as never,
        cast(timezone('UTC', t) as date) as on_day, cast(timezone('UTC', t) as time) as at_clock
    from (select *, now() - interval '1 hour' * ({hours} + older) as t from (values
        ('a', 1, false, 'it''s 100%', 0), ('b', 2, true, 'a;b -- c', 24), ('c', 3, true, null, 240)
    ) as v (kind, n, done, note, older)) as dated;
    """
    for name, hours in AGES.items()
)

# Each is read on all three tables.
FIELDS = [
    "at_time",
    "AT_TIME",
    '"At Time"',
    '"order"',
    "utc_wall",
    "local_wall",
    "local_wall::timestamptz",
    "cast(local_wall as timestamp with time zone)",
    "at_time::timestamp",
    f"local_wall at time zone '{ZONE}'",
    "at_time at time zone 'UTC'",
    "timezone('America/Los_Angeles', at_time)",
    "local_text::timestamp",
    "local_text::timestamptz",
    "offset_text::timestamptz",
    "to_timestamp(seconds)",
    "timestamp '1970-01-01' + seconds * interval '1 second'",
    "on_day + at_clock",
    "coalesce(never, at_time)",
    "greatest(never, at_time, utc_wall)",
    "case when done then at_time end",
    "date_trunc('hour', at_time)",
    "at_time - interval '90 minutes'",
    "(at_time)",
    "at_time /* the loader's clock */",
    "\n  at_time\n",
    "never",
]
# Each is read on the recent table, whose rows are 12, 36 and 252 hours old.
FILTERS = [
    "done",
    "not done",
    "kind = 'c'",
    "kind = 'b' or kind = 'c'",
    "kind in ('b', 'c') and n between 1 and 2",
    "note like '%100%'",
    "note = 'it''s 100%'",
    "note = 'a;b -- c'",
    "note is null",
    "kind ilike 'B'",
    "n % 2 = 0",
    "done -- finished loads only",
    "at_time > now() - interval '2 days' and done",
    "local_wall < localtimestamp - interval '15 hours'",
    "at_time < current_date - 4",
    "n = (select max(n) from shapes.old)",
    "1 = 0",
    "kind <> 'a' and (n > 2 or note is not null)",
    "length(kind) = 1 and upper(kind) = 'C'",
    "coalesce(note, '') = ''",
    "case when done then n else 0 end = 3",
    "note is distinct from 'it''s 100%'",
    "exists (select 1 from shapes.late where kind = 'z')",
    "\"At Time\" < now() - interval '30 hours'",
    "seconds < extract(epoch from now()) - 86400",
    "kind = '{{ var('kind') }}'",
]
QUERIES = [
    "select max(at_time) from {{ this }}",
    "select max(local_wall)::timestamptz from {{ this }}",
    "select max(utc_wall) as loaded from {{ this.render() }} where done",
    "select at_time from {{ this }} order by 1 desc limit 1 offset 1",
    "select at_time from {{ this }} where kind = 'c'",
    "select at_time from {{ this }} where false",
    "select cast(null as timestamp)",
    "select max(a.at_time) from {{ this }} a join shapes.late b on a.n = b.n + 1",
    "select max(at_time) from {{ this }} group by done having count(*) = 2",
    "select distinct max(at_time) over () from {{ this }} where n > 1",
    "select to_timestamp(min(seconds)) from {{ this }}",
    "select timestamptz '2020-01-02 03:04:05'",
    "with t as (select * from {{ this }}) select min(at_time) from t",
    "select max(t) from (select at_time as t from {{ this }} where done union all select at_time from shapes.old) u",
    "select max(at_time) filter (where done) from {{ this }}",
    "select least((select max(at_time) from {{ this }}), (select max(at_time) from {{ source('shapes', 'field_0_late') }}))",
    "-- the newest\nselect max(at_time) from {{ this.schema }}.{{ this.identifier }} -- load",
    "select max(at_time) from {{ this }} {% if target.name == 'dev' %} where done {% endif %}",
    "select max(at_time) from {{ this }} where kind in ({% for k in ['b', 'c'] %}'{{ k }}'{{ ',' if not loop.last }}{% endfor %})",
    "select max(at_time) from {{ this }} where kind = '{{ env_var('SHOP_KIND', 'c') }}'",
]
# Only dbt can render these.
MACRO_QUERIES = [
    "select {{ dbt.dateadd('hour', -20, 'max(at_time)') }} from {{ this }}",
    "select max({{ adapter.quote('At Time') }}) from {{ this }}",
    "select max(at_time) from {{ this }} where at_time < '{{ run_started_at }}'",
    "select max(at_time) from {{ this }} where {{ finished() }}",
    "select max(at_time) from {{ this.include(database=false) }} where kind = 'c'",
    "select max(at_time) from {{ this }} {% if execute %} where false {% endif %}",
]
# These are valid only where dbt pastes them.
UNPARSED = [
    {"loaded_at_field": "at_time) filter (where done"},
    {"loaded_at_field": "at_time", "freshness": {"filter": "done limit 1"}},
]
MACROS = "{% macro finished() %}done{% endmacro %}"


def sources():
    """Return the source `shapes`, which sqlfresh reads, and `by_dbt`, which it hands to dbt."""

    def table(name, config, identifier="recent"):
        return {"name": name, "identifier": identifier, "config": config}

    own = [
        *(table(f"field_{n}_{age}", {"loaded_at_field": sql}, age) for n, sql in enumerate(FIELDS) for age in AGES),
        *(table(f"filter_{n}", {"loaded_at_field": "at_time", "freshness": {"filter": sql}}) for n, sql in enumerate(FILTERS)),
        *(table(f"query_{n}", {"loaded_at_query": sql}) for n, sql in enumerate(QUERIES)),
    ]  # fmt: skip
    handed = [
        *(table(f"macro_{n}", {"loaded_at_query": sql}) for n, sql in enumerate(MACRO_QUERIES)),
        *(table(f"unparsed {n}", config) for n, config in enumerate(UNPARSED)),
        table("broken", {"loaded_at_query": "select max(absent) from {{ this }} where {{ finished() }}"}),
    ]  # fmt: skip
    return [
        {"name": name, "schema": "shapes", "config": {"freshness": LIMITS}, "tables": tables}
        for name, tables in {"shapes": own, "by_dbt": handed}.items()
    ]
