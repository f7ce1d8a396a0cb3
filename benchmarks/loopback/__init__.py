"""Players and real ``fivestud run`` processes, on the Discord of the ``loopback`` package.

``players`` click, ``process`` starts the bot through ``launcher``, and ``stage`` joins them.
"""
