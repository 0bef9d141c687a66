//! One module for each command.

mod backup;
mod bench;
mod best;
mod matches;
mod perft;
mod play;
mod puzzles;
mod replay;
mod review;
mod rules;
mod serve;
mod show;
mod solve;
mod tables;
mod uci;

use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

#[derive(Subcommand)]
pub enum Command {
    /// Serve the web app and games by link. This is what ayo does with no command
    Serve(serve::Options),
    /// Copy the database of online games, even while a server is using it
    Backup(backup::Options),
    /// Play in the terminal, against the computer or a friend
    Play(play::Options),
    /// List the rule sets, or explain one
    Rules(rules::Options),
    /// Show the board, the legal moves and the result
    Show(show::Options),
    /// Find the computer's move
    Best(best::Options),
    /// Prove the exact value of a position
    Solve(solve::Options),
    /// Build, count or check endgame tables
    Tables(tables::Options),
    /// Check every game of a record
    Replay(replay::Options),
    /// Find what each move of a game cost, and where the result turned
    Review(review::Options),
    /// Find positions where only one move wins or saves the game
    Puzzles(puzzles::Options),
    /// Referee a match between two engines or levels
    Match(matches::Options),
    /// Act as an engine for other programs, over the UCI protocol
    Uci(uci::Options),
    /// Count the move sequences of one length
    Perft(perft::Options),
    /// Measure the speed of sowing and of search
    Bench(bench::Options),
    /// Print a script that completes ayo's commands in a shell
    #[command(after_help = "Example:\n  source <(ayo completions bash)")]
    Completions {
        /// The shell that the script is for
        shell: clap_complete::Shell,
    },
}

pub fn run(command: Option<Command>) -> Result<()> {
    match command.unwrap_or_else(|| Command::Serve(serve::Options::parse_from(["ayo"]))) {
        Command::Serve(options) => serve::run(options),
        Command::Backup(options) => backup::run(options),
        Command::Play(options) => play::run(&options),
        Command::Rules(options) => rules::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Best(options) => best::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Tables(options) => tables::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Uci(options) => uci::run(&options),
        Command::Perft(options) => perft::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Completions { shell } => {
            // The generator would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut crate::Cli::command(), "ayo", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
    }
}
