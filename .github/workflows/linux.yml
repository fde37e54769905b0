name: Linux

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      options: --privileged # the tests of real pools make namespaces
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update -qq && apt-get install -qq -y python3 python3-venv
      - run: .ci/run

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container: debian:12 # the package needs the glibc that it is built on, or a newer one
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update -qq && apt-get install -qq -y binutils libpython3.11 python3 python3-venv
      - name: Install what Qt needs
        run: python3 packaging/bootstrap.py
      - name: Build the packages
        run: |
          python3 packaging/freeze.py
          .venv/bin/python -m build
      - name: Try them
        run: python3 packaging/smoke.py
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/
