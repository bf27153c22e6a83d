{# Stands in for the tool that loads your warehouse. #}
{% macro load_raw() %}
  {% call statement("load", auto_begin=false) %}
    create schema if not exists raw;
    create or replace table raw.orders as
      select range as id, now() - to_minutes(range) as loaded_at from range(100);
    create or replace table raw.payments as
      select 1 as order_id, now() - interval 3 hours as loaded_at;
    create or replace table raw.shipments as
      select 1 as order_id, timezone('America/Los_Angeles', now() - interval 20 minutes) as scanned_at;
    create or replace table raw.countries as select 'DE' as code;
  {% endcall %}
{% endmacro %}

{# Makes it look as if the loader of orders had stopped three days ago. #}
{% macro stop_orders() %}
  {% call statement("stop", auto_begin=false) %}
    update raw.orders set loaded_at = loaded_at - interval 3 days;
  {% endcall %}
{% endmacro %}
