# shellcheck shell=sh disable=SC2034 # The variables are for the scripts that source this one.
# Shared by the other scripts, which run from the top of the checkout.

all_problems=$(sh scripts/problems.sh)
# For the scripts' own files. Cargo may be told to build elsewhere, so `built` asks it.
target=${CARGO_TARGET_DIR:-target}
case $(uname -s) in
    MINGW* | MSYS* | CYGWIN*) exe=.exe ;;
    *) exe= ;;
esac

# What `rustc --version` says, once lone.sh has asked. check.sh hands it on, since asking is slow.
compiler=${KNOWN_COMPILER:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT QUIT TERM

die() {
    printf '%s\n' "$*" >&2
    exit 1
}

# run_tool TOOL ARGUMENT...: TOOL is a program, spaces and all, or else words like `cargo +stable`.
run_tool() {
    if command -v "$1" >/dev/null; then "$@"; else eval "shift; $1 \"\$@\""; fi
}

run_cargo() {
    run_tool "${CARGO:-cargo}" "$@"
}

run_rustc() {
    run_tool "${RUSTC:-rustc}" "$@"
}

# The problem that P names, or all of them.
chosen_problems() {
    [ -n "${P:-}" ] || { echo "$all_problems"; return; }
    for known in $all_problems; do
        [ "$known" != "$P" ] || { echo "$P"; return; }
    done
    # BusyBox's tr has no [:print:].
    shown=$(printf '%.40s' "$P" | LC_ALL=C tr -c ' -~' '?')
    die "unknown problem P=$shown; choose one of: $(echo "$all_problems" | xargs)"
}

# A fourth problem may do without one.
has_jury_module() {
    [ -f "crates/jury/src/problems/$1.rs" ]
}

# declares PROBLEM KEY: whether its Cargo.toml sets that metadata.
declares() {
    grep -q "^$2 *= *true" "crates/$1/Cargo.toml"
}

# The 85 of rustc 1.85.
rustc_minor() {
    echo "${compiler:-$(run_rustc --version)}" | cut -d . -f 2
}

# Cargo goes by dates, so it would keep the old binary of a file that was copied in with its date.
# Such a file has new content but is older than our last look, or changed later than its date says.
redate_sources() {
    sums=$target/sources.cksum
    set -- crates/*/src/main.rs crates/io-util/src/*.rs
    mkdir -p "$target"
    cksum "$@" >"$scratch/sums"
    [ -s "$sums" ] || echo none >"$sums"
    grep -vxFf "$sums" "$scratch/sums" | while read -r _ _ file; do
        find -L "$file" ! -newer "$sums" -exec touch {} + || true
    done
    for file; do
        # BusyBox lacks this test. It only adds the case that plain Cargo has built in between.
        find -L "$file" -cnewer "$file" -exec touch {} + 2>/dev/null || true
    done
    cp "$scratch/sums" "$sums"
}

# cargo_build PROFILE PACKAGE...
cargo_build() {
    profile=$1
    shift
    # shellcheck disable=SC2046 # Package names hold no spaces.
    run_cargo build --quiet --locked --profile "$profile" \
        --message-format json-render-diagnostics $(printf ' -p %s' "$@") >>"$scratch/built.json"
}

# built PACKAGE: where cargo_build put its binary.
built() {
    LC_ALL=C sed -nE '/"name":"'"$1"'"/ s/.*"executable":"(([^"\\]|\\.)*)".*/\1/p' \
        "$scratch/built.json" | LC_ALL=C sed 's/\\\(.\)/\1/g' | tail -n 1 | LC_ALL=C grep . ||
        die "Cargo built no program named $1"
}
