//! Thousands of relays at a time.
//!
//! Relays differ widely in length, so lanes that waited for their neighbours would mostly be idle.
//! Instead every relay waits in a queue. A pass gives each a few laps, then packs those that go on
//! back into the queue and those that have stopped into another.

use super::flight::Flight;
use super::group::{self, Group};
use super::lanes::{Isa, Lanes};
use crate::fast::Batch;
use crate::fast::batch::{COLUMN_BITS, Parents};
use crate::fast::relay::Relay;
use crate::rules::parts::Parts;

const PARENTS_AT_ONCE: usize = 1024;
const LAPS_IN_PASS: usize = 5;
/// Relays that outlast these are left to the portable kernel, which detects loops.
const PASSES: usize = 12;
/// Vectors that are sown in turn, so that one can work while another waits for a result.
const INTERLEAVED: usize = 2;
/// Leaves room to read and write whole vectors past the last relay.
const QUEUE_LENGTH: usize = 6 * PARENTS_AT_ONCE + 16 * (INTERLEAVED + 1);

/// Three words of holes, then the hand's place above the stores, then the tag.
type Entry<I> = [<I as Isa>::Lanes; 5];

#[repr(align(64))]
pub(in crate::fast) struct Queue {
    fields: [[u32; QUEUE_LENGTH]; 5],
}

impl Queue {
    #[inline(always)]
    fn read<I: Isa>(&self, isa: I, place: usize) -> Entry<I> {
        let mut entry = [isa.splat(0); 5];
        for (lanes, field) in entry.iter_mut().zip(&self.fields) {
            *lanes = isa.load(&field[place..]);
        }
        entry
    }

    /// Appends the chosen lanes.
    #[inline(always)]
    fn push<I: Isa>(&mut self, len: &mut usize, entry: &Entry<I>, chosen: u32) {
        for (lanes, field) in entry.iter().zip(&mut self.fields) {
            lanes.compress(chosen).store(&mut field[*len..]);
        }
        *len += chosen.count_ones() as usize;
    }
}

/// A bit for each lane of a vector at `place` that is within `len` entries.
#[inline(always)]
fn lanes_within<I: Isa>(place: usize, len: usize) -> u32 {
    (1 << len.saturating_sub(place).min(I::WIDTH)) - 1
}

#[inline(always)]
pub(super) fn batch<I: Isa, const SKIP: u8>(
    isa: I,
    parts: &Parts,
    parents: Parents<'_>,
    batch: &mut Batch,
) {
    let mut queues = std::mem::take(&mut batch.queues);
    queues.resize_with(2, || Queue { fields: [[0; QUEUE_LENGTH]; 5] });
    let (flying, stopped) = queues.split_at_mut(1);
    let (flying, stopped) = (&mut flying[0], &mut stopped[0]);
    for first in (0..parents.boards.len()).step_by(PARENTS_AT_ONCE) {
        let these = first..parents.boards.len().min(first + PARENTS_AT_ONCE);
        let mut in_flight = enqueue::<I, SKIP>(isa, parents, these, flying);
        let mut landing = 0;
        pass::<I, SKIP, true>(isa, flying, &mut in_flight, stopped, &mut landing);
        for _ in 1..PASSES {
            pass::<I, SKIP, false>(isa, flying, &mut in_flight, stopped, &mut landing);
        }
        batch.doubtful.extend(&flying.fields[4][..in_flight]);
        for place in (0..landing).step_by(I::WIDTH) {
            let entry @ [.., stores, tags] = stopped.read(isa, place);
            let (words, starved) = resume::<I, SKIP>(isa, entry).land(parts, stores);
            let played = lanes_within::<I>(place, landing);
            group::emit(isa, parts, (words, tags), played, starved, batch);
        }
    }
    batch.queues = queues;
    group::settle_doubts::<Relay<SKIP, false>>(parts, parents.boards, batch);
}

/// Queues a move for each wanted hole that has seeds, and counts them.
#[inline(always)]
fn enqueue<I: Isa, const SKIP: u8>(
    isa: I,
    parents: Parents<'_>,
    these: std::ops::Range<usize>,
    queue: &mut Queue,
) -> usize {
    let mut len = 0;
    for first in these.step_by(I::WIDTH) {
        let group = Group::load(isa, parents, first);
        let ([a, b, c], stores) = Flight::<I, SKIP>::unpack(isa, group.words);
        for column in 0..6 {
            let entry = [a, b, c, stores, group.tags(column)];
            queue.push::<I>(&mut len, &entry, group.playable(column));
        }
    }
    len
}

#[inline(always)]
fn resume<I: Isa, const SKIP: u8>(isa: I, [a, b, c, place, tag]: Entry<I>) -> Flight<I, SKIP> {
    let start = (tag & isa.splat(COLUMN_BITS)) << 3;
    Flight { isa, holes: [a, b, c], at: place >> 16, start }
}

#[inline(always)]
fn pass<I: Isa, const SKIP: u8, const FIRST: bool>(
    isa: I,
    flying: &mut Queue,
    in_flight: &mut usize,
    stopped: &mut Queue,
    landing: &mut usize,
) {
    let len = std::mem::take(in_flight);
    for place in (0..len).step_by(INTERLEAVED * I::WIDTH) {
        let mut entries = [flying.read(isa, place); INTERLEAVED];
        let mut flights = [resume::<I, SKIP>(isa, entries[0]); INTERLEAVED];
        for (index, (entry, flight)) in entries.iter_mut().zip(&mut flights).enumerate() {
            *entry = flying.read(isa, place + index * I::WIDTH);
            *flight = resume(isa, *entry);
            if FIRST {
                *flight = Flight::take_off(isa, flight.holes, flight.start);
            }
        }
        for _ in usize::from(FIRST)..LAPS_IN_PASS {
            for flight in &mut flights {
                flight.step();
            }
        }
        for (index, ([.., stores, tag], flight)) in entries.into_iter().zip(flights).enumerate() {
            let [a, b, c] = flight.holes;
            let entry = [a, b, c, flight.at << 16 | (stores & isa.splat(0xffff)), tag];
            let within = lanes_within::<I>(place + index * I::WIDTH, len);
            flying.push::<I>(in_flight, &entry, within & !flight.stopped());
            stopped.push::<I>(landing, &entry, within & flight.stopped());
        }
    }
}
