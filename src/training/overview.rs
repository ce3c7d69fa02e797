//! How a player stands: their play, their training, and the next step. It grades nothing, and goes
//! by what the saved games hold.

use super::assessment::Assessment;
use super::mistakes::{self, Mistake};
use super::{NextStep, Progress, Tracker};
use crate::catalog::{self, GameInfo};
use crate::host::clock;
use crate::host::job::Steps;
use crate::session::Record;
use crate::store::{Entry, Library, Store};

#[derive(Debug, Clone)]
pub struct Overview {
    pub progress: Progress,
    pub next: NextStep,
    /// The game that was played last comes first.
    pub assessments: Vec<Assessment>,
    /// The game of each mistake that is due.
    due: Vec<&'static GameInfo>,
}

/// What the overview needs of the library, which cannot go to another thread.
struct Sources {
    /// For each game, the one that was played last first.
    assessed: Vec<Vec<Entry>>,
    trained: Vec<Entry>,
    level_earned: Option<(Entry, &'static str)>,
}

impl Overview {
    pub fn steps(store: &Store, library: &Library) -> Steps<Self> {
        let of_game = |info| Vec::from_iter(library.assessed(info).cloned());
        let mut assessed = Vec::from_iter(catalog::taught().map(of_game));
        assessed.sort_by_key(|games| std::cmp::Reverse(games.first().map(|game| game.played)));
        let earned = library.level_earned();
        let sources = Sources {
            assessed,
            trained: library.trained().cloned().collect(),
            level_earned: earned.map(|(entry, level)| (entry.clone(), level)),
        };
        let store = store.clone();
        Box::new(move |_| Some(Self::of(&sources, Tracker::open(store.clone()).progress())))
    }

    fn of(sources: &Sources, progress: &Progress) -> Self {
        let now = clock::now();
        let assess = |games: &Vec<Entry>| Assessment::of(games.first()?.info, &opened(games));
        let assessments = Vec::from_iter(sources.assessed.iter().filter_map(assess));
        let due = mistakes::due(&opened(&sources.trained), progress, now);

        let habits = assessments.iter().filter_map(|each| each.habit.clone());
        let mend = habits.filter(|habit| progress.is_new(habit.lesson));
        // A miss is due again at once, and must not be the next step for ever.
        let is_fresh = |mistake: &Mistake| !mistake.was_asked_today(progress, now);
        let train = due
            .iter()
            .any(is_fresh)
            .then_some(NextStep::Train(due.len()));
        let latest = sources.trained.first().map(|entry| entry.info);
        let learn = progress.lesson_to_do(latest);
        let is_beginner = latest.is_some_and(|info| progress.done(Some(info), false).0 == 0);
        let first_lesson = learn.filter(|lesson| is_beginner && progress.is_new(lesson));
        let next = mend
            .map(NextStep::Mend)
            .chain(sources.level_earned.as_ref().and_then(opponent))
            .chain(first_lesson.map(NextStep::Learn))
            .chain(
                train
                    .clone()
                    .filter(|_| !mistakes::has_trained(progress, now)),
            )
            .chain(learn.map(NextStep::Learn))
            .chain(train)
            .next();
        Self {
            progress: progress.clone(),
            next: next.unwrap_or(NextStep::Streak),
            due: due.iter().map(Mistake::info).collect(),
            assessments,
        }
    }

    /// The number of mistakes due, in one game or in all.
    pub fn due(&self, info: Option<&GameInfo>) -> usize {
        let is_wanted = |game: &GameInfo| info.is_none_or(|wanted| wanted == game);
        self.due.iter().filter(|game| is_wanted(game)).count()
    }

    pub fn assessment(&self, info: &GameInfo) -> Option<&Assessment> {
        self.assessments.iter().find(|each| each.info == info)
    }
}

/// A game whose file has gone is left out.
pub(super) fn opened<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<Record> {
    entries.into_iter().flat_map(Entry::open).collect()
}

fn opponent((entry, level): &(Entry, &'static str)) -> Option<NextStep> {
    let mut settings = entry.open().ok()?.game.setup().settings.clone();
    settings.set(entry.info.levels?.option, level).ok()?;
    Some(NextStep::Opponent {
        info: entry.info,
        level,
        settings,
    })
}
