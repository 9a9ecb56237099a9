"""Search in other processes, so that it never slows the web process. None of it needs Django."""
