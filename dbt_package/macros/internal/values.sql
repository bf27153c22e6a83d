{#
  Times and durations are plain seconds in all the macros, because dbt 2's Jinja compares datetimes
  and timedeltas wrongly. It also gets `a < b < c` wrong, and its `re` matches only through `groups`.
#}

{# Turns a timestamp, date, epoch or ISO text into a reading. #}
{% macro as_time(value, zone, horizon) %}
  {% set time = sqlfresh.parse_time(value) %}
  {% if time is none and sqlfresh.is_number(value) %}
    {{ return({"reason": "batch_value", "detail": "Its newest value, " ~ value ~ ", is a counter, not a time."}) }}
  {% elif time is none %}
    {{ return({"reason": "bad_value", "detail": "Its newest value, '" ~ (value | string)[:40] ~ "', is not an ISO time. Cast it in the field."}) }}
  {% elif sqlfresh.instant_of(time.wall, time.offset, zone) > horizon %}
    {{ return({"reason": "future_values", "detail": "Its only times are in the future."}) }}
  {% endif %}
  {# A date could mean any time that day, so it starts to age when the day ends. #}
  {% set end = time.wall + (86400 if time.is_date else 0) %}
  {{ return({"ages_from": sqlfresh.instant_of(end, time.offset, zone), "zoneless": time.offset is none}) }}
{% endmacro %}


{# Gives {wall, offset, is_date}, or none. `wall` is the time as written, in seconds since 1970. #}
{% macro parse_time(value) %}
  {% set text = value | string | trim %}
  {% set digits = sqlfresh.groups("((?:19|20)\\d\\d|2100|2999|3000|9999)(0[1-9]|1[0-2])(0[1-9]|[12]\\d|3[01])", text) %}
  {% if not digits and sqlfresh.epoch_unit(text) %}
    {{ return({"wall": (text | float) / sqlfresh.epoch_unit(text), "offset": 0, "is_date": false}) }}
  {% endif %}
  {% set iso = sqlfresh.groups(
      "(\\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])"
      ~ "(?:[T ](\\d\\d):(\\d\\d)(?::(\\d\\d))?(?:[.,](\\d+))? ?(Z|UTC|[+-]\\d\\d(?::?\\d\\d){0,2})?)?",
      digits | join("-") if digits else text
  ) %}
  {% if not iso %}
    {{ return(none) }}
  {% endif %}
  {# Zone arithmetic overflows near the years 1 and 9999, and the verdict is the same. #}
  {% set year = [[iso[0] | int, 1904] | max, 9004] | min %}
  {% set day = modules.datetime.datetime(year, iso[1] | int, iso[2] | int, tzinfo=modules.pytz.utc) %}
  {% set clock = (iso[3] or 0) | int * 3600 + (iso[4] or 0) | int * 60 + (iso[5] or 0) | int %}
  {{ return({
      "wall": day.timestamp() + clock + ("0." ~ (iso[6] or "0")) | float,
      "offset": sqlfresh.offset_seconds(iso[7]) if iso[7] else none,
      "is_date": not iso[3],
  }) }}
{% endmacro %}


{# The groups of a pattern that matches the whole text; an empty list if it doesn't. #}
{% macro groups(pattern, text) %}
  {% set match = modules.re.search("^(?:" ~ pattern ~ ")$", text) %}
  {{ return([] if match is none else match.groups() | list) }}
{% endmacro %}


{# Reads Z, +09, +0900 or +09:00. #}
{% macro offset_seconds(text) %}
  {% set digits = modules.re.sub("[^0-9]", "", text) ~ "0000" %}
  {{ return((digits[:2] | int * 3600 + digits[2:4] | int * 60) * (-1 if text.startswith("-") else 1)) }}
{% endmacro %}


{# A wall time with no offset is in `zone`. An hour that daylight saving repeats or skips is the earlier instant. #}
{% macro instant_of(wall, offset, zone) %}
  {% if offset is not none %}
    {{ return(wall - offset) }}
  {% endif %}
  {% set offsets = [sqlfresh.zone_offset(wall - 86400, zone), sqlfresh.zone_offset(wall + 86400, zone)] %}
  {% for candidate in offsets | sort(reverse=true) if sqlfresh.zone_offset(wall - candidate, zone) == candidate %}
    {{ return(wall - candidate) }}
  {% endfor %}
  {{ return(wall - offsets | max) }}
{% endmacro %}


{% macro zone_offset(instant, zone) %}
  {{ return(sqlfresh.offset_seconds(sqlfresh.format_time(instant, zone, "%z"))) }}
{% endmacro %}


{% macro format_time(instant, zone, pattern) %}
  {{ return(modules.datetime.datetime.fromtimestamp(instant | int, modules.pytz.timezone(zone)).strftime(pattern)) }}
{% endmacro %}


{# In dbt 2, a decimal is no `number`. #}
{% macro is_number(value) %}
  {{ return(value is not string and modules.re.search("^[-+.0-9eE]+$", value | string) is not none and value.year is undefined) }}
{% endmacro %}


{# How many of the number make a second, going by its size; none outside 1990 to 9999. #}
{% macro epoch_unit(text) %}
  {% set number = text | float if sqlfresh.groups("(\\d+)(?:\\.\\d+)?(?:[eE]\\+?\\d+)?", text) else 0 %}
  {% for unit in [1, 10 ** 3, 10 ** 6, 10 ** 9] if number / unit >= 631152000 and number / unit < 253402300800 %}
    {{ return(unit) }}
  {% endfor %}
  {{ return(none) }}
{% endmacro %}


{# `instant` as a SQL literal that compares with the column that `value` came from. #}
{% macro literal_like(value, instant, zone) %}
  {% set time, written = sqlfresh.parse_time(value), value | string | trim %}
  {% set pattern = "%Y-%m-%dT%H:%M:%S" if "T" in written[:11] else "%Y-%m-%d %H:%M:%S" %}
  {% if time.is_date %}
    {% set text = sqlfresh.format_time(instant, zone, "%Y-%m-%d" if "-" in written else "%Y%m%d") %}
  {% elif sqlfresh.epoch_unit(written) %}
    {% set text = (instant | int) * sqlfresh.epoch_unit(written) %}
  {% elif time.offset is none %}
    {% set text = sqlfresh.format_time(instant, zone, pattern) %}
  {% else %}
    {% set offset = modules.re.sub("^.{16}[0-9:.,]*", "", written) %}
    {% set text = sqlfresh.format_time(instant + time.offset, "UTC", pattern) ~ offset %}
  {% endif %}
  {% if sqlfresh.is_number(value) %}
    {{ return(text) }}
  {% endif %}
  {# Trino alone won't read text as a time. #}
  {% set needs_type = target.type == "trino" and value is not string %}
  {{ return((("date '" if time.is_date else "timestamp '") if needs_type else "'") ~ text ~ "'") }}
{% endmacro %}
