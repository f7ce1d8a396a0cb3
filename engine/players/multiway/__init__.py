"""Solves the rest of a betting round among three or more players."""

from engine.players.multiway.solver import Solver
from engine.players.multiway.tree import Tree, first_sizes

__all__ = ["Solver", "Tree", "first_sizes"]
