"""Icons and example incidents."""
