//! Runs a program on one input, within limits.

use crate::folder::Folder;
use crate::memory::Meter;
use crate::text::{read_file, read_some, shown_path, MAX_BYTES, MAX_MIB};
use crate::{command, group, signals, Rejection, Task, Verdict};
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::io::{Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};
use tempfile::tempfile;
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
    pub stderr_end: Vec<u8>,
    pub rejection: Option<Rejection>,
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
    pub fn judge(&self, task: &dyn Task) -> Result<Run> {
        self.judge_as(None, task)
    }

    pub fn run(&self, input: &str) -> Result<Run> {
        self.run_as(None, input)
    }

    /// With `files`, the name of a `problem` lets the program use PROBLEM.in and PROBLEM.out too.
    pub(crate) fn judge_as(&self, problem: Option<&str>, task: &dyn Task) -> Result<Run> {
        let mut run = loop {
            let run = self.run_as(problem, &task.to_string())?;
            // The clock goes on while the jury is suspended, so such a time-out proves nothing.
            if !signals::take_resumed() || run.time <= self.time_limit {
                break run;
            }
        };
        run.rejection = run.rejection.or_else(|| task.check_output(&run.output).err());
        Ok(run)
    }

    /// The streams are files, not pipes, so that nothing the program does can block the jury.
    fn run_as(&self, problem: Option<&str>, input: &str) -> Result<Run> {
        let folder = self.files.then(|| Folder::new(problem, input)).transpose()?;
        let scratch_file = || tempfile().context("cannot make a scratch file");
        let (mut stdout, mut stderr) = (scratch_file()?, scratch_file()?);
        let mut command = self.prepare(folder.as_ref(), input)?;
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let flooded = || {
            let files = folder.iter().flat_map(Folder::outputs).map(|path| path.metadata());
            let mut written = files.chain([stdout.metadata(), stderr.metadata()]).flatten();
            written.any(|file| file.len() > MAX_BYTES)
        };
        let (status, time, peak_mb) = self.supervise(&mut command, flooded)?;

        let answer_file = folder.as_ref().and_then(Folder::answer);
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
        stderr.seek(SeekFrom::Start(stderr.metadata()?.len().saturating_sub(STDERR_BYTES_KEPT)))?;
        let output = match answer_file {
            Some(path) => read_file(&path)?,
            None => read_some(stdout)?,
        };
        let peak_mb = Some(peak_mb).filter(|&peak| peak > 0.0);
        Ok(Run { time, peak_mb, output, stderr_end: read_some(stderr)?, rejection })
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
        if let Some(folder) = folder {
            command.args(command::anchored_arguments(&self.command, &folder.file_names()));
            command.current_dir(folder.path()).stdin(Stdio::null());
            // `java Main` names its file without saying so.
            command
                .env("CLASSPATH", env::var_os("CLASSPATH").unwrap_or(env::current_dir()?.into()));
        } else {
            let mut stdin = tempfile()?;
            stdin.write_all(input.as_bytes())?;
            stdin.rewind()?;
            command.args(&self.command[1..]).stdin(stdin);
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
