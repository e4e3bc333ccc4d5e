use super::{parse, solve, Reader};
use itertools::iproduct;
use jury::problems::acm::{random, Census, K, L, M};
use jury::{random::Dice, Task};
use std::fmt::Display;
use testkit::{brute, noise};

fn answer(text: &str) -> Result<Vec<u64>, String> {
    solve(parse(&mut Reader::new(text))?)
}

fn state(l: u64, m: u64, k: u64, code: impl Display) -> Result<Vec<u64>, String> {
    answer(&format!("{l} {m} {k} {code}"))
}

/// Tries the first, the last and a random code, or sees the shape refused. Tells if it has states.
fn try_shape(census: &Census, [l, m, k]: [u64; 3], dice: &mut Dice) -> bool {
    let states = census.states(l);
    if states.bits() == 0 {
        assert!(state(l, m, k, 0).unwrap_err().starts_with("no states"), "{l} {m} {k}");
        return false;
    }
    for code in [0u32.into(), &states - 1u32, dice.below(&states)] {
        let found = state(l, m, k, &code).unwrap();
        assert_eq!(census.check(l, &code, &found), Ok(()), "{l} {m} {k} {code}");
    }
    true
}

#[test]
fn published_example() {
    assert_eq!(answer("3 10 4\n213\n"), Ok(vec![9, 6, 1]));
}

#[test]
fn every_state_of_every_small_shape() {
    for (l, m, k) in iproduct!(1..=4, 1..=6, 1..=13) {
        let states = brute::acm_states(l, m, k);
        for (code, expected) in states.iter().enumerate() {
            assert_eq!(state(l, m, k, code).as_ref(), Ok(expected), "{l} {m} {k} {code}");
        }
        let refusal = match states.len() {
            0 => "no states: no sum of L values from 1 to M divides by K".to_string(),
            count => format!("from 0 to {} for this L, M and K, found {count}", count - 1),
        };
        assert!(state(l, m, k, states.len()).unwrap_err().ends_with(&refusal), "{l} {m} {k}");
    }
}

#[test]
fn random_full_size_inputs() {
    let mut dice = Dice::new(1);
    for input in (0..150).map(|_| random(&mut dice)) {
        assert_eq!(input.check(&answer(&input.to_string()).unwrap()), Ok(()), "{input}");
    }
}

#[test]
fn shapes_past_the_statement() {
    let mut dice = Dice::new(2);
    for [l, m, k] in [[101, 5, 7], [1000, 2, 9], [1000, 3, 50], [3, 500, 499]] {
        assert!(try_shape(&Census::new(l, m, k), [l, m, k], &mut dice));
    }
    // A wide table takes several batches, and L meets every place in one.
    let census = Census::new(110, 20, 500);
    assert!((25..=110).all(|l| try_shape(&census, [l, 20, 500], &mut dice)));
}

#[test]
fn the_longest_code_is_read() {
    let states = jury::BigUint::from(500u32).pow(1000);
    assert_eq!(state(1000, 500, 1, &states - 1u32), Ok(vec![500; 1000]));
    assert!(state(1000, 500, 1, states).unwrap_err().contains("...99999999 (2699 characters) for"));
}

#[test]
fn noise_never_panics() {
    noise::assert_survives("3 10 4\n213\n", answer);
}

#[test]
#[ignore = "takes minutes: make exhaust"]
fn every_legal_shape() {
    let mut dice = Dice::new(3);
    let (mut answered, mut refused) = (0, 0);
    for m in M {
        for k in K {
            let census = Census::new(*L.end(), m, k);
            let with_states = L.filter(|&l| try_shape(&census, [l, m, k], &mut dice)).count();
            answered += with_states;
            refused += L.count() - with_states;
        }
        eprintln!("acm: up to M = {m} of 50, {answered} shapes answered, {refused} refused");
    }
    assert_eq!((answered, refused), (241_755, 3_245));
}
