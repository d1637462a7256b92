"""Marshmallow schemas. An Input checks a request; an Output only describes a document, for the spec."""
