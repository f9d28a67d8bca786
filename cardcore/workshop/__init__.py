"""Tools for authors: checking, tracing, a schema and a scaffold."""
