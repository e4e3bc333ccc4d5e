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

#[test]
fn converts_parses_and_prints() {
    for small in [0, 1, u32::MAX] {
        assert_same(Ours::from(small), Real::from(small));
    }
    for number in numbers() {
        assert_same(format!("{}{number}", "0".repeat(45)).parse().unwrap(), number);
    }
    assert!("2_13".parse::<Ours>().is_err());
}

#[test]
fn adds_subtracts_and_compares() {
    let numbers = numbers();
    for (a, b) in iproduct!(&numbers, &numbers) {
        assert_eq!(ours(a).partial_cmp(&ours(b)), a.partial_cmp(b), "{a} {b}");
        let mut sum = ours(a);
        sum += &ours(b);
        assert_same(sum, a + b);
        let mut difference = ours(a.max(b));
        difference -= &ours(a.min(b));
        assert_same(difference, a.max(b) - a.min(b));
    }
}

#[test]
fn multiplies() {
    for (number, factor) in iproduct!(numbers(), [0, 1, 2, 50, 500, u32::MAX]) {
        assert_same(ours(&number) * factor, number * factor);
    }
}

#[test]
fn never_goes_below_zero() {
    for (small, large) in [(0u32, 1u32), (5, 6)] {
        let (mut small, large) = (Ours::from(small), Ours::from(large));
        assert!(std::panic::catch_unwind(move || small -= &large).is_err());
    }
}
