//! One thing to do, and the judging of it.

use std::collections::BTreeMap;

use parlor_rules::cards::Card;
use parlor_rules::{Error, Level, Puzzle, Result, Stop, Verdict};

use crate::catalog::{AnyGame, GameInfo, Seen};
use crate::session::{Record, Session};

pub struct Exercise {
    pub info: &'static GameInfo,
    pub label: String,
    /// What is said before the task.
    pub intro: Option<String>,
    pub task: String,
    pub work: Work,
    pub shows_help: bool,
    /// Whether it was just missed, and is set again.
    pub is_repeated: bool,
    pub replies: Replies,
}

pub enum Work {
    /// Make one move.
    Move(Session, Accepts),
    /// Play to the end, and win.
    Game(Session),
    Question(Subject, Question),
}

/// Which moves are right.
pub enum Accepts {
    Listed(Vec<String>),
    /// Any that the coach grades best or good. The coach says what is wrong with the rest.
    Good,
    /// Any that contradicts nothing on the board.
    Fitting,
}

/// What a question is about.
pub enum Subject {
    Board(Box<Session>),
    Cards(Vec<Card>),
}

pub struct Question {
    pub choices: Vec<String>,
    pub right: Vec<String>,
}

/// What is said after an answer. Where nothing is written for a wrong move, the coach speaks.
#[derive(Default)]
pub struct Replies {
    pub right: Option<String>,
    pub wrong: BTreeMap<String, String>,
    pub otherwise: Option<String>,
    /// A move that was made in the player's own game.
    pub played: Option<String>,
    /// The worked solution.
    pub steps: Vec<String>,
}

pub struct Judged {
    /// The answer as the game writes it.
    pub answer: String,
    /// What was wrong, unless it was right.
    pub fault: Option<String>,
}

/// A right move, and the way to it.
pub struct Solution {
    pub chosen: Option<String>,
    pub steps: Vec<String>,
}

impl Exercise {
    pub fn new(info: &'static GameInfo, label: String, task: String, work: Work) -> Self {
        Self {
            info,
            label,
            intro: None,
            task,
            work,
            shows_help: false,
            is_repeated: false,
            replies: Replies::default(),
        }
    }

    pub fn of_puzzle(info: &'static GameInfo, puzzle: Puzzle<String>) -> Result<Self> {
        let session = Session::new(Record::after(info, puzzle.setup, &puzzle.moves)?, None);
        let work = Work::Move(session, Accepts::Listed(puzzle.answers));
        let mut exercise = Self::new(info, format!("Level {}", puzzle.level), puzzle.task, work);
        exercise.replies.steps = puzzle.steps;
        Ok(exercise)
    }

    /// The game's drill, if it has one.
    pub fn of_drill(info: &'static GameInfo, level: Level, seed: u64) -> Option<Self> {
        let drill = (info.teaching?.drill?.deal)(level, seed);
        let question = Question {
            choices: drill.choices,
            right: vec![drill.answer],
        };
        let work = Work::Question(Subject::Cards(drill.cards), question);
        let mut exercise = Self::new(info, format!("Level {level}"), drill.task, work);
        exercise.replies.steps = drill.steps;
        Some(exercise)
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        match &mut self.work {
            Work::Move(session, _) | Work::Game(session) => Some(session),
            Work::Question(Subject::Board(session), _) => Some(session),
            Work::Question(Subject::Cards(_), _) => None,
        }
    }

    /// Has all that is said of it from now on worded for the ear.
    pub fn speak(&mut self) {
        let Some(session) = self.session() else {
            return;
        };
        session.speak();
        let seen = session.record().seen();
        if !self.replies.steps.is_empty()
            && let Some(steps) = seen.spoken_solution()
        {
            self.replies.steps = steps;
        }
    }

    /// An answer that cannot be read, or is against the rules, is refused and not judged.
    pub fn judge(&self, typed: &str, stop: &Stop) -> Result<Judged> {
        let (answer, is_right) = match &self.work {
            Work::Move(session, accepts) => {
                let answer = as_written(session.game(), typed)?;
                let seen = session.record().seen();
                let is_right = match accepts {
                    Accepts::Listed(answers) => answers.contains(&answer),
                    Accepts::Fitting => seen.contradiction(&answer).is_none(),
                    Accepts::Good => return judged_by_coach(&seen, answer, stop),
                };
                (answer, is_right)
            }
            Work::Question(_, question) => {
                let answer = question.read(typed)?;
                let is_right = question.right.contains(&answer);
                (answer, is_right)
            }
            Work::Game(_) => return Err(Error::Illegal("A game is judged at its end.".into())),
        };
        let fault = (!is_right).then(|| self.fault(&answer, stop)).transpose()?;
        Ok(Judged { answer, fault })
    }

    pub fn solution(&self, stop: &Stop) -> Result<Solution> {
        let chosen = match &self.work {
            Work::Move(_, Accepts::Listed(answers)) => answers.first().cloned(),
            Work::Move(session, _) => {
                let hint = session.record().seen().hint(stop)?;
                return Ok(Solution {
                    chosen: Some(hint.advice.best),
                    steps: hint.reasoning,
                });
            }
            Work::Game(_) | Work::Question(..) => None,
        };
        Ok(Solution {
            chosen,
            steps: self.replies.steps.clone(),
        })
    }

    fn fault(&self, answer: &str, stop: &Stop) -> Result<String> {
        let replies = &self.replies;
        if let Some(written) = replies.wrong.get(answer).or(replies.otherwise.as_ref()) {
            return Ok(written.clone());
        }
        let Work::Move(session, _) = &self.work else {
            return Ok(String::new());
        };
        let seen = session.record().seen();
        match seen.contradiction(answer) {
            Some(why) => Ok(why),
            None => Ok(seen.grade(answer, stop)?.why),
        }
    }
}

impl Question {
    /// The choice that was typed: whole, or by a start or a last word that no other has.
    fn read(&self, typed: &str) -> Result<String> {
        let bare = |text: &str| text.replace(' ', "").trim_start_matches('+').to_string();
        let typed = bare(typed);
        let is_word = typed.starts_with(char::is_alphabetic);
        let is_short_for = |choice: &&String| {
            is_word && choice.starts_with(&typed) || choice.ends_with(&format!(" {typed}"))
        };
        let short: Vec<&String> = self.choices.iter().filter(is_short_for).collect();
        let whole = self.choices.iter().find(|choice| bare(choice) == typed);
        match (whole, &short[..]) {
            (Some(choice), _) | (None, &[choice]) => Ok(choice.clone()),
            _ => Err(Error::Notation(format!(
                "Answer with one of these: {}.",
                self.choices.join(", ")
            ))),
        }
    }
}

/// A good guess need not fit the clues, so only the coach can say what was wrong.
fn judged_by_coach(seen: &Seen, answer: String, stop: &Stop) -> Result<Judged> {
    let grade = seen.grade(&answer, stop)?;
    let is_right = matches!(
        grade.verdict,
        Verdict::Best | Verdict::Good | Verdict::Forced
    );
    let fault = (!is_right).then_some(grade.why);
    Ok(Judged { answer, fault })
}

fn as_written(game: &dyn AnyGame, typed: &str) -> Result<String> {
    let mut after = game.copy();
    after.play(typed)?;
    Ok(after.moves().pop().unwrap_or_default())
}
