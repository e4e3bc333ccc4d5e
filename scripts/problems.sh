#!/bin/sh
# Lists the problems, one a line: every crate with a main.rs, but the jury.
for main in crates/*/src/main.rs; do
    main=${main#crates/}
    [ "${main%%/*}" = jury ] || echo "${main%%/*}"
done
