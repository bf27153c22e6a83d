{#
  For a pre-hook or on-run-start: holds sources to the limits that their YAML declares.
  `sources` lists "source" or "source.table"; by default they are those upstream of what is built.
#}
{% macro assert_sources_fresh(sources=none) %}
  {% if sqlfresh.is_running() %}
    {% set nodes = sqlfresh.upstream_sources() if sources is none else sqlfresh.named_sources(sources) %}
    {% set verdicts = [] %}
    {% for node in nodes | sort(attribute="unique_id") %}
      {% set check = sqlfresh.check_of_source(node) %}
      {% if check %}
        {% do verdicts.append(sqlfresh.judge(check)) %}
      {% elif sources is not none %}
        {% do log("sqlfresh: " ~ node.source_name ~ "." ~ node.name ~ " has no check.", info=true) %}
      {% endif %}
    {% endfor %}
    {% do sqlfresh.enforce(verdicts) %}
  {% endif %}
  {{ return("") }}
{% endmacro %}
