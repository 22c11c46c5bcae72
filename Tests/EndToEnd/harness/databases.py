"""Looks into a server's database, on either engine."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

both_engines = pytest.mark.parametrize("engine", ["sqlite", "postgresql"])


def is_postgres(database):
    return str(database).startswith("postgresql://")


def connect(database):
    """A connection that closes at the end of a `with` block, without a commit."""
    if is_postgres(database):
        return closing(psycopg.connect(database))
    return closing(sqlite3.connect(database, timeout=60))


def query(database, sql):
    """Runs one statement, commits, and returns its rows."""
    with connect(database) as link:
        cursor = link.execute(sql)
        rows = cursor.fetchall() if cursor.description else []
        link.commit()
    return rows
