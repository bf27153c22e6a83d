{# For a post-hook: fails the model if `relation` is stale, and warns if it is late. #}
{% macro assert_fresh(
    relation, max_age, warn_after=none, field=none, filter=none, timezone=none,
    on_empty="not_asserted", future_values="warn"
) %}
  {% if sqlfresh.is_running() %}
    {% set check = sqlfresh.new_check(
        relation, max_age, warn_after, field, filter, timezone, on_empty, future_values
    ) %}
    {% do sqlfresh.enforce([sqlfresh.judge(check)]) %}
  {% endif %}
  {{ return("") }}
{% endmacro %}
