//! Running a solution once, within limits.

use run_sample::folder::Folder;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::time::{Duration, Instant};
use std::{path::Path, process::Command, thread};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A loop that prints would fill the disk before its time is up.
const MAX_OUTPUT_MIB: u64 = 64;

pub struct Program<'a> {
    pub path: &'a Path,
    pub scratch: &'a Path,
    pub problem: Option<&'a str>,
}

pub struct Run {
    /// Why it gave no answer, such as a crash.
    pub failure: Option<String>,
    /// It went past a limit.
    pub was_stopped: bool,
    pub has_read_stdin: bool,
    pub stdout: String,
    pub stderr: String,
    pub file: Option<String>,
}

impl Program<'_> {
    /// Runs it in a folder that is empty but for the input files, if they are to hold a text.
    pub fn run(&self, on_stdin: &str, in_files: Option<&str>) -> io::Result<Run> {
        let [work, stdin, stdout, stderr] =
            ["run-sample.work", "stdin", "stdout", "stderr"].map(|name| self.scratch.join(name));
        if work.exists() {
            fs::remove_dir_all(&work)?;
        }
        fs::create_dir(&work)?;
        let folder = Folder { path: &work, problem: self.problem };
        in_files.map_or(Ok(()), |input| folder.put_input(input))?;
        fs::write(&stdin, on_stdin)?;
        // The program shares this handle's position.
        let mut stdin = File::open(stdin)?;
        let mut child = Command::new(self.path)
            .current_dir(&work)
            .stdin(stdin.try_clone()?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?)
            .spawn()?;
        let start = Instant::now();
        let (failure, was_stopped) = loop {
            if let Some(status) = child.try_wait()? {
                let end = status.code().map_or(status.to_string(), |n| format!("exit status {n}"));
                break ((!status.success()).then(|| end), false);
            }
            let to_files: u64 = folder.outputs().iter().map(|(_, size)| size).sum();
            let bytes = stdout.metadata()?.len() + stderr.metadata()?.len() + to_files;
            if start.elapsed() > TIME_LIMIT || bytes > MAX_OUTPUT_MIB << 20 {
                child.kill()?;
                child.wait()?;
                let seconds = start.elapsed().as_secs();
                break (
                    Some(format!("stopped after {seconds} s and {bytes} bytes of output")),
                    true,
                );
            }
            thread::sleep(Duration::from_millis(1));
        };
        Ok(Run {
            failure,
            was_stopped,
            has_read_stdin: stdin.stream_position()? > 0,
            stdout: read(stdout)?,
            stderr: read(stderr)?,
            file: folder.answer().map(read).transpose()?,
        })
    }
}

fn read(path: impl AsRef<Path>) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
}
