"""The Python that runs in the browser's workers."""
