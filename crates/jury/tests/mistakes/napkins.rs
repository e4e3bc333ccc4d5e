use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    StrictLowerBound,
    StrictUpperBound,
    NoLowerBound,
    RoundsTheAverageDown,
    RemainderOnOnePiece,
    RejectsLongB,
    ShortestProductWraps,
    LongestProductWraps,
}

/// Splits evenly, longest first: other answers than ours.
fn solve(words: &[&str], mistake: Option<Mistake>) -> Vec<u64> {
    let [n, l, a, b] = crate::numbers(words)[..] else { panic!("{words:?}") };
    let possible = match mistake {
        Some(StrictLowerBound) => n * a < l && l <= n * b,
        Some(StrictUpperBound) => n * a <= l && l < n * b,
        Some(NoLowerBound) => l <= n * b,
        Some(RoundsTheAverageDown) => (a..=b).contains(&(l / n)),
        Some(RejectsLongB) => (n * a..=n * b).contains(&l) && b <= l,
        Some(ShortestProductWraps) => (n * a % 65_536..=n * b).contains(&l),
        Some(LongestProductWraps) => (n * a..=n * b % 65_536).contains(&l),
        _ => (n * a..=n * b).contains(&l),
    };
    match mistake {
        _ if !possible => vec![0],
        Some(RemainderOnOnePiece) => {
            let even = (l + n / 2) / n;
            [vec![even; n as usize - 1], vec![l.saturating_sub(even * (n - 1))]].concat()
        }
        _ => (0..n).map(|piece| l / n + u64::from(piece < l % n)).collect(),
    }
}

#[test]
fn mistakes_are_caught() {
    let mistakes = [
        StrictLowerBound,
        StrictUpperBound,
        NoLowerBound,
        RoundsTheAverageDown,
        RemainderOnOnePiece,
        RejectsLongB,
        ShortestProductWraps,
        LongestProductWraps,
    ];
    crate::assert_caught(jury::problems::napkins::PROBLEM, &mistakes, solve);
}
