# Sourced by the scripts that build for other systems, from the repository's root.

# Whether rustup has these targets, or can get them.
rustup_has() {
    timeout 300 rustup target add "$@" >/dev/null 2>&1
}

# Puts conda-forge's Rust first on the PATH, with its source and the standard libraries of the other systems.
use_conda_rust() {
    local version=1.96.0
    local prefix=$PWD/target/rust-$version
    local packages=(rust rust-src rust-std-{x86_64-pc-windows-msvc,aarch64-apple-darwin,wasm32-unknown-unknown})
    if [[ ! -x $prefix/bin/cargo ]]; then
        micromamba create --yes --quiet --prefix "$prefix" -c conda-forge "${packages[@]/%/=$version}"
    fi
    PATH=$prefix/bin:$PATH
}

# The dependencies are not what is being tried, and build far sooner unoptimised.
cross_cargo() {
    CARGO_TARGET_DIR=$PWD/target/cross cargo "$1" --config 'profile.dev.package."*".opt-level=0' "${@:2}"
}
