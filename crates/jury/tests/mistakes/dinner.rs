use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    NeverReuses,
    ReusesOnlyTheNewest,
    ReusesOnlyAsLastResort,
    ReusesByFirstSize,
    StrikesEveryEqualType,
    SizeInSinglePrecision,
    SizeFromTruncatedRatio,
    LeftoverAlwaysPrinted,
}

/// Splits the leftover while there is room, and prints backwards: other answers than ours.
fn solve(words: &[&str], mistake: Option<Mistake>) -> Vec<u64> {
    let numbers = crate::numbers(words);
    let (k, n) = (numbers[0] as usize, &numbers[2..]);
    let (mut first, mut now, mut leftover) = (Vec::new(), Vec::<u64>::new(), n[0]);
    for (&from, &to) in n.iter().zip(&n[1..]) {
        let size = match mistake {
            Some(SizeInSinglePrecision) => (from as f32 / (from - to) as f32).round() as u64,
            Some(SizeFromTruncatedRatio) => (1.0 / (1.0 - to as f64 / from as f64) + 1e-9) as u64,
            _ => from / (from - to),
        };
        let reusable = |i: &usize| match mistake {
            Some(NeverReuses) => false,
            Some(ReusesOnlyTheNewest) => now[*i] == size && i + 1 == now.len(),
            Some(ReusesOnlyAsLastResort) => now[*i] == size && leftover % size != 0,
            Some(ReusesByFirstSize) => now[*i] == size || first[*i] == size,
            _ => now[*i] == size,
        };
        let matches: Vec<usize> = (0..now.len()).filter(reusable).collect();
        let struck = if mistake == Some(StrikesEveryEqualType) { k } else { 1 };
        matches.iter().take(struck).for_each(|&i| now[i] = size - 1);
        if matches.is_empty() {
            first.push(size);
            now.push(size - 1);
            leftover /= size;
        }
    }
    while first.len() + 1 < k && leftover > 1 && leftover % 2 == 0 {
        first.push(2);
        leftover /= 2;
    }
    if leftover > 1 || mistake == Some(LeftoverAlwaysPrinted) {
        first.push(leftover);
    }
    first.resize(k.max(first.len()), 1);
    first.into_iter().rev().collect()
}

#[test]
fn mistakes_are_caught() {
    let mistakes = [
        NeverReuses,
        ReusesOnlyTheNewest,
        ReusesOnlyAsLastResort,
        ReusesByFirstSize,
        StrikesEveryEqualType,
        SizeInSinglePrecision,
        SizeFromTruncatedRatio,
        LeftoverAlwaysPrinted,
    ];
    crate::assert_caught(jury::problems::dinner::PROBLEM, &mistakes, solve);
}
