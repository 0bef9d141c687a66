//! Draws the board, and says how the game stands.
//!
//! ```text
//!              f    e    d    c    b    a
//!   ╭───────┬────┬────┬────┬────┬────┬────┬───────╮
//!   │ North │  5 │  1 │  5 │  1 │  5 │  · │       │
//!   │  10   ├────┼────┼────┼────┼────┼────┤  13   │
//!   │       │  · │  · │  4 │  1 │  2 │  1 │ South │
//!   ╰───────┴────┴────┴────┴────┴────┴────┴───────╯
//!              A    B    C    D    E    F
//! ```

use ayoayo::{EndReason, Game, Hole, Outcome, Position, Side};

use super::style::{self, paint};
use super::words::{counted, spaced};

/// The board with `near`'s row at the bottom. Each store is at its owner's right hand.
pub fn draw(game: &Game, near: Side) -> String {
    let position = game.position();
    let far = !near;
    let near_row = Hole::row(near);
    let far_row = near_row.map(Hole::facing);

    let edge = wood("│");
    let divider = wood("├────┼────┼────┼────┼────┼────┤");
    let blank = "       ";
    [
        letters(game, far_row),
        wood("  ╭───────┬────┬────┬────┬────┬────┬────┬───────╮"),
        format!("  {edge} {} {}{blank}{edge}", style::name(far), holes(&position, far_row)),
        format!("  {edge}{}{divider}{}{edge}", store(&position, far), store(&position, near)),
        format!("  {edge}{blank}{} {} {edge}", holes(&position, near_row), style::name(near)),
        wood("  ╰───────┴────┴────┴────┴────┴────┴────┴───────╯"),
        letters(game, near_row),
    ]
    .join("\n")
}

fn wood(frame: &str) -> String {
    paint(style::WOOD, frame)
}

/// The letters of a row, with those of legal moves in their side's colour.
fn letters(game: &Game, row: [Hole; 6]) -> String {
    const MARGIN: &str = "             ";

    let legal = game.legal_moves();
    let letters = row.map(|hole| {
        let style = if legal.contains(hole) { style::of(hole.side()) } else { style::FAINT };
        paint(style, hole)
    });
    format!("{MARGIN}{}", letters.join("    "))
}

fn holes(position: &Position, row: [Hole; 6]) -> String {
    let wall = wood("│");
    let cells = row.map(|hole| cell(position, hole));
    format!("{wall}{}{wall}", cells.join(&wall))
}

/// The seeds in a hole. An uur has its owner's initial after them.
fn cell(position: &Position, hole: Hole) -> String {
    let seeds = position.seeds(hole);
    match position.uur(hole) {
        Some(Side::South) => paint(style::of(Side::South), format!("{seeds:3}s")),
        Some(Side::North) => paint(style::of(Side::North), format!("{seeds:3}n")),
        None if seeds == 0 => paint(style::FAINT, "  · "),
        None => paint(style::PLAIN, format!("{seeds:3} ")),
    }
}

fn store(position: &Position, side: Side) -> String {
    paint(style::of(side), format!("{:4}   ", position.stores()[side]))
}

/// Whose move it is, or how the game ended.
pub fn status(game: &Game) -> String {
    let position = game.position();
    let Some(outcome) = game.outcome() else {
        return format!("{} to move: {}", style::name(position.turn()), spaced(game.legal_moves()));
    };
    let result = paint(style::STRONG, format!("{outcome}."));
    match leftovers(&position, &outcome) {
        Some(leftovers) => format!("{leftovers}\n{result}"),
        None => result,
    }
}

/// What became of the seeds on the board when the game ended, if that needs saying.
fn leftovers(position: &Position, outcome: &Outcome) -> Option<String> {
    let mut shares = Vec::new();
    for side in Side::ALL {
        let seeds = outcome.score[side] - position.stores()[side];
        if seeds > 0 {
            shares.push(format!("{side} takes {}", counted(seeds, "seed")));
        }
    }
    if !shares.is_empty() {
        return Some(format!("{} left on the board.", shares.join(" and ")));
    }
    if outcome.reason == EndReason::Repetition && !position.rules().awards_seeds_on_repetition() {
        return Some("The seeds on the board count for neither player.".to_owned());
    }
    None
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::*;

    fn game(rules: &str, position: &str, moves: &str) -> Game {
        let mut game = Game::from(Position::parse(rules.parse().unwrap(), position).unwrap());
        game.play_list(moves).unwrap();
        game
    }

    #[test]
    fn north_sees_its_own_row_below_and_its_store_on_the_right() {
        let game = game("ayoayo", "1-2-3-4-5-6-0-1-0-2-0-3-10-11-N", "");
        let drawn = strip_str(&draw(&game, Side::North)).to_string();
        let expected = [
            "             F    E    D    C    B    A",
            "  ╭───────┬────┬────┬────┬────┬────┬────┬───────╮",
            "  │ South │  6 │  5 │  4 │  3 │  2 │  1 │       │",
            "  │  10   ├────┼────┼────┼────┼────┼────┤  11   │",
            "  │       │  · │  1 │  · │  2 │  · │  3 │ North │",
            "  ╰───────┴────┴────┴────┴────┴────┴────┴───────╯",
            "             a    b    c    d    e    f",
        ];
        assert_eq!(drawn, expected.join("\n"));
    }

    #[test]
    fn a_repetition_says_where_the_last_seeds_go() {
        let first_line_under = |rules| {
            let game = game(rules, "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdEe");
            status(&game).lines().next().unwrap().to_owned()
        };
        assert_eq!(
            first_line_under("oware"),
            "South takes 1 seed and North takes 1 seed left on the board."
        );
        assert_eq!(first_line_under("awari"), "The seeds on the board count for neither player.");
    }
}
