//! The way through one lesson: its steps, and then something to win unaided. A trial has only that.

use std::time::Duration;

use parlor_rules::{Chance, Level, Result};

use super::countdown::{Countdown, in_seconds};
use super::course::{Answered, Ending, Plan};
use super::exercise::{Accepts, Exercise, Goal, Question, Replies, Subject, Work};
use super::lesson::{Board, Challenge, Lesson, Step};
use super::progress::Change;
use super::{Button, Mark, Tone, Tracker};
use crate::host::clock::{self, Instant};
use crate::host::drawn_seed;

/// So many deals are tried for one that can be won.
const MOST_DEALS: u64 = 100;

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
    /// The try that is under way, in a trial against the clock.
    countdown: Option<Countdown>,
    /// The times of the latest tries that were right in a row.
    times: Vec<Duration>,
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
            countdown: None,
            times: Vec::new(),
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

    /// One right count may be a lucky guess, and so the slowest is the trial's time.
    fn time(&self) -> Option<Duration> {
        self.times.iter().max().copied()
    }

    fn pass(&mut self, mark: Mark, tracker: &mut Tracker) {
        self.passed.push(mark);
        let id = self.lesson.script.id.clone();
        tracker.change([Change::Steps(id, self.passed.len())]);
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
            None => {
                let accepts = step.accepts.clone();
                Work::Move(
                    session()?,
                    accepts.unwrap_or(Accepts::Listed(question.right)),
                )
            }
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

    fn challenge(&mut self) -> Result<Option<Exercise>> {
        let Lesson { info, script } = self.lesson;
        let is_under_way = self.countdown.is_some();
        let seed = drawn_seed(&mut Chance::new(self.seed, self.tries));
        let in_turn = |boards: &[Board]| {
            let turn = self.seed.wrapping_add(self.tries) % boards.len() as u64;
            let deal = |later| {
                self.lesson
                    .session(&boards[turn as usize], seed.wrapping_add(later))
            };
            let mut deals = (0..MOST_DEALS).flat_map(deal);
            let winnable = deals.find(|session| session.game().is_winnable());
            winnable.map_or_else(|| deal(0), Ok)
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
            Challenge::Countdown {} => {
                let drill = info.teaching.and_then(|teaching| teaching.drill);
                drill.map(|drill| {
                    let start = || Countdown::new((drill.whole_deck)(seed));
                    self.countdown.get_or_insert_with(start).next(info)
                })
            }
            Challenge::Positions(boards) => unaided(
                "Find the best move.",
                Work::Move(in_turn(boards)?, Accepts::Best),
            ),
            Challenge::Games(boards) => {
                let goal = Goal {
                    is_strict: script.last.strict,
                    must_win: !script.last.any_result,
                };
                let task = if goal.must_win {
                    "Win the game."
                } else {
                    "Play to the end."
                };
                unaided(task, Work::Game(in_turn(boards)?, goal))
            }
        };
        let say = &script.last.say;
        let intro = match (self.wins_needed(), &script.last.challenge) {
            _ if is_under_way => None,
            (1, _) => Some(say.clone()),
            (_, Challenge::Games(_)) if self.wins > 0 => Some(say.clone()),
            (_, _) if self.wins > 0 => None,
            (wins, Challenge::Games(_)) => Some(format!("{say} Win {wins} in a row.")),
            (wins, _) => Some(format!("{say} Get {wins} right in a row.")),
        };
        let label = if script.trial { "Trial" } else { "On your own" };
        Ok(exercise.map(|exercise| Exercise {
            label: label.into(),
            intro,
            ..exercise
        }))
    }
}

impl Plan for LessonPlan {
    fn title(&self) -> String {
        self.lesson.script.title.clone()
    }

    fn next(&mut self, tracker: &Tracker) -> Result<Option<Exercise>> {
        if self.current.is_none() {
            self.passed = vec![Mark::Right; tracker.progress().steps_passed(self.lesson)];
        }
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

    fn note(&mut self, answered: Answered, tracker: &mut Tracker) {
        let is_right = answered == Answered::Right;
        if !self.is_in_final() {
            if is_right {
                self.pass(Mark::Right, tracker);
            }
            return;
        }
        self.tries += 1;
        match self.countdown.take().and_then(|done| done.started) {
            Some(started) if is_right => self.times.push(clock::instant() - started),
            _ => self.times.clear(),
        }
        self.wins = if is_right { self.wins + 1 } else { 0 };
        if self.is_won() {
            let Lesson { info, script } = self.lesson;
            let level = Change::Level {
                game: info.id.into(),
                level: script.level,
            };
            let time = self.time();
            let time = time.map(|time| Change::Time(script.id.clone(), time.as_millis() as u64));
            let done = [Change::Lesson(script.id.clone()), level];
            tracker.change(done.into_iter().chain(time));
        }
    }

    fn remark(&self) -> Option<(Tone, String)> {
        let time = in_seconds(*self.times.last()?);
        Some((Tone::Plain, format!("That took {time}.")))
    }

    fn started(&self) -> Option<Instant> {
        self.countdown.as_ref()?.started
    }

    fn status(&self) -> String {
        let step = self.current.unwrap_or(0) + 1;
        let steps = self.lesson.script.steps.len() + 1;
        match self.wins_needed() {
            _ if !self.is_in_final() => format!("step {step} of {steps}"),
            1 if self.lesson.script.trial => "trial".into(),
            1 => "last step".into(),
            needed => format!("{} of {needed} in a row", self.wins),
        }
    }

    fn results(&self) -> Vec<Mark> {
        let steps = self.lesson.script.steps.len();
        let mut marks = self.passed.clone();
        // A lesson's final counts as one step, however many wins it needs.
        let (wins, needed) = match steps {
            0 => (self.wins, self.wins_needed()),
            _ => (self.is_won().into(), 1),
        };
        marks.extend(vec![Mark::Right; wins]);
        marks.resize(steps + needed, Mark::ToCome);
        marks
    }

    fn ending(&self, tracker: &Tracker) -> Ending {
        let script = &self.lesson.script;
        let (banner, tone, verdict) = match (self.is_won(), script.trial) {
            (true, false) => ("BRAVO", Tone::Good, "Lesson done. To remember:"),
            (true, true) => ("BRAVO", Tone::Good, "Trial won!"),
            (false, false) => (
                "SKIPPED",
                Tone::Plain,
                "Win the last step some time, and this lesson is done. To remember:",
            ),
            (false, true) => ("SKIPPED", Tone::Plain, "This trial will wait for you."),
        };
        let next = tracker.progress().lesson_to_do(Some(self.lesson.info));
        let next = next.filter(|&next| next != self.lesson);
        let sequel = |next: &'static Lesson| {
            let label = if next.script.trial {
                "next trial"
            } else {
                "next lesson"
            };
            (label, Box::new(Self::new(next, self.seed)) as _)
        };
        let invitation = |next: &Lesson| format!("Next, in {}: {}.", next.info.name, next.name());
        let mut lines = vec![(tone, verdict.into()), (Tone::Task, script.rule.clone())];
        if let Some(best) = tracker.progress().best_time(self.lesson) {
            let own = self.time().filter(|_| self.is_won());
            let own = own.map_or(String::new(), |own| {
                format!("Your time is {}. ", in_seconds(own))
            });
            lines.push((
                Tone::Plain,
                format!("{own}Your best is {}.", in_seconds(best)),
            ));
        }
        Ending {
            banner: banner.into(),
            lines,
            invitation: next.map(invitation),
            sequels: next.map(sequel).into_iter().collect(),
        }
    }

    fn is_forgiving(&self) -> bool {
        true
    }

    fn retry(&self) -> Button {
        if self.is_in_final() {
            Button::TryAnother
        } else {
            Button::TryAgain
        }
    }

    fn skip(&mut self, tracker: &mut Tracker) {
        if !self.is_in_final() {
            return self.pass(Mark::Skipped, tracker);
        }
        self.has_skipped_final = true;
        let id = self.lesson.script.id.clone();
        tracker.change([Change::PutOff(id, clock::now().as_millisecond())]);
    }
}
