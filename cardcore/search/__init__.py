"""Solving, hints and analysis. NumPy is imported only by the modules that need it, on first use."""
