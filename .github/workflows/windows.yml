name: Windows

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test
        run: python packaging/bootstrap.py test
      - name: Build the installer and the portable zip
        run: |
          choco install nsis --yes --no-progress
          python packaging/freeze.py
      - name: Try them
        run: python packaging/smoke.py
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/
