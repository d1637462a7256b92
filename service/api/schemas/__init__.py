"""Marshmallow schemas. An Input loads a typed request; an Output only describes a document, for the spec."""
