//! What an OGN text says, apart from its layout. It does not use the reader that is under test.

pub struct GameText {
    pub tags: Vec<String>,
    /// Moves, marks, brackets, the words of comments and the result, without move numbers.
    pub words: Vec<String>,
}

pub fn games(text: &str) -> Vec<GameText> {
    let mut games: Vec<GameText> = Vec::new();
    for line in text.lines() {
        if line.starts_with('[') {
            if games.last().is_none_or(|game| !game.words.is_empty()) {
                games.push(GameText { tags: Vec::new(), words: Vec::new() });
            }
            games.last_mut().unwrap().tags.push(line.to_owned());
        } else if let Some(game) = games.last_mut() {
            let words = line.split_whitespace().filter(|word| !is_move_number(word));
            game.words.extend(words.map(str::to_owned));
        }
    }
    games
}

fn is_move_number(word: &str) -> bool {
    word.ends_with('.') && word.trim_end_matches('.').parse::<u32>().is_ok()
}
