//! The three statements, carried out literally. Only tiny inputs are within reach.

use itertools::{repeat_n, Itertools};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Every vector of `length` values, in lexicographic order.
pub fn vectors(length: u64, values: RangeInclusive<u64>) -> impl Iterator<Item = Vec<u64>> {
    repeat_n(values, length as usize).multi_cartesian_product()
}

pub fn acm_states(l: u64, m: u64, k: u64) -> Vec<Vec<u64>> {
    vectors(l, 1..=m).filter(|state| state.iter().sum::<u64>() % k == 0).collect()
}

pub fn napkin_cuts(n: u64, l: u64, a: u64, b: u64) -> Vec<Vec<u64>> {
    vectors(n, a..=b).filter(|cut| cut.iter().sum::<u64>() == l).collect()
}

/// Every sequence of offers to at most `employees` people that can start from `menu`.
pub fn dinners(menu: &[u64], employees: u64) -> BTreeSet<Vec<u64>> {
    let offer: u64 = menu.iter().product();
    if offer == 0 || employees == 0 {
        return BTreeSet::new();
    }
    let mut all = BTreeSet::from([vec![offer]]);
    for struck in 0..menu.len() {
        let mut smaller = menu.to_vec();
        smaller[struck] -= 1;
        let later = dinners(&smaller, employees - 1);
        all.extend(later.into_iter().map(|rest| [vec![offer], rest].concat()));
    }
    all
}

/// The same, from every menu of `k` types that offers at most `max_orders`.
pub fn possible_dinners(k: u64, max_orders: u64, employees: u64) -> BTreeSet<Vec<u64>> {
    let menus =
        vectors(k, 1..=max_orders).filter(|menu| menu.iter().product::<u64>() <= max_orders);
    menus.flat_map(|menu| dinners(&menu, employees)).collect()
}
