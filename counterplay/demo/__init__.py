"""The demo school. It touches every app, so it belongs to none of them."""
