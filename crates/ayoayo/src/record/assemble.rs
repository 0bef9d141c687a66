//! Makes a record of one game's text.

use super::content::check_name;
use super::error::AtLine;
use super::result::{self, Claims};
use super::split::GameText;
use super::{Fault, Record, moves, tags};
use crate::{Game, Position, Quoted, Rules, Variant};

type Tags = [AtLine<(String, String)>];

pub(super) fn assemble(
    text: GameText,
    fallback: Position,
) -> Result<(Record, Vec<AtLine<String>>), AtLine<Fault>> {
    let has_tags = text.has_tags();
    if let Some(fault) = text.fault {
        return Err(fault);
    }
    for (line, (name, value)) in &text.tags {
        check_name(name, value).map_err(|fault| (*line, fault))?;
    }
    if let Some((line, version)) = find(&text.tags, "AyoFormat").filter(|(_, it)| *it != "1") {
        return Err((line, Fault::NewerFormat(Quoted::new(version))));
    }
    let mut game = Game::from(start(&text.tags, fallback)?);
    let mut warnings = Vec::new();
    let (line, closing) =
        moves::read(&text.moves, text.moves_line, has_tags, &mut game, &mut warnings)?;
    let claims = Claims {
        tag: find(&text.tags, "Result"),
        closing,
        termination: find(&text.tags, "Termination"),
    };
    let claimed = result::settle(claims, &mut game, &mut warnings);
    let kept = text.tags.iter().map(|(_, tag)| tag.clone());
    let kept = kept.filter(|(name, _)| !tags::DERIVED.contains(&name.as_str()) && name != "Result");
    let tags = kept.chain(claimed.map(|result| ("Result".to_owned(), result))).collect();
    Ok((Record { tags, line, game }, warnings))
}

/// A tag's value, unless it says that it is unknown.
fn find<'a>(tags: &'a Tags, wanted: &str) -> Option<AtLine<&'a str>> {
    let (line, (_, value)) = tags.iter().find(|(_, (name, _))| name == wanted)?;
    Some((*line, value.trim())).filter(|(_, value)| !matches!(*value, "" | "?" | "-"))
}

fn start(tags: &Tags, fallback: Position) -> Result<Position, AtLine<Fault>> {
    let rules = match (find(tags, "Rules"), find(tags, "Variant")) {
        (Some((line, rules)), _) => rules.parse().map_err(|error| (line, Fault::Rules(error)))?,
        (None, Some((line, name))) => {
            Rules::from(variant(name).ok_or((line, Fault::UnknownVariant(Quoted::new(name))))?)
        }
        (None, None) => fallback.rules(),
    };
    match find(tags, "FEN") {
        Some((line, text)) => {
            Position::parse(rules, text).map_err(|it| (line, Fault::Position(it)))
        }
        None if rules == fallback.rules() => Ok(fallback),
        None => Ok(Position::start(rules)),
    }
}

fn variant(name: &str) -> Option<Variant> {
    let letters =
        |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "").to_lowercase();
    let name = letters(name);
    Variant::ALL
        .iter()
        .copied()
        .find(|it| letters(it.name()) == name || letters(it.title()) == name)
}
