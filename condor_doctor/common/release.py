"""The version of Condor Doctor."""

VERSION = "0.2.0"
