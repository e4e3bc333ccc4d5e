# shellcheck shell=sh disable=SC2034 # The variables are for the scripts that source this one.
# Every way in which a main.rs is compiled alone.

# choose_build NAME: sets $edition, $flags, and $whose for messages.
choose_build() {
    whose="as on $1"
    case $1 in
        CATS)         edition=2015 flags= ;;
        ejudge)       edition=2015 flags='-O' ;;
        Kattis)       edition=2021 flags='-O --edition=2021' ;;
        Codeforces)   edition=2024 flags='-O --edition=2024 --cfg ONLINE_JUDGE' ;;
        # Timus's flags are unconfirmed, so these two may be its own.
        2018)         edition=2018 flags='-O --edition=2018' whose='as a judge may compile it' ;;
        ONLINE_JUDGE) edition=2021 flags='-O --edition=2021 --cfg ONLINE_JUDGE' whose="with $1 set" ;;
        # Optimised, but with the checks that CATS has on. These include overflow checks.
        jury)         edition=2015 flags='-O -C debug-assertions=on' whose='as the jury runs it' ;;
    esac
}

# name_refusal NAME: the line that goes above that build's error.
name_refusal() {
    choose_build "$1"
    echo "It fails in edition $edition, $whose: rustc${flags:+ $flags} main.rs"
}
