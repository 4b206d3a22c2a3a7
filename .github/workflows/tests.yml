name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.10", "3.15"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install tox
      - run: python -m tox -e py

  everything:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm # Debian, for its Python, golly and chromium
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run
