"""The Django project: settings, routes, `serve`, and the demo school."""
