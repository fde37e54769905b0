"""The version of Condor Doctor."""

VERSION = "0.1.0"
