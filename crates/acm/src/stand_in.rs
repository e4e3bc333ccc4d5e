//! Stands in for `num_bigint::BigUint` on a judge, with only the operations that acm uses.
//!
//! `make embed` copies it into the tail of `main.rs`; `tests/stand_in.rs` compiles and tests it.

use std::{cmp::Ordering, fmt, ops, str::FromStr};

/// Limbs from the lowest up, with no zero limb on top: so zero has none.
#[derive(Clone, PartialEq)]
pub struct BigUint(Vec<u64>);

impl BigUint {
    /// Adds or subtracts limb by limb, and tells whether a carry or borrow is left over.
    fn ripple(&mut self, other: &BigUint, step: impl Fn(u64, u64) -> (u64, bool)) -> bool {
        let apply = |limb: &mut u64, term| {
            let (value, wrapped) = step(*limb, term);
            *limb = value;
            wrapped
        };
        let (low, high) = self.0.split_at_mut(other.0.len());
        let pairs = low.iter_mut().zip(&other.0);
        let carry = pairs.fold(false, |c, (limb, &term)| apply(limb, term) | apply(limb, c.into()));
        carry && high.iter_mut().all(|limb| apply(limb, 1))
    }

    fn mul_add(mut self, factor: u32, addend: u32) -> BigUint {
        let mut carry = u128::from(addend);
        for limb in &mut self.0 {
            carry += u128::from(*limb) * u128::from(factor);
            *limb = carry as u64;
            carry >>= 64;
        }
        self.0.extend((carry > 0).then(|| carry as u64));
        self.trim();
        self
    }

    fn trim(&mut self) {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }
}

impl From<u32> for BigUint {
    fn from(value: u32) -> Self {
        BigUint(if value == 0 { Vec::new() } else { vec![value.into()] })
    }
}

impl FromStr for BigUint {
    type Err = ();

    fn from_str(digits: &str) -> Result<Self, ()> {
        let append = |number: Self, c: char| Ok(number.mul_add(10, c.to_digit(10).ok_or(())?));
        digits.chars().try_fold(BigUint::from(0), append)
    }
}

impl fmt::Display for BigUint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut rest, mut digits) = (self.clone(), String::new());
        while digits.is_empty() || !rest.0.is_empty() {
            let mut remainder = 0;
            for limb in rest.0.iter_mut().rev() {
                remainder = (remainder << 64) | u128::from(*limb);
                *limb = (remainder / 10) as u64;
                remainder %= 10;
            }
            digits.insert(0, char::from(b'0' + remainder as u8));
            rest.trim();
        }
        f.write_str(&digits)
    }
}

impl PartialOrd for BigUint {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let by_length = self.0.len().cmp(&other.0.len());
        Some(by_length.then_with(|| self.0.iter().rev().cmp(other.0.iter().rev())))
    }
}

impl ops::AddAssign<&BigUint> for BigUint {
    fn add_assign(&mut self, other: &BigUint) {
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), 0);
        }
        if self.ripple(other, u64::overflowing_add) {
            self.0.push(1);
        }
    }
}

/// Panics if the result would be negative, as num-bigint does.
impl ops::SubAssign<&BigUint> for BigUint {
    fn sub_assign(&mut self, other: &BigUint) {
        assert!(!self.ripple(other, u64::overflowing_sub), "BigUint below zero");
        self.trim();
    }
}

impl ops::Mul<u32> for BigUint {
    type Output = BigUint;

    fn mul(self, factor: u32) -> BigUint {
        self.mul_add(factor, 0)
    }
}
