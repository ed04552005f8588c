"""PostgreSQL: migrations, queries and the private local cluster."""
