use super::{parse, solve, Dinner, Reader};
use itertools::iproduct;
use jury::problems::dinner::random;
use jury::{random::Dice, Task};
use testkit::{brute, noise};

fn answer(text: &str) -> Result<Vec<u64>, String> {
    solve(parse(&mut Reader::new(text))?)
}

fn play_out(dinners: usize, seed: u64) {
    let mut dice = Dice::new(seed);
    for input in (0..dinners).map(|_| random(&mut dice)) {
        assert_eq!(input.check(&answer(&input.to_string()).unwrap()), Ok(()), "{input}");
    }
}

#[test]
fn menu_is_discoveries_then_leftover_then_ones() {
    assert_eq!(answer("3 3 12 8 4"), Ok(vec![3, 4, 1]));
    assert_eq!(answer("5 3 210 168 112"), Ok(vec![5, 3, 14, 1, 1]));
    assert_eq!(answer("2 1 6"), Ok(vec![6, 1]));
    assert_eq!(answer("1 1 1"), Ok(vec![1]));
}

#[test]
fn refusals_name_the_step_and_the_cause() {
    for (input, step, cause) in [
        (
            "3 3 6 4 3",
            "step 2, n[2] = 4 to n[3] = 3: ",
            "4 does not divide the untouched product, 2",
        ),
        ("3 2 12 7", "step 1, n[1] = 12 to n[2] = 7: ", "the drop, 5, must divide 12"),
        ("1 2 12 8", "step 1, n[1] = 12 to n[2] = 8: ", "left for the remaining factor 4"),
        ("3 2 8 8", "step 1, n[1] = 8 to n[2] = 8: ", "must fall"),
        ("3 2 8 12", "step 1, n[1] = 8 to n[2] = 12: ", "must fall"),
    ] {
        let error = answer(input).unwrap_err();
        assert!(error.starts_with(step) && error.ends_with(cause), "{error}");
    }
}

#[test]
fn every_short_sequence_is_explained_or_refused() {
    for (k, (m, max_orders)) in iproduct!(1..=4, [(1, 24), (2, 24), (3, 24), (4, 18), (5, 9)]) {
        let possible = brute::possible_dinners(k, max_orders, m);
        for offers in brute::vectors(m, 1..=max_orders) {
            match solve(Dinner { types: k as usize, offers: offers.clone() }) {
                Ok(menu) => {
                    let fits = menu.len() as u64 == k && brute::dinners(&menu, m).contains(&offers);
                    assert!(fits, "k = {k}, {offers:?} gave {menu:?}");
                }
                Err(error) => assert!(!possible.contains(&offers), "k = {k}, {offers:?}: {error}"),
            }
        }
    }
}

#[test]
fn random_full_size_inputs() {
    play_out(10_000, 0);
}

#[test]
fn noise_never_panics() {
    noise::assert_survives("3 3\n12 8 4\n", answer);
}

#[test]
#[ignore = "slow: make exhaust"]
fn a_million_dinners() {
    for batch in 1..=10 {
        play_out(100_000, batch);
        eprintln!("dinner: {batch}00000 of 1000000 played out");
    }
}
