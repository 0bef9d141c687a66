//! Makes a record of one game's tags and text.

use super::content::Record;
use super::diagnostics::Diagnostics;
use super::error::Fault;
use super::line_kind::{LineKind, is_moves};
use super::located::Located;
use super::parser::{self, Parsed};
use super::preamble::Preamble;
use super::result::{self, Claims};
use super::start::{self, Settings};
use super::tags::{self, Tag};
use crate::catalogue::move_list::stray_title;
use crate::catalogue::record as say;
use crate::move_text::{Digits, Resemblance};
use crate::{Game, MoveListError, Quoted};

/// The only version of the format so far, as the `AyoFormat` tag gives it.
const FORMAT_VERSION: &str = "1";

pub(super) struct Assembled<'a> {
    pub record: Record,
    pub diagnostics: Diagnostics,
    /// The line on which its moves start.
    pub line_number: u64,
    /// The prose after its result.
    pub afterword: Located<&'a str>,
    pub has_moves_after_the_end: bool,
    pub rules_are_assumed: bool,
}

/// `body` is the text below the tags. With no tags, it may start with a position.
pub(super) fn assemble<'a>(
    tags: &[Located<Tag>],
    body: Located<&'a str>,
    settings: Settings,
) -> Result<Assembled<'a>, Located<Fault>> {
    check_tags(tags)?;
    let is_bare = tags.is_empty();
    let preamble = if is_bare { Preamble::parse(body.value) } else { None };
    let position = preamble.and_then(|preamble| preamble.position).map(|text| body.with(text));
    let moves = preamble.map_or(body, |preamble| body.with(preamble.moves));

    let mut diagnostics = Diagnostics::default();
    let start = start::find(tags, position, moves.value, settings, &mut diagnostics)?;
    let mut game = Game::from(start.position);
    let parsed = match parser::parse(moves, &mut game, settings, &mut diagnostics) {
        Ok(parsed) => parsed,
        Err(fault) if is_bare => return Err(stray_title_fault(body).unwrap_or(fault)),
        Err(fault) => return Err(fault),
    };
    if is_bare && preamble.is_none() {
        require_moves(&parsed).map_err(|fault| fault.at(body.line_number))?;
    }
    let claims = Claims::read(tags, parsed.result, &game, &mut diagnostics);
    result::apply_termination(tags, &claims, &mut game, &mut diagnostics);
    claims.check(&game, &mut diagnostics);

    let mut kept_tags = tags_to_keep(tags);
    // A game that is still open has no result of its own to write, so the claim is kept.
    if game.outcome().is_none()
        && let Some(result) = claims.first_notation()
    {
        kept_tags.push(Tag::new("Result", result));
    }
    Ok(Assembled {
        record: Record { tags: kept_tags, main_line: parsed.main_line, game },
        diagnostics,
        line_number: body.line_number,
        afterword: parsed.afterword,
        has_moves_after_the_end: parsed.has_moves_after_the_end,
        rules_are_assumed: start.rules_are_assumed,
    })
}

fn check_tags(tags: &[Located<Tag>]) -> Result<(), Located<Fault>> {
    for Located { line_number, value: tag } in tags {
        tags::check_player_name(&tag.name, &tag.value).map_err(|fault| fault.at(*line_number))?;
    }
    if let Some(version) = tags::find(tags, "AyoFormat")
        && version.value != FORMAT_VERSION
    {
        return Err(Fault::NewerFormat(Quoted::new(version.value)).at(version.line_number));
    }
    Ok(())
}

/// With neither tags nor a position, only moves make a text a game.
fn require_moves(parsed: &Parsed<'_>) -> Result<(), Fault> {
    if !parsed.main_line.moves.is_empty() || parsed.has_moves_after_the_end {
        return Ok(());
    }
    match parsed.result {
        // "6-6" was more likely meant as two holes.
        Some(result) if result.value != "*" => Err(Fault::misplaced(say::result_without_moves())),
        _ => Err(Fault::NoMoves),
    }
}

/// The better explanation of a bare list that cannot be read, if its first line looks like a title.
fn stray_title_fault(list: Located<&str>) -> Option<Located<Fault>> {
    let (first_line, rest) = list.value.split_once('\n')?;
    let is_title = first_line.starts_with(char::is_uppercase)
        && LineKind::of(first_line, rest) == LineKind::Prose
        && Resemblance::of(first_line, Digits::MoveNumbers) != Resemblance::MistypedMoves
        && rest.lines().any(is_moves);
    if !is_title {
        return None;
    }
    let first_word = Quoted::new(first_line.split(' ').next()?);
    Some(Fault::Move(MoveListError::unreadable(stray_title(first_word))).at(list.line_number))
}

/// All but those that are written from the game itself.
fn tags_to_keep(tags: &[Located<Tag>]) -> Vec<Tag> {
    let is_kept = |tag: &&Tag| !tags::DERIVED.contains(&tag.name.as_str()) && tag.name != "Result";
    tags.iter().map(|tag| &tag.value).filter(is_kept).cloned().collect()
}
