//! Lets the solver map its tables' files, by making their one danger an ordinary error.

use ayoayo_engine::solver::Solver;

/// Maps the tables, once a file that is cut short would end the command with a message.
#[cfg(unix)]
pub fn map_tables(solver: &mut Solver) {
    extern "C" fn complain_and_exit(_signal: libc::c_int) {
        const MESSAGE: &str = "error: a table's file was cut short while it was being read; \
                               building the tables again replaces it\n";
        // SAFETY: a signal handler may call both, and the message is as long as is said.
        unsafe {
            libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
            libc::_exit(1);
        }
    }
    let handler: extern "C" fn(libc::c_int) = complain_and_exit;
    // SAFETY: the handler has the type that `signal` expects.
    let previous = unsafe { libc::signal(libc::SIGBUS, handler as libc::sighandler_t) };
    if previous != libc::SIG_ERR {
        // SAFETY: the handler ends the process.
        unsafe { solver.map_tables() };
    }
}

/// Elsewhere the solver maps nothing.
#[cfg(not(unix))]
pub fn map_tables(_solver: &mut Solver) {}
