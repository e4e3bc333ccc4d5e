# shellcheck shell=sh disable=SC2154,SC2034 # Variables come from common.sh, and go to the caller.
# Compiles a main.rs alone in an empty folder, as a judge does.

see_the_manual='See docs/submitting.md, "Editing a solution", for what a lone file may use.'
compiler=$(run_rustc --version) || die "cannot run the compiler that RUSTC names"

# lone_program PROBLEM FLAG...: where lone_build keeps it.
lone_program() {
    case $target in /* | ?:*) ;; *) printf '%s/' "$PWD" ;; esac
    (IFS= && printf '%s\n' "$target/lone/$*$exe")
}

built_from() {
    printf '%s\n' "${RUSTC:-} $compiler"
    cat "$1"
}

# lone_build PROBLEM FLAG...: prints the errors, if it fails. No judge minds a warning.
lone_build() (
    main=crates/$1/src/main.rs kept=$(lone_program "$@")
    shift
    # The last build stands while the compiler and every byte of the file are the same.
    [ -f "$kept" ] && built_from "$main" | cmp -s - "$kept.from" && return
    folder=$(mktemp -d "$scratch/XXXXXX") && cp "$main" "$folder" || return 1
    set -- "$@" --remap-path-prefix "$folder=${main%/*}" "$folder/main.rs" -o "$folder/main$exe"
    if ! run_rustc "$@" 2>"$folder/said"; then
        LC_ALL=C sed '/^warning/,/^$/d' "$folder/said"
        return 1
    fi
    mkdir -p "$target/lone" && rm -f "$kept.from" &&
        mv -f "$folder/main$exe" "$kept" && built_from "$folder/main.rs" >"$kept.from"
)
