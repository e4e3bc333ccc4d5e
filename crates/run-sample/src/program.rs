//! Running a solution once, within limits.

use run_sample::{folder::Folder, text::both_ends};
use std::fs::{self, File};
use std::time::{Duration, Instant};
use std::{error::Error, fmt, io, path::Path, process::Command, thread};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A loop that prints would fill the disk before its time is up.
const MAX_OUTPUT_MIB: u64 = 64;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Program<'a> {
    pub path: &'a Path,
    pub scratch: &'a Path,
    pub problem: Option<&'a str>,
}

pub struct Output {
    pub stdout: String,
    pub file: Option<String>,
}

/// A run that went past a limit.
#[derive(Debug)]
pub struct Stopped {
    seconds: u64,
    bytes: u64,
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "stopped after {} s and {} bytes of output", self.seconds, self.bytes)
    }
}

impl Error for Stopped {}

impl Program<'_> {
    /// Runs it in a folder that is empty but for the input files, if they are to hold a text.
    pub fn run(&self, on_stdin: &str, in_files: Option<&str>) -> Result<Output> {
        let [work, stdin, stdout, stderr] =
            ["run-sample.work", "stdin", "stdout", "stderr"].map(|name| self.scratch.join(name));
        if work.exists() {
            fs::remove_dir_all(&work)?;
        }
        fs::create_dir(&work)?;
        let folder = Folder { path: &work, problem: self.problem };
        in_files.map_or(Ok(()), |input| folder.put_input(input))?;
        fs::write(&stdin, on_stdin)?;
        let mut child = Command::new(self.path)
            .current_dir(&work)
            .stdin(File::open(stdin)?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?)
            .spawn()?;
        let start = Instant::now();
        let status = loop {
            if let Some(status) = child.try_wait()? {
                break status;
            }
            let to_files: u64 = folder.outputs().iter().map(|(_, size)| size).sum();
            let bytes = stdout.metadata()?.len() + stderr.metadata()?.len() + to_files;
            if start.elapsed() > TIME_LIMIT || bytes > MAX_OUTPUT_MIB << 20 {
                child.kill()?;
                child.wait()?;
                return Err(Stopped { seconds: start.elapsed().as_secs(), bytes }.into());
            }
            thread::sleep(Duration::from_millis(1));
        };
        if !status.success() {
            let end = status.code().map_or(status.to_string(), |n| format!("exit status {n}"));
            return Err(format!("{end}\n{}", both_ends(read(stderr)?.trim()).join("\n")).into());
        }
        Ok(Output { stdout: read(stdout)?, file: folder.answer().map(read).transpose()? })
    }
}

fn read(path: impl AsRef<Path>) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
}
