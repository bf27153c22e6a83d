"""The switches that stop drivers from sending telemetry or probing for cloud metadata."""

LOOPBACK_ONLY = {
    "SNOWFLAKE_DISABLE_PLATFORM_DETECTION": "true",
    "SNOWFLAKE_PLATFORM_DETECTION_TIMEOUT_MS": "0",
    "NO_GCE_CHECK": "true",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_ACCESS_KEY_ID": "test",
    "AWS_SECRET_ACCESS_KEY": "test",
    "AWS_REGION": "us-east-1",
    "AWS_DEFAULT_REGION": "us-east-1",
    "SODA_CORE_TELEMETRY_ENABLED": "false",
    "RUNTIME__DLTHUB_TELEMETRY": "false",
    "DO_NOT_TRACK": "1",
    "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
}
