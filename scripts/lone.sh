# shellcheck shell=sh disable=SC2154,SC2034 # Variables come from common.sh, and go to the caller.
# shellcheck disable=SC2086 # One word per flag.
# Compiles a main.rs alone in an empty folder, as a judge does. judges.sh names each BUILD.

. scripts/judges.sh

see_the_manual='See docs/submitting.md, "Editing a solution", for what a submitted file may use.'
[ -n "$compiler" ] || compiler=$(run_rustc --version) || die "cannot run the compiler that RUSTC names"

# lone_program PROBLEM BUILD [FLAG]: where lone_build keeps it.
lone_program() {
    choose_build "$2"
    case $target in /* | ?:*) ;; *) printf '%s/' "$PWD" ;; esac
    printf %s "$target/lone/$1" $flags ${3:-} "$exe"
}

built_from() {
    printf '%s\n' "${RUSTC:-} $compiler"
    cat "$1"
}

# lone_build PROBLEM BUILD [FLAG]: prints the first error, if it fails. No judge minds a warning.
lone_build() (
    main=crates/$1/src/main.rs kept=$(lone_program "$@")
    # The last build stands while the compiler and every byte of the file are the same.
    [ -f "$kept" ] && built_from "$main" | cmp -s - "$kept.from" && return
    folder=$(mktemp -d "$scratch/XXXXXX") && cp "$main" "$folder" || return 1
    choose_build "$2"
    set -- $flags ${3:-} --remap-path-prefix "$folder=${main%/*}"
    if ! run_rustc "$@" "$folder/main.rs" -o "$folder/main$exe" 2>"$folder/said"; then
        first_error "$folder/said"
        return 1
    fi
    mkdir -p "$target/lone" && rm -f "$kept.from" &&
        mv -f "$folder/main$exe" "$kept" && built_from "$folder/main.rs" >"$kept.from"
)

# check_build PROBLEM BUILD: `make check` runs two builds. Of the others it needs only the errors.
check_build() {
    case $2 in
        CATS | ONLINE_JUDGE) lone_build "$@" ;;
        *) lone_build "$@" --emit=metadata ;;
    esac
}

# first_error FILE: of all that rustc or Cargo said.
first_error() {
    LC_ALL=C awk -f scripts/first-error.awk "$1"
}
