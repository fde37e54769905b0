"""The Condor Doctor window."""
