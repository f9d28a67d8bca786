"""From YAML to a checked ruleset."""
