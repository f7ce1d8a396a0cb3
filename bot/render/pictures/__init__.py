"""The table, the hand ranks and charts, as PNGs.

Asking for a picture is cheap. The work happens in its ``draw``, which any thread may call.
"""

from bot.render.pictures.chart import chart_picture, race_picture
from bot.render.pictures.hand_ranks import hand_ranks_picture
from bot.render.pictures.table import table_picture

__all__ = ["chart_picture", "hand_ranks_picture", "race_picture", "table_picture"]
