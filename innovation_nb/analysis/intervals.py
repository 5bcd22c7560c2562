"""Now in `statistics`."""

from innovation_nb.analysis.statistics import (
    Estimate,
    error_interval,
    mean_interval,
    percent,
    share_interval,
)

__all__ = ["Estimate", "error_interval", "mean_interval", "percent", "share_interval"]
