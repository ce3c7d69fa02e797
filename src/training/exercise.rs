//! One thing to do, and the judging of it.

use std::collections::BTreeMap;

use parlor_rules::cards::Card;
use parlor_rules::{Chance, Error, Level, Puzzle, Result, Stop, Verdict};
use serde::Deserialize;

use super::Lesson;
use crate::catalog::{AnyGame, CardQuestion, Drill, GameInfo};
use crate::session::{Record, Session};

/// So many random moves are all but sure to have a wrong one among them.
const RANDOM_MOVES: usize = 20;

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
    /// The lesson that teaches it, if that is known before it is answered.
    pub lesson: Option<&'static Lesson>,
    /// Whether that lesson is offered first.
    pub offers_lesson: bool,
    /// The chart's decision that it stands for, where its position may not tell.
    pub decision: Option<String>,
}

pub enum Work {
    /// Make one move.
    Move(Session, Accepts),
    /// Play to the end.
    Game(Session, Goal),
    Question(Subject, Question),
    /// Take in these cards, which a later question is about. With none, only get ready.
    Look(Vec<Card>),
}

#[derive(Clone, Copy)]
pub struct Goal {
    /// Whether a move that departs from the game's rule ends the try.
    pub is_strict: bool,
    pub must_win: bool,
}

/// Which moves are right.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Accepts {
    Listed(Vec<String>),
    /// Any that is as good as the coach's.
    Best,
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
            lesson: None,
            offers_lesson: false,
            decision: None,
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
        let Drill { lesson, deal, .. } = info.teaching?.drill?;
        Some(Self {
            lesson: Lesson::find(lesson),
            ..Self::of_cards(info, format!("Level {level}"), deal(level, seed))
        })
    }

    pub fn of_cards(info: &'static GameInfo, label: String, asked: CardQuestion) -> Self {
        let question = Question {
            choices: asked.choices,
            right: vec![asked.answer],
        };
        let work = Work::Question(Subject::Cards(asked.cards), question);
        let mut exercise = Self::new(info, label, asked.task, work);
        exercise.replies.steps = asked.steps;
        exercise
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        match &mut self.work {
            Work::Move(session, _) | Work::Game(session, _) => Some(session),
            Work::Question(Subject::Board(session), _) => Some(session),
            Work::Question(Subject::Cards(_), _) | Work::Look(_) => None,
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
                    Accepts::Best => seen.grade(&answer, stop)?.verdict <= Verdict::Best,
                    Accepts::Good => seen.grade(&answer, stop)?.verdict <= Verdict::Good,
                };
                (answer, is_right)
            }
            Work::Question(_, question) => {
                let answer = question.read(typed)?;
                let is_right = question.right.contains(&answer);
                (answer, is_right)
            }
            Work::Game(..) | Work::Look(_) => {
                return Err(Error::Illegal("This is judged at its end.".into()));
            }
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
            Work::Game(..) | Work::Question(..) | Work::Look(_) => None,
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
        let Work::Move(session, accepts) = &self.work else {
            return Ok(String::new());
        };
        let seen = session.record().seen();
        // A good guess need not fit the clues, so only the coach can say what was wrong with one.
        let must_fit = !matches!(accepts, Accepts::Best | Accepts::Good);
        match seen.contradiction(answer).filter(|_| must_fit) {
            Some(why) => Ok(why),
            None => Ok(seen.grade(answer, stop)?.why),
        }
    }

    /// The lesson for a wrong answer or, with none, for the nearest wrong answer that there is.
    pub fn lesson_for(&self, answer: Option<&str>, stop: &Stop) -> Option<&'static Lesson> {
        let (None, Work::Move(session, _)) = (self.lesson, &self.work) else {
            return self.lesson;
        };
        let seen = session.record().seen();
        let habit = |chosen: &str| seen.grade(chosen, stop).ok()?.habit;
        let nearest = || {
            let mut moves = seen.hint(stop).ok()?.advice.moves;
            moves.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
            let mut chance = Chance::new(0, 0);
            let random = (0..RANDOM_MOVES).flat_map(|_| seen.any_move(&mut chance));
            let mut moves = moves.into_iter().map(|(chosen, _)| chosen).chain(random);
            moves.find_map(|chosen| habit(&chosen))
        };
        Lesson::for_habit(self.info, answer.and_then(habit).or_else(nearest)?)
    }
}

impl Question {
    /// The choice that was typed: whole, or by a start or a last word that no other has.
    fn read(&self, typed: &str) -> Result<String> {
        let index = choice_meant(&self.choices, typed).ok_or_else(|| {
            let choices = self.choices.join(", ");
            Error::Notation(format!("Answer with one of these: {choices}."))
        })?;
        Ok(self.choices[index].clone())
    }
}

/// The index of the one choice that some text is, or is short for.
pub fn choice_meant(choices: &[String], typed: &str) -> Option<usize> {
    let bare = |text: &str| text.replace(' ', "").trim_start_matches('+').to_string();
    let typed = bare(typed);
    let is_word = typed.starts_with(char::is_alphabetic);
    let is_short_for = |&index: &usize| {
        let choice = &choices[index];
        is_word && choice.starts_with(&typed) || choice.ends_with(&format!(" {typed}"))
    };
    let short = Vec::from_iter((0..choices.len()).filter(is_short_for));
    let whole = choices.iter().position(|choice| bare(choice) == typed);
    match (whole, &short[..]) {
        (Some(index), _) | (None, &[index]) => Some(index),
        _ => None,
    }
}

pub fn as_written(game: &dyn AnyGame, typed: &str) -> Result<String> {
    let mut after = game.copy();
    after.play(typed)?;
    Ok(after.moves().pop().unwrap_or_default())
}
