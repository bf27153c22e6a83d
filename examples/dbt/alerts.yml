# ALERT_URL=slack://... sqlfresh scan -c alerts.yml
dbt:
  project_dir: .
sinks:
  - {type: apprise, url: "${ALERT_URL}"}
