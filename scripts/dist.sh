#!/bin/sh
# Packs the binaries, the sources to submit, the samples, the tests and the manual.
set -eu
. scripts/common.sh

sh scripts/embed.sh --check
redate_sources
# shellcheck disable=SC2086 # One word per problem.
cargo_build release $all_problems
mkdir -p "$scratch/pack/bin" "$scratch/pack/submit"
for problem in $all_problems; do
    program=$(built "$problem")
    cp "$program" "$scratch/pack/bin"
    cp "crates/$problem/src/main.rs" "$scratch/pack/submit/$problem.rs"
done
if [ "$(rustc_minor)" -lt 85 ]; then
    echo "The jury and its tests are left out: they need Rust 1.85." >&2
else
    cargo_build release jury
    jury=$(built jury)
    cp "$jury" "$scratch/pack/bin"
    for problem in $all_problems; do
        has_jury_module "$problem" || continue
        # Cargo knows how to run a jury that is built for another platform.
        run_cargo run --quiet --locked --release -p jury -- \
            export "$problem" "$scratch/pack/tests/$problem" >/dev/null ||
            echo "The tests of $problem are left out." >&2
    done
fi
cp -R docs samples "$scratch/pack"
cp docs/archive.md "$scratch/pack/README.md"

# When Cargo is told a platform, it builds in a folder of that name.
platform=$(basename "$(dirname "$(dirname "$program")")")
run_rustc --print target-list | grep -xF -e "$platform" >/dev/null ||
    platform=$(run_rustc -vV | sed -n 's/^host: //p')
name=contest-solutions-$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)-$platform
dist=$target/dist
mkdir -p "$dist"
(cd "$scratch" && mv pack "$name" && tar -czf archive "$name")
mv "$scratch/archive" "$dist/$name.tar.gz"
printf '%s\n' "$dist/$name.tar.gz"
