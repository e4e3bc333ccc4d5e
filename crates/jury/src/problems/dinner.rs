//! Festive Dinner. The checker replays the dinner on the menu that it is given.

use crate::random::Dice;
use crate::text::{answer_line, Words};
use crate::verdict::{expect_count, wrong};
use crate::{Case, Problem, Rejection, Task};
use anyhow::{bail, ensure, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, ops::RangeInclusive, time::Duration};

pub const K: RangeInclusive<u64> = 1..=20;
pub const M: RangeInclusive<u64> = 2..=100;
pub const N: RangeInclusive<u64> = 1..=1_000_000_000;

pub const PROBLEM: Problem = Problem {
    name: "dinner",
    time_limit: Duration::from_secs(1),
    read,
    cases,
    random: |dice| Box::new(random(dice)),
};

pub struct Input {
    pub k: u64,
    pub n: Vec<u64>,
}

fn read(words: &mut Words) -> Result<Box<dyn Task>> {
    let (k, m) = (words.within("k", K)?, words.within("m", M)?);
    let n = (1..=m).map(|i| words.within(&format!("n[{i}]"), N)).collect::<Result<_>>()?;
    Ok(Box::new(Input { k, n }))
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.k, self.n.len(), answer_line(&self.n))
    }
}

impl Task for Input {
    fn memory_limit_mb(&self) -> Option<u64> {
        Some(16)
    }

    fn check(&self, answer: &[u64]) -> Result<(), Rejection> {
        expect_count(answer, "k", self.k)?;
        if let Some(place) = answer.iter().position(|&options| options == 0) {
            return wrong(format!("Type {} has no options.", place + 1));
        }
        let orders = answer.iter().try_fold(1u64, |product, &size| product.checked_mul(size));
        if orders != Some(self.n[0]) {
            let orders = orders.map_or("2^64 or more".to_string(), |orders| orders.to_string());
            return wrong(format!("This menu offers {orders} orders at first, not {}.", self.n[0]));
        }
        let mut menu = answer.to_vec();
        for (step, employee) in self.n.windows(2).zip(1..) {
            let after_striking = |size: u64| step[0] / size * (size - 1);
            // Only types of equal size give the same count, so it does not matter which we take.
            let Some(size) = menu.iter_mut().find(|size| after_striking(**size) == step[1]) else {
                let counts: BTreeSet<u64> = menu.iter().map(|&size| after_striking(size)).collect();
                let possible = counts.iter().rev().filter(|&&count| count > 0);
                let offers = possible.map(u64::to_string).collect::<Vec<_>>().join(" or ");
                let offers = if offers.is_empty() { "0" } else { &offers };
                let wanted = step[1];
                return wrong(format!(
                    "After employee {employee} this menu offers {offers} orders, not {wanted}."
                ));
            };
            *size -= 1;
        }
        Ok(())
    }

    fn answer(&self) -> Option<Vec<u64>> {
        self.menu().ok()
    }

    fn check_guarantees(&self) -> Result<()> {
        self.menu().map(drop)
    }
}

impl Input {
    /// Keeps accounts per size instead of following types. A strike at size d spends one type of
    /// that size and earns one of size d - 1, so the first menu must cover each empty account.
    fn menu(&self) -> Result<Vec<u64>> {
        let mut balance: BTreeMap<u64, u64> = BTreeMap::new();
        let mut menu = Vec::new();
        for step in self.n.windows(2) {
            let (from, to) = (step[0], step[1]);
            let possible = from > to && to % (from - to) == 0;
            ensure!(possible, "no menu fits: no strike turns {from} orders into {to}");
            let size = to / (from - to) + 1;
            *balance.entry(size - 1).or_default() += 1;
            match balance.entry(size).or_default() {
                0 => menu.push(size),
                types => *types -= 1,
            }
        }
        let first = self.n[0];
        let rest =
            menu.iter().try_fold(first, |rest, size| (rest % size == 0).then_some(rest / size));
        let Some(rest) = rest else {
            menu.sort();
            bail!("no menu fits: {first} orders cannot hold types {menu:?}");
        };
        if rest > 1 {
            menu.push(rest);
        }
        let types = menu.len() as u64;
        ensure!(types <= self.k, "no menu fits: it takes {types} types, and k = {}", self.k);
        menu.resize(self.k as usize, 1);
        Ok(menu)
    }
}

/// The dinner in which employees strike from these types of `menu` in turn, passing over a type
/// that is down to one option. Types of one option fill the menu up to `k`.
fn play(k: u64, mut menu: Vec<u64>, strikes: impl IntoIterator<Item = usize>) -> Input {
    let mut n = vec![menu.iter().product()];
    for struck in strikes {
        if menu[struck] > 1 && (n.len() as u64) < *M.end() {
            menu[struck] -= 1;
            n.push(menu.iter().product());
        }
    }
    Input { k, n }
}

pub fn random(dice: &mut Dice) -> Input {
    let k = dice.sized(K);
    // Small sizes collide, and collisions are what the problem is about.
    let widest = dice.pick(&[3, 6, 12, 40, 1000, *N.end()]);
    let mut menu = vec![dice.sized(2..=widest)];
    while (menu.len() as u64) < k {
        let room = N.end() / menu.iter().product::<u64>();
        let widest = if menu.len() as u64 == k - 1 { dice.pick(&[widest, room]) } else { widest };
        menu.push(dice.sized(1..=widest.min(room)));
    }
    let touched = dice.roll(1..=k);
    let later = (2..dice.sized(M)).map(|_| dice.roll(0..=touched - 1) as usize);
    play(k, menu, [0].into_iter().chain(later))
}

fn cases() -> Vec<Case> {
    let short = SHORT.map(|(name, k, menu, strikes)| {
        Case::new(name, play(k, menu.to_vec(), strikes.iter().copied()))
    });
    let mut cases = Vec::from(short);
    let mut dice = Dice::new(855);
    for (family, k, menu) in [
        ("twenty-types", 20, [vec![2; 9], vec![3; 9], vec![4, 5]].concat()),
        ("equal-types", 6, vec![31; 6]),
        ("staircase", 11, (2..=12).rev().collect()),
        ("large-neighbours", 3, vec![1000, 999, 1001]),
        ("pairs-and-spare-types", 20, vec![15, 15, 14, 14, 13, 13, 11, 11]),
    ] {
        let types = menu.len();
        let orders: [(&str, Vec<usize>); 3] = [
            ("one-by-one", (0..types).rev().flat_map(|i| [i; 33]).collect()),
            ("in-turn", (0..types).cycle().take(999).collect()),
            ("shuffled", (0..999).map(|_| dice.roll(0..=types as u64 - 1) as usize).collect()),
        ];
        for (order, strikes) in orders {
            cases.push(Case::new(format!("{family}-{order}"), play(k, menu.clone(), strikes)));
        }
    }
    cases
}

/// k, the first menu, and the types that are struck from.
const SHORT: [(&str, u64, &[u64], &[usize]); 35] = [
    ("published-1", 3, &[3, 2, 2], &[0, 0]),
    ("smallest", 1, &[2], &[0]),
    ("one-type-down-to-one", 1, &[100], &[0; 99]),
    ("padding-with-ones", 20, &[2], &[0]),
    ("same-type-twice", 2, &[4, 5], &[0, 0]),
    ("reuse-though-leftover-divides", 2, &[5, 12], &[0, 0, 0]),
    ("reuse-an-older-type", 3, &[9, 5, 8], &[0, 1, 0]),
    ("two-equal-types", 2, &[3, 3], &[0, 1]),
    ("three-equal-types", 3, &[5, 5, 5], &[0, 1, 2]),
    ("equal-types-both-reused", 2, &[6, 6], &[0, 1, 0, 1, 0, 1]),
    ("equal-type-untouched", 2, &[7, 7], &[0, 0]),
    ("equal-type-opened-late", 2, &[4, 4], &[0, 0, 0, 1]),
    (
        "all-twos",
        20,
        &[2; 20],
        &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19],
    ),
    ("shrinks-into-another-size", 2, &[5, 4], &[0, 0, 1]),
    ("shrinks-into-a-known-size", 2, &[4, 5], &[0, 1, 1, 0, 1]),
    ("smaller-type-struck-first", 2, &[4, 5], &[0, 1]),
    ("rising-sizes-are-no-chain", 5, &[2, 3, 4, 5, 6], &[0, 1, 2, 3, 4]),
    ("passes-a-size-seen-before", 3, &[3, 6, 7], &[0, 1, 1, 1, 1]),
    ("interleaved-types", 2, &[5, 7], &[0, 1, 0, 1]),
    ("all-types-used", 4, &[2, 3, 5, 7], &[3, 1, 0, 2]),
    ("spent-type-is-no-free-slot", 3, &[2, 5, 9], &[0, 1]),
    ("leftover-two", 2, &[9, 2], &[0]),
    ("leftover-composite-one-slot", 2, &[7, 360], &[0]),
    ("leftover-with-spare-slots", 9, &[7, 360], &[0, 0]),
    ("leftover-large-prime", 2, &[2, 499_999_993], &[0]),
    ("leftover-prime-square", 3, &[2, 22_349, 22_349], &[0]),
    ("leftover-power-of-two", 2, &[2, 1 << 28], &[0]),
    ("leftover-many-divisors", 20, &[17, 43_243_200], &[0; 16]),
    ("float-rounds-the-size", 2, &[49, 20_408_163], &[0, 1, 0, 1]),
    ("size-past-float-precision", 2, &[333_333_331, 3], &[0, 1, 0]),
    ("size-past-16-bits", 2, &[65_537, 15_258], &[0, 1, 1, 0]),
    ("product-overflows-32-bits", 2, &[31_622, 31_623], &[0, 1, 1, 0, 0]),
    ("one-large-prime-type", 20, &[999_999_937], &[0]),
    ("one-type-maximal", 1, &[1_000_000_000], &[0]),
    ("largest", 20, &[1_000_000_000], &[0; 99]),
];
