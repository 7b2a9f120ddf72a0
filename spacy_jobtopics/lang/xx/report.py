"""The report's wording. The report is offered in the languages that have some."""

from typing import Any

# Everything that the page says, with the keys that English has. `{slots}` are filled in, and `one|many` is
# chosen by the slot `n`.
WORDING: dict[str, Any] = {}
# The language in which the report opens when most ads are in this one, if that has no wording.
OPENS_IN = "en"
