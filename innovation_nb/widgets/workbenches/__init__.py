"""The splay lab, the browser, the position editors and the time travel lab."""
