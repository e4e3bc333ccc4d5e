use super::{parse, solve, Order, Reader};
use itertools::iproduct;
use jury::problems::napkins::{random, Input, LENGTH, N};
use jury::{random::Dice, Task};
use testkit::{brute, noise};

const E18: u64 = 10u64.pow(18);

fn cut(pieces: u64, length: u64, shortest: u64, longest: u64) -> Option<Vec<u64>> {
    solve(Order { pieces, length, shortest, longest })
}

fn assert_accepted(input: Input) {
    let answer = cut(input.n, input.l, input.a, input.b).unwrap_or_else(|| vec![0]);
    assert_eq!(input.check(&answer), Ok(()), "{input}");
}

#[test]
fn published_examples() {
    assert_eq!(cut(3, 5, 1, 2), Some(vec![1, 2, 2]));
    assert_eq!(cut(3, 7, 1, 2), None);
}

#[test]
fn every_small_input_gets_its_first_cut_in_lexicographic_order() {
    for (n, l, a, b) in iproduct!(1..=4, 1..=26, 1..=6, 1..=6) {
        let first = brute::napkin_cuts(n, l, a, b).into_iter().next();
        assert_eq!(cut(n, l, a, b), first, "{n} {l} {a} {b}");
    }
}

#[test]
fn products_past_64_bits_do_not_wrap() {
    assert_eq!(cut(32, 33, 1, 1 << 59), Some([vec![1; 31], vec![2]].concat()));
    assert_eq!(cut(32, 32, (1 << 59) + 1, E18), None);
    assert_eq!(cut(1_000_000, E18, E18, E18), None);
    assert_eq!(cut(1, E18, E18, E18), Some(vec![E18]));
}

#[test]
fn random_full_size_inputs() {
    let mut dice = Dice::new(1);
    (0..20_000).for_each(|_| assert_accepted(random(&mut dice)));
}

#[test]
fn noise_never_panics() {
    noise::assert_survives("3 5 1 2\n", |text| parse(&mut Reader::new(text)).map(solve));
}

#[test]
#[ignore = "slow: make exhaust"]
fn every_legal_shape_at_its_boundaries() {
    let (max, mut tried) = (*LENGTH.end(), 0u64);
    for n in N {
        for (a, b) in iproduct!(LENGTH, LENGTH).filter(|(a, b)| a <= b) {
            let near = [1, max, n * a, n * b].into_iter().flat_map(|l| l - 1..=l + 1);
            for l in near.filter(|l| LENGTH.contains(l)) {
                assert_accepted(Input { n, l, a, b });
                tried += 1;
            }
        }
        if n % 10 == 0 {
            eprintln!("napkins: up to N = {n} of 100, {tried} checks");
        }
    }
}
