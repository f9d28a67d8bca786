"""The daily challenges: shapes of the Nile with a twist, and the classics."""
