//! Looks for a smaller input that fails too.
//!
//! It changes the dice, not the text: the problem's generator is run again on lower or fewer
//! rolls. So every candidate is legal, and no problem needs code of its own.

use crate::random::{Dice, Draw};
use crate::{signals, Problem, Task};
use std::collections::HashSet;
use std::time::Instant;

/// After this many draws in a row with nothing new to try, there is hardly anything left.
const MAX_IDLE_DRAWS: u32 = 3000;

/// Calls `fails` on inputs smaller than the best so far, until time is up or it gives `None`.
pub fn shrink(
    problem: &Problem,
    mut best: Draw,
    deadline: Instant,
    mut fails: impl FnMut(&dyn Task) -> Option<bool>,
) -> Draw {
    let mut dice = Dice::new(0);
    let mut tried = HashSet::new();
    let mut to_beat = bulk(&best);
    let mut idle_draws = 0;
    while idle_draws < MAX_IDLE_DRAWS && Instant::now() < deadline && !signals::interrupted() {
        let candidate = neighbour(problem, &best, &mut dice);
        let its_bulk = bulk(&candidate);
        if its_bulk >= to_beat || !tried.insert(its_bulk.clone()) {
            idle_draws += 1;
            continue;
        }
        idle_draws = 0;
        match fails(&*candidate.task) {
            Some(true) => (best, to_beat) = (candidate, its_bulk),
            Some(false) => {}
            None => break,
        }
    }
    best
}

/// Shorter text is smaller, and of two that are as long, the one with lower digits first.
fn bulk(draw: &Draw) -> (usize, String) {
    let text = draw.task.to_string();
    (text.len(), text)
}

fn neighbour(problem: &Problem, best: &Draw, dice: &mut Dice) -> Draw {
    let (mut size, mut rolls) = (best.size, best.rolls.clone());
    for _ in 0..dice.roll(1..=3) {
        let start = dice.roll(0..=rolls.len() as u64) as usize;
        let span = start..rolls.len().min(start + dice.pick(&[1, 2, 4, 16]));
        match dice.roll(0..=20) {
            // A new start, with low rolls only, gets out of a dead end.
            0 => {
                let highest = dice.roll(2..=5);
                rolls.fill_with(|| dice.roll(0..=highest));
                size = dice.roll(1..=100);
            }
            1 => size = dice.roll(1..=size),
            2 => drop(rolls.drain(span)),
            3 => rolls[span].fill(0),
            4 => rolls[span].iter_mut().for_each(|roll| *roll = roll.saturating_sub(1)),
            // Most turns go here, since it keeps a failure alive most often.
            _ => rolls[span].iter_mut().for_each(|roll| *roll = dice.roll(0..=*roll)),
        }
    }
    dice.draw(problem, size, rolls)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{acm, dinner, napkins};
    use std::time::Duration;

    /// A full-size input with the bug must come out with the bug, and as short as `shortest`.
    fn assert_shrinks(problem: Problem, is_bug: fn(&[f64]) -> bool, shortest: &str) {
        let fails = |task: &dyn Task| {
            let text = task.to_string();
            problem.validate(text.as_bytes()).expect(&text);
            is_bug(&text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<_>>())
        };
        let never = Instant::now() + Duration::from_secs(3600);
        for mut dice in (1..=5).map(Dice::new) {
            let mut draws = std::iter::repeat_with(|| dice.draw(&problem, 100, Vec::new()));
            let first = draws.find(|draw| fails(&*draw.task)).unwrap();
            let found = shrink(&problem, first, never, |task| Some(fails(task))).task;
            assert!(fails(&*found) && found.to_string().len() == shortest.len(), "{found}");
        }
    }

    #[test]
    fn finds_a_shortest_input_that_shows_a_bug() {
        assert_shrinks(acm::PROBLEM, |input| input[3] >= 5.0, "1 6 1\n5\n");
        assert_shrinks(napkins::PROBLEM, |input| input[0] * input[2] >= 7.0, "1 1 7 7\n");
        assert_shrinks(dinner::PROBLEM, |input| input[1] >= 4.0, "1 4\n4 3 2 1\n");
    }
}
