"""Pictures and type, made at the size they are shown."""
