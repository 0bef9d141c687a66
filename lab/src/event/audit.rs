//! Checks a finished event against its games, and its games against what their players saw.

use std::collections::HashMap;

use anyhow::Result;
use ayoayo::{Game, GameText, MatchScore, Side};
use serde_json::{Value, json};

use super::hall::{Hall, Log};

const GAMES_IN_A_MATCH: usize = 2;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Prints each kind of fault, and returns how many there are in all.
pub async fn count_faults(hall: &Hall, log: &Log) -> Result<usize> {
    let mut connection = hall.connect("").await?;
    let event = connection.get(&hall.path).await?;
    let mut games: HashMap<String, Game> = HashMap::new();
    let mut points: HashMap<String, f64> = HashMap::new();
    let mut wrong_matches = 0;

    for pairing in list(&event["rounds"]).iter().flat_map(list) {
        let mut played = Vec::new();
        for id in list(&pairing["games"]).iter().filter_map(Value::as_str) {
            let stored = connection.get(&format!("/api/games/{id}")).await?;
            let game = serde_json::from_value::<GameText>(stored["game"].clone())?.replay()?;
            played.push(game.clone());
            games.insert(id.to_owned(), game);
        }
        let is_bye = pairing["players"][1].is_null();
        let (scores, earned) = if is_bye { (Vec::new(), [1.0, 0.0]) } else { score(&played) };
        let is_whole = is_bye || played.len() == GAMES_IN_A_MATCH;
        wrong_matches += usize::from(!is_whole || pairing["scores"] != json!(scores));
        for (player, earned) in list(&pairing["players"]).iter().zip(earned) {
            *points.entry(player.to_string()).or_default() += earned;
        }
    }

    let is_wrong =
        |line: &&Value| line["points"].as_f64() != Some(points[&line["player"].to_string()]);
    let wrong_standings = list(&event["standings"]).iter().filter(is_wrong).count();
    let stored_letter = |id, ply| Some(games.get(id)?.moves().get::<usize>(ply)?.letter());
    let moves = log.moves.iter();
    let lost_moves =
        moves.filter(|((id, ply), letter)| stored_letter(id, *ply) != Some(**letter)).count();
    let cut_short = games.values().filter(|game| game.early_end().is_some()).count();

    println!(
        "{} rounds had {} games, of which {cut_short} ended early",
        list(&event["rounds"]).len(),
        games.len()
    );
    println!(
        "Moves lost: {lost_moves}. Matches wrong: {wrong_matches}. Standings wrong: {wrong_standings}"
    );
    Ok(lost_moves + wrong_matches + wrong_standings + cut_short)
}

/// Each game's seeds and the match's points, in the order of the players.
fn score(games: &[Game]) -> (Vec<[u32; 2]>, [f64; 2]) {
    let mut scores = Vec::new();
    // By the sides of the game in hand. After an even number, the first player is South again.
    let mut total = MatchScore::new(GAMES_IN_A_MATCH as u32);
    for (game, first_players_side) in games.iter().zip(Side::ALL.into_iter().cycle()) {
        let seeds = MatchScore::new(1).including(game).seeds;
        scores.push([seeds[first_players_side], seeds[!first_players_side]]);
        total = total.including(game).swapped();
    }
    let points = match total.leader() {
        Some(Side::South) => [1.0, 0.0],
        Some(Side::North) => [0.0, 1.0],
        None => [0.5, 0.5],
    };
    (scores, points)
}
