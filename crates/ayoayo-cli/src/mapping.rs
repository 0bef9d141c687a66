//! Lets a command that soon ends map its tables' files into memory.
//!
//! Reading a mapped file that another program has cut short raises SIGBUS. A handler turns that
//! crash into an ordinary error.

use ayoayo_engine::Engine;
use ayoayo_engine::solver::Solver;

pub fn map_for_solver(solver: &mut Solver) {
    if install_handler() {
        // SAFETY: if a file is cut short, the handler ends the process before anything reads on.
        unsafe { solver.map_tables() };
    }
}

pub fn map_for_engine(engine: &mut Engine) {
    if install_handler() {
        // SAFETY: if a file is cut short, the handler ends the process before anything reads on.
        unsafe { engine.map_tables() };
    }
}

/// Says whether that worked.
#[cfg(unix)]
fn install_handler() -> bool {
    let handler: extern "C" fn(libc::c_int) = exit_on_bus_error;
    // SAFETY: the handler has the type that `signal` expects.
    let previous = unsafe { libc::signal(libc::SIGBUS, handler as libc::sighandler_t) };
    previous != libc::SIG_ERR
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

/// Elsewhere nothing is mapped.
#[cfg(not(unix))]
fn install_handler() -> bool {
    false
}
