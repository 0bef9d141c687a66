//! Sharing work among threads. One thread needs no spawning, so it all runs as WebAssembly too.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

/// Runs `work` on this thread as number 0, and on as many more as the system will start.
pub(crate) fn on_each<T: Send>(threads: NonZeroUsize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if cfg!(target_family = "wasm") || threads.get() == 1 {
        return vec![work(0)];
    }
    std::thread::scope(|scope| {
        let work = &work;
        let spawn = |number| std::thread::Builder::new().spawn_scoped(scope, move || work(number));
        let helpers: Vec<_> = (1..threads.get()).map_while(|number| spawn(number).ok()).collect();
        let own = work(0);
        let joined = helpers.into_iter().map(|helper| helper.join());
        let others = joined.map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        [own].into_iter().chain(others).collect()
    })
}

/// Deals out tasks in order until they run out or one fails. Returns each thread's own state.
pub(crate) fn share<T, S: Default + Send, E: Send>(
    threads: NonZeroUsize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut S, T) -> Result<(), E> + Sync,
) -> Result<Vec<S>, E> {
    let useful = tasks.size_hint().1.and_then(NonZeroUsize::new).unwrap_or(threads);
    let tasks = Mutex::new(Some(tasks));
    let queue = || tasks.lock().unwrap_or_else(PoisonError::into_inner);
    let results = on_each(threads.min(useful), |_| {
        let mut state = S::default();
        let result = std::iter::from_fn(|| queue().as_mut()?.next())
            .try_for_each(|task| work(&mut state, task));
        *queue() = None;
        result.map(|()| state)
    });
    results.into_iter().collect()
}
