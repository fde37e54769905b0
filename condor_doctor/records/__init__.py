"""What happened to each job, machine and call, as tables that point to the lines."""
