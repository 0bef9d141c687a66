//! Makes a record of one game's text.

use super::content::check_name;
use super::error::{AtLine, Remarks};
use super::result::{self, Claims};
use super::split::GameText;
use super::start::{self, Defaults, Preamble};
use super::{Fault, Record, bare, moves, tags};
use crate::{Game, Quoted};

pub(super) struct Assembled {
    pub record: Record,
    pub remarks: Remarks,
    /// The prose after the result.
    pub afterword: String,
    /// Whether the text has moves after the game's end.
    pub plays_on: bool,
}

pub(super) fn assemble(text: GameText, defaults: Defaults) -> Result<Assembled, AtLine<Fault>> {
    let has_tags = text.has_tags();
    if let Some(fault) = text.fault {
        return Err(fault);
    }
    for (line, (name, value)) in &text.tags {
        check_name(name, value).map_err(|fault| (*line, fault))?;
    }
    if let Some((line, version)) = tags::find(&text.tags, "AyoFormat")
        && version != "1"
    {
        return Err((line, Fault::NewerFormat(Quoted::new(version))));
    }
    let line = text.moves_line;
    let preamble = if has_tags { None } else { Preamble::of(&text.moves) };
    let move_text = preamble.map_or(&text.moves[..], |preamble| preamble.moves);
    let position = preamble.and_then(|preamble| Some((line, preamble.position?)));
    let mut remarks = Remarks::default();
    let start = start::first_position(&text.tags, position, move_text, defaults, &mut remarks)?;
    let mut game = Game::from(start);
    let read = match moves::read(move_text, line, &mut game, defaults.numbering, &mut remarks) {
        Ok(read) => read,
        Err(fault) if has_tags => return Err(fault),
        Err(fault) => {
            // A title that was taken for moves explains the failure better.
            let stray_title = bare::stray_title(&text.moves);
            return Err(stray_title.map_or(fault, |why| (line, Fault::Move(why))));
        }
    };
    if !has_tags && preamble.is_none() && game.moves().is_empty() && !read.plays_on {
        let fault = match read.closing {
            Some((_, result)) if result != "*" => {
                Fault::Misplaced("this is a result with no moves; part holes with spaces or commas")
            }
            _ => Fault::NoMoves,
        };
        return Err((line, fault));
    }
    let claims = Claims {
        tag: tags::find(&text.tags, "Result"),
        closing: read.closing,
        termination: tags::find(&text.tags, "Termination"),
    };
    let claimed = result::settle(claims, &mut game, &mut remarks);
    let kept = text.tags.iter().map(|(_, tag)| tag.clone());
    let kept = kept.filter(|(name, _)| !tags::DERIVED.contains(&name.as_str()) && name != "Result");
    let tags = kept.chain(claimed.map(|result| ("Result".to_owned(), result))).collect();
    Ok(Assembled {
        record: Record { tags, line: read.main_line, game },
        remarks,
        afterword: read.afterword.to_owned(),
        plays_on: read.plays_on,
    })
}
