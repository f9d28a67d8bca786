"""General rules. Like anyone's, they are found by entry point and use only the public API."""
