//! The benchmark's baseline: acm by the textbook table, in O(L*K*M) big additions.

use io_util::{Problem, Reader};
use jury::problems::acm::{Census, Input, K, L, M};

fn parse(reader: &mut Reader) -> Result<Input, String> {
    let [l, m, k] =
        [("L", L), ("M", M), ("K", K)].map(|(name, r)| reader.number(name, 1, *r.end()));
    Ok(Input { l: l?, m: m?, k: k?, code: reader.big_number("the code", 170)? })
}

fn solve(Input { l, m, k, mut code }: Input) -> Result<Vec<u64>, String> {
    let census = Census::new(l, m, k);
    let (mut state, mut sum) = (Vec::new(), 0);
    for left in (0..l).rev() {
        let mut value = 1;
        while code >= *census.completions(left, sum + value) {
            code -= census.completions(left, sum + value);
            value += 1;
            if value > m {
                return Err("no state has this code".to_string());
            }
        }
        state.push(value);
        sum += value;
    }
    Ok(state)
}

fn main() {
    io_util::run(&Problem { name: "textbook_acm", files: &[], help: String::new, parse, solve });
}
