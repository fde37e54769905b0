"""Where each line starts, when it was written, and which events it is."""
