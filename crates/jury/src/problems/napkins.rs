//! Painted Napkins. A cut is checked piece by piece; a `0` against an even split.

use crate::random::Dice;
use crate::text::Words;
use crate::verdict::{expect_count, wrong};
use crate::{Case, Problem, Rejection, Task, Verdict};
use anyhow::Result;
use std::{fmt, ops::RangeInclusive, time::Duration};

pub const N: RangeInclusive<u64> = 1..=100;
/// The range of L, a and b alike.
pub const LENGTH: RangeInclusive<u64> = 1..=1000;

pub const PROBLEM: Problem = Problem {
    name: "napkins",
    time_limit: Duration::from_secs(1),
    read,
    cases,
    random: |dice| Box::new(random(dice)),
};

pub struct Input {
    pub n: u64,
    pub l: u64,
    pub a: u64,
    pub b: u64,
}

fn read(words: &mut Words) -> Result<Box<dyn Task>> {
    let (n, l, a) = (words.within("N", N)?, words.within("L", LENGTH)?, words.within("a", LENGTH)?);
    Ok(Box::new(Input { n, l, a, b: words.within("b", a..=*LENGTH.end())? }))
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {} {} {}", self.n, self.l, self.a, self.b)
    }
}

impl Task for Input {
    fn memory_limit_mb(&self) -> Option<u64> {
        Some(64)
    }

    fn check(&self, answer: &[u64]) -> Result<(), Rejection> {
        let Input { n, l, a, b } = *self;
        // No cut has a longer shortest piece, or a shorter longest one, than the even split.
        let (short, long) = (l / n, l.div_ceil(n));
        let is_impossible = short < a || long > b;
        if answer == [0] {
            if is_impossible {
                return Ok(());
            }
            let rest =
                if short == long { String::new() } else { format!(" and {} x {long}", l % n) };
            return wrong(format!(
                "The answer is 0, but a cut exists: {} x {short}{rest}.",
                n - l % n
            ));
        }
        let count = expect_count(answer, "N", n);
        if is_impossible && (count.is_err() || answer[0] == 0) {
            let verdict = count.map_or(Verdict::Malformed, |()| Verdict::WrongAnswer);
            return Err(verdict.because(match answer.first() {
                Some(0) => "No cut exists, and nothing may follow the 0 that says so.",
                _ => "No cut exists, so the answer is the single number 0.",
            }));
        }
        count?;
        for (&piece, place) in answer.iter().zip(1..) {
            if piece < a {
                return wrong(format!("Piece {place} is {piece}, below a = {a}."));
            }
            if piece > b {
                return wrong(format!("Piece {place} is {piece}, above b = {b}."));
            }
        }
        let sum: u128 = answer.iter().map(|&piece| u128::from(piece)).sum();
        if sum != l.into() {
            return wrong(format!("The pieces add up to {sum}, not L = {l}."));
        }
        Ok(())
    }

    /// Each piece is as short as the pieces after it allow.
    fn answer(&self) -> Option<Vec<u64>> {
        let (mut cut, mut rest) = (Vec::new(), self.l);
        for later in (0..self.n).rev() {
            let piece = rest.saturating_sub(later * self.b).max(self.a);
            if piece > self.b.min(rest) {
                return Some(vec![0]);
            }
            cut.push(piece);
            rest -= piece;
        }
        Some(cut)
    }
}

pub fn random(dice: &mut Dice) -> Input {
    let (n, max) = (dice.sized(N), *LENGTH.end());
    let a = dice.sized(1..=max / n + 1).min(max);
    let spread = dice.pick(&[3, max]);
    let b = dice.sized(a..=max.min(a + spread));
    let inside = dice.roll((n * a).min(max)..=(n * b).min(max));
    let l = dice.pick(&[n * a - 1, n * a, n * a + 1, inside, inside, n * b - 1, n * b, n * b + 1]);
    Input { n, l: l.clamp(1, max), a, b }
}

fn cases() -> Vec<Case> {
    let case = |name: &str, [n, l, a, b]: [u64; 4]| Case::new(name, Input { n, l, a, b });
    let mut cases = Vec::from(NAMED.map(|(name, numbers)| case(name, numbers)));
    for (family, n, a, b) in [("few", 4, 3, 8), ("many", 100, 2, 9), ("one-piece", 1, 500, 998)] {
        for (bound, l) in [("shortest", n * a), ("longest", n * b)] {
            for (side, l) in [("below", l - 1), ("at", l), ("above", l + 1)] {
                cases.push(case(&format!("{family}-{side}-{bound}"), [n, l, a, b]));
            }
        }
    }
    cases
}

/// N, L, a and b.
const NAMED: [(&str, [u64; 4]); 35] = [
    ("published-1", [3, 5, 1, 2]),
    ("published-2", [3, 7, 1, 2]),
    ("all-minima", [1, 1, 1, 1]),
    ("all-maxima", [100, 1000, 1000, 1000]),
    ("one-piece-maximal", [1, 1000, 1000, 1000]),
    ("one-piece-too-short", [1, 1, 2, 1000]),
    ("two-pieces-odd-length", [2, 999, 499, 500]),
    ("a-equals-b", [7, 91, 13, 13]),
    ("a-equals-b-short", [7, 90, 13, 13]),
    ("a-equals-b-long", [7, 92, 13, 13]),
    ("a-equals-b-wrong-count", [7, 104, 13, 13]),
    ("length-below-count", [5, 3, 1, 10]),
    ("length-one-many-pieces", [100, 1, 1, 1000]),
    ("length-equals-count", [100, 100, 1, 1]),
    ("length-fits-one-piece-only", [3, 10, 6, 12]),
    ("b-above-length", [3, 10, 2, 1000]),
    ("remainder-too-big-for-one-piece", [10, 59, 5, 6]),
    ("remainder-too-big-many-pieces", [100, 999, 9, 10]),
    ("remainder-after-rounding-up", [10, 51, 5, 6]),
    ("remainder-half-the-pieces", [10, 55, 5, 6]),
    ("remainder-a-third-of-the-pieces", [99, 726, 7, 8]),
    ("no-round-numbers", [37, 509, 11, 18]),
    ("spare-fills-one-piece-exactly", [5, 15, 2, 7]),
    ("spare-fills-whole-pieces", [5, 25, 2, 7]),
    ("spare-leaves-partial-piece", [5, 23, 2, 7]),
    ("longest-first-starves-the-rest", [6, 40, 5, 20]),
    ("product-overflows-u8", [16, 200, 1, 16]),
    ("n-times-b-overflows-i16", [40, 1000, 1, 1000]),
    ("n-times-b-overflows-u16", [66, 1000, 1, 1000]),
    ("n-times-a-overflows-i16", [40, 1000, 900, 1000]),
    ("n-times-a-overflows-u16", [66, 100, 993, 1000]),
    ("search-never-ends-when-impossible", [100, 901, 1, 9]),
    ("search-is-slow-near-the-top", [50, 990, 1, 20]),
    ("all-pieces-at-both-limits", [100, 1000, 10, 10]),
    ("largest", [100, 1000, 1, 1000]),
];
