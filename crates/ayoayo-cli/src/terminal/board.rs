//! Draws the board.

use ayoayo::{Game, Hole, Side};

use super::style::{self, paint};
use super::{counted, spaced};

/// The board with `near`'s row at the bottom. Each store is at its owner's right hand.
pub fn draw(game: &Game, near: Side) -> String {
    let (position, legal) = (game.position(), game.legal_moves());
    let near_row = Hole::row(near);
    let far_row = near_row.map(Hole::facing);
    let wood = |text: &str| paint(style::WOOD, text);
    let letters = |row: [Hole; 6]| {
        let letter = |hole: Hole| {
            let look = if legal.contains(hole) { style::of(hole.side()) } else { style::FAINT };
            paint(look, hole)
        };
        format!("{:13}{}", "", row.map(letter).join("    "))
    };
    let holes = |row: [Hole; 6]| {
        let seeds = |hole: Hole| match (position.seeds(hole), position.uur(hole)) {
            (seeds, Some(Side::South)) => paint(style::of(Side::South), format!("{seeds:3}s")),
            (seeds, Some(Side::North)) => paint(style::of(Side::North), format!("{seeds:3}n")),
            (0, None) => paint(style::FAINT, "  · "),
            (seeds, None) => paint(style::PLAIN, format!("{seeds:3} ")),
        };
        format!("{0}{1}{0}", wood("│"), row.map(seeds).join(&wood("│")))
    };
    let store = |side: Side| paint(style::of(side), format!("{:4}   ", position.stores()[side]));
    let (edge, gap) = (wood("│"), " ".repeat(7));
    [
        letters(far_row),
        wood("  ╭───────┬────┬────┬────┬────┬────┬────┬───────╮"),
        format!("  {edge} {} {}{gap}{edge}", style::name(!near), holes(far_row)),
        format!(
            "  {edge}{}{}{}{edge}",
            store(!near),
            wood("├────┼────┼────┼────┼────┼────┤"),
            store(near)
        ),
        format!("  {edge}{gap}{} {} {edge}", holes(near_row), style::name(near)),
        wood("  ╰───────┴────┴────┴────┴────┴────┴────┴───────╯"),
        letters(near_row),
    ]
    .join("\n")
}

/// Whose move it is, or how the game ended.
pub fn status(game: &Game) -> String {
    let position = game.position();
    let Some(outcome) = game.outcome() else {
        let moves = spaced(game.legal_moves().iter());
        return format!("{} to move: {moves}", style::name(position.turn()));
    };
    let result = paint(style::STRONG, format!("{outcome}."));
    let shares = Side::ALL.into_iter().filter_map(|side| {
        let share = outcome.score[side] - position.stores()[side];
        (share > 0).then(|| format!("{side} takes {}", counted(share, "seed")))
    });
    match shares.collect::<Vec<_>>().join(" and ") {
        shares if !shares.is_empty() => format!("{shares} left on the board.\n{result}"),
        _ if outcome.reason == ayoayo::EndReason::Repetition => {
            format!("The seeds on the board count for neither player.\n{result}")
        }
        _ => result,
    }
}
