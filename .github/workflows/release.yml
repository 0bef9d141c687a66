# A tag such as v0.2.0 makes a draft release. All the work is in `cargo xtask dist`.
name: Release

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
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable --no-self-update
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: built
      - name: Check each system's files, and gather them under one list of checksums
        run: |
          mkdir dist
          for folder in built/*; do
            (cd "$folder" && sha256sum --check SHA256SUMS && rm SHA256SUMS)
            cp "$folder"/* dist
          done
          # Every system makes the site. The one that is published is Linux's.
          cp built/ubuntu-latest/ayoayo-site-* dist
          (cd dist && sha256sum -- *) > SHA256SUMS
      - name: Check that the tag is the version in Cargo.toml
        run: test -f "dist/ayoayo-site-${GITHUB_REF_NAME#v}.zip"
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
