#!/bin/sh
# Runs Cargo for the Makefile, on the sources as they are now.
set -eu
. scripts/common.sh

redate_sources
run_cargo "$@"
