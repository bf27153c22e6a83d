{# Turns a timestamp, date, epoch or ISO text into a reading. #}
{% macro as_time(value, zone, horizon) %}
  {% set datetime = modules.datetime.datetime %}
  {% set future = {"reason": "future_values", "detail": "Its only times are in the future."} %}
  {% set time = sqlfresh.typed(value) %}
  {% if time is none and value is number %}
    {{ return({"reason": "batch_value", "detail": "Its newest value, " ~ value ~ ", is a counter, not a time."}) }}
  {% elif time is none %}
    {{ return({"reason": "bad_value", "detail": "Its newest value, '" ~ (value | string)[:40] ~ "', is not an ISO time. Cast it in the field."}) }}
  {% elif time.year > 9000 %}
    {{ return(future) }}
  {% elif time.year < 1900 %}
    {# Zone arithmetic overflows near the year 1, and the verdict is the same. #}
    {{ return({"ages_from": datetime(1900, 1, 1, tzinfo=modules.pytz.utc)}) }}
  {% endif %}

  {% set is_date = time.hour is undefined %}
  {% set start = datetime(time.year, time.month, time.day) if is_date else time %}
  {% if sqlfresh.in_zone(start, zone) > horizon %}
    {{ return(future) }}
  {% endif %}
  {# A date could mean any time that day, so it starts to age when the day ends. #}
  {{ return({"ages_from": sqlfresh.in_zone(start + modules.datetime.timedelta(days=is_date | int), zone)}) }}
{% endmacro %}


{# An hour that daylight saving repeats is the earlier instant. #}
{% macro in_zone(time, zone) %}
  {{ return(time if time.tzinfo else [zone.localize(time, true), zone.localize(time, false)] | min) }}
{% endmacro %}


{# The value as a date or a datetime; none if it is neither. #}
{% macro typed(value) %}
  {% set datetime, re = modules.datetime.datetime, modules.re %}
  {% set text = value | string | trim %}
  {% set day = re.fullmatch("(\\d{4})(-?)(0[1-9]|1[0-2])\\2(0[1-9]|[12]\\d|3[01])", text) %}
  {% if value.year is defined %}
    {{ return(value) }}
  {% elif day and (day[2] or "1900" <= day[1] <= "2100" or day[1] in ["2999", "3000", "9999"]) %}
    {{ return(modules.datetime.date(day[1] | int, day[3] | int, day[4] | int)) }}
  {% elif sqlfresh.epoch_unit(value) %}
    {{ return(datetime.fromtimestamp((value | float) / sqlfresh.epoch_unit(value), modules.pytz.utc)) }}
  {% endif %}

  {% set iso = re.fullmatch(
      "(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d)(:\\d\\d)?(?:[.,](\\d+))? ?(Z|UTC|([+-]\\d\\d):?(\\d\\d)?)?", text
  ) %}
  {% if not iso %}
    {{ return(none) }}
  {% endif %}
  {% set offset = (iso[6] or "+00") ~ ":" ~ (iso[7] or "00") if iso[5] else "" %}
  {% set fraction = ((iso[4] or "") ~ "000000")[:6] %}
  {{ return(datetime.fromisoformat(iso[1] ~ "T" ~ iso[2] ~ (iso[3] or ":00") ~ "." ~ fraction ~ offset)) }}
{% endmacro %}


{# How many of the number make a second, going by its size; none outside 1990 to 9999. #}
{% macro epoch_unit(value) %}
  {% for unit in [1, 10 ** 3, 10 ** 6, 10 ** 9] if 631152000 <= (value | float) / unit < 253402300800 %}
    {{ return(unit) }}
  {% endfor %}
  {{ return(none) }}
{% endmacro %}


{# `instant` as a SQL literal that compares with the column that `value` came from. #}
{% macro literal_like(value, instant) %}
  {% set time = sqlfresh.typed(value) %}
  {% set is_date = time.hour is undefined %}
  {% if value.year is undefined and sqlfresh.epoch_unit(value) %}
    {% set text = (instant.timestamp() | int) * sqlfresh.epoch_unit(value) %}
  {% elif is_date %}
    {% set text = instant.strftime("%Y-%m-%d" if "-" in value | string else "%Y%m%d") %}
  {% else %}
    {% set shown = instant.astimezone(time.tzinfo) if time.tzinfo else instant.replace(tzinfo=none) %}
    {% set text = shown.isoformat("T" if "T" in value | string else " ", "seconds") %}
  {% endif %}
  {% if value is number %}
    {{ return(text) }}
  {% endif %}
  {# Trino alone won't read text as a time. #}
  {% set type = ("date " if is_date else "timestamp ") if target.type == "trino" and value is not string %}
  {{ return(type ~ "'" ~ text ~ "'") }}
{% endmacro %}
