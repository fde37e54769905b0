"""The manual, as a package, so that the window can show it offline."""
