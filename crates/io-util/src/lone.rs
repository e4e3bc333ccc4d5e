//! The entry point of a submitted file. It differs from [`crate::run`] where a judge needs it to.

use crate::problem::{Answer, Problem};
use crate::reader::Reader;
use crate::streams::{find_input, report, write_output};

/// Answers `problem`, or reports why not and exits with 1.
pub fn run<T>(problem: &Problem<T, impl Answer>) {
    if let Err(error) = answer(problem) {
        report(problem.name, &error);
        std::process::exit(1);
    }
}

/// Surplus input only draws a warning: a sloppy jury file must not cost a verdict.
fn answer<T>(problem: &Problem<T, impl Answer>) -> Result<(), String> {
    let decode = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (text, files) = find_input(std::io::stdin(), problem.files, decode)?;
    let origin = files.map_or(String::new(), |(input, _)| format!("{input}: "));
    let mut reader = Reader::new(&text);
    match (problem.parse)(&mut reader).and_then(problem.solve) {
        Ok(answer) => write_output(&answer.into_text(), files)?,
        Err(error) => return Err(origin + &error),
    }
    if let Err(surplus) = reader.finish() {
        report(problem.name, &format!("warning: {origin}{surplus}"));
    }
    Ok(())
}
