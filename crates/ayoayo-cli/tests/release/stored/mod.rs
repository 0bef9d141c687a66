//! Surveys that open what a release stored, and go on using it.

pub mod data_folder;
pub mod database;
pub mod network;
mod ogn;
pub mod records;
pub mod saved_game;
pub mod tables;
