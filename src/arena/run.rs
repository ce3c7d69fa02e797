//! One player's way through the arena's deals, a step at a time.

use std::sync::Arc;

use anyhow::Result;
use parlor_rules::Stop;

use super::contest::Arena;
use super::ending::Ending;
use super::fault::Fault;
use super::plan::Plan;
use super::player::Player;
use super::score::Score;
use super::submission::Submission;
use crate::catalog::AnyView;
use crate::session::{Next, Record, Session};

/// How often each extra position is asked, since a bot may go wrong there only by chance.
const EXTRA_PASSES: usize = 5;

pub struct Run {
    arena: Arc<Arena>,
    /// `None` for perfect play.
    player: Option<Player>,
    session: Session,
    /// The number of the session's game, from 1.
    round: usize,
    games: usize,
    score: Score,
}

/// What happened in a step.
pub enum Event {
    Dealt,
    /// The bot made this move in this position.
    Chose(Box<dyn AnyView>, String),
    /// The arena made this move for the player.
    Supplied(String),
    /// The computer moved.
    Moved,
    Faulted(Fault),
    /// The game is forfeit unplayed, after too many faults.
    Skipped,
    /// There are no more games.
    Finished,
}

impl Run {
    /// Copies the bot's work and compiles it.
    pub fn of_bot(arena: &Arc<Arena>, plan: Plan) -> Result<Self> {
        let mut score = Score::new(plan.submission.clone());
        score.beside.clone_from(&plan.beside);
        Ok(Self {
            score,
            player: Some(Player::new(arena, plan)?),
            ..Self::perfect(arena, arena.games())?
        })
    }

    /// The coach's own play of the first `games` deals.
    pub fn perfect(arena: &Arc<Arena>, games: usize) -> Result<Self> {
        Ok(Self {
            arena: arena.clone(),
            player: None,
            session: arena.deals[0].session(arena.info, &arena.settings)?,
            round: 1,
            games,
            score: Score::new(Submission::named("perfect")),
        })
    }

    pub fn record(&self) -> &Record {
        self.session.record()
    }

    pub fn round(&self) -> usize {
        self.round
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    /// Whether the game has ended, by its rules or by a fault, and is in the score.
    fn is_between_games(&self) -> bool {
        self.score.games == self.round
    }

    /// Whether the rest of the games are forfeit.
    pub fn is_out(&self) -> bool {
        matches!(
            self.score.ending,
            Some(Ending::NoLegalMove | Ending::TimeOuts)
        )
    }

    pub fn step(&mut self, stop: &Stop) -> Result<Event> {
        let is_last = self.score.games == self.games;
        if let Some(player) = &self.player
            && self.is_between_games()
            && !is_last
            && self.score.ending.is_none()
        {
            self.score.ending =
                Ending::of(player, self.score.games, self.score.forfeits, self.games);
        }
        if is_last || matches!(self.score.ending, Some(Ending::OutOfTime(_))) {
            self.close(stop)?;
            return Ok(Event::Finished);
        }
        if self.is_between_games() {
            let deal = &self.arena.deals[self.round];
            self.session = deal.session(self.arena.info, &self.arena.settings)?;
            self.round += 1;
            return Ok(Event::Dealt);
        }
        let event = match self.session.next() {
            _ if self.is_out() => Event::Skipped,
            Next::Person { .. } => self.choose(stop)?,
            Next::Computer(reply) => {
                self.session.accept(&reply(stop)?)?;
                Event::Moved
            }
            Next::Over => Event::Moved,
        };
        let is_over = self.session.outcome().is_some();
        if is_over || matches!(event, Event::Faulted(_) | Event::Skipped) {
            let guesses = self.position().guesses();
            self.score.add_game(self.session.record(), guesses);
        }
        Ok(event)
    }

    pub fn finish(mut self, after_game: impl Fn()) -> Result<Score> {
        let stop = Stop::new();
        while !matches!(self.step(&stop)?, Event::Finished) {
            if self.is_between_games() {
                after_game();
            }
        }
        Ok(self.score)
    }

    /// Asks the extra questions, and ends the bot.
    fn close(&mut self, stop: &Stop) -> Result<()> {
        let Some(mut player) = self.player.take() else {
            return Ok(());
        };
        let positions = &self.arena.extra_positions;
        let asks = if player.has_moved {
            EXTRA_PASSES * positions.len()
        } else {
            0
        };
        for (index, position) in positions.iter().cycle().take(asks).enumerate() {
            match Ending::of(&player, self.score.games, self.score.forfeits, self.games) {
                None => {}
                // A slow bot is asked each only once.
                Some(Ending::OutOfTime(_)) if index < positions.len() => {}
                Some(_) => break,
            }
            let question = self.arena.question(0, &**position);
            let asked = player.ask(&question, |chosen| position.check(chosen, stop))?;
            self.score.extra_faults.add(asked.is_err().into());
            if let Err(fault) = asked {
                self.score.add_fault(&fault);
            }
        }
        player.close();
        self.score.spare = player.spare;
        Ok(())
    }

    fn position(&self) -> Box<dyn AnyView> {
        self.record().seen().view
    }

    fn choose(&mut self, stop: &Stop) -> Result<Event> {
        let position = self.position();
        if let Some(chosen) = position.automatic() {
            self.session.play(&chosen)?;
            return Ok(Event::Supplied(chosen));
        }
        let Some(player) = &mut self.player else {
            let (best, cost) = position.arena_best(stop)?;
            self.session.play(&best)?;
            self.score.add_choice(cost);
            return Ok(Event::Supplied(best));
        };
        let question = self.arena.question(self.round, &*position);
        let chosen = match player.ask(&question, |chosen| self.session.play(chosen))? {
            Ok(chosen) => chosen,
            Err(fault) => {
                self.score.add_fault(&fault);
                return Ok(Event::Faulted(fault));
            }
        };
        let cost = position.arena_cost(&chosen, stop)?;
        self.score.add_choice(cost);
        if let Some(cost) = cost {
            self.score
                .consider(&question, player.comments(), cost, || {
                    position.arena_grade(&chosen, stop)
                })?;
        }
        Ok(Event::Chose(position, chosen))
    }
}
