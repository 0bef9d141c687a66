use ayoayo::{Event, Game, Hole, Position, Side};

/// What the solution of a puzzle shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

const LONG_RELAY: usize = 8;

impl Theme {
    /// `long-relay`, `feeding`, `starving` or `declining-a-capture`.
    pub fn name(self) -> &'static str {
        ["long-relay", "feeding", "starving", "declining-a-capture"][self as usize]
    }

    /// The themes of a main line, which has at least one move.
    pub(super) fn of(line: &Game) -> Vec<Theme> {
        let (positions, mut laps) = (line.positions(), 0);
        let (start, player) = (positions[0], positions[0].turn());
        let count = |event| laps += usize::from(matches!(event, Event::Lift { .. }));
        let taken = start.play_with(line.moves()[0], count).map_or(0, |it| it.stores()[player]);
        let feeds = |pair: &[Position]| {
            let hungry = !pair[0].turn();
            is_empty(pair[0], hungry) && !is_empty(pair[1], hungry)
        };
        let starves = |pair: &[Position]| pair[0].turn() == player && is_empty(pair[1], !player);
        let themes = [
            (Theme::LongRelay, laps >= LONG_RELAY),
            (Theme::Feeding, positions.windows(2).any(feeds)),
            (Theme::Starving, positions.windows(2).any(starves)),
            (
                Theme::DecliningACapture,
                start.successors().any(|(_, it)| it.stores()[player] > taken),
            ),
        ];
        themes.into_iter().filter_map(|(theme, applies)| applies.then_some(theme)).collect()
    }
}

fn is_empty(position: Position, side: Side) -> bool {
    Hole::row(side).into_iter().all(|hole| position.seeds(hole) == 0)
}
