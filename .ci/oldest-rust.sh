# shellcheck shell=bash
# Sourced with a folder as its argument. Makes `cargo` the crate's rust-version, able to build for
# each of `targets`. The toolchain comes from conda-forge, into the folder, if micromamba is there,
# and else from rustup.

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
targets=(
  x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-msvc aarch64-apple-darwin
)

if command -v micromamba >/dev/null; then
  packages=("rust=$version")
  for target in "${targets[@]}"; do packages+=("rust-std-$target=$version"); done
  [ -x "$1/bin/cargo" ] || micromamba create --yes --prefix "$1" -c conda-forge "${packages[@]}"
  export PATH=$1/bin:$PATH
else
  rustup toolchain install "$version" --profile minimal --target "$(IFS=,; echo "${targets[*]}")"
  export RUSTUP_TOOLCHAIN=$version
fi

rustc --version | grep -F "rustc $version"
