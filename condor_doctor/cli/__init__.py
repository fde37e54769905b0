"""The `condor-doctor` command."""
