//! A run of puzzles and, in training, the player's own mistakes before them.

use parlor_rules::{Level, Result, Stop};

use super::course::{Answered, Ending, Plan};
use super::exercise::Exercise;
use super::mistakes::{self, Mistake};
use super::overview::opened;
use super::progress::Change;
use super::{Lesson, Mark, Progress, Puzzles, Tone, Tracker};
use crate::catalog::GameInfo;
use crate::host::clock;
use crate::host::job::Steps;
use crate::store::{LateGrades, Library, Scope};

const TRAINING_LENGTH: usize = 10;
const MOST_MISTAKES: usize = 5;
/// One in this many of a game's puzzles in training is its drill.
const DRILL_EVERY: u64 = 3;
/// Of a round without end, only the latest results are shown.
const MOST_SHOWN: usize = 10;

pub struct Round {
    /// Never empty. They take turns.
    games: Vec<Puzzles>,
    is_training: bool,
    /// `None` for the player's own.
    level: Option<Level>,
    length: Option<usize>,
    /// Found when the round begins, and asked first.
    mistakes: Vec<Mistake>,
    /// The work of finding them: first the games are read, and then any without grades are graded.
    reading: Option<Steps<Library>>,
    grading: Option<(Library, Steps<LateGrades>)>,
    /// The progress when the round began.
    before: Option<Progress>,
    /// Counts the puzzles set, from a number drawn by chance.
    turn: u64,
    /// The game of each exercise that has been set.
    asked: Vec<&'static GameInfo>,
    /// The level of the latest, if it was chosen to suit the player.
    suited: Option<Level>,
    results: Vec<Answered>,
}

impl Round {
    pub fn training(mut games: Vec<Puzzles>) -> Self {
        Self {
            is_training: true,
            turn: games[0].next_seed(),
            ..Self::puzzles(games, None, Some(TRAINING_LENGTH))
        }
    }

    pub fn puzzles(games: Vec<Puzzles>, level: Option<Level>, length: Option<usize>) -> Self {
        Self {
            games,
            is_training: false,
            level,
            length,
            mistakes: Vec::new(),
            reading: None,
            grading: None,
            before: None,
            turn: 0,
            asked: Vec::new(),
            suited: None,
            results: Vec::new(),
        }
    }

    fn puzzle(&mut self, progress: &Progress) -> Result<Exercise> {
        let count = self.games.len() as u64;
        let lap = self.turn / count;
        let game = &mut self.games[(self.turn % count) as usize];
        let info = game.info;
        self.turn += 1;
        if let Some(level) = self.level {
            return Exercise::of_puzzle(info, game.next(level)?);
        }
        let level = progress.level(info);
        let lesson = info
            .teaching
            .and_then(|teaching| Lesson::find(teaching.drill?.lesson));
        if self.is_training
            && lap.is_multiple_of(DRILL_EVERY)
            && lesson.is_some_and(|lesson| progress.is_done(lesson))
            && let Some(drill) = Exercise::of_drill(info, level, game.next_seed())
        {
            self.suited = Some(level);
            return Ok(drill);
        }
        // Configured options that admit no puzzle must not end a round.
        let puzzle = game
            .next_near(level)
            .or_else(|_| Puzzles::built_in(info, game.next_seed()).next(level))?;
        self.suited = Some(puzzle.level);
        Exercise::of_puzzle(info, puzzle)
    }

    /// A lesson that is not done is offered once in a round.
    fn is_worth_offering(&self, mistake: &Mistake, progress: &Progress) -> bool {
        let mut earlier = self.mistakes.iter().take(self.results.len());
        let is_offered = earlier.any(|other| other.lesson == mistake.lesson);
        !is_offered
            && mistake
                .lesson
                .is_some_and(|lesson| !progress.is_done(lesson))
    }

    /// The lesson that would have helped most often.
    fn weak_spot(&self) -> Option<&'static Lesson> {
        let lessons = self.results.iter().filter_map(|answered| match answered {
            Answered::Wrong(lesson) => *lesson,
            Answered::Right => None,
        });
        let misses = |lesson: &&Lesson| lessons.clone().filter(|other| other == lesson).count();
        lessons.clone().rev().max_by_key(misses)
    }

    fn right_among(&self, first: usize) -> usize {
        let results = self.results.iter().take(first);
        results.filter(|&&each| each == Answered::Right).count()
    }

    fn level_news(&self, info: &GameInfo, progress: &Progress) -> Option<(Tone, String)> {
        let before = self.before.as_ref()?.level(info);
        let level = progress.level(info);
        let (tone, way) = if level > before {
            (Tone::Good, "up")
        } else {
            (Tone::Plain, "back")
        };
        (level != before).then(|| (tone, format!("{}: {way} to level {level}.", info.name)))
    }
}

impl Plan for Round {
    fn title(&self) -> String {
        match self.is_training {
            true => "Training".into(),
            false => "Puzzles".into(),
        }
    }

    fn prepare(&mut self, tracker: &mut Tracker, stop: &Stop) -> bool {
        if self.before.is_none() {
            self.before = Some(tracker.progress().clone());
            self.reading = self
                .is_training
                .then(|| tracker.store.reading(Scope::Recent));
        } else if let Some(library) = self.reading.as_mut().and_then(|steps| steps(stop)) {
            let grading = tracker.store.late_grading(library.unsearched());
            self.reading = None;
            self.grading = Some((library, grading));
        } else if let Some((library, steps)) = &mut self.grading
            && let Some(graded) = steps(stop)
        {
            library.add_grades(&graded);
            let is_wanted = |info| self.games.iter().any(|game| game.info == info);
            let games = opened(library.trained().filter(|entry| is_wanted(entry.info)));
            let now = clock::now();
            self.mistakes = mistakes::due(&games, tracker.progress(), now);
            // A miss is due again at once, and must not keep the others out.
            self.mistakes
                .sort_by_key(|mistake| mistake.was_asked_today(tracker.progress(), now));
            self.mistakes.truncate(MOST_MISTAKES);
            // Of two from one game, the later position would give the earlier away.
            self.mistakes.reverse();
            self.grading = None;
        }
        self.reading.is_none() && self.grading.is_none()
    }

    fn next(&mut self, tracker: &Tracker) -> Result<Option<Exercise>> {
        if Some(self.results.len()) == self.length {
            return Ok(None);
        }
        let exercise = match self.mistakes.get(self.results.len()) {
            Some(mistake) => Exercise {
                offers_lesson: self.is_worth_offering(mistake, tracker.progress()),
                ..mistake.exercise(clock::now())
            },
            None => self.puzzle(tracker.progress())?,
        };
        self.asked.push(exercise.info);
        Ok(Some(exercise))
    }

    fn note(&mut self, answered: Answered, tracker: &mut Tracker) {
        let is_right = answered == Answered::Right;
        let Some(info) = self.asked.last() else {
            return;
        };
        let answer = Change::Answer {
            game: info.id.into(),
            is_right,
            level: self.suited.take().map(Level::number),
        };
        let mistake = self.mistakes.get(self.results.len());
        let repeated =
            mistake.map(|mistake| mistake.answered(is_right, tracker.progress(), clock::now()));
        tracker.change([answer].into_iter().chain(repeated));
        self.results.push(answered);
    }

    fn status(&self) -> String {
        match self.length {
            Some(length) => format!("{} of {length}", self.asked.len()),
            None => format!("number {}", self.asked.len()),
        }
    }

    fn results(&self) -> Vec<Mark> {
        let length = self.length.unwrap_or(usize::MAX);
        let end = self.asked.len().max(MOST_SHOWN).min(length);
        (end.saturating_sub(MOST_SHOWN)..end)
            .map(|index| match self.results.get(index) {
                Some(Answered::Right) => Mark::Right,
                Some(Answered::Wrong(_)) => Mark::Wrong,
                None => Mark::ToCome,
            })
            .collect()
    }

    fn ending(&self, tracker: &Tracker) -> Ending {
        let right = self.right_among(usize::MAX);
        let score = format!("{right} of {} right.", self.results.len());
        let mut lines = vec![(Tone::Task, score)];
        for game in &self.games {
            lines.extend(self.level_news(game.info, tracker.progress()));
        }
        let mistakes = self.mistakes.len();
        if mistakes > 0 {
            let mended = self.right_among(mistakes);
            let line = format!("Your own mistakes put right: {mended} of {mistakes}.");
            lines.push((Tone::Plain, line));
        }
        let games = self.games.clone();
        let sequel: (&str, Box<dyn Plan>) = if self.is_training {
            ("another round", Box::new(Self::training(games)))
        } else {
            let more = Self::puzzles(games, self.level, self.length);
            ("more puzzles", Box::new(more))
        };
        let ending = Ending {
            banner: format!("{right} OF {}", self.results.len()),
            lines,
            invitation: None,
            sequels: vec![sequel],
        };
        // With nothing missed, training still has something to suggest.
        let progress = tracker.progress();
        let to_do = progress.lesson_to_do(Some(self.games[0].info));
        match self.weak_spot().or(to_do.filter(|_| self.is_training)) {
            Some(lesson) => ending.with_advice(lesson, progress),
            None => ending,
        }
    }
}
