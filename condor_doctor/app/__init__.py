"""All that a user can do, each written once for the window and the terminal."""
