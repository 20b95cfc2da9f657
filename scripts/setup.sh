# shellcheck shell=bash
# Sourced by the project's scripts: where builds are kept, and getting a machine ready for them.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Shared by every checkout, with a folder for each kind of build so that none waits on another.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/polygraph-desk
arm=aarch64-unknown-linux-gnu

say() {
  echo "polygraph-desk: $*" >&2
}

fail() {
  say "$@"
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# at_least FOUND NEEDED compares two dotted versions.
at_least() {
  [[ $(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n | head -n 1) == "$2" ]]
}

# cargo_in FOLDER SUBCOMMAND [ARGS] runs cargo in this package's folder, where it finds .cargo/config.toml.
cargo_in() {
  (cd "$root" && CARGO_TARGET_DIR=$cache/$1 cargo "$2" --locked "${@:3}")
}

need_rust() {
  local needed found
  needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
  # A shell opened before rustup was installed does not have it on its path yet.
  has cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  has cargo || fail "Rust $needed or newer is needed, and none is installed. Get it from https://rustup.rs"
  found=$(rustc --version | cut -d' ' -f2) || fail "Rust $needed or newer is needed, and rustc does not run."
  at_least "$found" "$needed" || fail "Rust $needed or newer is needed, and this is $found. Run: rustup update"
}

is_debian() {
  has apt-get && has dpkg-query
}

is_installed() {
  dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

# Whether one entry of need_packages is met.
is_met() {
  case $1 in
    *=*.pc) has pkg-config && pkg-config --exists "$(basename "${1#*=}" .pc)" ;;
    *=*) has "${1#*=}" ;;
    # Other systems name their libraries differently, so there is nothing to ask them.
    *) ! is_debian || is_installed "$1" ;;
  esac
}

# need_packages ENTRY... installs what is missing. An entry is a Debian package, alone or with what
# shows that it is there: PACKAGE=COMMAND or PACKAGE=LIBRARY.pc.
need_packages() {
  local entry missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for entry; do
    is_met "$entry" || missing+=("${entry%%=*}")
  done
  ((${#missing[@]})) || return 0
  is_debian || fail "Install what your system calls these Debian packages, then try again: ${missing[*]}"
  if ((EUID != 0)); then
    has sudo || fail "As root, run: apt-get install ${missing[*]}"
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing system packages with apt-get: ${missing[*]}"
  # The exhibit may be reading standard input, and its results go to standard output.
  {
    "${as_root[@]}" apt-get update -qq || say "The package lists could not all be refreshed."
    "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}"
  } </dev/null >&2 || fail "These packages could not be installed: ${missing[*]}"
}

need_exhibit_packages() {
  [[ $(uname) == Linux ]] || return 0
  need_packages build-essential=cc pkg-config=pkg-config libasound2-dev=alsa.pc libdbus-1-dev=dbus-1.pc \
    mesa-vulkan-drivers libvulkan1 libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
}

need_node() {
  need_packages nodejs=node
  at_least "$(node --print process.versions.node)" 18.0 ||
    fail "Node.js 18 or newer is needed, and this is $(node --version)."
}

need_node_modules() {
  need_node
  need_packages npm=npm
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] || npm --prefix "$root/web" ci >&2
}

# On other systems, an installed Chrome serves.
need_chromium() {
  [[ -n ${CHROMIUM:-} || $(uname) != Linux ]] || has chromium-browser || has google-chrome ||
    need_packages chromium=chromium
}

# need_target TARGET NAME leaves a Rust on the path that can build for another system.
need_target() {
  local target=$1 toolchain=$cache/tools/rust-$2
  [[ -d $(rustc --print target-libdir --target "$target") ]] && return
  if [[ ! -x $toolchain/bin/cargo ]]; then
    say "Adding Rust's $target target."
    has rustup && rustup target add "$target" && return
    has micromamba || fail "Rust's $target target is needed. Run: rustup target add $target"
    say "rustup could not add it. Installing a Rust that has it from conda-forge, in $toolchain"
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
      rust=1.96.0 "rust-std-$target=1.96.0" >&2
  fi
  PATH=$toolchain/bin:$PATH
}

# cargo_for_arm SUBCOMMAND [ARGS] runs cargo for 64-bit Arm Linux, on another kind of processor.
cargo_for_arm() {
  need_packages gcc-aarch64-linux-gnu=aarch64-linux-gnu-gcc libc6-dev-arm64-cross
  need_target $arm $arm
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    PKG_CONFIG_ALLOW_CROSS=1 PKG_CONFIG_LIBDIR=/usr/lib/aarch64-linux-gnu/pkgconfig:/usr/share/pkgconfig \
    cargo_in arm "$1" --release --target $arm "${@:2}"
}

# Runs a program that was built so.
run_on_arm() {
  need_packages qemu-user=qemu-aarch64 libc6-arm64-cross
  qemu-aarch64 -L /usr/aarch64-linux-gnu "$@"
}

# cargo_for_web SUBCOMMAND [ARGS] runs cargo for browsers, adding two flags to any of the builder's own.
cargo_for_web() {
  local flags
  need_target wasm32-unknown-unknown wasm
  if [[ -n ${CARGO_ENCODED_RUSTFLAGS:-} ]]; then
    IFS=$'\x1f' read -ra flags <<<"$CARGO_ENCODED_RUSTFLAGS"
  else
    read -rd '' -a flags <<<"${RUSTFLAGS:-}" || true
  fi
  # Without SIMD, egui's glyph rasteriser is 2 MB of code that imitates it.
  flags+=(-Ctarget-feature=+simd128)
  # Panic messages name source files, which would publish the builder's home folder.
  flags+=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo_in web "$1" --profile web --target wasm32-unknown-unknown --features word-filter-module "${@:2}"
}

# Leaves on the path the wasm-bindgen that matches the library in Cargo.lock.
need_wasm_bindgen() {
  local version install
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' "$root/Cargo.lock")
  PATH=$cache/tools/bin:$PATH
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
  say "Building wasm-bindgen $version in $cache/tools"
  # Unoptimised, it builds in a fraction of the time and is still quick enough.
  install=(cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --force
    --config profile.dev.debug=false --root "$cache/tools")
  # Its own lock file may name a version of a dependency that the registry does not offer.
  "${install[@]}" --locked || "${install[@]}"
}
