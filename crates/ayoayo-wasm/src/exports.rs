//! The module's whole interface: the page writes a question into a buffer, and reads the answer there.

use std::cell::RefCell;

use crate::Oracle;

#[link(wasm_import_module = "page")]
// SAFETY: the page's loader supplies this function, which takes nothing and cannot fail.
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ORACLE: RefCell<Oracle> = RefCell::new(Oracle::new(|| milliseconds()));
}

/// Makes the buffer this long, and says where it is.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn ayo_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the question in the buffer with its answer, and says how long that is.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn ayo_ask() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = ORACLE.with_borrow_mut(|oracle| oracle.ask(buffer)).into_bytes();
        buffer.len()
    })
}
