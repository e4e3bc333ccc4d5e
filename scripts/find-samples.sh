# shellcheck shell=sh disable=SC2154,SC2034 # Variables come from common.sh, and go to the caller.
# Which files are samples. Windows users cannot see letter case, nor a .txt that Notepad adds.

sample_ending='\.([iI][nN]|[oO][uU][tT])(\.[tT][xX][tT])?$'
note_or_clutter='(\.(md|bak|orig|swp|tmp)|[~#]|:zone.identifier|/thumbs.db|/desktop.ini'
note_or_clutter=$note_or_clutter'|/(readme|note)[^/]*)$'
like_a_sample='[/._0-9-](in|inp|input|out|output|ans|answer|expected)[_0-9-]*(\.[^/]*| *)$'
like_a_sample=$like_a_sample'|\.a$|/[0-9]+$'

visible_files() {
    [ ! -d "$1" ] || find -L "$1" -name '.*' -prune -o ! -type d -print
}

# The samples of a problem without their endings, one a line. Half a pair counts, so that it fails.
sample_names() {
    visible_files "samples/$1" | LC_ALL=C sed -nE "s/$sample_ending//p" | LC_ALL=C sort -u
}

# find_half SAMPLE ENDING PATTERN: sets $half to the one file that fits, or prints why not.
find_half() {
    half=
    # shellcheck disable=SC2231 # $3 is a pattern.
    for file in "$1".$3 "$1".$3.[tT][xX][tT]; do
        [ -f "$file" ] || continue
        [ -z "$half" ] || { printf 'keep only one of %s and %s\n' "$half" "$file"; return 1; }
        half=$file
    done
    [ -n "$half" ] || { printf '%s is missing\n' "$1.$2"; return 1; }
}

# find_pair SAMPLE: sets $input and $output, or prints why not.
find_pair() {
    find_half "$1" in '[iI][nN]' && input=$half && find_half "$1" out '[oO][uU][tT]' && output=$half
}

# report_other_files PROBLEM...: names each file that will not be run. One like a sample fails.
report_other_files() {
    known=$(echo "$all_problems" | paste -sd '|' -)
    {
        visible_files samples | LC_ALL=C sed -E "/^samples\/($known)\//d"
        for problem; do visible_files "samples/$problem"; done | LC_ALL=C sed -E "/$sample_ending/d"
    } | LC_ALL=C grep -viE "$note_or_clutter" | LC_ALL=C sort >"$scratch/others"
    while IFS= read -r file; do
        if printf '%s\n' "$file" | LC_ALL=C grep -qiE "$like_a_sample"; then
            fail "$file (not run: a sample is samples/PROBLEM/NAME.in and NAME.out)"
        else
            row skip "$file (not a sample)"
        fi
    done <"$scratch/others"
}
