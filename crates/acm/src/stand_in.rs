//! Stands in for `num_bigint::BigUint` on a judge, with what a counting DP needs.
//!
//! `make embed` copies it into the tail of `main.rs`; `tests/stand_in.rs` compiles and tests it.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};
use std::{cmp::Ordering, fmt, iter::Sum, str::FromStr};

// Digits in base 2^64, called limbs, from the lowest up. No zero is on top, so zero has none.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct BigUint(Vec<u64>);

impl BigUint {
    pub const ZERO: BigUint = BigUint(Vec::new());

    // Adds `sign` times `other`, which must be no longer. Returns the carry left over: 1, 0 or -1.
    fn ripple(&mut self, other: &BigUint, sign: i128) -> i128 {
        let (low, high) = self.0.split_at_mut(other.0.len());
        let mut carry = 0;
        for (limb, &term) in low.iter_mut().zip(&other.0) {
            carry += i128::from(*limb) + sign * i128::from(term);
            *limb = carry as u64;
            carry >>= 64;
        }
        for limb in high {
            carry += i128::from(*limb);
            *limb = carry as u64;
            carry >>= 64;
        }
        carry
    }

    fn mul_add(mut self, factor: u32, addend: u32) -> BigUint {
        let mut carry = u128::from(addend);
        for limb in &mut self.0 {
            carry += u128::from(*limb) * u128::from(factor);
            *limb = carry as u64;
            carry >>= 64;
        }
        if carry > 0 {
            self.0.push(carry as u64);
        }
        self.trim();
        self
    }

    fn trim(&mut self) {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }
}

impl From<u64> for BigUint {
    fn from(value: u64) -> BigUint {
        BigUint(if value == 0 { Vec::new() } else { vec![value] })
    }
}

impl From<u32> for BigUint {
    fn from(value: u32) -> BigUint {
        BigUint::from(u64::from(value))
    }
}

impl From<usize> for BigUint {
    fn from(value: usize) -> BigUint {
        BigUint::from(value as u64)
    }
}

impl FromStr for BigUint {
    type Err = ();

    fn from_str(digits: &str) -> Result<BigUint, ()> {
        if digits.is_empty() {
            return Err(());
        }
        let mut number = BigUint::ZERO;
        for digit in digits.chars() {
            number = number.mul_add(10, digit.to_digit(10).ok_or(())?);
        }
        Ok(number)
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
        f.pad_integral(true, "", &digits)
    }
}

impl fmt::Debug for BigUint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Ord for BigUint {
    fn cmp(&self, other: &BigUint) -> Ordering {
        let by_length = self.0.len().cmp(&other.0.len());
        by_length.then_with(|| self.0.iter().rev().cmp(other.0.iter().rev()))
    }
}

impl PartialOrd for BigUint {
    fn partial_cmp(&self, other: &BigUint) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl AddAssign<&BigUint> for BigUint {
    #[inline]
    fn add_assign(&mut self, other: &BigUint) {
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), 0);
        }
        if self.ripple(other, 1) > 0 {
            self.0.push(1);
        }
    }
}

/// Panics if the result would be negative, as num-bigint does.
impl SubAssign<&BigUint> for BigUint {
    #[inline]
    fn sub_assign(&mut self, other: &BigUint) {
        if self.0.len() < other.0.len() || self.ripple(other, -1) < 0 {
            panic!("BigUint below zero");
        }
        self.trim();
    }
}

impl Mul<u32> for BigUint {
    type Output = BigUint;

    fn mul(self, factor: u32) -> BigUint {
        self.mul_add(factor, 0)
    }
}

// All that follows only spells `+= &other` and `-= &other` in other ways.

impl<T: Into<BigUint>> AddAssign<T> for BigUint {
    fn add_assign(&mut self, other: T) {
        *self += &other.into();
    }
}

impl<T: Into<BigUint>> SubAssign<T> for BigUint {
    fn sub_assign(&mut self, other: T) {
        *self -= &other.into();
    }
}

impl<T> Add<T> for BigUint
where
    BigUint: AddAssign<T>,
{
    type Output = BigUint;

    fn add(mut self, other: T) -> BigUint {
        self += other;
        self
    }
}

impl<T> Sub<T> for BigUint
where
    BigUint: SubAssign<T>,
{
    type Output = BigUint;

    fn sub(mut self, other: T) -> BigUint {
        self -= other;
        self
    }
}

impl<T> Add<T> for &BigUint
where
    BigUint: AddAssign<T>,
{
    type Output = BigUint;

    fn add(self, other: T) -> BigUint {
        self.clone() + other
    }
}

impl<T> Sub<T> for &BigUint
where
    BigUint: SubAssign<T>,
{
    type Output = BigUint;

    fn sub(self, other: T) -> BigUint {
        self.clone() - other
    }
}

impl Add<BigUint> for u32 {
    type Output = BigUint;

    fn add(self, other: BigUint) -> BigUint {
        other + self
    }
}

impl Add<&BigUint> for u32 {
    type Output = BigUint;

    fn add(self, other: &BigUint) -> BigUint {
        other + self
    }
}

impl Sub<BigUint> for u32 {
    type Output = BigUint;

    fn sub(self, other: BigUint) -> BigUint {
        BigUint::from(self) - other
    }
}

impl Sub<&BigUint> for u32 {
    type Output = BigUint;

    fn sub(self, other: &BigUint) -> BigUint {
        BigUint::from(self) - other
    }
}

impl<T> Sum<T> for BigUint
where
    BigUint: AddAssign<T>,
{
    fn sum<I: Iterator<Item = T>>(terms: I) -> BigUint {
        let mut total = BigUint::ZERO;
        for term in terms {
            total += term;
        }
        total
    }
}
