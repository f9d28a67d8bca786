"""The Twelve Hours: a Tri Peaks run through the night, in which the player collects the rules."""
