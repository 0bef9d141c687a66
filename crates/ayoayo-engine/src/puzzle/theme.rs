//! Names what the solution of a puzzle shows.

use ayoayo::{Game, Hole, Position, Side};

use super::move_summary::MoveSummary;

/// What the solution of a puzzle shows. Only a [`ForcedWin`](super::ForcedWin) has those after the
/// first four.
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
    /// Its first move wins on the spot.
    WinInOne,
    /// Its first move puts no seed into a store.
    QuietMove,
    /// Its first move gives up seeds, where another would give up fewer.
    Sacrifice,
    /// The player moves more than once, and captures every time.
    CaptureChain,
    /// The player captures three or more holes of twos and threes at once.
    LongRun,
    /// The player sows a lap of twelve seeds or more.
    RoundTheBoard,
    /// The player captures two or more fours in one move.
    SeveralFours,
    /// The player captures a four, and the last seeds in play with it.
    LastSeeds,
    /// It ends with the opponent to move, and every move hands over the win.
    Zugzwang,
}

const LONG_RELAY_LAPS: usize = 8;
const LONG_RUN_HOLES: usize = 3;
const ROUND_THE_BOARD_SEEDS: u8 = 12;
const SEVERAL_FOURS: usize = 2;

impl Theme {
    /// The themes of every kind of puzzle.
    const SHARED: [Theme; 4] =
        [Theme::LongRelay, Theme::Feeding, Theme::Starving, Theme::DecliningACapture];

    const FORCED_WINS_ONLY: [Theme; 9] = [
        Theme::WinInOne,
        Theme::QuietMove,
        Theme::Sacrifice,
        Theme::CaptureChain,
        Theme::LongRun,
        Theme::RoundTheBoard,
        Theme::SeveralFours,
        Theme::LastSeeds,
        Theme::Zugzwang,
    ];

    /// A stable name for programs, such as `long-relay` or `declining-a-capture`.
    pub fn name(self) -> &'static str {
        match self {
            Theme::LongRelay => "long-relay",
            Theme::Feeding => "feeding",
            Theme::Starving => "starving",
            Theme::DecliningACapture => "declining-a-capture",
            Theme::WinInOne => "win-in-one",
            Theme::QuietMove => "quiet-move",
            Theme::Sacrifice => "sacrifice",
            Theme::CaptureChain => "capture-chain",
            Theme::LongRun => "long-run",
            Theme::RoundTheBoard => "round-the-board",
            Theme::SeveralFours => "several-fours",
            Theme::LastSeeds => "last-seeds",
            Theme::Zugzwang => "zugzwang",
        }
    }

    /// The themes of the solver's main line, which has at least one move.
    pub(super) fn of_solved_puzzle(main_line: &Game) -> Vec<Theme> {
        Theme::SHARED.into_iter().filter(|theme| theme.is_shown_by(main_line)).collect()
    }

    /// The themes of a main line that has at least one move, and runs to the win.
    pub(super) fn of_forced_win(main_line: &Game) -> Vec<Theme> {
        let themes = Theme::SHARED.into_iter().chain(Theme::FORCED_WINS_ONLY);
        themes.filter(|theme| theme.is_shown_by(main_line)).collect()
    }

    fn is_shown_by(self, main_line: &Game) -> bool {
        let positions = main_line.positions();
        let start = positions[0];
        let player = start.turn();
        let mut moves = positions.array_windows();
        let mut own_moves = summaries_of_moves_by(player, main_line);
        match self {
            Theme::LongRelay => own_moves.next().is_some_and(|first| first.laps >= LONG_RELAY_LAPS),
            Theme::Feeding => moves.any(|&[before, after]| {
                let waiting = !before.turn();
                is_row_empty(before, waiting) && !is_row_empty(after, waiting)
            }),
            Theme::Starving => {
                moves.any(|&[before, after]| before.turn() == player && starves(before, after))
            }
            Theme::DecliningACapture => {
                let store = positions[1].stores()[player];
                start.successors().any(|(_, after)| after.stores()[player] > store)
            }
            Theme::WinInOne => main_line.moves().len() == 1,
            Theme::QuietMove => positions[1].stores() == start.stores(),
            Theme::Sacrifice => opens_with_sacrifice(main_line),
            Theme::CaptureChain => captures_at_every_turn(player, main_line),
            Theme::LongRun => own_moves.any(|own| own.twos_and_threes >= LONG_RUN_HOLES),
            Theme::RoundTheBoard => own_moves.any(|own| own.largest_lap >= ROUND_THE_BOARD_SEEDS),
            Theme::SeveralFours => own_moves.any(|own| own.fours >= SEVERAL_FOURS),
            Theme::LastSeeds => own_moves.any(|own| own.takes_last_seeds),
            Theme::Zugzwang => main_line.moves().last().is_some_and(|last| last.side() != player),
        }
    }
}

fn summaries_of_moves_by(player: Side, game: &Game) -> impl Iterator<Item = MoveSummary> {
    let moves = game.positions().iter().zip(game.moves());
    let own_moves = moves.filter(move |(_, hole)| hole.side() == player);
    own_moves.map(|(&before, &hole)| MoveSummary::of(before, hole))
}

/// Whether a move leaves the other row empty. Clearing the board in a game of fours does not count.
fn starves(before: Position, after: Position) -> bool {
    let clears_the_fours = after.seeds_on_board() == 0 && after.rules().can_capture_for_opponent();
    is_row_empty(after, !before.turn()) && !clears_the_fours
}

/// Whether the first move and its reply give the opponent more seeds than another move risks.
fn opens_with_sacrifice(main_line: &Game) -> bool {
    let [start, _, after_reply, ..] = *main_line.positions() else {
        return false;
    };
    let opponent = !start.turn();
    let store = after_reply.stores()[opponent];
    start.successors().any(|(_, after)| largest_store_after_reply(after, opponent) < store)
}

fn largest_store_after_reply(position: Position, side: Side) -> u8 {
    let stores = position.successors().map(|(_, after)| after.stores()[side]);
    stores.max().unwrap_or(position.stores()[side])
}

fn captures_at_every_turn(player: Side, game: &Game) -> bool {
    let mut turns = 0;
    for (hole, seeds) in game.moves().iter().zip(game.captures()) {
        if hole.side() != player {
            continue;
        }
        if seeds == 0 {
            return false;
        }
        turns += 1;
    }
    turns > 1
}

fn is_row_empty(position: Position, side: Side) -> bool {
    Hole::row(side).into_iter().all(|hole| position.seeds(hole) == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn main_line(rules: &str, position: &str, moves: &str) -> Game {
        let mut game = Game::from(Position::parse(rules.parse().unwrap(), position).unwrap());
        game.play_list(moves).unwrap();
        game
    }

    fn names(themes: &[Theme]) -> String {
        let names: Vec<_> = themes.iter().map(|theme| theme.name()).collect();
        names.join(" ")
    }

    #[test]
    fn a_forced_win_has_the_themes_that_its_line_shows() {
        let cases = [
            ("oware", "0-0-0-0-1-3-1-2-1-0-0-4-20-16-S", "F", "win-in-one long-run"),
            ("oware", "0-0-0-0-1-2-1-2-1-0-0-4-21-16-S", "F", "win-in-one"),
            ("oware", "0-0-0-0-0-12-1-0-0-0-0-0-23-12-S", "F", "win-in-one round-the-board"),
            (
                "oware",
                "0-0-0-0-3-1-1-1-0-1-0-0-21-20-S",
                "F d E",
                "declining-a-capture capture-chain",
            ),
            ("oware", "1-0-0-0-0-0-0-0-0-1-0-0-23-23-S", "A d B", "quiet-move"),
            ("oware", "1-0-0-1-0-0-1-0-0-0-0-1-23-21-S", "D f E", "quiet-move sacrifice"),
            (
                "jerin",
                "2-3-3-0-0-0-1-1-1-1-0-0-20-16-S",
                "A",
                "win-in-one several-fours last-seeds",
            ),
            ("jerin", "3-0-0-1-0-0-0-0-0-0-2-2-24-16-S", "D f", "quiet-move zugzwang"),
        ];
        for (rules, position, moves, expected) in cases {
            let themes = Theme::of_forced_win(&main_line(rules, position, moves));
            assert_eq!(names(&themes), expected, "{position}");
        }
    }

    #[test]
    fn the_solvers_puzzles_have_none_of_the_later_themes() {
        let quiet = main_line("awari", "1-0-0-0-0-0-0-0-0-1-0-0-23-23-S", "A d B");
        assert_eq!(Theme::of_solved_puzzle(&quiet), []);
    }
}
