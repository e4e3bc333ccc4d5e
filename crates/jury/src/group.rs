//! Starts a program in a group that dies as one when it is dropped, children included.

pub use platform::{spawn, Group};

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
            // Linux starts the child's peak at the jury's own: after a vfork the most that it ever
            // held, after a fork what it holds now. So give back what an earlier, long output left
            // on the heap, and force a real fork with a hook.
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            // SAFETY: this only releases memory that is already free.
            unsafe {
                libc::malloc_trim(0)
            };
            // SAFETY: the hook does nothing.
            unsafe { command.pre_exec(|| Ok(())) };
        }
        let child = command.process_group(0).spawn()?;
        let group = Group(Pid::from_child(&child));
        Ok((child, group))
    }

    impl Group {
        /// Those of the running processes that are in the group.
        #[allow(unsafe_code)]
        pub fn members(&self, running: impl Iterator<Item = u32>) -> Vec<u32> {
            // SAFETY: this only reads a number. rustix's own panics on a kernel thread's group, 0.
            running
                .filter(|&id| unsafe { libc::getpgid(id as i32) } == self.0.as_raw_pid())
                .collect()
        }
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

    pub struct Group(Job);

    pub fn spawn(command: &mut Command, _measure_memory: bool) -> io::Result<(Child, Group)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            // A program that has exited already cannot join, and need not.
            if child.try_wait()?.is_none() {
                child.kill()?;
                return Err(error.into());
            }
        }
        Ok((child, Group(job)))
    }

    impl Group {
        /// Those of the running processes that are in the group.
        pub fn members(&self, running: impl Iterator<Item = u32>) -> Vec<u32> {
            let in_job = self.0.query_process_id_list().unwrap_or_default();
            running.filter(|&id| in_job.contains(&(id as usize))).collect()
        }
    }
}
