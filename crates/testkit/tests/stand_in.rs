//! The stand-in against num-bigint, on every operation. It is not in acm, which people copy.

#[path = "../../acm/src/stand_in.rs"]
#[clippy::msrv = "1.58"]
mod stand_in;

use itertools::{iproduct, repeat_n, Itertools};
use jury::{random::Dice, BigUint as Real};
use stand_in::BigUint as Ours;
use std::collections::HashSet;
use std::panic::catch_unwind;

/// Zero, both sides of limb boundaries, and numbers made of limbs that start or stop long chains.
fn numbers() -> Vec<Real> {
    let mut dice = Dice::new(64);
    let mut numbers = Vec::new();
    for (bits, offset) in iproduct!([0, 32, 63, 64, 128, 192, 640], 0..3u32) {
        numbers.push((Real::ONE << bits) + offset - 1u32);
    }
    numbers.extend([1, 19, 20, 38, 170].map(|digits| Real::from(10u32).pow(digits)));
    for _ in 0..80 {
        numbers.push((0..dice.roll(1..=10)).fold(Real::ZERO, |high, _| {
            let any = dice.roll(0..=u64::MAX);
            (high << 64) + dice.pick(&[0, 0, 1, 1 << 63, u64::MAX - 1, u64::MAX, u64::MAX, any])
        }));
    }
    numbers
}

fn ours(real: &Real) -> Ours {
    real.to_string().parse().unwrap()
}

/// Equality also catches a zero limb left on top, which printing would hide.
fn assert_same(found: impl IntoIterator<Item = Ours>, expected: Real) {
    let (text, canonical) = (expected.to_string(), ours(&expected));
    assert_eq!(canonical.to_string(), text);
    found.into_iter().for_each(|found| assert_eq!(found, canonical));
}

/// `$a $op $b` with each side as a value and as a reference.
macro_rules! pairings {
    ($a:ident $op:tt $b:ident) => {
        [$a.clone() $op $b.clone(), $a.clone() $op &$b, &$a $op $b.clone(), &$a $op &$b]
    };
}

/// Tests every spelling of an operator, on the pairs for which it has a result.
macro_rules! operator {
    ($test:ident, $op:tt, $assign:tt, $has_result:expr) => {
        #[test]
        fn $test() {
            let (numbers, has_result) = (numbers(), $has_result as fn(&Real, &Real) -> bool);
            for (x, y) in iproduct!(&numbers, &numbers).filter(|(x, y)| has_result(x, y)) {
                let (a, b) = (ours(x), ours(y));
                let mut assigned = [a.clone(), a.clone()];
                assigned[0] $assign &b;
                assigned[1] $assign b.clone();
                let mut found = Vec::from(assigned);
                found.extend(pairings!(a $op b));
                operator!(found, x a $op $assign y b: u32, u64, usize);
                assert_same(found, x $op y);
            }
        }
    };
    ($found:ident, $x:ident $a:ident $op:tt $assign:tt $y:ident $b:ident: $($Small:ty),*) => {$(
        if let Ok(small) = <$Small>::try_from($x) {
            $found.extend(pairings!(small $op $b));
        }
        if let Ok(small) = <$Small>::try_from($y) {
            $found.extend(pairings!($a $op small));
            $found.push($a.clone());
            *$found.last_mut().unwrap() $assign small;
        }
    )*};
}

operator!(adds, +, +=, |_, _| true);
operator!(subtracts, -, -=, |x, y| x >= y);
operator!(multiplies, *, *=, |_, _| true);
operator!(divides, /, /=, |_, y| *y != Real::ZERO);
operator!(takes_remainders, %, %=, |_, y| *y != Real::ZERO);

#[test]
fn converts_and_reduces_every_unsigned_type() {
    macro_rules! check {
        ($($Small:ty),*) => {$(
            for small in [0, 1, 201, <$Small>::MAX / 2 + 1, <$Small>::MAX] {
                assert_same([Ours::from(small)], Real::from(small));
                for divisor in numbers().iter().filter(|&number| *number != Real::ZERO) {
                    let [mut by_value, mut by_reference, mut expected] = [small; 3];
                    by_value %= ours(divisor);
                    by_reference %= &ours(divisor);
                    expected %= divisor;
                    assert_eq!([by_value, by_reference], [expected; 2]);
                }
            }
        )*};
    }
    check!(u8, u16, u32, u64, u128, usize);
    assert_same([Ours::ZERO, Ours::default()], Real::ZERO);
    assert_same([Ours::ONE], Real::ONE);
}

#[test]
fn converts_back_to_every_unsigned_type_that_holds_the_number() {
    macro_rules! check {
        ($($Small:ty),*) => {$(
            let edge = [0u32, 1].map(|past| Real::from(<$Small>::MAX) + past);
            for real in numbers().into_iter().chain(edge) {
                let (own, expected) = (ours(&real), <$Small>::try_from(&real).ok());
                assert_eq!(<$Small>::try_from(&own).ok(), expected, "{real}");
                let by_value = <$Small>::try_from(own.clone()).map_err(|e| e.into_original());
                assert_eq!(by_value, expected.ok_or(own));
            }
        )*};
    }
    check!(u8, u16, u32, u64, u128, usize);
    let error: Box<dyn std::error::Error> = u8::try_from(Ours::from(256u32)).unwrap_err().into();
    assert!(error.to_string().contains("too big"));
}

#[test]
fn raises_sums_and_multiplies_out() {
    let numbers = numbers();
    for (number, exponent) in iproduct!(&numbers, [0, 1, 2, 3, 6, 13]) {
        assert_same([ours(number).pow(exponent)], number.pow(exponent));
    }
    for terms in numbers.chunks(4).chain([&[][..]]) {
        let own = terms.iter().map(ours).collect_vec();
        assert_same([own.iter().sum(), own.iter().cloned().sum()], terms.iter().sum());
        assert_same([own.iter().product(), own.into_iter().product()], terms.iter().product());
    }
    macro_rules! check {
        ($($Small:ty),*) => {$(
            let terms = [<$Small>::MAX, 7, <$Small>::MAX - 1];
            assert_same([terms.iter().sum(), terms.into_iter().sum()], terms.iter().sum());
            let products = [terms.iter().product(), terms.into_iter().product()];
            assert_same(products, terms.iter().product());
        )*};
    }
    check!(u32, u64, usize);
}

#[test]
fn parses_and_prints() {
    for number in numbers() {
        let padded: Ours = format!("{}{number}", "0".repeat(45)).parse().unwrap();
        assert_eq!(format!("{padded:?} {padded:25}"), format!("{number:?} {number:25}"));
        assert_same([padded], number);
    }
    for length in 0..=4 {
        for letters in repeat_n("07+-_a \u{663}".chars(), length).multi_cartesian_product() {
            let text = String::from_iter(letters);
            let found = text.parse::<Ours>().map(|n| n.to_string()).map_err(|e| e.to_string());
            let expected = text.parse::<Real>().map(|n| n.to_string()).map_err(|e| e.to_string());
            assert_eq!(found, expected, "{text:?}");
        }
    }
}

#[test]
fn compares_and_hashes() {
    let numbers = numbers().into_iter().map(|number| (ours(&number), number)).collect_vec();
    for ((a, x), (b, y)) in iproduct!(&numbers, &numbers) {
        assert_eq!((a.cmp(b), a < b, a == b), (x.cmp(y), x < y, x == y), "{x} {y}");
    }
    let (own, real): (HashSet<Ours>, HashSet<Real>) = numbers.into_iter().unzip();
    assert!(own.len() == real.len() && own.contains(&Ours::ONE) && own.contains(&Ours::ZERO));
}

#[test]
fn panics_below_zero_and_on_a_division_by_zero() {
    for (small, large) in [(0u128, 1u128), (5, 6), (7, 1 << 64), (1 << 64, (1 << 64) + 1)] {
        let small = Ours::from(small);
        let panic = catch_unwind(|| &small - Ours::from(large)).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"BigUint below zero"));
        for panic in [catch_unwind(|| &small / 0u32), catch_unwind(|| &small % Ours::ZERO)] {
            assert_eq!(panic.unwrap_err().downcast_ref(), Some(&"attempt to divide by zero"));
        }
    }
}
