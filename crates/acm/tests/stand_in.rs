//! The stand-in against num-bigint, on every operation.

#[path = "../src/stand_in.rs"]
#[clippy::msrv = "1.58"]
mod stand_in;

use itertools::iproduct;
// The jury hands on num-bigint's type. As a dev-dependency, that crate would clash with the tail.
use jury::{random::Dice, BigUint as Real};
use stand_in::BigUint as Ours;

/// Zero, both sides of limb boundaries, and numbers made of limbs that start or stop long chains.
fn numbers() -> Vec<Real> {
    let mut dice = Dice::new(64);
    let mut numbers = Vec::new();
    for (bits, offset) in iproduct!([0, 32, 63, 64, 128, 192, 640], 0..3u32) {
        numbers.push((Real::from(1u32) << bits) + offset - 1u32);
    }
    numbers.extend([1, 19, 20, 170].map(|digits| Real::from(10u32).pow(digits)));
    for _ in 0..80 {
        numbers.push((0..dice.roll(1..=10)).fold(Real::ZERO, |high, _| {
            let any = dice.roll(0..=u64::MAX);
            (high << 64) + dice.pick(&[0, 0, 1, u64::MAX, u64::MAX, any])
        }));
    }
    numbers
}

fn ours(real: &Real) -> Ours {
    real.to_string().parse().unwrap()
}

/// Equality also catches a zero limb left on top, which printing would hide.
fn assert_same(found: Ours, expected: Real) {
    assert_eq!(found.to_string(), expected.to_string());
    assert!(found == ours(&expected), "{expected} has another form");
}

/// Every spelling that the manual lists, written once and compiled for both types. `a` >= `b`.
macro_rules! spellings {
    ($Big:ty, $a:expr, $b:expr, $small:expr) => {{
        let (a, b, small): ($Big, $Big, u32) = ($a, $b, $small);
        let changed = |change: &dyn Fn(&mut $Big)| {
            let mut number = a.clone();
            change(&mut number);
            number
        };
        let below_small = <$Big>::from(small / 3);
        let results: [$Big; 30] = [
            a.clone() + b.clone(),
            a.clone() + &b,
            &a + b.clone(),
            &a + &b,
            a.clone() - b.clone(),
            a.clone() - &b,
            &a - b.clone(),
            &a - &b,
            a.clone() + small,
            &a + small,
            small + a.clone(),
            small + &a,
            (&a + u32::MAX) - small,
            &(&a + u32::MAX) - small,
            small - below_small.clone(),
            small - &below_small,
            changed(&|number| *number += &b),
            changed(&|number| *number += b.clone()),
            changed(&|number| *number += small),
            changed(&|number| *number -= &b),
            changed(&|number| *number -= b.clone()),
            changed(&|number| *number -= u32::from(a > b)),
            [&b, &a, &b].into_iter().sum(),
            [b.clone(), a.clone()].into_iter().sum(),
            std::iter::empty::<$Big>().sum(),
            <$Big>::ZERO,
            <$Big>::default(),
            a.clone() * small,
            a.clone().max(b.clone()),
            a.clone().min(b.clone()),
        ];
        results
    }};
}

#[test]
fn converts_parses_and_prints() {
    for small in [0, 1, u32::MAX.into(), u64::MAX] {
        assert_same(Ours::from(small), Real::from(small));
        assert_same(Ours::from(small as u32), Real::from(small as u32));
        assert_same(Ours::from(small as usize), Real::from(small as usize));
    }
    for number in numbers() {
        let padded: Ours = format!("{}{number}", "0".repeat(45)).parse().unwrap();
        assert_eq!(format!("{padded:?} {padded:25}"), format!("{number:?} {number:25}"));
        assert_same(padded, number);
    }
    assert!(["", "2_13", "-1"].iter().all(|text| text.parse::<Ours>().is_err()));
}

#[test]
fn compares() {
    let numbers = numbers();
    for (a, b) in iproduct!(&numbers, &numbers) {
        assert_eq!(ours(a).cmp(&ours(b)), a.cmp(b), "{a} {b}");
        assert_eq!((ours(a) < ours(b), ours(a) == ours(b)), (a < b, a == b), "{a} {b}");
    }
}

#[test]
fn calculates_in_every_spelling() {
    let numbers = numbers();
    let pairs = iproduct!(&numbers, &numbers).filter(|(a, b)| a >= b);
    for ((a, b), small) in pairs.zip([0, 1, 2, 50, 500, 1 << 31, u32::MAX].into_iter().cycle()) {
        let found = spellings!(Ours, ours(a), ours(b), small);
        let expected = spellings!(Real, a.clone(), b.clone(), small);
        found.into_iter().zip(expected).for_each(|(found, expected)| assert_same(found, expected));
    }
}

#[test]
fn never_goes_below_zero() {
    for (small, large) in [(0u128, 1u128), (5, 6), (7, 1 << 64), (1 << 64, (1 << 64) + 1)] {
        let (small, large) = (ours(&small.into()), ours(&large.into()));
        let panic = std::panic::catch_unwind(|| small - large).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"BigUint below zero"));
    }
}
