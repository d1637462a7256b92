name: checkers_example
publish_to: none
environment:
  sdk: ^3.0.0
dependencies:
  http: ^1.5.0
  openapi:
    path: client
