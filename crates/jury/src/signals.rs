//! The keyboard's signals reach the jury, but not the program, which is in a group of its own.

use signal_hook::{consts, flag};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static RESUMED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Makes the current run kill its program and fail.
/// Kept for programs written against earlier releases.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Whether the jury was suspended and resumed since the last call.
pub fn take_resumed() -> bool {
    RESUMED.swap(false, Ordering::Relaxed)
}

/// From now on, a signal to end the jury interrupts its run instead, so that it can clean up.
#[allow(unsafe_code)]
pub fn watch_signals() -> io::Result<()> {
    let mut endings = consts::TERM_SIGNALS.to_vec();
    #[cfg(windows)]
    endings.push(consts::SIGBREAK);
    #[cfg(unix)]
    {
        flag::register(consts::SIGCONT, RESUMED.clone())?;
        // Under nohup, a hang-up is ignored already and must stay so.
        // SAFETY: this installs no handler.
        if unsafe { libc::signal(consts::SIGHUP, libc::SIG_IGN) } != libc::SIG_IGN {
            endings.push(consts::SIGHUP);
        }
    }
    endings.into_iter().try_for_each(|signal| flag::register(signal, INTERRUPTED.clone()).map(drop))
}
