"""Why jobs wait, on the wizard's pages."""
