//! How one player has done so far. Its size does not grow with the games.

use std::cmp::Reverse;

use parlor_rules::{Cost, Grade, Outcome, Result, Review};

use super::beside::Beside;
use super::ending::Ending;
use super::fault::Fault;
use super::mean::{Mean, rounded};
use super::question::Question;
use super::submission::Submission;
use crate::session::Record;

const MOST_SLIPS: usize = 3;

#[derive(Clone, Default)]
pub struct Score {
    pub submission: Submission,
    pub games: usize,
    pub won: usize,
    /// Only a guessing game has these.
    pub guesses: Option<usize>,
    pub faults: usize,
    /// The games lost by a fault, and those not played after too many.
    pub forfeits: usize,
    pub first_fault: Option<Fault>,
    /// The first time that it printed more than one move for a question, which is not counted.
    pub spare: Option<Fault>,
    /// Why it did not play all the games, if it did not.
    pub ending: Option<Ending>,
    pub(super) beside: Beside,
    /// The costliest moves, worst first.
    pub worst: Vec<Slip>,
    /// Over the games that were played to their ends.
    pub(super) given_up: Mean,
    /// 1 for each extra question with a fault, and 0 for each without.
    pub(super) extra_faults: Mean,
    accuracies: Mean,
    /// The severities of the choices in the game being played.
    severities: Vec<f64>,
    /// What those choices have given up.
    given_up_now: f64,
}

#[derive(Clone)]
pub struct Slip {
    pub question: Question,
    pub comments: Vec<String>,
    pub grade: Grade,
    /// The game that it was made in, once that has ended.
    pub record: Option<Record>,
}

impl Score {
    pub fn new(submission: Submission) -> Self {
        Self {
            submission,
            ..Self::default()
        }
    }

    /// The mean over the games in which a choice mattered.
    pub fn accuracy(&self) -> Option<f64> {
        self.accuracies.value().map(rounded)
    }

    /// The standard error of the accuracy. One game gives none.
    pub fn accuracy_error(&self) -> Option<f64> {
        self.accuracies.error().map(rounded)
    }

    /// What its author should know, besides its first fault.
    pub fn notes(&self) -> Vec<String> {
        let spare = self.first_fault.as_ref().and(self.spare.as_ref());
        let ending = self.ending.filter(|_| self.has_run());
        let notes = [
            ending.map(|ending| ending.story(self.games)),
            spare.map(|spare| spare.story.clone()),
            self.beside.note(self.faults > 0),
        ];
        let own = self.submission.notes.iter().cloned();
        own.chain(notes.into_iter().flatten()).collect()
    }

    /// False if there was no program, or it did not compile.
    pub fn has_run(&self) -> bool {
        let is_stopped = self
            .first_fault
            .as_ref()
            .is_some_and(Fault::is_before_start);
        !is_stopped || self.forfeits < self.games
    }

    /// Its first fault or, if it has none, its first spare line.
    pub fn first_trouble(&self) -> Option<&Fault> {
        self.first_fault.as_ref().or(self.spare.as_ref())
    }

    pub(super) fn add_choice(&mut self, cost: Option<Cost>) {
        if let Some(cost) = cost {
            self.severities.push(cost.severity);
            self.given_up_now += cost.given_up;
        }
    }

    pub(super) fn add_fault(&mut self, fault: &Fault) {
        self.faults += 1;
        self.first_fault.get_or_insert_with(|| fault.clone());
    }

    /// Keeps a move if it is among the costliest. Only then is it graded in words.
    pub(super) fn consider(
        &mut self,
        question: &Question,
        comments: &[String],
        cost: Cost,
        grade: impl FnOnce() -> Result<Grade>,
    ) -> Result<()> {
        // Of equal losses, the one in the simplest position is the easiest to learn from.
        let rank = |loss: f64, words: &str| (Reverse(rounded(loss)), words.len());
        let own = rank(cost.loss, &question.words);
        let place = self
            .worst
            .partition_point(|slip| rank(slip.grade.loss, &slip.question.words) <= own);
        let is_known = |slip: &Slip| slip.question.words == question.words;
        if cost.loss == 0.0 || place >= MOST_SLIPS || self.worst[..place].iter().any(is_known) {
            return Ok(());
        }
        self.worst.retain(|slip| !is_known(slip));
        let slip = Slip {
            question: question.clone(),
            comments: comments.to_vec(),
            grade: grade()?,
            record: None,
        };
        self.worst.insert(place, slip);
        self.worst.truncate(MOST_SLIPS);
        Ok(())
    }

    /// Counts a game. One that is not over has been forfeited.
    pub(super) fn add_game(&mut self, record: &Record, guesses: Option<usize>) {
        let accuracy = Review::accuracy_from(&std::mem::take(&mut self.severities));
        let given_up = std::mem::take(&mut self.given_up_now);
        if record.outcome().is_none() {
            self.forfeits += 1;
            self.accuracies.add(0.0);
        } else {
            self.given_up.add(given_up);
            if let Some(accuracy) = accuracy {
                self.accuracies.add(accuracy);
            }
        }
        self.games += 1;
        self.won += usize::from(record.outcome() == Some(Outcome::Won));
        self.guesses = guesses.map(|used| self.guesses.unwrap_or(0) + used);
        for slip in &mut self.worst {
            slip.record.get_or_insert_with(|| record.clone());
        }
    }
}
