//! Lets the solver map its tables' files into memory.
//!
//! Reading a mapped file that another program has cut short raises SIGBUS. A handler turns that
//! crash into an ordinary error.

use ayoayo_engine::solver::Solver;

/// Installs the handler, and maps the tables if that worked.
#[cfg(unix)]
pub fn map_tables(solver: &mut Solver) {
    let handler: extern "C" fn(libc::c_int) = exit_on_bus_error;
    // SAFETY: the handler has the type that `signal` expects.
    let previous = unsafe { libc::signal(libc::SIGBUS, handler as libc::sighandler_t) };
    if previous == libc::SIG_ERR {
        return;
    }
    // SAFETY: if a file is cut short, the handler ends the process before anything reads on.
    unsafe { solver.map_tables() };
}

#[cfg(unix)]
extern "C" fn exit_on_bus_error(_signal: libc::c_int) {
    const MESSAGE: &str = "error: a table's file was cut short while it was being read; \
                           building the tables again replaces it\n";
    // SAFETY: both calls are async-signal-safe, and `write` is given the message's true length.
    unsafe {
        libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
        libc::_exit(1);
    }
}

/// Elsewhere the solver maps nothing.
#[cfg(not(unix))]
pub fn map_tables(_solver: &mut Solver) {}
