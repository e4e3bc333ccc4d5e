//! Runs a program on one input, within limits.

use crate::memory::Meter;
use crate::text::{read_file, read_some, shown_path, MAX_BYTES, MAX_MIB};
use crate::{anchor, command, group, signals, Rejection, Task, Verdict};
use anyhow::{ensure, Context, Result};
use run_sample::{folder::Folder, text::both_ends};
use std::ffi::OsString;
use std::io::{Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};
use tempfile::{tempdir, tempfile};
use wait4::Wait4;

const WATCH_PERIOD: Duration = Duration::from_millis(10);
const STDERR_BYTES_KEPT: u64 = 1000;

#[derive(Clone)]
pub struct Runner {
    /// The program and its arguments; never empty.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
    pub memory_limit_mb: Option<u64>,
    /// Use a judge's files in a scratch folder instead of stdin and stdout.
    pub files: bool,
    /// This slows the start a little, which a benchmark would notice.
    pub measure_memory: bool,
}

pub struct Run {
    pub time: Duration,
    pub peak_mb: Option<f64>,
    pub output: Vec<u8>,
    /// Kept for programs written against earlier releases.
    pub stderr_end: Vec<u8>,
    pub rejection: Option<Rejection>,
}

/// A run, with what only the jury's own reports need.
pub(crate) struct Trial {
    pub run: Run,
    pub stderr_lines: Vec<String>,
    /// It ended well, and wrote something where the answer belongs.
    pub answered: bool,
}

impl Run {
    /// `None` if it is accepted.
    pub fn verdict(&self) -> Option<Verdict> {
        self.rejection.as_ref().map(|rejection| rejection.verdict)
    }
}

impl Runner {
    /// Uses stdin and stdout, and measures memory without limiting it.
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> Runner {
        Runner { command, time_limit, memory_limit_mb: None, files: false, measure_memory: true }
    }

    /// Runs the program, and checks its answer if it ends well.
    /// Kept for programs written against earlier releases.
    pub fn judge(&self, task: &dyn Task) -> Result<Run> {
        Ok(self.judge_as(None, task, self.files)?.run)
    }

    pub fn run(&self, input: &str) -> Result<Run> {
        Ok(self.run_as(None, input, self.files)?.run)
    }

    /// With `files`, the name of a `problem` lets the program use PROBLEM.in and PROBLEM.out too.
    /// `in_scratch` keeps it out of the working folder, and `files` needs that.
    pub(crate) fn judge_as(
        &self,
        problem: Option<&str>,
        task: &dyn Task,
        in_scratch: bool,
    ) -> Result<Trial> {
        let mut trial = loop {
            let trial = self.run_as(problem, &task.to_string(), in_scratch)?;
            // The clock goes on while the jury is suspended, so such a time-out proves nothing.
            if !signals::take_resumed() || trial.run.time <= self.time_limit {
                break trial;
            }
        };
        let Run { rejection, output, .. } = &mut trial.run;
        *rejection = rejection.take().or_else(|| task.check_output(output).err());
        Ok(trial)
    }

    /// The streams are files, not pipes, so that nothing the program does can block the jury.
    fn run_as(&self, problem: Option<&str>, input: &str, in_scratch: bool) -> Result<Trial> {
        let scratch =
            in_scratch.then(tempdir).transpose().context("cannot make a scratch folder")?;
        let folder = scratch.as_ref().map(|scratch| Folder { path: scratch.path(), problem });
        let scratch_file = || tempfile().context("cannot make a scratch file");
        let (mut stdout, mut stderr) = (scratch_file()?, scratch_file()?);
        let mut command = self.prepare(folder.as_ref(), input)?;
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let flooded = || {
            let files = folder.iter().flat_map(Folder::outputs).map(|(_, size)| size);
            let streams = [&stdout, &stderr].into_iter().flat_map(|stream| stream.metadata());
            files.chain(streams.map(|file| file.len())).any(|size| size > MAX_BYTES)
        };
        let (status, time, peak_mb) = self.supervise(&mut command, flooded)?;

        let answer_file = folder.as_ref().filter(|_| self.files).and_then(Folder::answer);
        let rejection = if let Some(limit) = self.limit_exceeded_by(peak_mb) {
            Some(Verdict::MemoryLimit.because(format!("It used over {limit} MB.")))
        } else if flooded() {
            Some(Verdict::Malformed.because(format!("It wrote over {MAX_MIB} MiB.")))
        } else if time > self.time_limit {
            Some(Verdict::TimeLimit.because(format!("It ran for over {:?}.", self.time_limit)))
        } else if !status.success() {
            Some(Verdict::RuntimeError.because(format!("It ended with {status}.")))
        } else if self.files && answer_file.is_none() {
            Some(Verdict::Malformed.because("It did not write output.txt."))
        } else {
            None
        };

        stdout.rewind()?;
        stderr.rewind()?;
        let stderr_lines = both_ends(&String::from_utf8_lossy(&read_some(&stderr)?));
        stderr.seek(SeekFrom::Start(stderr.metadata()?.len().saturating_sub(STDERR_BYTES_KEPT)))?;
        let output = match answer_file {
            Some(path) => read_file(&path)?,
            None => read_some(stdout)?,
        };
        let peak_mb = Some(peak_mb).filter(|&peak| peak > 0.0);
        let answered = rejection.is_none() && !output.trim_ascii().is_empty();
        let run = Run { time, peak_mb, output, stderr_end: read_some(stderr)?, rejection };
        Ok(Trial { run, stderr_lines, answered })
    }

    fn limit_exceeded_by(&self, mb: f64) -> Option<u64> {
        self.memory_limit_mb.filter(|&limit| mb > limit as f64)
    }

    fn cannot_start(&self) -> String {
        format!("cannot start \"{}\"", shown_path(self.command[0].as_ref()))
    }

    fn prepare(&self, folder: Option<&Folder>, input: &str) -> Result<Command> {
        let program =
            command::find_program(&self.command[0]).with_context(|| self.cannot_start())?;
        let mut command = Command::new(program);
        if self.memory_limit_mb.is_some() {
            // No judge sets this, and printing a backtrace can take more memory than the limit.
            command.env_remove("RUST_BACKTRACE");
        }
        if let Some(folder) = folder {
            command.args(anchor::arguments(&self.command, &folder.file_names()));
            // `java Main` names its file without saying so.
            let classes = env::var_os("CLASSPATH").unwrap_or(env::current_dir()?.into());
            command.current_dir(folder.path).env("CLASSPATH", classes);
        } else {
            command.args(&self.command[1..]);
        }
        if let Some(folder) = folder.filter(|_| self.files) {
            folder.put_input(input)?;
            command.stdin(Stdio::null());
        } else {
            let mut stdin = tempfile()?;
            stdin.write_all(input.as_bytes())?;
            stdin.rewind()?;
            command.stdin(stdin);
        }
        Ok(command)
    }

    /// Waits for the program while a watchdog holds its group. The time-out crates reap the child
    /// themselves, which would lose its peak memory. That is given in MB, and 0 if it is unknown.
    fn supervise(
        &self,
        command: &mut Command,
        flooded: impl Fn() -> bool + Send,
    ) -> Result<(ExitStatus, Duration, f64)> {
        let start = Instant::now();
        let (mut child, group) = group::spawn(command, self.measure_memory)
            .map_err(|error| command::explain(error, command.get_program()))
            .with_context(|| self.cannot_start())?;
        let (usage, time, watched_mb) = thread::scope(|scope| {
            let (waiting, ended) = mpsc::channel::<()>();
            let watchdog = scope.spawn(move || {
                let mut meter = Meter::default();
                while ended.recv_timeout(WATCH_PERIOD) == Err(RecvTimeoutError::Timeout) {
                    if self.measure_memory && self.memory_limit_mb.is_some() {
                        meter.sample(&group);
                    }
                    let is_too_big = self.limit_exceeded_by(in_mb(meter.peak)).is_some();
                    let is_too_slow = start.elapsed() > self.time_limit;
                    if is_too_big || is_too_slow || flooded() || signals::interrupted() {
                        break;
                    }
                }
                drop(group);
                in_mb(meter.peak)
            });
            let (usage, time) = (child.wait4(), start.elapsed());
            drop(waiting);
            (usage, time, watchdog.join().expect("the watchdog does not panic"))
        });
        ensure!(!signals::interrupted(), "interrupted");
        let usage = usage?;
        let own_mb = if self.measure_memory { in_mb(usage.rusage.maxrss) } else { 0.0 };
        Ok((usage.status, time, own_mb.max(watched_mb)))
    }
}

fn in_mb(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
