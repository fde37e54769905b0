"""The Sources tab: every file with its host and kind, each host's clock, and the means to correct them."""
