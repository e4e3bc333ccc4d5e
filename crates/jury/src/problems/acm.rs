//! ACM Diagnostics. The checker goes the other way than a solution: from the state to its code.

use crate::random::Dice;
use crate::text::{brief, Words};
use crate::verdict::{expect_count, wrong};
use crate::{Case, Problem, Rejection, Task};
use anyhow::{ensure, Result};
use num_bigint::BigUint;
use std::{fmt, ops::RangeInclusive, time::Duration};

pub const L: RangeInclusive<u64> = 1..=100;
pub const M: RangeInclusive<u64> = 2..=50;
pub const K: RangeInclusive<u64> = 1..=50;
/// The digits of 50^100.
const MAX_CODE_DIGITS: usize = 170;

pub const PROBLEM: Problem = Problem {
    name: "acm",
    time_limit: Duration::from_millis(500),
    read,
    cases,
    random: |dice| Box::new(random(dice)),
};

pub struct Input {
    pub l: u64,
    pub m: u64,
    pub k: u64,
    pub code: BigUint,
}

fn read(words: &mut Words) -> Result<Box<dyn Task>> {
    let (l, m, k) = (words.within("L", L)?, words.within("M", M)?, words.within("K", K)?);
    Ok(Box::new(Input { l, m, k, code: words.number("the code", MAX_CODE_DIGITS)? }))
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {} {}\n{}", self.l, self.m, self.k, self.code)
    }
}

impl Task for Input {
    fn memory_limit_mb(&self) -> Option<u64> {
        Some(64)
    }

    fn check(&self, answer: &[u64]) -> Result<(), Rejection> {
        Census::new(self.l, self.m, self.k).check(self.l, &self.code, answer)
    }

    fn answer(&self) -> Option<Vec<u64>> {
        Census::new(self.l, self.m, self.k).state(self.l, &self.code)
    }

    fn check_guarantees(&self) -> Result<()> {
        let states = Census::new(self.l, self.m, self.k).states(self.l);
        let code = brief(&self.code);
        ensure!(self.code < states, "no state has code {code}: there are {}", brief(states));
        Ok(())
    }
}

/// How many vectors there are of each length and each sum mod K, counted term by term.
/// One census serves every L up to the one it was made for.
pub struct Census {
    m: u64,
    k: u64,
    vectors: Vec<Vec<BigUint>>,
}

impl Census {
    pub fn new(l: u64, m: u64, k: u64) -> Census {
        let mut vectors = vec![vec![BigUint::ZERO; k as usize]; l as usize + 1];
        vectors[0][0] = 1u32.into();
        for length in 1..vectors.len() {
            for (count, sum) in vectors[length - 1].clone().iter().zip(0..) {
                (1..=m).for_each(|value| vectors[length][((sum + value) % k) as usize] += count);
            }
        }
        Census { m, k, vectors }
    }

    pub fn states(&self, l: u64) -> BigUint {
        self.completions(l, 0).clone()
    }

    /// How many vectors of `length` values bring `sum` to a multiple of K.
    pub fn completions(&self, length: u64, sum: u64) -> &BigUint {
        &self.vectors[length as usize][(sum.next_multiple_of(self.k) - sum) as usize]
    }

    /// How many states come before all those that begin with `prefix`.
    pub fn before(&self, l: u64, prefix: &[u64]) -> BigUint {
        let (mut earlier, mut sum) = (BigUint::ZERO, 0);
        for (&value, left) in prefix.iter().zip((0..l).rev()) {
            (1..value).for_each(|smaller| earlier += self.completions(left, sum + smaller));
            sum += value;
        }
        earlier
    }

    /// The state with this code: each value is the first whose block reaches past the code.
    pub fn state(&self, l: u64, code: &BigUint) -> Option<Vec<u64>> {
        let (mut state, mut earlier, mut sum) = (Vec::new(), BigUint::ZERO, 0);
        for left in (0..l).rev() {
            let mut value = 1;
            while &earlier + self.completions(left, sum + value) <= *code {
                earlier += self.completions(left, sum + value);
                value += 1;
                if value > self.m {
                    return None;
                }
            }
            state.push(value);
            sum += value;
        }
        Some(state)
    }

    pub fn check(&self, l: u64, code: &BigUint, state: &[u64]) -> Result<(), Rejection> {
        let Census { m, k, .. } = *self;
        expect_count(state, "L", l)?;
        if let Some((value, place)) = state.iter().zip(1..).find(|(v, _)| !(1..=m).contains(v)) {
            return wrong(format!("Register {place} is {value}, outside 1 to M = {m}."));
        }
        let sum: u64 = state.iter().sum();
        if sum % k != 0 {
            return wrong(format!("The sum is {sum}, which K = {k} does not divide."));
        }
        let found = self.before(l, state);
        if found != *code {
            return wrong(format!("This is state {}, the code was {}.", brief(found), brief(code)));
        }
        Ok(())
    }
}

pub fn random(dice: &mut Dice) -> Input {
    loop {
        let (l, m, k) = (dice.sized(L), dice.sized(M), dice.sized(K));
        let census = Census::new(l, m, k);
        let states = census.states(l);
        if states != BigUint::ZERO {
            let prefix: Vec<u64> = (0..dice.roll(0..=l)).map(|_| dice.roll(1..=m)).collect();
            let edge = (census.before(l, &prefix) + &states - dice.roll(0..=1)) % &states;
            let any = dice.below(&states);
            return Input { l, m, k, code: dice.pick(&[edge, any]) };
        }
    }
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |name: &str, [l, m, k]: [u64; 3], code: BigUint| {
        cases.push(Case::new(name, Input { l, m, k, code }));
    };
    let census = |[l, m, k]: [u64; 3]| Census::new(l, m, k);
    let (small, huge) = ([3, 10, 4], [100, 50, 49]);
    add("published-1", small, 213u32.into());
    for (name, shape) in [
        ("first-code", small),
        ("smallest", [1, 2, 1]),
        ("only-state-all-ones", [50, 2, 50]),
        ("only-state-all-max", [2, 25, 50]),
        ("first-code-needs-long-tail", [51, 2, 50]),
        ("first-code-huge", huge),
    ] {
        add(name, shape, BigUint::ZERO);
    }
    add("second-code", small, 1u32.into());
    add("count-wraps-to-zero", [100, 32, 2], 12345u32.into());
    for (name, shape) in [
        ("last-code", small),
        ("last-code-one-register", [1, 50, 7]),
        ("last-code-k-above-m", [17, 4, 50]),
        ("last-code-k-one", [100, 50, 1]),
        ("last-code-all-maxima", [100, 50, 50]),
        ("largest", huge),
    ] {
        add(name, shape, census(shape).states(shape[0]) - 1u32);
    }
    for (name, shape, prefix) in [
        ("first-register-changes", small, vec![5]),
        ("second-register-changes", [4, 7, 9], vec![3, 6]),
        ("first-register-changes-huge", [100, 47, 50], vec![26]),
        ("middle-register-changes-huge", [100, 50, 33], vec![17; 50]),
        ("late-register-changes-huge", huge, vec![41; 98]),
    ] {
        let edge = census(shape).before(shape[0], &prefix);
        add(&format!("before-{name}"), shape, &edge - 1u32);
        add(&format!("after-{name}"), shape, edge);
    }
    let ruler = census([100, 23, 7]);
    for bits in [16, 31, 32, 53, 63, 64, 127, 128, 256, 512] {
        let code = (BigUint::from(1u32) << bits) + 1u32;
        let shape = L.into_iter().find(|&l| ruler.states(l) > code).map_or(huge, |l| [l, 23, 7]);
        add(&format!("past-{bits}-bits"), shape, code);
    }
    add("borrow-through-decimal-zeros", huge, BigUint::from(10u32).pow(162));
    add("borrow-through-binary-zeros", huge, BigUint::from(2u32).pow(544));
    add("code-all-nines", [100, 50, 1], BigUint::from(10u32).pow(169) - 1u32);
    let mut dice = Dice::new(1310);
    for (name, shape) in [
        ("one-register", [1, 50, 3]),
        ("two-registers", [2, 50, 13]),
        ("k-one", [9, 7, 1]),
        ("k-above-m", [12, 3, 17]),
        ("k-above-m-huge", [100, 2, 50]),
        ("k-just-above-m", [100, 49, 50]),
        ("k-equals-m", [20, 13, 13]),
        ("k-divides-m", [30, 48, 12]),
        ("m-divides-k", [60, 10, 50]),
        ("k-shares-factor-with-m", [77, 42, 28]),
        ("last-register-has-choices", [99, 49, 2]),
        ("k-divides-l", [98, 50, 49]),
    ] {
        add(name, shape, dice.below(&census(shape).states(shape[0])));
    }
    // Exported tests are numbered, so a new case goes last.
    add_long_arithmetic_cases(add);
    cases
}

/// For the slips in `tests/mistakes/long.rs`. Most of them keep a number's value but leave a digit
/// out of range, such as a digit equal to the base. Only comparing it with a close number shows that.
fn add_long_arithmetic_cases(mut add: impl FnMut(&str, [u64; 3], BigUint)) {
    let first_with = |[l, m, k]: [u64; 3], prefix: &[u64]| Census::new(l, m, k).before(l, prefix);
    // These counts lie close to M^n / K, a round number, so they hold long runs of 0s or of 9s.
    for (name, shape, back) in [
        ("carry-in-decimal-counts", [98, 20, 8], 1u32),
        ("carry-in-binary-counts", [97, 48, 27], 1),
        ("borrow-in-decimal-counts", [95, 20, 16], 0),
        ("borrow-in-binary-counts", [90, 24, 9], 0),
    ] {
        add(name, shape, first_with(shape, &[2]) - back);
    }
    // Here a count is over 100 times its neighbour, so in base 100 a borrow passes two digits.
    let steep = [18, 5, 41];
    add("borrow-past-short-count", steep, first_with(steep, &[5, 5, 5, 5, 4, 4]) + 10_000u32);
    add("borrow-past-short-count-in-table", [40, 3, 48], BigUint::from(10u32).pow(15));
    // In each usual base, reading one of these codes ends with a digit that just reaches the base.
    let sparse = |radix: u32, places: &[u32], digit: u32| -> BigUint {
        let power = |place: &u32| BigUint::from(radix).pow(*place);
        power(&places[0]) + places[1..].iter().map(power).sum::<BigUint>() * digit
    };
    add("sparse-decimal-code-1", [100, 10, 1], sparse(10, &[90, 70, 55, 51, 32, 1], 1));
    add("sparse-decimal-code-2", [100, 10, 1], sparse(10, &[95, 72, 66, 60, 48, 22, 7], 1));
    add("sparse-decimal-code-3", [100, 10, 1], sparse(10, &[84, 63, 49, 27, 13], 1));
    add("sparse-binary-code-1", [100, 16, 1], sparse(2, &[392, 360, 192, 124, 20], 5));
    add("sparse-binary-code-2", [100, 16, 1], sparse(2, &[252, 140], 5));
    // A parser may add an empty group when the length divides by the group's. These fill the gaps
    // that the cases above leave, for groups of up to 19 digits.
    for digits in [60, 143, 152, 153] {
        let code = BigUint::from(10u32).pow(digits - 1);
        add(&format!("code-of-{digits}-digits"), [100, 50, 1], code);
    }
}
