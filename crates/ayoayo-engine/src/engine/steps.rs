//! The steps by which an engine answers a request: the book, then tables, then the search and the
//! solver by turns. They all draw on one budget, which [`policy`] divides.

use ayoayo::{Game, Hole, Rules};

use super::Engine;
use super::proof::Proof;
use crate::analysis::Scope;
use crate::budget::{Share, policy};
use crate::evaluation::Evaluator;
use crate::search::{self, Search};
use crate::solver::Solver;
use crate::tables::{FileFault, TableError, Tables};
use crate::{Analysis, Host, Value, book};

/// What is asked of an engine, and what it may consult.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub game: &'a Game,
    pub scope: Scope,
    pub uses_book: bool,
    /// Whether it may use endgame tables, and with them the solver.
    pub uses_tables: bool,
}

impl Engine {
    pub(super) fn answer(
        &mut self,
        request: Request<'_>,
        share: Share<'_>,
    ) -> Result<Analysis, TableError> {
        let game = request.game;
        if game.outcome().is_some() {
            return Ok(Analysis::of_finished_game(game));
        }
        if let Some(analysis) = answer_from_book(request) {
            return Ok(analysis);
        }

        let reads_mapped_files =
            request.uses_tables && self.endgame.mapped_tables(game.rules()).is_some();
        let answer = self.build_tables_and_search(request, share);
        if reads_mapped_files {
            self.check_mapped_files()?;
        }
        answer
    }

    /// Fails if one has changed, and forgets all that may rest on it. The request is not tried
    /// again, since its budget may be spent, and it would then give a weak move with no warning.
    fn check_mapped_files(&mut self) -> Result<(), TableError> {
        let Some(path) = self.endgame.changed_file() else {
            return Ok(());
        };
        let error = TableError::File(path.to_owned(), FileFault::Changed);
        self.endgame.unmap_files();
        self.clear();
        Err(error)
    }

    fn build_tables_and_search(
        &mut self,
        request: Request<'_>,
        share: Share<'_>,
    ) -> Result<Analysis, TableError> {
        let game = request.game;
        self.begin_search(game.rules());
        if request.uses_tables {
            self.endgame.switch_to(game.rules());
        }
        if request.uses_tables && self.endgame.can_grow(game, share) {
            // An ending that a short search proves should not wait for tables.
            let first_try = self.search_and_solve(request, policy::first_try(share, game))?;
            if first_try.is_proved() && !self.may_stall(game, &first_try) {
                return Ok(first_try);
            }
            self.endgame.grow(game, share)?;
            // A stop during the build leaves no time for a better move.
            if share.is_cancelled() {
                return Ok(first_try);
            }
        }
        self.search_and_solve(request, share)
    }

    fn begin_search(&mut self, rules: Rules) {
        if self.searched_rules != Some(rules) {
            self.clear();
            self.searched_rules = Some(rules);
        }
        self.transpositions.next_generation();
    }

    /// Whether playing such choices could put off a gain for ever: there are seeds to gain, and
    /// this one takes none. Many moves may keep the gain, and only exact tables show which of them
    /// gets nearer to it.
    fn may_stall(&self, game: &Game, analysis: &Analysis) -> bool {
        has_gain(game, analysis.value)
            && analysis.best().is_some_and(|best| is_quiet(game, best.hole))
            && self.endgame.tables(game.rules()).is_some_and(Tables::are_exact)
    }

    /// Searches with the tables that there are now, and with the solver if they are exact.
    fn search_and_solve(
        &mut self,
        request: Request<'_>,
        share: Share<'_>,
    ) -> Result<Analysis, TableError> {
        let Request { game, scope, .. } = request;
        let tables =
            if request.uses_tables { self.endgame.quickest_tables(game.rules()) } else { None };
        let evaluator = Evaluator::new(game.rules(), &self.evaluation);
        let transpositions = &self.transpositions;
        let problem =
            search::Problem { game, scope, evaluator: &evaluator, tables, transpositions };

        let Some(exact_tables) = tables.filter(|tables| tables.are_exact()) else {
            return search::run(problem, share, |search| Ok(deepen_alone(search, share)));
        };
        let solver = match &mut self.solver {
            Some(solver) => solver,
            None => self.solver.insert(Solver::new(exact_tables.clone())?),
        };
        solver.configure_for_engine(exact_tables, &self.evaluation, share.memory().solver_bytes);
        let proof = Proof::start(solver, game, scope, share)?;
        search::run(problem, share, |search| deepen_with_proof(search, proof, share))
    }
}

/// Whether this value is more than the mover's lead in the stores.
pub(super) fn has_gain(game: &Game, value: Value) -> bool {
    let position = game.position();
    value.seeds() > f64::from(position.stores().lead(position.turn()))
}

/// Whether this move leaves both stores as they are.
pub(super) fn is_quiet(game: &Game, hole: Hole) -> bool {
    let position = game.position();
    position.play(hole).is_ok_and(|after| after.stores() == position.stores())
}

fn answer_from_book(request: Request<'_>) -> Option<Analysis> {
    if !request.uses_book {
        return None;
    }
    let mut analysis = book::look_up(request.game)?;
    if request.scope == Scope::BestMove {
        analysis.moves.truncate(1);
    }
    Some(analysis)
}

fn deepen_alone(mut search: Search<'_>, share: Share<'_>) -> Analysis {
    share.progress(&search.analysis());
    while search.deepen() {
        share.progress(&search.analysis());
    }
    search.analysis()
}

/// Gives the search and the solver turns, until either is done.
fn deepen_with_proof(
    mut search: Search<'_>,
    mut proof: Proof<'_>,
    share: Share<'_>,
) -> Result<Analysis, TableError> {
    if proof.starts_in_tables() {
        proof.advance(policy::solver_head_start(share))?;
    }
    while !proof.is_complete() {
        share.progress(&proof.correct(search.analysis())?);
        if !search.deepen() {
            if !search.analysis().is_proved()
                && let Some(turn) = policy::solver_last_turn(share)
            {
                proof.advance(turn)?;
            }
            break;
        }
        if let Some(turn) = policy::solver_turn(share, proof.standing(search.nodes())) {
            proof.advance(turn)?;
        }
    }
    proof.correct(search.analysis())
}
