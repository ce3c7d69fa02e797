//! The player's own mistakes, found in their saved games, and when each is due.

use std::collections::{BTreeMap, HashSet, VecDeque};

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use parlor_rules::{Stop, Verdict};

use super::Tracker;
use super::exercise::{Accepts, Exercise, Work};
use super::progress::{Change, Progress, Repetition};
use crate::catalog::GameInfo;
use crate::host::clock;
use crate::session::{Record, Seating, Session, believed};
use crate::store::{Entry, Library};

const LATEST_GAMES: usize = 200;
/// The days that pass after each right answer in a row. After one more, a mistake retires.
const DAYS: [i32; 4] = [1, 3, 7, 21];

pub struct Mistake {
    /// The same for equal positions.
    name: String,
    /// The game as it stood before the move.
    position: Record,
    played: String,
    made: Timestamp,
}

/// The games that mistakes are taken from, newest first.
pub fn latest_games(library: &Library) -> Vec<Entry> {
    let finished = library.latest().filter(|entry| entry.outcome.is_some());
    let latest = finished.take(LATEST_GAMES);
    let is_own = |entry: &&Entry| entry.seating == Seating::Solo && entry.info.is_taught();
    latest.filter(is_own).cloned().collect()
}

/// Finds the mistakes that are due. The coach is asked only about as many as are wanted. The games
/// take turns, so that one bad game does not fill a round.
pub struct Search {
    games: VecDeque<Suspects>,
    most: usize,
    now: Timestamp,
    found: Vec<Mistake>,
    names: HashSet<String>,
    graded: BTreeMap<String, bool>,
}

impl Search {
    pub fn new(games: &[Entry], most: usize, now: Timestamp) -> Self {
        Self {
            games: games.iter().filter_map(Suspects::of).collect(),
            most,
            now,
            found: Vec::new(),
            names: HashSet::new(),
            graded: BTreeMap::new(),
        }
    }

    /// Looks at one move or, when there is no more to do, gives the mistakes.
    pub fn step(&mut self, tracker: &mut Tracker, stop: &Stop) -> Option<Vec<Mistake>> {
        let goes_on = self.found.len() < self.most && stop.check().is_ok();
        let Some(mut game) = self.games.pop_front().filter(|_| goes_on) else {
            if !self.graded.is_empty() {
                tracker.change([Change::Graded(std::mem::take(&mut self.graded))]);
            }
            return Some(std::mem::take(&mut self.found));
        };
        let suspect = game.pop()?;
        self.games.push_back(game);
        if !self.names.contains(&suspect.name)
            && suspect.is_due(tracker.progress(), self.now)
            && self.is_serious(&suspect, tracker.progress(), stop)
        {
            self.names.insert(suspect.name.clone());
            self.found.push(suspect);
        }
        None
    }

    /// A record keeps its verdicts, but not whether they were exact.
    fn is_serious(&mut self, suspect: &Mistake, progress: &Progress, stop: &Stop) -> bool {
        let name = hashed(&format!("{} {}", suspect.name, suspect.played));
        if let Some(&known) = progress.graded.get(&name).or(self.graded.get(&name)) {
            return known;
        }
        let Ok(grade) = suspect.position.seen().grade(&suspect.played, stop) else {
            return false;
        };
        let is_serious = grade.exact && Verdict::SERIOUS.contains(&grade.verdict);
        if suspect.info().opponent_searches {
            self.graded.insert(name, is_serious);
        }
        is_serious
    }
}

/// A game's moves that may be mistakes, each with its index.
struct Suspects {
    record: Record,
    moves: Vec<(usize, String)>,
}

impl Suspects {
    fn of(entry: &Entry) -> Option<Self> {
        let record = entry.open().ok()?;
        let serious = Verdict::SERIOUS.map(|verdict| verdict.to_string());
        let grades = record.metadata.grades.iter();
        let mut verdicts = grades.flat_map(|grades| &grades.verdicts);
        let mut moves = Vec::new();
        let played = record.game.moves();
        for index in record.open_moves() {
            let verdict = verdicts.next();
            if verdict.is_none_or(|verdict| serious.contains(verdict)) {
                moves.push((index, played[index].clone()));
            }
        }
        Some(Self { record, moves })
    }

    /// The last one, since late moves are the quickest to grade.
    fn pop(&mut self) -> Option<Mistake> {
        let (index, played) = self.moves.pop()?;
        let position = self.record.taken_over(index);
        let hash = hashed(&position.seen().position_name());
        Some(Mistake {
            name: format!("{}-{hash}", position.info.id),
            position,
            played,
            made: self.record.metadata.played,
        })
    }
}

impl Mistake {
    pub fn info(&self) -> &'static GameInfo {
        self.position.info
    }

    pub fn exercise(&self, now: Timestamp) -> Exercise {
        let session = Session::new(self.position.clone(), None);
        let work = Work::Move(session, Accepts::Good);
        let task = "Find a better move.".into();
        let mut exercise = Exercise::new(self.info(), "Your own game".into(), task, work);
        let origin = origin(day(self.made), day(now));
        exercise.intro = Some(format!("This is from {origin}, where you slipped."));
        exercise.replies.played = Some(self.played.clone());
        exercise
    }

    pub(super) fn answered(&self, is_right: bool, progress: &Progress, now: Timestamp) -> Change {
        let before = self.repetition(progress, now).map_or(0, |kept| kept.rights);
        let repetition = Repetition {
            rights: if is_right {
                before.saturating_add(1)
            } else {
                0
            },
            // A game from a clock that was a little ahead must not count as played since.
            answered: now.max(believed(self.made, now)).as_millisecond(),
        };
        Change::Mistake(self.name.clone(), repetition)
    }

    /// Making a mistake again in a game starts it again.
    fn repetition(&self, progress: &Progress, now: Timestamp) -> Option<Repetition> {
        let kept = progress.mistakes.get(&self.name).copied();
        kept.filter(|kept| kept.answered >= believed(self.made, now).as_millisecond())
    }

    fn is_due(&self, progress: &Progress, now: Timestamp) -> bool {
        let repetition = self.repetition(progress, now);
        let Some(kept) = repetition.filter(|kept| kept.rights > 0) else {
            return true;
        };
        let wait = DAYS.get(usize::from(kept.rights) - 1);
        wait.is_some_and(|days| day(kept.time(now)).saturating_add(days.days()) <= day(now))
    }
}

fn day(time: Timestamp) -> Date {
    time.to_zoned_datetime(clock::zone()).date()
}

fn origin(played: Date, today: Date) -> String {
    match (today - played).get_days() {
        0 => "today's game".into(),
        1 => "yesterday's game".into(),
        2..=6 => format!("{}'s game", played.strftime("%A")),
        _ => format!("your game of {}", played.strftime("%-d %B %Y")),
    }
}

fn hashed(text: &str) -> String {
    format!("{:016x}", parlor_rules::stable_hash(text))
}
