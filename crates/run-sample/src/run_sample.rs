//! `run-sample FOLDER PROGRAM IN OUT` runs PROGRAM in FOLDER on one sample.
//!
//! Exit 0: the output matches. Exit 1: it differs, and FOLDER holds `input`, `stdout`, and the two
//! sides of the diff, `expected` and `actual`. Exit 2: there is no output, and stdout says why.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A loop that prints would fill the disk before its time is up.
const MAX_OUTPUT_MIB: u64 = 64;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The text of a file, however a person saved it.
fn read_saved(path: &Path) -> Result<String> {
    let name = path.display();
    let bytes = fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    #[cfg(feature = "workspace")]
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    #[cfg(not(feature = "workspace"))]
    let text = String::from_utf8_lossy(&bytes);
    if text.contains(&['\0', '\u{fffd}'][..]) {
        return Err(format!("{name} is not UTF-8 text; save it as UTF-8").into());
    }
    let before_ctrl_z = text.trim_end().strip_suffix('\x1a').unwrap_or(&text);
    Ok(before_ctrl_z.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_string())
}

/// Drops what the diff ignores: line-end style and trailing white space.
fn normalize(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = text.lines().map(|line| line.trim_end_matches([' ', '\t'])).collect();
    lines.join("\n").trim_end_matches('\n').to_string() + "\n"
}

fn output_of(program: &Path, folder: &Path) -> Result<String> {
    let [stdout, stderr] = ["stdout", "stderr"].map(|name| folder.join(name));
    let mut child = Command::new(program)
        .current_dir(folder)
        .stdin(File::open(folder.join("input"))?)
        .stdout(File::create(&stdout)?)
        .stderr(File::create(&stderr)?)
        .spawn()?;
    let start = Instant::now();
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        }
        let written = stdout.metadata()?.len() + stderr.metadata()?.len();
        if start.elapsed() > TIME_LIMIT || written > MAX_OUTPUT_MIB << 20 {
            child.kill()?;
            child.wait()?;
            let seconds = start.elapsed().as_secs();
            return Err(format!("stopped after {seconds} s and {written} bytes of output").into());
        }
        thread::sleep(Duration::from_millis(1));
    };
    let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    match status.code() {
        Some(0) => Ok(read(stdout)?),
        Some(code) => Err(format!("exit status {code}\n{}", read(stderr)?.trim()).into()),
        None => Err(format!("{status}\n{}", read(stderr)?.trim()).into()),
    }
}

fn output_matches(arguments: &[PathBuf]) -> Result<bool> {
    let (folder, program, input, expected) = match arguments {
        [folder, program, input, expected] => (folder, program, input, expected),
        _ => return Err("usage: run-sample FOLDER PROGRAM IN OUT".into()),
    };
    fs::write(folder.join("input"), read_saved(input)?)?;
    // An answer pasted from a web page may bring no-break spaces and a blank first line.
    let expected = normalize(&read_saved(expected)?.replace('\u{a0}', " "));
    let actual = normalize(&output_of(program, folder)?);
    fs::write(folder.join("expected"), &expected)?;
    fs::write(folder.join("actual"), &actual)?;
    Ok(actual == expected || actual == expected.trim_start_matches('\n'))
}

fn main() {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    process::exit(match output_matches(&arguments) {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(error) => {
            println!("{}", error.to_string().trim_end());
            2
        }
    })
}
