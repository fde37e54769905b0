"""This computer: where HTCondor is, what runs, and collecting it all."""
