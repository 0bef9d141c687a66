//! Reading and writing records. A move tree travels as a flat list, so that no depth of it can
//! overflow a JSON parser.

use ayoayo::Hole;
use ayoayo::record::{Annotated, Entry, Fault, Line, MAX_NESTING, ReadError, Reader, Record};
use serde::{Deserialize, Serialize};

use crate::Answer;
use crate::game::GameText;

const MOST_LISTED: usize = 2000;
const OPENING_MOVES: usize = 6;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Read {
    /// A character for each byte, since the encoding is not known yet.
    bytes: String,
    /// For games that name none.
    rules: String,
    /// Whether the player chose those rules for this text.
    #[serde(default)]
    rules_are_chosen: bool,
    /// How holes that are given by number are numbered, such as `1-6`. Without it, as fits.
    numbering: Option<String>,
    /// Which game to open, from 0.
    index: usize,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contents {
    games: Vec<Listing>,
    /// Whether there are more games than are listed.
    more: bool,
    /// The game that was asked for, unless it has an error.
    sheet: Option<Sheet>,
    warnings: Vec<String>,
    /// What had to be worked out to read it.
    notes: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    south: Option<String>,
    north: Option<String>,
    moves: usize,
    /// Its first moves, which tell apart games that have no names.
    opening: String,
    error: Option<String>,
    /// Whether the error may go once a numbering is chosen.
    needs_numbering: bool,
}

/// A record.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    /// The main line.
    game: GameText,
    tags: Vec<(String, String)>,
    /// The start, then each move after its parent. A first child continues its parent's line. With
    /// none at all, there is only the main line.
    nodes: Vec<Node>,
}

#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Node {
    parent: usize,
    /// A hole's letter, or nothing at the start.
    letter: String,
    marks: Vec<String>,
    /// Comments ahead of the first move of a variation.
    before: Vec<String>,
    comments: Vec<String>,
}

impl Read {
    pub fn contents(&self) -> Answer<Contents> {
        let bytes = crate::bytes(&self.bytes);
        let mut reader = Reader::new(&bytes[..], self.rules.parse()?)
            .with_rules_chosen(self.rules_are_chosen)
            .with_numbering(self.numbering.as_deref().map(str::parse).transpose()?);
        let mut contents = Contents::default();
        for (index, entry) in reader.by_ref().take(MOST_LISTED).enumerate() {
            contents.games.push(Listing::of(&entry));
            if let Ok(mut entry) = entry
                && index == self.index
            {
                entry.keep_prose();
                contents.sheet = Some(Sheet::from(&entry.record));
                contents.warnings = entry.warnings.iter().map(ToString::to_string).collect();
                contents.notes = entry.notes;
            }
        }
        contents.more = reader.next().is_some();
        Ok(contents)
    }
}

impl Listing {
    fn of(entry: &Result<Entry, ReadError>) -> Listing {
        match entry {
            Ok(Entry { record, .. }) => Listing {
                south: record.tag("South").map(str::to_owned),
                north: record.tag("North").map(str::to_owned),
                moves: record.game().moves().len(),
                opening: record.game().move_list().chars().take(OPENING_MOVES).collect(),
                ..Listing::default()
            },
            Err(error) => Listing {
                error: Some(error.to_string()),
                needs_numbering: matches!(&error.fault, Fault::Move(why) if why.needs_numbering()),
                ..Listing::default()
            },
        }
    }
}

impl From<&Record> for Sheet {
    fn from(record: &Record) -> Sheet {
        let mut nodes = vec![Node { comments: record.line().comments.clone(), ..Node::default() }];
        flatten(&record.line().moves, &[], 0, &mut nodes);
        let tags = record.tags().map(|(name, value)| (name.into(), value.into())).collect();
        Sheet { game: record.game().into(), tags, nodes }
    }
}

fn flatten(moves: &[Annotated], mut before: &[String], mut parent: usize, nodes: &mut Vec<Node>) {
    for it in moves {
        let (at, letter) = (nodes.len(), it.hole.to_string());
        let (marks, comments) = (it.marks.clone(), it.comments.clone());
        nodes.push(Node {
            parent,
            letter,
            marks,
            before: std::mem::take(&mut before).into(),
            comments,
        });
        it.variations.iter().for_each(|line| flatten(&line.moves, &line.comments, parent, nodes));
        parent = at;
    }
}

impl Sheet {
    pub fn record(&self) -> Answer<Record> {
        let mut record = Record::new(&self.game.play()?);
        self.tags.iter().try_for_each(|(name, value)| record.set_tag(name, value))?;
        let Some(start) = self.nodes.first() else { return Ok(record) };
        let mut children = vec![Vec::new(); self.nodes.len()];
        for (at, node) in self.nodes.iter().enumerate().skip(1) {
            children[..at].get_mut(node.parent).ok_or("a move comes before its parent")?.push(at);
        }
        let mut line = self.line(&children[0], &children, 0)?;
        line.comments.splice(..0, start.comments.iter().cloned());
        record.set_line(line)?;
        Ok(record)
    }

    /// The line of the first of some moves, with the rest as its variations.
    fn line<'a>(
        &self,
        mut choices: &'a [usize],
        children: &'a [Vec<usize>],
        depth: usize,
    ) -> Answer<Line> {
        if depth > MAX_NESTING {
            return Err(Fault::TooDeep.into());
        }
        let mut line = Line::default();
        while let [first, others @ ..] = choices {
            let node = &self.nodes[*first];
            let hole = node.letter.parse().ok().and_then(Hole::from_letter);
            let mut it = Annotated::from(hole.ok_or("a move is not a hole")?);
            (it.marks, it.comments) = (node.marks.clone(), node.comments.clone());
            for other in others.chunks(1) {
                it.variations.push(self.line(other, children, depth + 1)?);
            }
            let ahead = line.moves.last_mut().map_or(&mut line.comments, |last| &mut last.comments);
            ahead.extend(node.before.iter().cloned());
            line.moves.push(it);
            choices = &children[*first];
        }
        Ok(line)
    }
}

#[cfg(test)]
mod tests {
    use ayoayo::Rules;

    use super::*;

    #[test]
    fn a_record_comes_back_whole_from_its_flat_form() {
        let text = "[South \"Adé\"]\n[Venue \"Ibadan\"]\n[Termination \"South resigned\"]\n\
            {start} 1. B! {usual} b ({or} 1... a 2. A (2. C)) (1... e) 2. B *";
        let original =
            Reader::new(text.as_bytes(), Rules::default()).next().unwrap().unwrap().record;
        let bytes = original.to_string().bytes().map(char::from).collect();
        let sheet = Read {
            bytes,
            rules: "oware".into(),
            rules_are_chosen: true,
            numbering: None,
            index: 0,
        }
        .contents()
        .unwrap()
        .sheet
        .unwrap();
        assert_eq!(sheet.nodes.len(), 8);
        let record = sheet.record().unwrap();
        assert_eq!((record.line(), record.game()), (original.line(), original.game()));
        assert_eq!([record.tag("South"), record.tag("Venue")], [Some("Adé"), Some("Ibadan")]);
    }
}
