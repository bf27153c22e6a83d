{# A check is a dictionary: what to read, and the limits, in seconds, to hold it to. #}
{% macro new_check(relation, max_age, warn_after, field, filter, timezone, on_empty, future_values) %}
  {% set check = {
      "name": relation | string,
      "relation": relation | string,
      "max_age": sqlfresh.duration(max_age),
      "warn_after": none if warn_after is none else sqlfresh.duration(warn_after),
      "field": field,
      "filter": filter,
      "timezone": timezone,
      "on_empty": on_empty,
      "future_values": future_values,
  } %}
  {% if check.warn_after and check.warn_after >= check.max_age %}
    {% do sqlfresh.refuse("warn_after (" ~ warn_after ~ ") must be less than max_age (" ~ max_age ~ ").") %}
  {% elif filter and not field %}
    {% do sqlfresh.refuse("a filter needs a field to read.") %}
  {% endif %}
  {{ return(check) }}
{% endmacro %}


{# From dbt's own keys and meta.sqlfresh. None if the source has no limit. #}
{% macro check_of_source(node) %}
  {% set keys = {} %}
  {% for meta in [node.get("source_meta"), node.config.get("meta"), node.get("meta")] if meta %}
    {% do keys.update(meta.get("sqlfresh") or {}) %}
  {% endfor %}
  {% set declared = node.get("freshness") or {} %}
  {% set own = keys.get("freshness") or {} %}
  {% set fields = keys.get("incremental_field") or [] %}
  {% set fields = [fields] if fields is string else fields %}
  {% set own_field = keys.get("time_expression") or fields | first | default(none) %}
  {% set by_metadata = keys.get("read_from") == "metadata" %}
  {% set check = {
      "name": node.source_name ~ "." ~ node.name,
      "relation": node.relation_name,
      "max_age": sqlfresh.threshold(declared.get("error_after")),
      "warn_after": sqlfresh.threshold(declared.get("warn_after")),
      "field": none if by_metadata else own_field or node.get("loaded_at_field"),
      "query": keys.get("time_query"),
      "filter": keys.get("time_filter", declared.get("filter")),
      "timezone": keys.get("timezone"),
      "on_empty": keys.get("on_empty", "stale"),
      "future_values": keys.get("future_values", "warn"),
  } %}
  {% if "max_age" in own %}
    {% do check.update(max_age=sqlfresh.duration(own.max_age), warn_after=none) %}
  {% endif %}
  {% if own.get("warn_after") %}
    {% do check.update(warn_after=sqlfresh.duration(own.warn_after)) %}
  {% endif %}

  {% set limited = check.max_age is not none or check.warn_after is not none or own %}
  {% set limited = limited and keys.get("freshness", true) is not none %}
  {% if not (limited or keys.get("learn") or keys.get("volume")) %}
    {{ return(none) }}
  {% endif %}

  {# Judging without one of these could give another verdict than `sqlfresh dbt` does. #}
  {% set beyond = {
      "due": own.get("due"),
      "template": own.get("template"),
      "quiet_days": limited and keys.get("quiet_days"),
      "learn": not limited and keys.get("learn"),
      "loader": not limited and keys.get("learn") and keys.get("loader"),
      "volume": not limited and keys.get("volume"),
      "time_format": keys.get("time_format"),
      "batch_value": keys.get("incremental_strategy") == "batch_value",
      "a list of fields": fields | length > 1,
  } %}
  {% set unapplied = [] %}
  {% for key, is_set in beyond.items() if is_set %}
    {% do unapplied.append(key) %}
  {% endfor %}
  {% do check.update({
      "beyond": unapplied | join(", "),
      "group_by": keys.get("group_by"),
      "volume": limited and keys.get("volume"),
      "may_hide_zone": keys and not check.timezone and sqlfresh.may_hide_source_meta(node),
  }) %}

  {% if node.get("loaded_at_query") and not (check.query or own_field or by_metadata) %}
    {# In a hook, `this` is the model; here it must be the source. #}
    {% set around = modules.re.split("\\{\\{-?\\s*this\\s*-?\\}\\}", node.loaded_at_query) %}
    {% if modules.re.search("\\{[{%][^}]*\\bthis\\b", around | join) %}
      {% do check.update(beyond="a loaded_at_query that uses parts of `this`") %}
    {% else %}
      {% do check.update(query=render(around | join(node.relation_name))) %}
    {% endif %}
  {% endif %}

  {# A project may override how dbt reads a source, as to count only finished loads. #}
  {% if not (keys.get("time_query") or own_field or by_metadata) %}
    {% if check.query or not check.field %}
      {% set macro = "collect_freshness_custom_sql" if check.query else "get_relation_last_modified" %}
      {% do check.update(beyond="the project's own " ~ macro) if sqlfresh.is_overridden(macro) %}
    {% elif sqlfresh.is_overridden("collect_freshness") %}
      {% do check.update(own_read=source(node.source_name, node.name)) %}
    {% endif %}
  {% endif %}
  {{ return(check) }}
{% endmacro %}


{# dbt 2 gives a table's meta.sqlfresh in place of its source's. A table with none shows that the source has none. #}
{% macro may_hide_source_meta(node) %}
  {% if "source_meta" in node %}
    {{ return(false) }}
  {% endif %}
  {% for other in graph.sources.values() | selectattr("source_name", "eq", node.source_name) %}
    {% if other.package_name == node.package_name and "sqlfresh" not in (other.get("meta") or {}) %}
      {{ return(false) }}
    {% endif %}
  {% endfor %}
  {{ return(true) }}
{% endmacro %}


{# Whether the root project has its own version of one of dbt's macros, under any dispatch name. #}
{% macro is_overridden(macro) %}
  {% set parent = {"redshift": "postgres", "databricks": "spark"}.get(target.type, target.type) %}
  {% for prefix in ["", "default__", target.type ~ "__", parent ~ "__"] %}
    {% set name = prefix ~ macro %}
    {% if dbt_version.startswith("1.") %}
      {% set found = name in context.get(project_name, {}) %}
    {% else %}
      {# dbt 2's context claims to hold every name, but a macro there knows its package. #}
      {% set found = render("{{ " ~ name ~ ".package_name if " ~ name ~ " is defined else '' }}") == project_name %}
    {% endif %}
    {% if found %}
      {{ return(true) }}
    {% endif %}
  {% endfor %}
  {{ return(false) }}
{% endmacro %}


{# Those that the model depends on, at any depth; outside a model, those of the whole run. #}
{% macro upstream_sources() %}
  {% if flags.WHICH == "run-operation" %}
    {{ return(graph.sources.values() | list) }}
  {% endif %}
  {% set generations = [selected_resources | list if model.resource_type == "operation" else [model.unique_id]] %}
  {% set seen = {} %}
  {# Jinja has no `while`. Each turn visits one generation, and no chain is longer than the project. #}
  {% for _ in range(graph.nodes | length + 2) %}
    {% set parents = [] %}
    {% for id in generations[-1] %}
      {% if id not in seen %}
        {% do seen.update({id: none}) %}
        {% do parents.extend(graph.nodes.get(id, {}).get("depends_on", {}).get("nodes", [])) %}
      {% endif %}
    {% endfor %}
    {% if not parents %}
      {% break %}
    {% endif %}
    {% do generations.append(parents) %}
  {% endfor %}
  {{ return(graph.sources.values() | selectattr("unique_id", "in", seen) | list) }}
{% endmacro %}


{% macro named_sources(names) %}
  {% set found = {} %}
  {% for name in ([names] if names is string else names) %}
    {% for node in graph.sources.values() if name in [node.source_name, node.source_name ~ "." ~ node.name] %}
      {% do found.update({node.unique_id: node}) %}
    {% else %}
      {% do sqlfresh.refuse("no source is named '" ~ name ~ "'. Write source or source.table.") %}
    {% endfor %}
  {% endfor %}
  {{ return(found.values() | list) }}
{% endmacro %}
