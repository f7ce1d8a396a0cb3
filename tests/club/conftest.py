from tests.books import books, quick_errands

__all__ = ["books", "quick_errands"]
