{{ config(
    materialized="table",
    pre_hook="{{ sqlfresh.assert_sources_fresh() }}",
    post_hook="{{ sqlfresh.assert_fresh(this, max_age='6h', warn_after='1h', field='loaded_at') }}",
    meta={"sqlfresh": {"incremental_field": "loaded_at", "freshness": {"max_age": "6h"}}},
) }}

select id, loaded_at from {{ source("raw", "orders") }}
