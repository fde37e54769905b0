"""Which machine wrote each log."""
