//! One module per problem: the statement's limits, the validator, the checker and the cases.

pub mod acm;
pub mod dinner;
pub mod napkins;

pub const ALL: &[&crate::Problem] = &[&acm::PROBLEM, &napkins::PROBLEM, &dinner::PROBLEM];
