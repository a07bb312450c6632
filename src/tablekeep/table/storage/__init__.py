"""A table's SQLite file, its backups and its uploads. The only package with SQL."""
