"""A small Discord on 127.0.0.1, as strict as the real one, for the demo, tests and benchmarks.

``server`` serves a ``world``, whose methods are what members, moderators and outages do. The
bot's calls come in through ``rest`` and ``routes``, and its events go out through ``gateway``.
``page`` shows it to members in a browser.
"""
