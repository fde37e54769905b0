"""Follows live logs, and tells what is new."""

from condor_doctor.watch.news import News, changes, gist
from condor_doctor.watch.watch import Watch

__all__ = ["News", "Watch", "changes", "gist"]
