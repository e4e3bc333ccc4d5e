use num_bigint::BigUint;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    CountsWrapAt(u32),
    CountsKeepSignificantBits(u64),
    CodeCutToDigits(usize),
    ComparesAsText,
    StopsWhenTheCodeIsZero,
    LastRegisterTakesFirstFit,
    TableOneRowShort,
}

fn solve(words: &[&str], mistake: Option<Mistake>) -> Vec<u64> {
    let [l, m, k] = [0, 1, 2].map(|i| words[i].parse::<usize>().unwrap());
    let digits = if let Some(CodeCutToDigits(most)) = mistake { most } else { usize::MAX };
    let mut code: BigUint = words[3][..words[3].len().min(digits)].parse().unwrap();
    let store = |count: BigUint| match mistake {
        Some(CountsWrapAt(bits)) => count % (BigUint::from(1u32) << bits),
        Some(CountsKeepSignificantBits(bits)) => {
            let lost = count.bits().saturating_sub(bits);
            count >> lost << lost
        }
        _ => count,
    };
    let mut ways = vec![vec![BigUint::ZERO; k]; l];
    ways[0][0] = 1u32.into();
    for left in 1..if mistake == Some(TableOneRowShort) { l.min(99) } else { l } {
        for sum in 0..k {
            ways[left][sum] = store((1..=m).map(|v| &ways[left - 1][(sum + v) % k]).sum());
        }
    }
    let mut state = Vec::new();
    for left in (0..l).rev() {
        let sum = state.iter().sum::<u64>() as usize;
        let value = (1..=m).find(|value| {
            let block = &ways[left][(sum + value) % k];
            let inside = match mistake {
                Some(ComparesAsText) if code.bits() > 64 => code.to_string() < block.to_string(),
                Some(StopsWhenTheCodeIsZero) if left > 0 => code < *block || code.bits() == 0,
                Some(LastRegisterTakesFirstFit) if left == 0 => block.bits() > 0,
                _ => code < *block,
            };
            if !inside && code >= *block {
                code -= block;
            }
            inside
        });
        state.push(value.unwrap_or(0) as u64);
    }
    state
}

#[test]
fn mistakes_are_caught() {
    let mistakes = [
        CountsWrapAt(32),
        CountsWrapAt(64),
        CountsWrapAt(128),
        CountsWrapAt(512),
        CountsKeepSignificantBits(53),
        CodeCutToDigits(169),
        ComparesAsText,
        StopsWhenTheCodeIsZero,
        LastRegisterTakesFirstFit,
        TableOneRowShort,
    ];
    crate::assert_caught(jury::problems::acm::PROBLEM, &mistakes, solve);
}
