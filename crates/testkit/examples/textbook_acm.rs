//! The benchmark's baseline: acm by the textbook table, in O(L*K*M) big additions.

use io_util::{Problem, Reader};
use jury::problems::acm::{Input, K, L, M};
use jury::Task;

fn parse(reader: &mut Reader) -> Result<Input, String> {
    let [l, m, k] =
        [("L", L), ("M", M), ("K", K)].map(|(name, r)| reader.number(name, 1, *r.end()));
    Ok(Input { l: l?, m: m?, k: k?, code: reader.big_number("the code", 170)? })
}

fn solve(input: Input) -> Result<Vec<u64>, String> {
    input.answer().ok_or_else(|| "no state has this code".to_string())
}

fn main() {
    io_util::run(&Problem { name: "textbook_acm", files: &[], help: String::new, parse, solve });
}
