from tests.books import quick_errands

__all__ = ["quick_errands"]
