"""The views on a static site, where Python runs in a worker of the page, with no Jupyter."""
