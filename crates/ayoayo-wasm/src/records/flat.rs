//! A record with its move tree as a flat list, so that no depth of it can overflow a stack as it
//! crosses to the page.

use ayoayo::record::{Annotated, Fault, Line, MAX_NESTING, Record};
use ayoayo::{GameText, Hole};
use serde::{Deserialize, Serialize};

use crate::{Result, catalogue};

/// The place of the node for the starting position, which has no move.
const ROOT: usize = 0;

/// A record, with its move tree as a list.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FlatRecord {
    /// The main line.
    game: GameText,
    tags: Vec<(String, String)>,
    /// The start, then each move after its parent. A first child continues its parent's line, and
    /// the others are variations. With no nodes at all, there is only the main line.
    nodes: Vec<FlatNode>,
}

/// One move of a tree, or its start.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FlatNode {
    /// The place in the list of the move before.
    parent: usize,
    /// A hole's letter, or nothing at the start.
    letter: String,
    marks: Vec<String>,
    /// Comments ahead of the first move of a variation.
    before: Vec<String>,
    comments: Vec<String>,
}

impl From<&Record> for FlatRecord {
    fn from(record: &Record) -> FlatRecord {
        let line = record.line();
        let mut nodes = vec![FlatNode { comments: line.comments.clone(), ..FlatNode::default() }];
        push_line(&mut nodes, ROOT, &[], &line.moves);
        let tags = record.tags().map(|(name, value)| (name.into(), value.into())).collect();
        FlatRecord { game: record.game().into(), tags, nodes }
    }
}

/// Adds the moves of a line, and their variations, under `parent`.
fn push_line(
    nodes: &mut Vec<FlatNode>,
    mut parent: usize,
    opening_comments: &[String],
    moves: &[Annotated],
) {
    for (index, annotated) in moves.iter().enumerate() {
        let place = nodes.len();
        nodes.push(FlatNode {
            parent,
            letter: annotated.hole.to_string(),
            marks: annotated.marks.clone(),
            before: if index == 0 { opening_comments.to_vec() } else { Vec::new() },
            comments: annotated.comments.clone(),
        });
        for variation in &annotated.variations {
            push_line(nodes, parent, &variation.comments, &variation.moves);
        }
        parent = place;
    }
}

impl FlatRecord {
    /// The record again, checked.
    pub fn to_record(&self) -> Result<Record> {
        let mut record = Record::new(&self.game.replay()?);
        for (name, value) in &self.tags {
            record.set_tag(name, value)?;
        }
        let Some(root) = self.nodes.get(ROOT) else { return Ok(record) };

        let tree = Tree::of(&self.nodes)?;
        let mut line = tree.line(&tree.children[ROOT], 0)?;
        line.comments = [root.comments.clone(), line.comments].concat();
        record.set_line(line)?;
        Ok(record)
    }
}

/// The nodes, with the places of each one's children.
struct Tree<'a> {
    nodes: &'a [FlatNode],
    children: Vec<Vec<usize>>,
}

impl<'a> Tree<'a> {
    fn of(nodes: &'a [FlatNode]) -> Result<Tree<'a>> {
        let mut children = vec![Vec::new(); nodes.len()];
        for (place, node) in nodes.iter().enumerate().skip(1) {
            if node.parent >= place {
                return Err(catalogue::move_before_parent().into());
            }
            children[node.parent].push(place);
        }
        Ok(Tree { nodes, children })
    }

    /// The line that starts with the first of some sibling moves, with the rest as its variations.
    fn line(&self, siblings: &[usize], nesting: usize) -> Result<Line> {
        if nesting > MAX_NESTING {
            return Err(Fault::TooDeep.into());
        }
        let mut line = Line::default();
        let mut siblings = siblings;
        while let [first, alternatives @ ..] = siblings {
            let node = &self.nodes[*first];
            let hole: Hole = node.letter.parse()?;
            let mut annotated = Annotated::from(hole);
            annotated.marks = node.marks.clone();
            annotated.comments = node.comments.clone();
            for &alternative in alternatives {
                annotated.variations.push(self.line(&[alternative], nesting + 1)?);
            }

            // A variation that was promoted brings its opening comments into the middle of a line.
            let comments_ahead = match line.moves.last_mut() {
                Some(previous) => &mut previous.comments,
                None => &mut line.comments,
            };
            comments_ahead.extend_from_slice(&node.before);

            line.moves.push(annotated);
            siblings = &self.children[*first];
        }
        Ok(line)
    }
}

#[cfg(test)]
mod tests {
    use ayoayo::Rules;
    use ayoayo::record::Reader;

    use super::*;

    fn annotated_record() -> Record {
        let text = "[South \"Adé\"]\n[Venue \"Ibadan\"]\n[Termination \"South resigned\"]\n\
            {start} 1. B! {usual} b ({or} 1... a 2. A (2. C)) (1... e) 2. B *";
        Reader::new(text.as_bytes(), Rules::default()).next().unwrap().unwrap().record
    }

    #[test]
    fn a_record_comes_back_whole_from_its_flat_form() {
        let original = annotated_record();
        let flat = FlatRecord::from(&original);
        assert_eq!(flat.nodes.len(), 8);

        let record = flat.to_record().unwrap();
        assert_eq!(record.line(), original.line());
        assert_eq!(record.game(), original.game());
        assert_eq!(record.tag("South"), Some("Adé"));
        assert_eq!(record.tag("Venue"), Some("Ibadan"));
    }

    #[test]
    fn a_move_that_is_its_own_parent_is_refused() {
        let mut flat = FlatRecord::from(&annotated_record());
        flat.nodes[3].parent = 3;
        assert_eq!(flat.to_record().unwrap_err().message.id(), "page.move_before_parent");
    }
}
