//! Stands in for `num_bigint::BigUint` on a judge, with school arithmetic.
//!
//! `make embed` copies it into the tail of `main.rs`, within the limits that io-util's `lib.rs`
//! states. testkit's `tests/stand_in.rs` compiles it, and tests it against the crate.

use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Rem, RemAssign, Sub, SubAssign};
use std::{borrow::Cow, cmp::Ordering, convert::TryFrom, fmt, str::FromStr};

pub type ParseBigIntError = std::num::ParseIntError;

// Digits in base 2^64, called limbs, from the lowest up. No zero is on top, so zero has none.
// A constant such as ONE cannot own a Vec, so it borrows its limbs until `to_mut` copies them.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigUint(Cow<'static, [u64]>);

impl BigUint {
    pub const ZERO: BigUint = BigUint(Cow::Borrowed(&[]));
    pub const ONE: BigUint = BigUint(Cow::Borrowed(&[1]));

    pub fn pow(&self, exponent: u32) -> BigUint {
        if exponent == 0 {
            return BigUint::ONE;
        }
        let mut power = self.pow(exponent / 2);
        power = &power * &power;
        if exponent % 2 == 1 {
            power *= self;
        }
        power
    }

    fn from_limbs(mut limbs: Vec<u64>) -> BigUint {
        trim(&mut limbs);
        BigUint(Cow::Owned(limbs))
    }

    // The number that the limbs from `place` up spell. There must be at most two.
    fn top(&self, place: usize) -> u128 {
        self.0[place..].iter().rev().fold(0, |high, &limb| (high << 64) | u128::from(limb))
    }

    // Multiplies by 2^64, and adds `limb`.
    fn shift_in(&mut self, limb: u64) {
        self.0.to_mut().insert(0, limb);
        trim(self.0.to_mut());
    }

    fn mul_add(self, factor: u64, addend: u64) -> BigUint {
        let (mut limbs, mut carry) = (self.0.into_owned(), u128::from(addend));
        for limb in &mut limbs {
            carry += u128::from(*limb) * u128::from(factor);
            *limb = carry as u64;
            carry >>= 64;
        }
        limbs.push(carry as u64);
        BigUint::from_limbs(limbs)
    }

    // Short division, in place. Returns the remainder.
    fn divide_by_limb(&mut self, divisor: u64) -> u64 {
        let mut rest = 0;
        for limb in self.0.to_mut().iter_mut().rev() {
            rest = (rest << 64) | u128::from(*limb);
            *limb = (rest / u128::from(divisor)) as u64;
            rest %= u128::from(divisor);
        }
        trim(self.0.to_mut());
        rest as u64
    }

    // Long division, in place. Returns the remainder.
    fn divide(&mut self, divisor: &BigUint) -> BigUint {
        let place = match divisor.0.len() {
            0 => panic!("attempt to divide by zero"),
            1 => return BigUint::from(self.divide_by_limb(divisor.0[0])),
            length => length - 1,
        };
        let mut rest = BigUint::ZERO;
        for limb in self.0.to_mut().iter_mut().rev() {
            rest.shift_in(*limb);
            *limb = 0;
            while rest >= *divisor {
                // Guess from the leading limbs. Rounding the divisor up keeps the guess low enough.
                let guess = (rest.top(place) / (divisor.top(place) + 1)).max(1) as u64;
                rest -= divisor.clone().mul_add(guess, 0);
                *limb += guess;
            }
        }
        trim(self.0.to_mut());
        rest
    }
}

fn trim(limbs: &mut Vec<u64>) {
    while let Some(0) = limbs.last() {
        limbs.pop();
    }
}

// Adds `sign` times `terms`, which must be no longer. Returns the carry left over: 1, 0 or -1.
fn ripple(limbs: &mut [u64], terms: &[u64], sign: i128) -> i128 {
    let mut carry = 0;
    for (limb, &term) in limbs.iter_mut().zip(terms) {
        carry += *limb as i128 + sign * term as i128;
        *limb = carry as u64;
        carry >>= 64;
    }
    let mut place = terms.len();
    while carry != 0 && place < limbs.len() {
        carry += limbs[place] as i128;
        limbs[place] = carry as u64;
        carry >>= 64;
        place += 1;
    }
    carry
}

impl AddAssign<&BigUint> for BigUint {
    #[inline]
    fn add_assign(&mut self, other: &BigUint) {
        let (limbs, terms) = (self.0.to_mut(), &*other.0);
        if limbs.len() < terms.len() {
            limbs.resize(terms.len(), 0);
        }
        if ripple(limbs, terms, 1) > 0 {
            limbs.push(1);
        }
    }
}

impl SubAssign<&BigUint> for BigUint {
    #[inline]
    fn sub_assign(&mut self, other: &BigUint) {
        let (limbs, terms) = (self.0.to_mut(), &*other.0);
        if limbs.len() < terms.len() || ripple(limbs, terms, -1) < 0 {
            panic!("BigUint below zero");
        }
        trim(limbs);
    }
}

impl MulAssign<&BigUint> for BigUint {
    fn mul_assign(&mut self, other: &BigUint) {
        let mut product = BigUint::ZERO;
        for &limb in other.0.iter().rev() {
            product.shift_in(0);
            product.add_assign(self.clone().mul_add(limb, 0));
        }
        *self = product;
    }
}

impl DivAssign<&BigUint> for BigUint {
    fn div_assign(&mut self, other: &BigUint) {
        self.divide(other);
    }
}

impl RemAssign<&BigUint> for BigUint {
    fn rem_assign(&mut self, other: &BigUint) {
        *self = self.divide(other);
    }
}

// Spells an operator in all its other ways. Each ends in the one above, such as `+= &other`.
macro_rules! forward {
    ($Op:ident::$op:ident, $OpAssign:ident::$op_assign:ident) => {
        impl<T: Into<BigUint>> $OpAssign<T> for BigUint {
            fn $op_assign(&mut self, other: T) {
                self.$op_assign(&other.into());
            }
        }
        impl<T> $Op<T> for BigUint where BigUint: $OpAssign<T> {
            type Output = BigUint;
            fn $op(mut self, other: T) -> BigUint {
                self.$op_assign(other);
                self
            }
        }
        impl<T> $Op<T> for &BigUint where BigUint: $OpAssign<T> {
            type Output = BigUint;
            fn $op(self, other: T) -> BigUint {
                self.clone().$op(other)
            }
        }
        forward!($Op::$op, BigUint, after u32, u64, usize, &u32, &u64, &usize);
        forward!($Op::$op, &BigUint, after u32, u64, usize, &u32, &u64, &usize);
    };
    ($Op:ident::$op:ident, $Big:ty, after $($Small:ty),*) => {$(
        impl $Op<$Big> for $Small {
            type Output = BigUint;
            fn $op(self, other: $Big) -> BigUint {
                BigUint::from(self).$op(other)
            }
        }
    )*};
}

forward!(Add::add, AddAssign::add_assign);
forward!(Sub::sub, SubAssign::sub_assign);
forward!(Mul::mul, MulAssign::mul_assign);
forward!(Div::div, DivAssign::div_assign);
forward!(Rem::rem, RemAssign::rem_assign);

// The error of `u64::try_from(big)` and the like, when the number does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TryFromBigIntError<T> {
    original: T,
}

impl<T> TryFromBigIntError<T> {
    pub fn into_original(self) -> T {
        self.original
    }
}

impl<T> fmt::Display for TryFromBigIntError<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad("the number is too big for this type")
    }
}

impl<T: fmt::Debug> std::error::Error for TryFromBigIntError<T> {}

// Converts to and from each small type. It also gives `small %= big`, since a remainder always fits
// in `small`. num-bigint has no `small += big` or the like, so neither do we.
macro_rules! unsigned {
    ($($Small:ty),*) => {$(
        impl From<$Small> for BigUint {
            fn from(value: $Small) -> BigUint {
                BigUint::from_limbs(vec![value as u64, (value as u128 >> 64) as u64])
            }
        }
        impl From<&$Small> for BigUint {
            fn from(value: &$Small) -> BigUint {
                BigUint::from(*value)
            }
        }
        impl TryFrom<&BigUint> for $Small {
            type Error = TryFromBigIntError<()>;
            fn try_from(big: &BigUint) -> Result<$Small, Self::Error> {
                if *big > BigUint::from(<$Small>::MAX) {
                    return Err(TryFromBigIntError { original: () });
                }
                Ok(big.top(0) as $Small)
            }
        }
        impl TryFrom<BigUint> for $Small {
            type Error = TryFromBigIntError<BigUint>;
            fn try_from(big: BigUint) -> Result<$Small, Self::Error> {
                <$Small>::try_from(&big).map_err(|_| TryFromBigIntError { original: big })
            }
        }
        impl RemAssign<&BigUint> for $Small {
            fn rem_assign(&mut self, other: &BigUint) {
                *self = (BigUint::from(*self) % other).top(0) as $Small;
            }
        }
        impl RemAssign<BigUint> for $Small {
            fn rem_assign(&mut self, other: BigUint) {
                *self %= &other;
            }
        }
    )*};
}

unsigned!(u8, u16, u32, u64, u128, usize);

impl<T> Sum<T> for BigUint
where
    BigUint: AddAssign<T>,
{
    fn sum<I: Iterator<Item = T>>(terms: I) -> BigUint {
        terms.fold(BigUint::ZERO, Add::add)
    }
}

impl<T> Product<T> for BigUint
where
    BigUint: MulAssign<T>,
{
    fn product<I: Iterator<Item = T>>(factors: I) -> BigUint {
        factors.fold(BigUint::ONE, Mul::mul)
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

impl FromStr for BigUint {
    type Err = ParseBigIntError;

    fn from_str(text: &str) -> Result<BigUint, ParseBigIntError> {
        let digits = text.strip_prefix('+').unwrap_or(text);
        let mut characters = digits.split_inclusive(|_: char| true);
        // The first must be a digit. Underscores may follow it anywhere.
        let mut number = BigUint::from(characters.next().unwrap_or("").parse::<u64>()?);
        for digit in characters.filter(|&character| character != "_") {
            number = number.mul_add(10, digit.parse()?);
        }
        Ok(number)
    }
}

impl fmt::Display for BigUint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut rest, mut digits) = (self.clone(), String::new());
        while rest.0.len() > 1 {
            digits = format!("{:019}{digits}", rest.divide_by_limb(10u64.pow(19)));
        }
        f.pad_integral(true, "", &format!("{}{digits}", rest.top(0)))
    }
}

impl fmt::Debug for BigUint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
