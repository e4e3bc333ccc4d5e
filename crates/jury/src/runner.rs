//! Runs a program on one input, within limits.

use crate::text::{read_file, read_some, shown_path, MAX_BYTES, MAX_MIB};
use crate::{command, group, Rejection, Task, Verdict};
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::{tempdir, tempfile};
use wait4::{ResUse, Wait4};

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const WATCH_PERIOD: Duration = Duration::from_millis(10);
const STDERR_BYTES_KEPT: u64 = 1000;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes the current run kill its program and fail. Ctrl-C does not reach the program by itself.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub struct Runner {
    /// The program and its arguments; never empty.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
    pub memory_limit_mb: Option<u64>,
    /// Use `input.txt` and `output.txt` in a scratch folder instead of stdin and stdout.
    pub files: bool,
    /// This slows the start a little, which a benchmark would notice.
    pub measure_memory: bool,
}

pub struct Run {
    pub time: Duration,
    pub peak_mb: Option<f64>,
    pub output: Vec<u8>,
    pub stderr_end: Vec<u8>,
    pub rejection: Option<Rejection>,
}

impl Runner {
    /// Uses stdin and stdout, and measures memory without limiting it.
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> Runner {
        Runner { command, time_limit, memory_limit_mb: None, files: false, measure_memory: true }
    }

    /// Runs the program, and checks its answer if it ends well.
    pub fn judge(&self, task: &dyn Task) -> Result<Run> {
        let mut run = self.run(&task.to_string())?;
        run.rejection = run.rejection.or_else(|| task.check_output(&run.output).err());
        Ok(run)
    }

    /// The streams are files, not pipes, so that nothing the program does can block the jury.
    pub fn run(&self, input: &str) -> Result<Run> {
        let folder = tempdir().context("cannot make a scratch folder")?;
        let answer_path = folder.path().join(OUTPUT_FILE);
        let (mut stdout, mut stderr) = (tempfile()?, tempfile()?);
        let mut command = self.prepare(folder.path(), input)?;
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let flooded = || {
            let written = [stdout.metadata(), stderr.metadata(), answer_path.metadata()];
            written.into_iter().flatten().any(|file| file.len() > MAX_BYTES)
        };
        let (usage, time) = self.supervise(&mut command, flooded)?;
        let peak = usage.rusage.maxrss;
        let peak_mb = (self.measure_memory && peak > 0).then(|| peak as f64 / f64::from(1 << 20));

        let wrote_file = self.files && answer_path.is_file();
        let exceeded = self.memory_limit_mb.filter(|&limit| peak_mb > Some(limit as f64));
        let rejection = if let Some(limit) = exceeded {
            Some(Verdict::MemoryLimit.because(format!("It used over {limit} MB.")))
        } else if flooded() {
            Some(Verdict::Malformed.because(format!("It wrote over {MAX_MIB} MiB.")))
        } else if time > self.time_limit {
            Some(Verdict::TimeLimit.because(format!("It ran for over {:?}.", self.time_limit)))
        } else if !usage.status.success() {
            Some(Verdict::RuntimeError.because(format!("It ended with {}.", usage.status)))
        } else if self.files && !wrote_file {
            Some(Verdict::Malformed.because(format!("It did not write {OUTPUT_FILE}.")))
        } else {
            None
        };

        stdout.rewind()?;
        stderr.seek(SeekFrom::Start(stderr.metadata()?.len().saturating_sub(STDERR_BYTES_KEPT)))?;
        let output = if wrote_file { read_file(&answer_path)? } else { read_some(stdout)? };
        Ok(Run { time, peak_mb, output, stderr_end: read_some(stderr)?, rejection })
    }

    fn prepare(&self, folder: &Path, input: &str) -> Result<Command> {
        let (program, arguments) = (&self.command[0], &self.command[1..]);
        if !self.files {
            let mut stdin: File = tempfile()?;
            stdin.write_all(input.as_bytes())?;
            stdin.rewind()?;
            let mut command = Command::new(program);
            command.args(arguments).stdin(stdin);
            return Ok(command);
        }
        fs::write(folder.join(INPUT_FILE), input)?;
        let mut command = command::for_scratch_folder(&self.command, &[INPUT_FILE, OUTPUT_FILE]);
        command.current_dir(folder).stdin(Stdio::null());
        Ok(command)
    }

    /// Waits for the program while a watchdog holds its group. The time-out crates reap the child
    /// themselves, which would lose its peak memory.
    fn supervise(
        &self,
        command: &mut Command,
        flooded: impl Fn() -> bool + Send,
    ) -> Result<(ResUse, Duration)> {
        let start = Instant::now();
        let (mut child, group) = group::spawn(command, self.measure_memory).with_context(|| {
            format!("cannot start \"{}\"", shown_path(self.command[0].as_ref()))
        })?;
        let interrupted = || INTERRUPTED.load(Ordering::Relaxed);
        let (usage, time) = thread::scope(|scope| {
            let (_waiting, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(WATCH_PERIOD) == Err(RecvTimeoutError::Timeout) {
                    if start.elapsed() > self.time_limit || flooded() || interrupted() {
                        break;
                    }
                }
                drop(group);
            });
            (child.wait4(), start.elapsed())
        });
        ensure!(!interrupted(), "interrupted");
        Ok((usage?, time))
    }
}
