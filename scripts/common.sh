# shellcheck shell=sh disable=SC2034 # The variables are for the scripts that source this one.
# Shared by the other scripts, which run from the top of the checkout.

cargo=${CARGO:-cargo}
rustc=${RUSTC:-rustc}
all_problems=$(sh scripts/problems.sh)
case $(uname -s) in
    MINGW* | MSYS* | CYGWIN*) exe=.exe ;;
    *) exe= ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT QUIT TERM

die() {
    printf '%s\n' "$*" >&2
    exit 1
}

# Turns all but printable ASCII into question marks. BusyBox's tr has no [:print:].
printable() {
    LC_ALL=C tr -c '\n -~' '?'
}

# The problem that P names, or all of them.
chosen_problems() {
    [ -n "${P:-}" ] || { echo "$all_problems"; return; }
    for known in $all_problems; do
        [ "$known" != "$P" ] || { echo "$P"; return; }
    done
    shown=$(printf '%.40s' "$P" | printable | tr '\n' '?')
    die "unknown problem P=$shown; choose one of: $(echo "$all_problems" | xargs)"
}

# A fourth problem may do without one.
has_jury_module() {
    [ -f "crates/jury/src/problems/$1.rs" ]
}

# The 85 of rustc 1.85.
rustc_minor() {
    "$rustc" --version | cut -d . -f 2
}

# cargo_build PACKAGE...
cargo_build() {
    # shellcheck disable=SC2046 # Package names hold no spaces.
    "$cargo" build --quiet --locked --release --message-format json-render-diagnostics \
        $(printf ' -p %s' "$@") >>"$scratch/built.json"
}

# built PACKAGE: where cargo_build put its binary. Only Cargo knows, since it can be configured.
built() {
    LC_ALL=C sed -nE '/"name":"'"$1"'"/ s/.*"executable":"(([^"\\]|\\.)*)".*/\1/p' \
        "$scratch/built.json" | LC_ALL=C sed 's/\\\(.\)/\1/g' | tail -n 1 | LC_ALL=C grep . ||
        die "Cargo built no program named $1"
}
