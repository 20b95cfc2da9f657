# A tag such as v1.2.0 drafts a release with every system's files. Run by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only on a C library as new as its builder's, so this is the oldest Debian supported.
          - { name: Linux, runner: ubuntu-latest, container: "rust:1.95-bookworm", kinds: tarball deb }
          - { name: Linux on Arm, runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm", kinds: tarball deb }
          - { name: Site, runner: ubuntu-latest, container: "rust:1.95-bookworm", kinds: site }
          - { name: Windows, runner: windows-latest, kinds: tarball }
          - { name: macOS, runner: macos-latest, kinds: tarball }
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - if: ${{ !matrix.container }}
        run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: scripts/package ${{ matrix.kinds }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum polygraph-desk* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes \
            polygraph-desk* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
