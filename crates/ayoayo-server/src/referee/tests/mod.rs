//! The referee's tests, and games for other modules' tests to use.

mod clocks;
mod moves;
mod offers;
mod rematches;
mod seats;
mod terms;

use ayoayo::Hole;
use ayoayo::Side::{North, South};

use super::*;
use crate::ids::Token;

pub const START: Uptime = at(0);
pub const CREATED: UnixTime = UnixTime::from_seconds(1000);
pub const INVITATION_EXPIRES: UnixTime = UnixTime::from_seconds(2000);
pub const UNPLAYED_EXPIRES: UnixTime = UnixTime::from_seconds(3000);

pub const FISCHER: TimeControl = TimeControl::Total { seconds: 60, increment: Some(10) };
pub const DRAW: Action = Action::Propose(Proposal::Draw);
pub const TAKEBACK: Action = Action::Propose(Proposal::Takeback);
pub const REMATCH: Action = Action::Propose(Proposal::Rematch);

pub const fn at(millis: u64) -> Uptime {
    Uptime::from_millis(millis)
}

/// The token of whoever has this side in the first game.
pub fn token(side: Side) -> Token {
    Token(format!("{side}'s token"))
}

pub fn new_game(id: &str) -> NewGame {
    NewGame {
        id: GameId(id.into()),
        salt: Salt(format!("salt of {id}")),
        created: CREATED,
        expires: Some(INVITATION_EXPIRES),
    }
}

/// A game with only its creator, who is called Adé.
pub fn invitation(creator: Side, rules: &str, time_control: Option<TimeControl>) -> OnlineGame {
    invitation_on(creator, GameTerms { time_control, ..usual_terms(rules) })
}

pub fn usual_terms(rules: &str) -> GameTerms {
    GameTerms {
        start: Position::start(rules.parse().unwrap()),
        time_control: None,
        wait: None,
        allows_takebacks: true,
        match_length: None,
    }
}

pub fn invitation_on(creator: Side, terms: GameTerms) -> OnlineGame {
    let seat = Seat::new(&token(creator), Some("Adé")).unwrap();
    OnlineGame::new(new_game("first"), terms).with_creator(creator, seat)
}

pub fn joined(mut game: OnlineGame) -> OnlineGame {
    game.join(&token(North), None, UNPLAYED_EXPIRES, START).unwrap();
    game
}

/// A game with both players and no move.
pub fn timed_game(rules: &str, time_control: TimeControl) -> OnlineGame {
    joined(invitation(South, rules, Some(time_control)))
}

/// A game of Oware with no clock.
pub fn game_after(letters: &str) -> OnlineGame {
    let mut game = joined(invitation(South, "oware", None));
    play_all(&mut game, letters, START);
    game
}

fn move_at(ply: usize, letter: char) -> Move {
    Move { hole: Hole::from_letter(letter).unwrap(), ply, seen: None }
}

pub fn play_all(game: &mut OnlineGame, letters: &str, now: Uptime) {
    for letter in letters.chars() {
        let request = move_at(game.game.moves().len(), letter);
        game.play(request.hole.side(), request, now).unwrap();
    }
}

/// Returns the rematch, if that is what is agreed.
pub fn act(
    game: &mut OnlineGame,
    side: Side,
    action: Action,
    now: Uptime,
) -> Result<Option<OnlineGame>, RefereeError> {
    game.act(side, action, None, now, new_game("next"))
}

/// Has one side make an offer, and the other accept it.
pub fn agree(
    game: &mut OnlineGame,
    asker: Side,
    action: Action,
    now: Uptime,
) -> Option<OnlineGame> {
    assert_eq!(act(game, asker, action, now), Ok(None));
    act(game, !asker, action, now).unwrap()
}

/// The result of a request that must leave the game as it is: a refusal, or a repeat.
#[track_caller]
fn unchanged_by<T>(game: &OnlineGame, request: impl FnOnce(&mut OnlineGame) -> T) -> T {
    let mut after = game.clone();
    let result = request(&mut after);
    assert_eq!(&after, game);
    result
}

#[track_caller]
fn assert_action_refused(game: &OnlineGame, side: Side, action: Action, error: RefereeError) {
    assert_eq!(unchanged_by(game, |game| act(game, side, action, START)), Err(error));
}

#[track_caller]
fn assert_action_repeats(game: &OnlineGame, side: Side, action: Action) {
    assert_eq!(unchanged_by(game, |game| act(game, side, action, START)), Ok(None));
}

#[track_caller]
fn assert_move_refused(game: &OnlineGame, side: Side, request: Move, error: RefereeError) {
    assert_eq!(unchanged_by(game, |game| game.play(side, request, START)), Err(error));
}
