"""All that is stored about one student."""
