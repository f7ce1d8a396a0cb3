"""A small Discord on 127.0.0.1, with players in it, for the real ``fivestud run`` process.

``world`` holds the servers and their messages, ``gateway`` and ``rest`` serve them, ``players``
click, and ``process`` starts the bot through ``launcher``. ``stage`` puts them together.
"""
