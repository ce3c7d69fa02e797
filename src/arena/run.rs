//! One player's way through the arena's deals, a step at a time.

use std::sync::{Arc, Mutex};
use std::thread;

use parlor_rules::{Result, Stop};

use super::fault::{Cause, Fault};
use super::player::Player;
use super::referee::{Position, Question};
use super::{Arena, Bot, Score};
use crate::session::{Next, Record, Session};
use crate::text::in_lower_ascii;

/// After this many faults in a row, the rest of a bot's games are forfeit.
const MOST_FAULTS: usize = 3;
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
    faults_in_a_row: usize,
    score: Score,
}

/// What happened in a step.
pub enum Event {
    Dealt,
    /// The bot made this move in this position.
    Chose(Box<dyn Position>, String),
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
    pub fn of_bot(arena: &Arc<Arena>, bot: Bot) -> Result<Self> {
        Ok(Self {
            score: Score::new(&bot.name),
            player: Some(Player::new(arena, bot)),
            ..Self::perfect(arena, arena.games())?
        })
    }

    /// The coach's own play of the first `games` deals.
    pub fn perfect(arena: &Arc<Arena>, games: usize) -> Result<Self> {
        Ok(Self {
            arena: arena.clone(),
            player: None,
            session: deal(arena, 0)?,
            round: 1,
            games,
            faults_in_a_row: 0,
            score: Score::new("perfect"),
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
        self.faults_in_a_row == MOST_FAULTS
    }

    pub fn step(&mut self, stop: &Stop) -> Result<Event> {
        if self.score.games == self.games {
            self.ask_extra_questions(stop);
            self.score.is_out_of_step |= self.player.as_mut().is_some_and(|player| !player.close());
            return Ok(Event::Finished);
        }
        if self.is_between_games() {
            self.session = deal(&self.arena, self.round)?;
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
        if is_over {
            self.faults_in_a_row = 0;
        }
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

    fn ask_extra_questions(&mut self, stop: &Stop) {
        let is_out = self.is_out();
        let Some(player) = self.player.as_mut().filter(|_| !is_out) else {
            return;
        };
        let passes = std::iter::repeat_n(&self.arena.extra_positions, EXTRA_PASSES);
        for position in passes.flatten() {
            let question = Question {
                game: self.arena.info.id,
                round: 0,
                words: position.words(),
            };
            let played = player.ask(&question).and_then(|answer| {
                let checked = position.check(&in_lower_ascii(&answer), stop);
                checked.map_err(|why| Cause::Illegal { answer, why })
            });
            self.score.extra_faults.add(played.is_err().into());
            if let Err(cause) = played {
                let fault = player.fault(question, cause, self.score.faults == 0);
                self.score.add_fault(&fault);
            }
        }
    }

    fn position(&self) -> Box<dyn Position> {
        self.arena.referee.position(self.session.game())
    }

    fn choose(&mut self, stop: &Stop) -> Result<Event> {
        let position = self.position();
        if let Some(chosen) = position.automatic() {
            self.session.play(&chosen)?;
            return Ok(Event::Supplied(chosen));
        }
        let Some(player) = &mut self.player else {
            let (best, cost) = position.best(stop)?;
            self.session.play(&best)?;
            self.score.add_choice(cost);
            return Ok(Event::Supplied(best));
        };
        let question = Question {
            game: self.arena.info.id,
            round: self.round,
            words: position.words(),
        };
        let played = player.ask(&question).and_then(|answer| {
            let chosen = in_lower_ascii(&answer);
            match self.session.play(&chosen) {
                Ok(()) => Ok(chosen),
                Err(why) => Err(Cause::Illegal { answer, why }),
            }
        });
        let chosen = match played {
            Ok(chosen) => chosen,
            Err(cause) => {
                let fault = player.fault(question, cause, self.score.faults == 0);
                self.faults_in_a_row += 1;
                self.score.add_fault(&fault);
                return Ok(Event::Faulted(fault));
            }
        };
        let cost = position.cost(&chosen, stop)?;
        self.score.add_choice(cost);
        if let Some(cost) = cost {
            self.score
                .consider(&question, player.comments(), cost, || {
                    position.grade(&chosen, stop)
                })?;
        }
        Ok(Event::Chose(position, chosen))
    }
}

/// Plays the runs to their ends, `jobs` at a time, and gives their scores in the same order.
pub fn play_all(runs: Vec<Run>, jobs: usize, after_game: impl Fn() + Sync) -> Result<Vec<Score>> {
    // Not rayon's threads: these wait for bots, and the coach's searches need those.
    let workers = jobs.min(runs.len());
    let waiting = Mutex::new(runs.into_iter().enumerate());
    let next = || waiting.lock().ok()?.next();
    let work = || -> Vec<_> {
        let finish = |(index, run): (usize, Run)| (index, run.finish(&after_game));
        std::iter::from_fn(next).map(finish).collect()
    };
    let mut scores: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        let joined = workers.into_iter().map(|worker| worker.join());
        joined
            .flat_map(|scores| scores.expect("a run does not panic"))
            .collect()
    });
    scores.sort_by_key(|(index, _)| *index);
    scores.into_iter().map(|(_, score)| score).collect()
}

fn deal(arena: &Arena, index: usize) -> Result<Session> {
    let deal = &arena.deals[index];
    let settings = arena.settings.clone();
    let record = Record::deal(arena.info, settings, Some(deal.seed), deal.fixed.clone())?;
    Ok(Session::new(record, None))
}
