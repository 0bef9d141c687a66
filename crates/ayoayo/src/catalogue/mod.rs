//! The English of the library's errors, notes and explanations, by area. See [`crate::message`].

pub(crate) mod common;
pub(crate) mod explanation;
pub(crate) mod game;
pub(crate) mod move_list;
pub(crate) mod position;
pub(crate) mod record;
pub(crate) mod rules;

use crate::message::Template;

pub(crate) const AREAS: &[&[Template]] = &[
    common::TEMPLATES,
    explanation::TEMPLATES,
    game::TEMPLATES,
    move_list::TEMPLATES,
    position::TEMPLATES,
    record::TEMPLATES,
    rules::TEMPLATES,
];
