"""The `cardcore` command."""
