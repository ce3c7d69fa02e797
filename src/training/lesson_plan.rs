//! The way through one lesson: its steps, and then something to win unaided.

use parlor_rules::{Chance, Level, Result, Stop};

use super::course::{Ending, Plan};
use super::exercise::{Accepts, Exercise, Question, Replies, Subject, Work};
use super::lesson::{Board, Challenge, Lesson, Step};
use super::progress::Change;
use super::{Mark, Tone, Tracker};
use crate::host::drawn_seed;

pub struct LessonPlan {
    lesson: &'static Lesson,
    seed: u64,
    /// The steps that are behind the player.
    passed: Vec<Mark>,
    /// The index of the latest step that was set; past the last, the final.
    current: Option<usize>,
    /// The final's tries so far, and the latest of them that were won in a row.
    tries: u64,
    wins: usize,
    has_skipped_final: bool,
}

impl LessonPlan {
    pub fn new(lesson: &'static Lesson, seed: u64) -> Self {
        Self {
            lesson,
            seed,
            passed: Vec::new(),
            current: None,
            tries: 0,
            wins: 0,
            has_skipped_final: false,
        }
    }

    fn is_in_final(&self) -> bool {
        self.current == Some(self.lesson.script.steps.len())
    }

    fn wins_needed(&self) -> usize {
        self.lesson.script.last.wins.unwrap_or(1)
    }

    fn is_won(&self) -> bool {
        self.wins == self.wins_needed()
    }

    fn step(&self, step: &Step) -> Result<Exercise> {
        let session = || self.lesson.session(&step.board, 0);
        let question = Question {
            choices: step.choices.clone(),
            right: step.right.clone(),
        };
        let work = match &step.cards {
            Some(cards) => {
                let cards: Result<_> = cards.split_whitespace().map(str::parse).collect();
                Work::Question(Subject::Cards(cards?), question)
            }
            None if !step.choices.is_empty() => {
                Work::Question(Subject::Board(session()?.into()), question)
            }
            None if step.any_that_fits => Work::Move(session()?, Accepts::Fitting),
            None => Work::Move(session()?, Accepts::Listed(question.right)),
        };
        Ok(Exercise {
            intro: Some(step.say.clone()),
            shows_help: step.shows_help,
            replies: Replies {
                right: Some(step.then.clone()),
                wrong: step.wrong.clone(),
                otherwise: step.otherwise.clone(),
                ..Replies::default()
            },
            ..Exercise::new(self.lesson.info, "Lesson".into(), step.ask.clone(), work)
        })
    }

    fn challenge(&self) -> Result<Option<Exercise>> {
        let Lesson { info, script } = self.lesson;
        let seed = drawn_seed(&mut Chance::new(self.seed, self.tries));
        let in_turn = |boards: &[Board]| {
            let turn = self.seed.wrapping_add(self.tries) % boards.len() as u64;
            self.lesson.session(&boards[turn as usize], seed)
        };
        let unaided =
            |task: &str, work| Some(Exercise::new(info, String::new(), task.into(), work));
        let exercise = match &script.last.challenge {
            Challenge::Puzzles { level, options } => {
                let puzzle =
                    info.puzzle(&self.lesson.settings(options)?, Level::new(*level)?, seed)?;
                Some(Exercise::of_puzzle(info, puzzle)?)
            }
            Challenge::Drills(level) => Exercise::of_drill(info, Level::new(*level)?, seed),
            Challenge::Positions(boards) => {
                let session = in_turn(boards)?;
                let best = session.record().seen().hint(&Stop::new())?.advice.best;
                let work = Work::Move(session, Accepts::Listed(vec![best]));
                unaided("Find the best move.", work)
            }
            Challenge::Games(boards) => unaided("Win the game.", Work::Game(in_turn(boards)?)),
        };
        let intro = match self.wins_needed() {
            1 => script.last.say.clone(),
            wins => format!("{} Get {wins} right in a row.", script.last.say),
        };
        Ok(exercise.map(|exercise| Exercise {
            label: "On your own".into(),
            intro: (self.wins == 0).then_some(intro),
            ..exercise
        }))
    }
}

impl Plan for LessonPlan {
    fn title(&self) -> String {
        self.lesson.script.title.clone()
    }

    fn next(&mut self, _tracker: &Tracker) -> Result<Option<Exercise>> {
        let is_repeated = self.current.replace(self.passed.len()) == self.current;
        match self.lesson.script.steps.get(self.passed.len()) {
            Some(step) => Ok(Some(Exercise {
                is_repeated,
                ..self.step(step)?
            })),
            None if self.is_won() || self.has_skipped_final => Ok(None),
            None => self.challenge(),
        }
    }

    fn note(&mut self, is_right: bool, tracker: &mut Tracker) {
        if !self.is_in_final() {
            return self.passed.extend(is_right.then_some(Mark::Right));
        }
        self.tries += 1;
        self.wins = if is_right { self.wins + 1 } else { 0 };
        if self.is_won() {
            tracker.change([Change::Lesson(self.lesson.script.id.clone())]);
        }
    }

    fn status(&self) -> String {
        let step = self.current.unwrap_or(0) + 1;
        let steps = self.lesson.script.steps.len() + 1;
        match self.wins_needed() {
            _ if !self.is_in_final() => format!("step {step} of {steps}"),
            1 => "last step".into(),
            needed => format!("{} of {needed} in a row", self.wins),
        }
    }

    fn results(&self) -> Vec<Mark> {
        let steps = self.lesson.script.steps.len();
        let mut marks = self.passed.clone();
        marks.extend(vec![Mark::Right; self.wins]);
        marks.resize(steps + self.wins_needed(), Mark::ToCome);
        marks
    }

    fn ending(&self, _tracker: &Tracker) -> Ending {
        let banner = if self.is_won() { "BRAVO" } else { "SKIPPED" };
        let verdict = if self.is_won() {
            (Tone::Good, "Lesson done. To remember:".into())
        } else {
            let advice = "Win the last step some time, and this lesson is done. To remember:";
            (Tone::Plain, advice.into())
        };
        let mut lines = vec![verdict, (Tone::Task, self.lesson.script.rule.clone())];
        let next = self.lesson.following();
        if let Some(Lesson { info, script }) = next {
            let line = format!("Next, in {}: {}.", info.name, script.title);
            lines.push((Tone::Plain, line));
        }
        let sequel = next.map(|next| ("next lesson", Box::new(Self::new(next, self.seed)) as _));
        Ending {
            banner: banner.into(),
            lines,
            sequel,
        }
    }

    fn is_forgiving(&self) -> bool {
        true
    }

    fn skip(&mut self) {
        if self.is_in_final() {
            self.has_skipped_final = true;
        } else {
            self.passed.push(Mark::Skipped);
        }
    }
}
