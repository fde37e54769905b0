"""The Condor Doctor engine."""

__version__ = "0.1.0"
