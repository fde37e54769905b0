"""The errors that callers are expected to handle."""


class InputError(Exception):
    """Something the user gave cannot be used. The message names the cause and is fit to show."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the work. The investigation stays as it was."""
