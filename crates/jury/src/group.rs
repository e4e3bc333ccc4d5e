//! Starts a program in a group that dies as one when it is dropped, children included.

pub use platform::spawn;

#[cfg(unix)]
mod platform {
    use rustix::process::{kill_process_group, Pid, Signal};
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    pub struct Group(Pid);

    #[allow(unsafe_code)]
    pub fn spawn(command: &mut Command, measure_memory: bool) -> io::Result<(Child, Group)> {
        if measure_memory {
            // A hook forces a real fork. After the quicker vfork, Linux reports the jury's own
            // peak memory as the child's.
            // SAFETY: the hook does nothing.
            unsafe { command.pre_exec(|| Ok(())) };
        }
        let child = command.process_group(0).spawn()?;
        let group = Group(Pid::from_child(&child));
        Ok((child, group))
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // This fails when all have exited already.
            let _ = kill_process_group(self.0, Signal::KILL);
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};
    use win32job::{ExtendedLimitInfo, Job};

    pub fn spawn(command: &mut Command, _measure_memory: bool) -> io::Result<(Child, Job)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            // A program that has exited already cannot join, and need not.
            if child.try_wait()?.is_none() {
                child.kill()?;
                return Err(error.into());
            }
        }
        Ok((child, job))
    }
}
