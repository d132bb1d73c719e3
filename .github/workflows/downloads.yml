# Builds and plays the downloads for a version's tag, and puts them in a draft release.
name: Downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux download needs a C library as new as its builder's, so these are old ones. Arm is for a Raspberry Pi.
        system: [windows-2022, ubuntu-22.04, ubuntu-22.04-arm, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      UV_PYTHON: "3.11"
      UV_PYTHON_PREFERENCE: only-system
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v6
      - run: uv run --group bundle python -m game.tools.bundle
      - run: uv run python -m game.tools.bundle.trial
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/spellendoos-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Spellendoos $GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
