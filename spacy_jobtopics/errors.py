"""The error that users can act on."""


class InputError(ValueError):
    """A file, option or argument cannot be used. The message names the cause, and any fix."""
