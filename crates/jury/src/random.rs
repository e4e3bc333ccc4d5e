//! Seeded randomness that is the same on every platform.

use num_bigint::BigUint;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::ops::RangeInclusive;

pub struct Dice {
    rng: Xoshiro256PlusPlus,
    /// From 0 to 100: how much of a range `sized` may use.
    pub size: u64,
}

impl Dice {
    /// Dice for full-size inputs.
    pub fn new(seed: u64) -> Dice {
        Dice { rng: Xoshiro256PlusPlus::seed_from_u64(seed), size: 100 }
    }

    pub fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.rng.random_range(range)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as u64 - 1) as usize].clone()
    }

    /// A value from the low end of `range`, which widens bit by bit with `size`. The top of that
    /// part comes up often, since mistakes gather at limits.
    pub fn sized(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (min, max) = range.into_inner();
        let bits = (u64::from((max - min + 1).ilog2() + 1) * self.size).div_ceil(100);
        let top = max.min(min + (1 << bits) - 1);
        let any = self.roll(min..=top);
        self.pick(&[any, any, any, top])
    }

    pub fn below(&mut self, bound: &BigUint) -> BigUint {
        let limbs = (0..bound.bits() / 32 + 3).map(|_| self.rng.random());
        BigUint::new(limbs.collect()) % bound
    }
}
