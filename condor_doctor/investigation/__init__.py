"""What is open: its sources and answers, how they are loaded, and how they are saved."""
