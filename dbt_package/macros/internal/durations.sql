{# Reads 90s, 30m, 1.5d, "1d 6h", "6 Hours" or PT6H as seconds. #}
{% macro duration(value) %}
  {% set units = {
      "ms|msecs?|milliseconds?": 0.001,
      "s|secs?|seconds?": 1,
      "m|mins?|minutes?": 60,
      "h|hrs?|hours?": 3600,
      "d|days?": 86400,
      "w|wks?|weeks?": 604800,
  } %}
  {% set number = "(?:[0-9]+(?:\\.[0-9]+)?|\\.[0-9]+)" %}
  {% set part = number ~ " ?(?:" ~ units | join("|") ~ ")(?![a-z])" %}
  {% set written = (value | string | lower).split() | join(" ") %}
  {% set iso = sqlfresh.groups("p((?:" ~ number ~ "[wd])*)(?:t((?:" ~ number ~ "[hms])+))?", written) %}
  {% set text = iso | select | join if iso else written %}

  {% set parts = [] %}
  {% for found in modules.re.findall(part, text) %}
    {% set amount, unit = sqlfresh.groups("([0-9.]+) ?([a-z]+)", found) %}
    {% for spelling, size in units.items() if sqlfresh.groups("(" ~ spelling ~ ")", unit) %}
      {% do parts.append((amount | float) * size) %}
    {% endfor %}
  {% endfor %}
  {% set seconds = parts | sum %}
  {% if modules.re.sub(part ~ "(?:,? and |, ?| )?", "", text) or seconds < 0.001 or seconds > 36500 * 86400 %}
    {% do sqlfresh.refuse(
        "'" ~ value ~ "' is not a duration. Write a number above zero and a unit from ms, s, m, h, "
        ~ "d and w, such as 30m, 24h or 1d 6h."
    ) %}
  {% endif %}
  {{ return(seconds) }}
{% endmacro %}


{# dbt's {count, period} in seconds; none if it is not set. #}
{% macro threshold(limit) %}
  {% if not limit or limit.get("count") is none or limit.get("period") is none %}
    {{ return(none) }}
  {% endif %}
  {{ return(limit["count"] * {"second": 1, "minute": 60, "hour": 3600, "day": 86400}[limit["period"]]) }}
{% endmacro %}


{# The two largest units: "1 day and 6 hours". #}
{% macro in_words(duration) %}
  {% set seconds = duration | int %}
  {% set counts = [seconds // 86400, seconds // 3600 % 24, seconds // 60 % 60, seconds % 60] %}
  {% set parts = [] %}
  {% for unit in ["day", "hour", "minute", "second"] %}
    {% set count = counts[loop.index0] %}
    {% if count or parts %}
      {% do parts.append(count and count ~ " " ~ unit ~ ("" if count == 1 else "s")) %}
    {% endif %}
  {% endfor %}
  {{ return(parts[:2] | select | join(" and ") or "0 seconds") }}
{% endmacro %}
