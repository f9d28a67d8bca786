"""Classic patience games, made of the general rules alone."""
