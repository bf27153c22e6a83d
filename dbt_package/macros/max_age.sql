{# A generic test: fails if the model or source is stale, and warns if it is late. #}
{% test max_age(
    model, max_age, warn_after=none, column_name=none, field=none, filter=none, timezone=none,
    on_empty="not_asserted", future_values="warn"
) %}
  {{ config(fail_calc="coalesce(max(severity_level), 0)", warn_if=">0", error_if=">1") }}
  {% set status = "unchecked" %}
  {% if sqlfresh.is_running() %}
    {% set verdict = sqlfresh.judge(sqlfresh.new_check(
        model, max_age, warn_after, field or column_name, filter, timezone, on_empty, future_values
    )) %}
    {% do log("sqlfresh: " ~ verdict.message, info=not verdict.is_quiet) %}
    {% set status = verdict.status %}
  {% endif %}
  select severity_level, freshness_status
  from (
    select
      {{ {"warning": 1, "stale": 2, "error": 2}.get(status, 0) }} as severity_level,
      '{{ status }}' as freshness_status
  ) as verdict
  where severity_level > 0
{% endtest %}
