//! Where a game starts and by what rules: from its tags, from a position written before its moves,
//! or from what the reader was given.

use super::diagnostics::Diagnostics;
use super::error::Fault;
use super::located::Located;
use super::tags::{self, Tag};
use crate::catalogue::record as say;
use crate::rules::parts::Capture;
use crate::{Numbering, Position, Quoted, Rules, Variant};

/// What the reader was given: how to read, and what to assume of games that do not say.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub start: Position,
    /// Whether the rules were chosen for this input, and are not just the usual ones.
    pub rules_are_chosen: bool,
    pub numbering: Option<Numbering>,
    /// Whether each line of a comment becomes a comment of its own.
    pub keeps_comment_lines: bool,
}

impl Settings {
    /// Whether a game in PlayStrategy's notation is read as Oware, and not by the reader's rules.
    ///
    /// The reader's rules are kept if someone chose them for this input. They are also kept if they
    /// capture twos and threes, since the notation suits those relatives of Oware as well.
    fn lets_notation_choose_rules(&self) -> bool {
        if self.rules_are_chosen {
            return false;
        }
        match self.start.rules().parts.capture {
            Capture::TwosAndThrees { .. } => false,
            Capture::Facing(_) | Capture::FacingOrUur | Capture::Fours => true,
        }
    }
}

pub(super) struct Start {
    pub position: Position,
    /// Whether neither the game nor the reader's caller said what the rules are.
    pub rules_are_assumed: bool,
}

/// How a game starts. `position` is the one that stands before its moves, if any.
pub(super) fn find(
    tags: &[Located<Tag>],
    position: Option<Located<&str>>,
    moves: &str,
    settings: Settings,
    diagnostics: &mut Diagnostics,
) -> Result<Start, Located<Fault>> {
    let fen = tags::find(tags, "FEN");
    let named_rules = named_rules(tags, settings, diagnostics)?;
    let (rules, are_implied) = match named_rules {
        Some(rules) => (rules, false),
        None => {
            let implied = implied_rules(fen.or(position), moves);
            let rules = unnamed_rules(implied, settings, diagnostics);
            (rules, implied == Some(rules))
        }
    };
    let are_named = named_rules.is_some();
    Ok(Start {
        position: first_position(rules, are_named, fen, position, settings)?,
        rules_are_assumed: !are_named && !are_implied && !settings.rules_are_chosen,
    })
}

fn first_position(
    rules: Rules,
    rules_are_named: bool,
    fen: Option<Located<&str>>,
    position: Option<Located<&str>>,
    settings: Settings,
) -> Result<Position, Located<Fault>> {
    if let Some(fen) = fen {
        let parsed = Position::parse(rules, fen.value);
        return parsed.map_err(|error| Fault::Position(error).at(fen.line_number));
    }
    if let Some(position) = position {
        let parsed = Position::parse(rules, position.value);
        return parsed.map_err(|error| Fault::Start(error).at(position.line_number));
    }
    if rules == settings.start.rules() {
        return Ok(settings.start);
    }
    // A position that the reader was given holds for implied rules, but not for a game that names
    // other rules.
    let was_given_a_position = settings.start != Position::start(settings.start.rules());
    if was_given_a_position && !rules_are_named {
        let position = Position::new(rules, settings.start.setup());
        // The position came from the caller and has no line, so the fault names the input's first.
        return position.map_err(|error| Fault::Start(error).at(1));
    }
    Ok(Position::start(rules))
}

/// The rules of the `Rules` tag, or else of the `Variant` tag.
fn named_rules(
    tags: &[Located<Tag>],
    settings: Settings,
    diagnostics: &mut Diagnostics,
) -> Result<Option<Rules>, Located<Fault>> {
    if let Some(tag) = tags::find(tags, "Rules") {
        let rules = tag.value.parse().map_err(|error| Fault::Rules(error).at(tag.line_number))?;
        return Ok(Some(rules));
    }
    let Some(tag) = tags::find(tags, "Variant") else { return Ok(None) };
    if let Some(variant) = Variant::named(tag.value) {
        return Ok(Some(variant.into()));
    }
    let name = Quoted::new(tag.value);
    if !settings.rules_are_chosen {
        return Err(Fault::UnknownVariant(name).at(tag.line_number));
    }
    let rules = settings.start.rules();
    diagnostics.warn(tag.line_number, say::variant_replaced(name, rules));
    Ok(Some(rules))
}

/// The rules that the notation of a game's moves or its position belongs to.
fn implied_rules(position: Option<Located<&str>>, moves: &str) -> Option<Rules> {
    Rules::implied_by(moves).or_else(|| Rules::implied_by(position?.value))
}

/// The rules of a game that names none: those that its notation implies, or else the reader's.
fn unnamed_rules(
    implied: Option<Rules>,
    settings: Settings,
    diagnostics: &mut Diagnostics,
) -> Rules {
    if let Some(rules) = implied
        && settings.lets_notation_choose_rules()
    {
        diagnostics.note(rules.implied_note());
        return rules;
    }
    settings.start.rules()
}
