//! Seeded randomness that is the same on every platform.

use crate::{Problem, Task};
use num_bigint::BigUint;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::{ops::RangeInclusive, vec};

pub struct Dice {
    rng: Xoshiro256PlusPlus,
    /// From 0 to 100: how much of a range `sized` may use.
    pub size: u64,
    /// Rolls to repeat before any new one is made.
    script: vec::IntoIter<u64>,
    record: Option<Vec<u64>>,
}

/// A random input, with the rolls that made it. Each is counted from the low end of its range.
pub(crate) struct Draw {
    pub task: Box<dyn Task>,
    pub size: u64,
    pub rolls: Vec<u64>,
}

impl Dice {
    /// Dice for full-size inputs.
    pub fn new(seed: u64) -> Dice {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Dice { rng, size: 100, script: vec::IntoIter::default(), record: None }
    }

    /// Makes an input whose first rolls follow `script`, as far as their ranges allow.
    pub(crate) fn draw(&mut self, problem: &Problem, size: u64, script: Vec<u64>) -> Draw {
        (self.size, self.script, self.record) = (size, script.into_iter(), Some(Vec::new()));
        let task = (problem.random)(self);
        self.script = vec::IntoIter::default();
        Draw { task, size, rolls: self.record.take().unwrap_or_default() }
    }

    pub fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (min, max) = (*range.start(), *range.end());
        let fresh = self.rng.random_range(range);
        min + self.follow_script(fresh - min, max - min)
    }

    fn follow_script(&mut self, fresh: u64, max: u64) -> u64 {
        let roll = self.script.next().unwrap_or(fresh).min(max);
        if let Some(record) = &mut self.record {
            record.push(roll);
        }
        roll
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
        let limbs = (0..bound.bits() / 32 + 3).map(|_| {
            let fresh: u32 = self.rng.random();
            self.follow_script(fresh.into(), u32::MAX.into()) as u32
        });
        BigUint::new(limbs.collect()) % bound
    }
}
