//! A pupil's solution, and the parts of it that tests replace.

/// napkins with std alone. It splits evenly, so its answers are not always the samples'.
pub const PLAIN: &str = r#"
// No `use io_util::Reader;` here.
fn answer(text: &str) -> String {
    let v: Vec<usize> = text.lines().next().unwrap().split(' ').map(|w| w.parse().unwrap()).collect();
    let (n, l, a, b) = (v[0], v[1], v[2], v[3]);
    if l < n * a || l > n * b {
        return "0".to_string();
    }
    (0..n).map(|i| format!("{} ", (l + i) / n)).collect()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}", answer(&text));
}
"#;
pub const READ_STDIN: &str = "std::io::read_to_string(std::io::stdin())";
pub const READ_FILE: &str = r#"std::fs::read_to_string("input.txt")"#;
pub const PRINT: &str = r#"print!("{}", answer(&text))"#;
pub const WRITE_FILE: &str = r#"std::fs::write("output.txt", answer(&text)).unwrap()"#;
