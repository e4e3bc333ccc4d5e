# shellcheck shell=sh disable=SC2034 # The variables are for the scripts that source this one.
# Shared by the other scripts, which run from the top of the checkout.

target=${CARGO_TARGET_DIR:-target}
cargo=${CARGO:-cargo}
rustc=${RUSTC:-rustc}
case $(uname -s) in
    MINGW* | MSYS* | CYGWIN*) exe=.exe ;;
    *) exe= ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM

die() {
    printf '%s\n' "$*" >&2
    exit 1
}

# Every binary crate but the jury is a solution.
all_problems() {
    for main in crates/*/src/main.rs; do
        main=${main#crates/}
        [ "${main%%/*}" = jury ] || echo "${main%%/*}"
    done
}

# The problem that P names, or all of them.
chosen_problems() {
    [ -n "${P:-}" ] || { all_problems; return; }
    for known in $(all_problems); do
        [ "$known" != "$P" ] || { echo "$P"; return; }
    done
    shown=$(printf '%.40s' "$P" | LC_ALL=C tr -c '[:print:]' '?')
    die "unknown problem P=$shown; choose one of: $(all_problems | xargs)"
}

# cargo_build PACKAGE...: leaves the binaries in $target/release.
cargo_build() {
    # shellcheck disable=SC2046 # Package names hold no spaces.
    "$cargo" build --quiet --locked --release --target-dir "$target" $(printf ' -p %s' "$@")
}

# lone_build PROBLEM FLAG...: compiles main.rs alone in an empty folder, as a judge does, into
# $scratch/lone/main$exe.
lone_build() {
    rm -rf "$scratch/lone"
    mkdir "$scratch/lone"
    cp "crates/$1/src/main.rs" "$scratch/lone"
    shift
    "$rustc" "$@" "$scratch/lone/main.rs" -o "$scratch/lone/main$exe"
}
