"""Up the Nile: a journey of forty levels under Scarab's rules."""
