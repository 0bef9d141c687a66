//! A competition's standings as CSV, and its games as OGN.

use ayoayo::Side;
use ayoayo::record::{Fault, Record};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::competition::{Competition, Points, Standing};
use crate::referee::OnlineGame;

/// Without it, Excel reads UTF-8 as a legacy encoding, and garbles Yoruba names.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// A spreadsheet runs a cell that begins with one of these. Some take the full-width forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

const COLUMNS: [&str; 13] = [
    "place",
    "name",
    "team",
    "points",
    "opponents_points",
    "head_to_head",
    "seed_margin",
    "won",
    "drawn",
    "lost",
    "byes",
    "withdrawn",
    "player",
];

pub fn standings_csv(competition: &Competition, standings: &[Standing]) -> csv::Result<Vec<u8>> {
    let players = competition.players_by_id();
    let optional =
        |points: Option<Points>| points.map(|points| points.to_string()).unwrap_or_default();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(COLUMNS)?;
    for standing in standings {
        let player = players[&standing.player];
        writer.write_record([
            standing.place.to_string(),
            as_text(&player.name),
            player.team.as_deref().map(as_text).unwrap_or_default(),
            standing.points.to_string(),
            optional(standing.opponents_points),
            optional(standing.head_to_head),
            standing.margin.to_string(),
            standing.won.to_string(),
            standing.drawn.to_string(),
            standing.lost.to_string(),
            standing.byes.to_string(),
            if player.is_withdrawn { "yes" } else { "no" }.to_owned(),
            player.id.0.to_string(),
        ])?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula or a number.
fn as_text(name: &str) -> String {
    let is_number = name.parse::<f64>().is_ok_and(f64::is_finite);
    if is_number || !name.contains(char::is_alphabetic) {
        return format!("'{}", without_formulas(name).trim_start_matches('\''));
    }
    without_formulas(name)
}

/// Where the decimal mark is a comma, a spreadsheet begins a new cell at each semicolon.
fn without_formulas(name: &str) -> String {
    let guarded = name.split(';').map(|cell| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        if is_formula { format!("'{cell}") } else { cell.to_owned() }
    });
    guarded.collect::<Vec<_>>().join(";")
}

/// `round` is as in `2.5.1`: the round, the board, and the game's place in its match.
pub fn game_ogn(
    competition: &Competition,
    round: &str,
    online: &OnlineGame,
) -> Result<String, Fault> {
    let mut game = online.game.clone();
    // Its players agreed to no draw, so it is written as unfinished.
    if online.fixture.as_ref().is_some_and(|fixture| fixture.is_stopped) {
        game.reopen();
    }
    let mut record = Record::new(&game);
    record.set_tag("Event", &competition.terms.name)?;
    record.set_tag("Round", round)?;
    if let Ok(begun) = Timestamp::from_second(online.created.as_seconds()) {
        let date = begun.to_zoned(TimeZone::system()).strftime("%Y.%m.%d").to_string();
        record.set_tag("Date", &date)?;
    }
    for side in Side::ALL {
        if let Some(name) = online.seats[side].as_ref().and_then(|seat| seat.name.as_ref()) {
            record.set_tag(&side.to_string(), name)?;
        }
    }
    record.to_ogn()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_a_spreadsheet_would_run_or_convert_is_marked_as_text() {
        for (name, written) in [
            ("=SUM(A1)", "'=SUM(A1)"),
            ("+234 Adé", "'+234 Adé"),
            ("-1", "'-1"),
            ("@Bọ́lá", "'@Bọ́lá"),
            ("＝A1", "'＝A1"),
            ("Adé; =A1", "Adé;' =A1"),
            ("007", "'007"),
            ("1e5", "'1e5"),
            ("1/2", "'1/2"),
        ] {
            assert_eq!(as_text(name), written);
        }
        for name in ["Adé-Òjó", "Nan", "3rd Form", "O'Neil; Jr"] {
            assert_eq!(as_text(name), name);
        }
    }
}
