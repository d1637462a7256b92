"""The documents that the API sends. schemas/ describes them, and the test client checks each against its schema.

They are built as plain dicts, because a marshmallow dump would take longer than the rest of a request.
"""

from typing import Any

Document = dict[str, Any]
