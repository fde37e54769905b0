"""The Machines tab."""
