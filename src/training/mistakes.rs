//! The player's own mistakes, found in their saved games, and when each is due.

use std::collections::HashSet;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::Lesson;
use super::exercise::{Accepts, Exercise, Work};
use super::progress::{Change, Progress, Repetition};
use crate::catalog::GameInfo;
use crate::host::clock;
use crate::session::{Record, Session, Slip, believed};

/// Only so many of a game's mistakes, the costliest, are ever due.
const MOST_FROM_A_GAME: usize = 2;
/// The days that pass after each right answer in a row. After one more, a mistake retires.
const DAYS: [i32; 4] = [1, 3, 7, 21];

pub struct Mistake {
    /// The same for equal positions.
    name: String,
    /// The game as it stood before the move.
    position: Record,
    played: String,
    made: Timestamp,
    pub lesson: Option<&'static Lesson>,
}

/// The mistakes that are due in some games, which come newest first. The games take turns, so that
/// one bad game does not fill a round.
pub fn due(games: &[Record], progress: &Progress, now: Timestamp) -> Vec<Mistake> {
    let mut names = HashSet::new();
    let mut found = Vec::new();
    for record in games {
        // The latest time that a position was misplayed decides whether it is due.
        let mistakes = Mistake::of(record).filter(|mistake| names.insert(mistake.name.clone()));
        found.extend(
            mistakes
                .filter(|mistake| mistake.is_due(progress, now))
                .enumerate(),
        );
    }
    found.sort_by_key(|(turn, _)| *turn);
    found.into_iter().map(|(_, mistake)| mistake).collect()
}

/// Whether any mistake has been asked today.
pub fn has_trained(progress: &Progress, now: Timestamp) -> bool {
    let latest = progress.mistakes.values().map(|kept| kept.time(now)).max();
    latest.is_some_and(|time| day(time) == day(now))
}

impl Mistake {
    /// Those of a game that can be due, the later move first.
    fn of(record: &Record) -> impl Iterator<Item = Self> {
        let slips = record.metadata.slips.iter().flatten();
        let is_mistake =
            |slip: &&Slip| slip.serious && record.open_moves().any(|index| index == slip.after);
        let mut slips = Vec::from_iter(slips.filter(is_mistake));
        slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        slips.truncate(MOST_FROM_A_GAME);
        slips.sort_by_key(|slip| slip.after);
        slips.into_iter().rev().map(|slip| {
            let position = record.taken_over(slip.after);
            let hash = parlor_rules::stable_hash(&position.seen().position_name());
            Self {
                name: format!("{}-{hash:016x}", record.info.id),
                position,
                played: record.game.moves().swap_remove(slip.after),
                made: record.metadata.played,
                lesson: Lesson::for_habit(record.info, &slip.habit),
            }
        })
    }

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
        exercise.lesson = self.lesson;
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

    pub fn was_asked_today(&self, progress: &Progress, now: Timestamp) -> bool {
        let kept = self.repetition(progress, now);
        kept.is_some_and(|kept| day(kept.time(now)) == day(now))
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
