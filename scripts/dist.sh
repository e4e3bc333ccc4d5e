#!/bin/sh
# Packs the binaries, the sources to submit, the samples and the manual into one archive.
set -eu
. scripts/common.sh

problems=$(all_problems)
# shellcheck disable=SC2086 # One word per problem.
cargo_build $problems
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)
name=contest-solutions-$version-$("$rustc" -vV | sed -n 's/^host: //p')

mkdir -p "$scratch/$name/bin" "$scratch/$name/submit" "$target/dist"
for problem in $problems; do
    cp "$target/release/$problem$exe" "$scratch/$name/bin"
    cp "crates/$problem/src/main.rs" "$scratch/$name/submit/$problem.rs"
done
cp -R README.md docs samples "$scratch/$name"
(cd "$scratch" && tar -czf archive "$name")
mv "$scratch/archive" "$target/dist/$name.tar.gz"
printf '%s\n' "$target/dist/$name.tar.gz"
