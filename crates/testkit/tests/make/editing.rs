//! An owner builds on the solutions as the manual says, up to a green `make check`.

use crate::Checkout;

const BALANCE: &str = r#"
use io_util::{Problem, Reader};

fn parse(reader: &mut Reader) -> Result<(String, i64), String> {
    let name = reader.word("the name")?;
    let total = reader.signed("a", -9, 9)? + reader.signed("b", -9, 9)?;
    Ok((name.to_string(), total))
}

fn solve((name, total): (String, i64)) -> Result<String, String> {
    Ok(if total == 0 { "YES".to_string() } else { format!("NO\n{name} {total}\n") })
}

fn main() {
    io_util::run(&Problem { name: "balance", files: &[], help: String::new, parse, solve });
}
"#;

const TEXTBOOK_ACM: &str = r#"
use io_util::{Problem, Reader};
use num_bigint::BigUint;
use std::convert::TryFrom;

fn parse(reader: &mut Reader) -> Result<([usize; 3], BigUint), String> {
    let mut read = |name| reader.number(name, 1, 100).map(|number| number as usize);
    Ok(([read("L")?, read("M")?, read("K")?], reader.big_number("N", 170)?))
}

fn solve(([l, m, k], mut code): ([usize; 3], BigUint)) -> Result<Vec<u64>, String> {
    let mut ways = vec![vec![BigUint::default(); k]; l];
    ways[0][0] += 1u32;
    for n in 1..l {
        for s in 0..k {
            ways[n][s] = (1..=m).map(|v| &ways[n - 1][(s + v) % k]).sum();
        }
    }
    if k == 1 {
        let digit = |place| u64::try_from(&code / BigUint::from(m).pow(place) % m).unwrap() + 1;
        return Ok((0..l as u32).rev().map(digit).collect());
    }
    let (mut state, mut sum) = (Vec::new(), 0);
    for row in ways.iter().rev() {
        let mut value = 1;
        while code >= row[(sum + value) % k] {
            code = &code - &row[(sum + value) % k];
            value += 1;
        }
        state.push(value as u64);
        sum += value;
    }
    Ok(state)
}

fn main() {
    io_util::run(&Problem { name: "acm", files: &[], help: String::new, parse, solve });
}
"#;

fn write_above_the_marker(checkout: &Checkout, main: &str, solution: &str) {
    let old = checkout.read(main);
    checkout.write(main, [solution, &old[old.find("// ---- Generated").unwrap()..]].concat());
}

#[test]
fn a_textbook_acm_needs_no_further_step() {
    let checkout = Checkout::new();
    write_above_the_marker(&checkout, "crates/acm/src/main.rs", TEXTBOOK_ACM);
    checkout.write("samples/acm/digits.in", "3 10 1 213");
    checkout.write("samples/acm/digits.out", "3 2 4");
    checkout.expect("make check P=acm", true, &["ok    acm/largest", "ok    acm/digits"]);
}

/// The upgrade note of docs/submitting.md.
#[test]
fn a_closure_that_ends_in_collect_compiles_once_the_problem_is_typed() {
    let solve = |count| Ok((1..=count).collect());
    let parse = |reader: &mut io_util::Reader| reader.number("n", 1, 9);
    let problem =
        io_util::Problem::<_> { name: "count", files: &[], help: String::new, parse, solve };
    assert_eq!((problem.solve)(3), Ok(vec![1, 2, 3]));
}

/// The steps of docs/developing.md, in order.
#[test]
fn a_fourth_problem_needs_no_jury_module() {
    let checkout = Checkout::new();
    checkout.expect("cp -R crates/napkins crates/balance", true, &[]);
    checkout.edit("crates/balance/Cargo.toml", "name = \"napkins\"", "name = \"balance\"");
    checkout.edit("crates/balance/Cargo.toml", "many-answers = true", "");
    checkout.edit("Cargo.toml", "\"crates/dinner\"", "\"crates/dinner\", \"crates/balance\"");
    write_above_the_marker(&checkout, "crates/balance/src/main.rs", BALANCE);
    checkout.expect("rm crates/balance/src/tests.rs && cargo build --release", true, &[]);
    assert!(checkout.read("Cargo.lock").contains("\nversion = 3\n"), "Cargo 1.70 needs this");
    for (name, input, output) in [("published-1", "Ann -3 3", "YES"), ("2", "Bo -9 2", "NO\nBo -7")]
    {
        checkout.write(&format!("samples/balance/{name}.in"), input);
        checkout.write(&format!("samples/balance/{name}.out"), output);
    }
    checkout.expect("make check", true, &["ok    balance/published-1", "ok    balance/2"]);
    let skipped = ["balance: skipped", "acm: skipped", "dinner: 5 random cases accepted"];
    checkout.expect("make stress OPTS='--files --cases 5 --time-limit 60'", true, &skipped);
}
