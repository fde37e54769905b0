"""Matches jobs with slots as the negotiator does, and says what stands between them."""
