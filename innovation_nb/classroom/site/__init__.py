"""A folder for any static host, on which a class plays, solves and reads without installing."""

from innovation_nb.classroom.site.building import build_site

__all__ = ["build_site"]
