"""When each line was written, on one clock for the whole pool."""
