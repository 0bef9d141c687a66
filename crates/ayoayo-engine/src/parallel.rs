//! Sharing work among threads.
//!
//! The calling thread always takes part, so work for one thread spawns nothing. That is how it runs
//! as WebAssembly, which has no threads.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

/// Runs `work` on each of so many threads, and returns the results in order of thread number.
///
/// `work` is given that number, which is 0 for the calling thread. If the system will not start
/// all the threads, there are fewer results.
pub(crate) fn on_each_thread<T: Send>(
    threads: NonZeroUsize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    if cfg!(target_family = "wasm") || threads.get() == 1 {
        return vec![work(0)];
    }
    let work = &work;
    thread::scope(|scope| {
        let mut spawned = Vec::new();
        for number in 1..threads.get() {
            let Ok(handle) = thread::Builder::new().spawn_scoped(scope, move || work(number))
            else {
                break;
            };
            spawned.push(handle);
        }
        let mut results = vec![work(0)];
        for handle in spawned {
            match handle.join() {
                Ok(result) => results.push(result),
                Err(payload) => panic::resume_unwind(payload),
            }
        }
        results
    })
}

/// Runs `work` on each task. Threads take the tasks in order, and take no more once one has failed.
///
/// Each thread has a state of its own, which `work` may change. The states are returned when all
/// threads have ended, so whatever the tasks wrote is visible to the caller.
pub(crate) fn run_tasks<Task, State: Default + Send, Error: Send>(
    threads: NonZeroUsize,
    tasks: impl Iterator<Item = Task> + Send,
    work: impl Fn(&mut State, Task) -> Result<(), Error> + Sync,
) -> Result<Vec<State>, Error> {
    let (_, most_tasks) = tasks.size_hint();
    let useful_threads = most_tasks.and_then(NonZeroUsize::new).unwrap_or(threads);
    let queue = TaskQueue { remaining: Mutex::new(Some(tasks)) };
    let results = on_each_thread(threads.min(useful_threads), |_| {
        let mut state = State::default();
        while let Some(task) = queue.pop() {
            if let Err(error) = work(&mut state, task) {
                queue.cancel();
                return Err(error);
            }
        }
        Ok(state)
    });
    results.into_iter().collect()
}

struct TaskQueue<Tasks> {
    /// `None` once they are cancelled.
    remaining: Mutex<Option<Tasks>>,
}

impl<Tasks: Iterator> TaskQueue<Tasks> {
    fn pop(&self) -> Option<Tasks::Item> {
        self.lock().as_mut()?.next()
    }

    fn cancel(&self) {
        *self.lock() = None;
    }

    /// A poisoned lock can be ignored, since [`on_each_thread`] passes on the panic that caused it.
    fn lock(&self) -> MutexGuard<'_, Option<Tasks>> {
        self.remaining.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use super::*;

    const THREE: NonZeroUsize = NonZeroUsize::new(3).unwrap();

    #[test]
    fn results_come_in_order_of_thread_number() {
        assert_eq!(on_each_thread(THREE, |number| number), [0, 1, 2]);
    }

    #[test]
    fn each_task_is_run_once() {
        let done_by_thread = run_tasks(THREE, 0..1000, |done: &mut Vec<u32>, task| {
            done.push(task);
            Ok::<(), ()>(())
        });
        let mut done = done_by_thread.unwrap().concat();
        done.sort_unstable();
        assert_eq!(done, Vec::from_iter(0..1000));
    }

    #[test]
    fn a_failure_is_returned_and_ends_the_work() {
        let started = AtomicU32::new(0);
        let result = run_tasks(NonZeroUsize::MIN, 0..1000, |(), task| {
            started.fetch_add(1, Relaxed);
            if task == 4 { Err("no good") } else { Ok(()) }
        });
        assert_eq!(result, Err("no good"));
        assert_eq!(started.into_inner(), 5);
    }
}
