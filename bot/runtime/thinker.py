"""The former name of ``StrategyProcess``."""

from bot.runtime.strategy_process import StrategyProcess as Thinker

__all__ = ["Thinker"]
