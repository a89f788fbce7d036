# Both run the cann-tidy of a wheel in `additional_dependencies`, or else the one
# on the PATH. It spreads the files over the cores itself.
- id: cann-tidy
  name: cann-tidy
  description: Applies safe fixes to the lines that a commit touches, and reports the rest.
  entry: cann-tidy hook
  language: python
  files: \.(c|cc|cpp|cxx|asc|h|hh|hpp|hxx|inl|tpp|md)$
  exclude: (^|/)third_party/
  always_run: true # Deleting a header can break its includers.
  require_serial: true
  verbose: true
- id: cann-tidy-text
  name: cann-tidy (text checks)
  description: The same with only the checks that need no parse and no toolkit.
  entry: cann-tidy hook --text-only
  language: python
  files: \.(c|cc|cpp|cxx|asc|h|hh|hpp|hxx|inl|tpp)$
  exclude: (^|/)third_party/
  require_serial: true
  verbose: true
