//! Inputs at the solutions' own limits, far past the jury's, with answers from closed forms.

use itertools::{repeat_n, Itertools};
use jury::BigUint;

/// An input and its exact output, if the problem has one here.
pub fn heaviest(problem: &str) -> Option<(String, String)> {
    const E18: u64 = 10u64.pow(18);
    let line = |parts: &[(u64, usize)]| {
        parts.iter().flat_map(|&(value, times)| repeat_n(value, times)).join(" ") + "\n"
    };
    match problem {
        // With M = K + 1, and K not dividing L, there are (M^L - 1) / K states. The last has
        // 999 registers at 500, which leave 1 mod 499.
        "acm" => {
            let last_code = (BigUint::from(500u32).pow(1000) - 1u32) / 499u32 - 1u32;
            Some((format!("1000 500 499\n{last_code}\n"), line(&[(500, 999), (498, 1)])))
        }
        "napkins" => {
            let piece = E18 / 1_000_000;
            Some((format!("1000000 {E18} {piece} {E18}\n"), line(&[(piece, 1_000_000)])))
        }
        "dinner" => {
            let offers = (0..100_000).map(|struck| E18 - struck).join(" ");
            Some((format!("100000 100000\n{offers}\n"), line(&[(E18, 1), (1, 99_999)])))
        }
        _ => None,
    }
}

/// The largest tables that acm accepts. K divides L, so state 0 is all ones.
pub fn widest_acm_tables() -> [(String, String); 2] {
    [250, 500].map(|m| (format!("1000 {m} 500\n0\n"), repeat_n(1, 1000).join(" ") + "\n"))
}
