{# dbt also renders hooks and tests for commands that build nothing. #}
{% macro is_running() %}
  {{ return(execute and flags.WHICH not in ["compile", "parse", "generate", "serve", "show", "list", "ls", "freshness"]) }}
{% endmacro %}


{# The margin forgives a scheduler's jitter: a minute, or half the limit if that is less. #}
{% macro breached(age, limit) %}
  {{ return(limit is not none and age > limit + [60, limit / 2] | min) }}
{% endmacro %}


{# Reads what `check` names, and gives {status, message, is_quiet}. A quiet verdict is not printed. #}
{% macro judge(check, now=none) %}
  {% for key, allowed in {"on_empty": ["not_asserted", "stale"], "future_values": ["warn", "ignore"]}.items() %}
    {% if check[key] not in allowed %}
      {% do sqlfresh.refuse(key ~ " must be " ~ allowed | join(" or ") ~ ", not '" ~ check[key] ~ "'.") %}
    {% endif %}
  {% endfor %}
  {# dbt 2 has no such list, and refuses an unknown zone itself. #}
  {% if check.timezone and modules.pytz.all_timezones_set is defined and check.timezone not in modules.pytz.all_timezones_set %}
    {% do sqlfresh.refuse("'" ~ check.timezone ~ "' is not a time zone, such as Europe/Berlin.") %}
  {% endif %}

  {% if check.beyond %}
    {% set reading = {"reason": "beyond", "detail": "A macro can't apply " ~ check.beyond ~ "; `sqlfresh dbt` can."} %}
  {% elif check.query or check.field %}
    {% set reading = sqlfresh.read_rows(check, now) %}
  {% else %}
    {% set reading = sqlfresh.read_metadata(check.relation) %}
  {% endif %}

  {% set judged_at = now or sqlfresh.utc_now() %}
  {% set whole, age_detail = sqlfresh.status_of(reading, check, judged_at) %}
  {% set doubts = sqlfresh.doubts(reading, check, judged_at) %}
  {% set status = "not_asserted" if whole == "fresh" and doubts else whole %}
  {% set notes = doubts + (["A macro can't check volume; `sqlfresh dbt` can."] if check.volume else []) %}
  {% set detail = ([age_detail] + notes) | join(" ") %}
  {% set words = {"warning": "is late", "not_asserted": "is Not Asserted", "error": "can't be judged"} %}
  {{ return({
      "status": status,
      "message": check.name ~ " " ~ words.get(status, "is " ~ status) ~ ". " ~ detail,
      "is_quiet": status == "fresh" and not notes,
  }) }}
{% endmacro %}


{# Sentences that say why the data may be older than the reading shows. #}
{% macro doubts(reading, check, now) %}
  {% set doubts = [] %}
  {% if check.group_by and not reading.reason %}
    {% do doubts.append("That is the whole table: a macro can't apply group_by; `sqlfresh dbt` can.") %}
  {% endif %}
  {% if check.may_hide_zone and reading.zoneless %}
    {# No zone is more than 14 hours ahead of UTC. #}
    {% set oldest = now - reading.ages_from + 14 * 3600 %}
    {% if sqlfresh.breached(oldest, check.max_age) or sqlfresh.breached(oldest, check.warn_after) %}
      {% do doubts.append(
          "That assumes UTC, as dbt 2 may hide the source's timezone from a macro. Set it in the table's meta.sqlfresh."
      ) %}
    {% endif %}
  {% endif %}
  {{ return(doubts) }}
{% endmacro %}


{# A reading has either `ages_from`, an instant, or a `reason` and its `detail`. #}
{% macro status_of(reading, check, now) %}
  {% if reading.reason == "bad_value" %}
    {{ return(("error", reading.detail)) }}
  {% elif reading.reason == "no_rows_in_filter" or (reading.reason == "empty" and check.on_empty == "stale") %}
    {{ return(("warning" if check.max_age is none else "stale", reading.detail)) }}
  {% elif reading.reason %}
    {{ return(("not_asserted", reading.detail)) }}
  {% endif %}

  {% set age = [now - reading.ages_from, 0] | max %}
  {% set detail = "Last modified " ~ sqlfresh.in_words(age) ~ " ago" %}
  {% if reading.altered_at and sqlfresh.breached(age, check.max_age or check.warn_after) %}
    {# It was made too long ago to pass, and DDL hides when it was written since. #}
    {% set age = now - reading.altered_at %}
    {% if not sqlfresh.breached(age, check.max_age or check.warn_after) %}
      {{ return(("not_asserted", "Its last change was DDL, such as an ALTER. Name a field to read.")) }}
    {% endif %}
    {% set detail = "Last modified over " ~ sqlfresh.in_words(age) ~ " ago" %}
  {% endif %}
  {% if sqlfresh.breached(age, check.max_age) %}
    {{ return(("stale", detail ~ "; the limit is " ~ sqlfresh.in_words(check.max_age) ~ ".")) }}
  {% elif sqlfresh.breached(age, check.warn_after) %}
    {{ return(("warning", detail ~ "; the warning is after " ~ sqlfresh.in_words(check.warn_after) ~ ".")) }}
  {% elif reading.is_clock %}
    {{ return(("warning", "Its field gives the time of the query, as now() does, and not that of a load.")) }}
  {% elif reading.future_values and check.future_values == "warn" %}
    {{ return(("warning", detail ~ ", leaving out values in the future.")) }}
  {% endif %}
  {{ return(("fresh", detail ~ ".")) }}
{% endmacro %}


{# Reports every verdict, and only then fails, so that one stale source hides no other. #}
{% macro enforce(verdicts) %}
  {% for verdict in verdicts if verdict.status in ["fresh", "not_asserted"] %}
    {% do log("sqlfresh: " ~ verdict.message, info=not verdict.is_quiet) %}
  {% endfor %}
  {% set late = verdicts | selectattr("status", "eq", "warning") | map(attribute="message") | list %}
  {% set failed = verdicts | selectattr("status", "in", ["stale", "error"]) | map(attribute="message") | list %}
  {% if failed %}
    {% do sqlfresh.refuse((failed + late) | join("\nsqlfresh: ")) %}
  {% elif late %}
    {% do exceptions.warn("sqlfresh: " ~ late | join("\nsqlfresh: ")) %}
  {% endif %}
{% endmacro %}


{% macro refuse(message) %}
  {% do exceptions.raise_compiler_error("sqlfresh: " ~ message) %}
{% endmacro %}


{% macro utc_now() %}
  {{ return(modules.datetime.datetime.now(modules.pytz.utc).timestamp()) }}
{% endmacro %}
