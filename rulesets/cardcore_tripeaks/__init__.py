"""Tri Peaks and its variants."""
