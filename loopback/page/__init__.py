"""A page that stands in for Discord's app, so that people can use a server of the loopback.

``site`` serves the files in ``static`` and holds one ``Visit`` for each open tab. A visit sends
the ``screen`` of one member in one channel, and reads what they type with the ``composer``.
"""
