"""Questions about one position: outcomes, odds, comparisons and examples."""
