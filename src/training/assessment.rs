//! How well one game is played, going by the latest games that count.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use parlor_rules::Stop;

use super::{Lesson, Progress};
use crate::catalog::{GameInfo, Played};
use crate::session::{Record, Slip};
use crate::store::Library;
use crate::text::{self, counted};

/// Fewer games than this say more of luck than of the player.
const LEAST_GAMES: usize = 3;
/// A slip is a habit once it has come in so many games.
const LEAST_FOR_A_HABIT: usize = 2;
/// A smaller change of accuracy is noise.
const LEAST_CHANGE: f64 = 3.0;

#[derive(Debug, Clone)]
pub struct Assessment {
    pub info: &'static GameInfo,
    games: Vec<Played>,
    /// Whether the play is improving, in a sentence, once there are games enough to tell.
    pub trend: Option<String>,
    /// The one that costs most.
    pub habit: Option<Habit>,
}

#[derive(Debug, Clone)]
pub struct Habit {
    pub text: String,
    pub lesson: &'static Lesson,
}

impl Habit {
    /// Its text, and what to do about it.
    pub fn advice(&self, progress: &Progress) -> String {
        let again = if progress.is_done(self.lesson) {
            " again"
        } else {
            ""
        };
        format!("{} Take {}{again}.", self.text, self.lesson.name())
    }
}

impl Assessment {
    /// The games come newest first. `None` if too few of them are graded.
    pub fn of(info: &'static GameInfo, records: &[Record]) -> Option<Self> {
        let graded = records.iter().filter_map(|record| {
            let slips = record.metadata.slips.as_deref()?;
            Some((record, slips))
        });
        let (records, slips): (Vec<&Record>, Vec<&[Slip]>) = graded.unzip();
        let played = |(record, slips): (&&Record, &&[Slip])| Played {
            settings: record.game.setup().settings.clone(),
            rounds: record.seen().rounds(),
            given_up: slips.iter().fold(0.0, |sum, slip| sum + slip.cost),
        };
        let accuracy = |record: &&Record| record.metadata.grades.as_ref()?.accuracy;
        (records.len() >= LEAST_GAMES).then(|| Self {
            info,
            games: records.iter().zip(&slips).map(played).collect(),
            trend: trend(&Vec::from_iter(records.iter().filter_map(accuracy))),
            habit: habit(info, &slips),
        })
    }

    /// Why a game has no assessment, unless it has one or soon will.
    pub fn wanting(library: &Library, info: &GameInfo) -> Option<String> {
        if !info.is_taught() {
            return Some("This game is pure chance, so everyone plays it perfectly.".into());
        }
        let games = match LEAST_GAMES.checked_sub(library.assessed(info).count())? {
            0 => return None,
            LEAST_GAMES => counted(LEAST_GAMES, "game"),
            more => counted(more, "more game"),
        };
        Some(format!("Finish {games} unaided to see how you compare."))
    }

    /// The score that the player's moves gave up in a game, on average.
    pub fn given_up(&self) -> f64 {
        mean(&Vec::from_iter(self.games.iter().map(|game| game.given_up)))
    }

    /// The play beside perfect play, in a sentence. It may have to search.
    pub fn comparison(&self, stop: &Stop) -> Option<String> {
        self.info.teaching?.compare?(&self.games, stop).ok()
    }
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}

fn trend(newest_first: &[f64]) -> Option<String> {
    let half = newest_first.len() / 2;
    if half < LEAST_GAMES {
        return None;
    }
    let (later, earlier) = newest_first.split_at(half);
    let [now, before] = [later, earlier].map(mean);
    let [shown, shown_before] = [now, before].map(text::whole_accuracy);
    let change = format!("accuracy {shown} in your last {half} games, from {shown_before}.");
    Some(match now - before {
        LEAST_CHANGE.. => format!("Improving: {change}"),
        rise if rise <= -LEAST_CHANGE => format!("Slipping: {change}"),
        _ => format!("Steady: accuracy {shown} in your last {half} games."),
    })
}

fn habit(info: &GameInfo, games: &[&[Slip]]) -> Option<Habit> {
    let mut costs: BTreeMap<&str, f64> = BTreeMap::new();
    for slip in games.iter().copied().flatten() {
        *costs.entry(&slip.habit).or_default() += slip.cost;
    }
    let games_with = |habit: &str| {
        let has_it = |slips: &&&[Slip]| slips.iter().any(|slip| slip.habit == habit);
        games.iter().filter(has_it).count()
    };
    costs.retain(|habit, _| games_with(habit) >= LEAST_FOR_A_HABIT);
    // One lesson may mend several habits, which are then one fault between them.
    let lesson_of = |habit: &str| Lesson::for_habit(info, habit);
    let weight = |habit: &str| {
        let alike = costs
            .iter()
            .filter(|(other, _)| lesson_of(other) == lesson_of(habit));
        [alike.map(|(_, cost)| cost).sum(), costs[habit]]
    };
    let habits = costs.keys().copied();
    let habit =
        habits.max_by(|a, b| weight(a).partial_cmp(&weight(b)).unwrap_or(Ordering::Equal))?;
    let lesson = lesson_of(habit)?;
    let text = format!(
        "In {} of your last {} games you {}.",
        games_with(habit),
        games.len(),
        lesson.script.habits[habit]
    );
    Some(Habit { text, lesson })
}
