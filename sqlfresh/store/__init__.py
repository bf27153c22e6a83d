"""History on SQLAlchemy Core, in SQLite or PostgreSQL: tables, queries and migrations."""
