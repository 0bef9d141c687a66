//! Names what the solution of a puzzle shows.

use ayoayo::{Event, Game, Hole, Position, Side};

/// What the solution of a puzzle shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Its first move has eight laps or more.
    LongRelay,
    /// One side must feed the other's empty row.
    Feeding,
    /// It leaves the opponent's row empty.
    Starving,
    /// Its first move passes over a larger capture.
    DecliningACapture,
}

const LONG_RELAY_LAPS: usize = 8;

impl Theme {
    const ALL: [Theme; 4] =
        [Theme::LongRelay, Theme::Feeding, Theme::Starving, Theme::DecliningACapture];

    /// `long-relay`, `feeding`, `starving` or `declining-a-capture`.
    pub fn name(self) -> &'static str {
        match self {
            Theme::LongRelay => "long-relay",
            Theme::Feeding => "feeding",
            Theme::Starving => "starving",
            Theme::DecliningACapture => "declining-a-capture",
        }
    }

    /// The themes of a main line, which has at least one move.
    pub(super) fn of(main_line: &Game) -> Vec<Theme> {
        Theme::ALL.into_iter().filter(|theme| theme.is_shown_by(main_line)).collect()
    }

    fn is_shown_by(self, main_line: &Game) -> bool {
        let positions = main_line.positions();
        let start = positions[0];
        let player = start.turn();
        let mut moves = positions.array_windows();
        match self {
            Theme::LongRelay => laps(start, main_line.moves()[0]) >= LONG_RELAY_LAPS,
            Theme::Feeding => moves.any(|&[before, after]| {
                let waiting = !before.turn();
                is_row_empty(before, waiting) && !is_row_empty(after, waiting)
            }),
            Theme::Starving => moves
                .any(|&[before, after]| before.turn() == player && is_row_empty(after, !player)),
            Theme::DecliningACapture => {
                let store = positions[1].stores()[player];
                start.successors().any(|(_, after)| after.stores()[player] > store)
            }
        }
    }
}

fn laps(position: Position, hole: Hole) -> usize {
    let mut laps = 0;
    let played = position.play_with(hole, |event| {
        if let Event::Lift { .. } = event {
            laps += 1;
        }
    });
    debug_assert!(played.is_ok(), "a main line has only legal moves");
    laps
}

fn is_row_empty(position: Position, side: Side) -> bool {
    Hole::row(side).into_iter().all(|hole| position.seeds(hole) == 0)
}
