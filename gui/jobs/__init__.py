"""The Jobs and DAGs tabs."""
