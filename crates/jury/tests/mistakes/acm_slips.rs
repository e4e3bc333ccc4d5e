//! acm on a pupil's own long arithmetic: every slip, in every base, in each style of solution.

use crate::long::{Arithmetic, Digits, Slip::*, SLIPS};
use itertools::{iproduct, Itertools};
use Walk::*;

const DECIMAL_WIDTHS: std::ops::RangeInclusive<u32> = 1..=19;
const BINARY_WIDTHS: [u32; 13] = [8, 15, 16, 20, 24, 28, 30, 31, 32, 60, 62, 63, 64];

/// How a solution is written decides which numbers meet.
#[derive(Clone, Copy, Debug)]
struct Style {
    slides_a_window: bool,
    walk: Walk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Walk {
    CountsFromZero,
    CountsFromOne,
    AddsUpSkippedBlocks,
}

struct Test {
    m: usize,
    k: usize,
    code: String,
    state: Vec<u64>,
}

fn next_row(long: Arithmetic, style: Style, m: usize, row: &[Digits]) -> Vec<Digits> {
    let count = |sum: usize| &row[sum % row.len()];
    let mut next: Vec<Digits> = Vec::new();
    for sum in 0..row.len() {
        let mut total = Digits::new();
        if style.slides_a_window && sum > 0 {
            total.clone_from(&next[sum - 1]);
            long.add(&mut total, count(sum + m));
            long.subtract(&mut total, count(sum));
        } else {
            (1..=m).for_each(|value| long.add(&mut total, count(sum + value)));
        }
        next.push(total);
    }
    next
}

fn passes(long: Arithmetic, style: Style, test: &Test) -> bool {
    let mut rows = vec![vec![Digits::new(); test.k]];
    rows[0][0] = vec![1];
    for n in 1..test.state.len() {
        rows.push(next_row(long, style, test.m, &rows[n - 1]));
    }
    let (mut code, mut skipped, mut sum) = (long.parse(&test.code), Digits::new(), 0);
    if style.walk == CountsFromOne {
        long.add(&mut code, &[1]);
    }
    rows.iter().rev().zip(&test.state).all(|(row, &expected)| {
        let value = (1..=test.m).find(|value| {
            let block = &row[(sum + value) % test.k];
            if style.walk == AddsUpSkippedBlocks {
                let mut end = skipped.clone();
                long.add(&mut end, block);
                let is_inside = long.is_less(&code, &end);
                if !is_inside {
                    skipped = end;
                }
                return is_inside;
            }
            let is_inside = match style.walk {
                CountsFromOne => !long.is_less(block, &code),
                _ => long.is_less(&code, block),
            };
            if !is_inside {
                long.subtract(&mut code, block);
            }
            is_inside
        });
        sum += expected as usize;
        value == Some(expected as usize)
    })
}

/// False where no legal input is known to show the slip.
fn can_show(long: Arithmetic, style: Style) -> bool {
    let shrinks_the_code = style.walk != AddsUpSkippedBlocks;
    let subtracts = shrinks_the_code || style.slides_a_window;
    match long.slip.unwrap() {
        // A count is at most 3432 times a term of its sum. Only bases 10 and 100 make that two digits.
        BorrowEndsOneDigitPastTheTerm => subtracts && long.base() <= 100,
        CarryEndsOneDigitPastTheTerm => long.base() == 10 || style.walk != CountsFromZero,
        BorrowsAtZero | BorrowTestOmitsTheBorrow | BorrowIsNeverCleared => subtracts,
        BorrowEndsWithTheTerm | KeepsLeadingZeros => subtracts,
        TrimsOneZero => shrinks_the_code || (subtracts && long.base() == 10),
        ParsesGroupsFromTheLeft | ParsesNoShortGroup => long.radix == 10 && long.width > 1,
        ParsesAnEmptyGroup => long.radix == 10,
        // Adding one to the code mends its digits.
        ParsingCarriesOnlyAboveBase => style.walk != CountsFromOne,
        ParsingAddsWithoutCarry => style.walk != CountsFromOne && long.radix == 2,
        _ => true,
    }
}

/// The quickest first, since a wrong solution stops at its first failure.
fn test_set() -> Vec<Test> {
    let tests = (jury::problems::acm::PROBLEM.cases)().into_iter().map(|case| {
        let input = case.task.to_string();
        let (_, m, k, code) = input.split_whitespace().collect_tuple().unwrap();
        let state = case.task.answer().unwrap();
        Test { m: m.parse().unwrap(), k: k.parse().unwrap(), code: code.to_string(), state }
    });
    tests.sorted_by_key(|test| test.m * test.k * test.state.len().pow(2)).collect()
}

fn bases() -> impl Iterator<Item = Arithmetic> + Clone {
    let bases = iproduct!([10], DECIMAL_WIDTHS).chain(iproduct!([2], BINARY_WIDTHS));
    bases.map(|(radix, width)| Arithmetic { radix, width, slip: None })
}

fn styles() -> impl Iterator<Item = Style> + Clone {
    iproduct!([false, true], [CountsFromZero, CountsFromOne, AddsUpSkippedBlocks])
        .map(|(slides_a_window, walk)| Style { slides_a_window, walk })
}

#[test]
fn with_no_slip_every_base_and_every_style_passes() {
    let tests = test_set();
    let quickest = Style { slides_a_window: true, walk: CountsFromZero };
    let billions = Arithmetic { radix: 10, width: 9, slip: None };
    for (long, style) in iproduct!(bases(), [quickest]).chain(iproduct!([billions], styles())) {
        assert!(tests.iter().all(|test| passes(long, style, test)), "{long:?} {style:?}");
    }
}

#[test]
fn every_slip_is_caught() {
    let tests = test_set();
    let missed = iproduct!(SLIPS, bases(), styles())
        .map(|(slip, base, style)| (Arithmetic { slip: Some(slip), ..base }, style))
        .filter(|&(long, style)| can_show(long, style))
        .filter(|&(long, style)| tests.iter().all(|test| passes(long, style, test)));
    assert_eq!(missed.map(|wrong| format!("{wrong:?}")).join("\n"), "");
}
