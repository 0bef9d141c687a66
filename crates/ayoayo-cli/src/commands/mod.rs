//! The command line, with one module for each command.
//!
//! Each has an `Options`, whose doc comments are its `--help`, and a `run`.

mod backup;
mod bench;
mod best;
mod matches;
mod perft;
mod play;
mod proof;
mod puzzles;
mod replay;
mod review;
mod rules;
mod serve;
mod show;
mod solve;
mod tables;
mod uci;

use std::io::{self, Write};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

const AFTER_HELP: &str = "\
Examples:
  ayo serve --host 0.0.0.0
  ayo play --level 2
  ayo play --rules oware --side north
  ayo show --moves 'B b B d'
  ayo best --position 0-0-1-2-2-1-1-1-0-1-8-5-3-23-N --movetime 500

Exit status: 0 done; 1 input refused or check failed; 2 wrong usage.";

/// Play and analyse Ayoayo, the Yoruba mancala game, and its relatives.
#[derive(Parser)]
#[command(name = "ayo", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    /// With none, it serves the web app.
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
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
    /// Write or check a winning strategy for a whole game, which needs no tables to check
    Proof(proof::Options),
    /// Build, count or check endgame tables
    Tables(tables::Options),
    /// Check every game of a record
    Replay(replay::Options),
    /// Find what each move of a game cost, and where the result turned
    Review(review::Options),
    /// Find proved puzzles: an only move that wins or saves the game, or a forced win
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
        shell: Shell,
    },
}

impl Cli {
    pub fn run(self) -> Result<()> {
        let Some(command) = self.command else {
            let no_flags = serve::Options::parse_from(["ayo"]);
            return serve::run(no_flags);
        };
        match command {
            Command::Serve(options) => serve::run(options),
            Command::Backup(options) => backup::run(&options),
            Command::Play(options) => play::run(&options),
            Command::Rules(options) => rules::run(&options),
            Command::Show(options) => show::run(&options),
            Command::Best(options) => best::run(&options),
            Command::Solve(options) => solve::run(&options),
            Command::Proof(options) => proof::run(&options),
            Command::Tables(options) => tables::run(&options),
            Command::Replay(options) => replay::run(&options),
            Command::Review(options) => review::run(&options),
            Command::Puzzles(options) => puzzles::run(&options),
            Command::Match(options) => matches::run(&options),
            Command::Uci(options) => uci::run(&options),
            Command::Perft(options) => perft::run(&options),
            Command::Bench(options) => bench::run(&options),
            Command::Completions { shell } => print_completions(shell),
        }
    }
}

fn print_completions(shell: Shell) -> Result<()> {
    // The generator would panic on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "ayo", &mut script);
    io::stdout().write_all(&script)?;
    Ok(())
}
