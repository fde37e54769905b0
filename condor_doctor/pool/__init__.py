"""What the sources add up to: hosts, their logs, their processes and the events in them."""
