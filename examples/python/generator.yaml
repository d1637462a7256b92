# Without this, openapi-python-client leaves out the answer of the two SVG routes.
content_type_overrides:
  image/svg+xml: text/plain
