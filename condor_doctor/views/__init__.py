"""What the window shows, computed without Qt: lanes, merged lines, explanations and a job's path."""
