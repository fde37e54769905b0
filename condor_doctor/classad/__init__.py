"""Reads ClassAds in HTCondor's four forms, and evaluates their language as HTCondor does."""
