"""Now `core.source_code`."""

from innovation_nb.core.source_code import definition, functions_source

__all__ = ["definition", "functions_source"]
