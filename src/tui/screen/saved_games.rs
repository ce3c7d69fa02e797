//! The games that are not on the screen: those on disk, and those set aside in this run.

use std::rc::Rc;

use anyhow::Result;
use jiff::civil::Date;
use parlor_rules::Review;

use super::{Board, LONGEST_WAIT};
use crate::catalog::GameInfo;
use crate::host::clock;
use crate::host::clock::Instant;
use crate::host::job::{Job, Jobs};
use crate::session::{Record, Session};
use crate::share::Day;
use crate::store::{self, Entry, LateGrades, Library, Scope, Store};
use crate::training::Overview;

pub type Grading = Rc<Job<parlor_rules::Result<Review>>>;

/// An unfinished game with its half-typed move. It outlives a full disk.
pub struct Parked {
    pub session: Session,
    pub board: Board,
}

pub struct SavedGames {
    pub store: Store,
    jobs: Jobs,
    library: Option<Library>,
    /// Whether the folder may hold something that the library does not.
    is_stale: bool,
    loading: Option<Job<Library>>,
    /// Some of the folder, which is read sooner than all of it.
    part: Option<(Scope, Job<Library>)>,
    /// Until when a key waits for the first reading, if one does.
    awaited_until: Option<Instant>,
    late_grading: Option<Job<LateGrades>>,
    gradings: Vec<Grading>,
    overview: Option<Rc<Overview>>,
    overview_job: Option<Job<Overview>>,
    /// Whether the library or the training has changed since that job began.
    is_overview_stale: bool,
    /// Until when a key waits for the overview, if one does.
    overview_awaited_until: Option<Instant>,
    /// Latest last.
    parked: Vec<Parked>,
    /// Dailies that ended but could not be saved. The day still goes on to its card.
    unsaved: Vec<Record>,
}

impl SavedGames {
    pub(super) fn new(store: Store, jobs: Jobs) -> Self {
        Self {
            store,
            jobs,
            library: None,
            is_stale: true,
            loading: None,
            part: None,
            awaited_until: None,
            late_grading: None,
            gradings: Vec::new(),
            overview: None,
            overview_job: None,
            is_overview_stale: false,
            overview_awaited_until: None,
            parked: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    /// `None` until the folder has first been read.
    pub fn library(&self) -> Option<&Library> {
        self.library.as_ref()
    }

    /// `None` until a little after the folder has first been read, and for a moment after a game
    /// or a lesson.
    pub fn overview(&self) -> Option<&Rc<Overview>> {
        self.overview.as_ref()
    }

    /// The same for a key, which must [wait](super::Step::Later) if there is none yet.
    pub fn await_overview(&mut self, now: Instant) -> Option<Rc<Overview>> {
        if self.library.is_none() {
            self.refresh();
        }
        self.overview_awaited_until = self.overview.is_none().then(|| now + LONGEST_WAIT);
        self.overview.clone()
    }

    /// What the overview says no longer holds.
    pub fn forget_overview(&mut self) {
        self.overview = None;
        self.overview_job = None;
        self.is_overview_stale = true;
    }

    /// Whether earlier games are still being graded, so that the overview may yet change.
    pub fn is_grading(&self) -> bool {
        self.late_grading.is_some()
    }

    /// Whether a key that needs the library should [wait](super::Step::Later) for it. Each waits once.
    pub fn is_awaited(&mut self, now: Instant) -> bool {
        let has_waited = self.awaited_until.take().is_some();
        if self.library.is_none() && !has_waited {
            self.refresh();
            self.awaited_until = Some(now + LONGEST_WAIT);
        }
        self.awaited_until.is_some()
    }

    pub fn awaited_until(&self) -> Option<Instant> {
        let for_games = self.awaited_until.filter(|_| self.known().is_none());
        for_games.max(
            self.overview_awaited_until
                .filter(|_| self.overview.is_none()),
        )
    }

    /// The library or, until there is one, the part that was last [read](Self::has_read).
    pub fn known(&self) -> Option<&Library> {
        self.library().or_else(|| self.part.as_ref()?.1.answer())
    }

    /// Whether these games are [known](Self::known). If not, a key that needs them must
    /// [wait](super::Step::Later), however long they take.
    pub fn has_read(&mut self, scope: Scope, now: Instant) -> bool {
        self.part.take_if(|(read, _)| *read != scope);
        if scope == Scope::All {
            self.refresh();
        } else if self.library.is_none() && self.part.is_none() {
            self.part = Some((scope, self.jobs.spawn_steps(self.store.reading(scope))));
        }
        self.awaited_until = self.known().is_none().then(|| now + LONGEST_WAIT);
        self.awaited_until.is_none()
    }

    /// The first of a date's dailies that is not known to be finished.
    pub fn next_daily(&self, date: Date) -> Option<&'static GameInfo> {
        let saved = self.known().into_iter();
        let saved = saved.flat_map(|library| library.dailies_done(date));
        let unsaved = self.unsaved_dailies(date).map(|record| record.info);
        Day::next(saved.map(|entry| entry.info).chain(unsaved))
    }

    /// The finished dailies of a date.
    pub fn dailies_done(&self, date: Date) -> Vec<Record> {
        let saved = self.known().map(|library| library.open_dailies(date));
        let mut done = saved.unwrap_or_default();
        for record in self.unsaved_dailies(date) {
            if done.iter().all(|other| other.info != record.info) {
                done.push(record.clone());
            }
        }
        done
    }

    pub fn unsaved_dailies(&self, date: Date) -> impl Iterator<Item = &Record> {
        let unsaved = self.unsaved.iter();
        unsaved.filter(move |record| record.metadata.daily == Some(date))
    }

    /// Reads the folder again, in the background, if it may have changed.
    pub fn refresh(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            let mut reading = self.store.reading(Scope::All);
            self.loading = Some(self.jobs.spawn_steps(Box::new(move |stop| {
                // Screens go on to ask for today's date, and finding the zone takes as long as many keys.
                clock::zone();
                reading(stop)
            })));
        }
    }

    /// A reading that is under way may have missed the change, and so is dropped.
    fn note_change(&mut self) {
        self.loading = None;
        self.part = None;
        self.is_stale = true;
    }

    /// Takes note of a game that has been played.
    pub fn note(&mut self, record: &Record) {
        if let Some(library) = &mut self.library {
            library.put(record);
        }
        self.note_change();
    }

    pub fn note_finished(&mut self, session: &Session) {
        let record = session.record();
        self.note(record);
        self.forget_overview();
        if session.is_unsaved() && record.metadata.daily.is_some() {
            self.unsaved.push(record.clone());
        }
    }

    /// Another arcade may have played since the folder was read.
    pub fn suspect_change(&mut self) {
        self.is_stale |= self.loading.is_none();
    }

    /// A file has been loaded. Its games may be further on than those set aside.
    #[cfg(target_family = "wasm")]
    pub fn note_loaded(&mut self, has_games: bool) {
        self.parked
            .retain(|parked| !has_games || parked.session.is_unsaved());
        self.note_change();
    }

    /// Starts a game's review. Its grades reach the record even if the player moves on.
    pub fn grade(&mut self, session: &Session) -> Grading {
        let grading = Rc::new(self.jobs.spawn_steps(session.review()));
        if session.record().lacks_review() && session.record().file.is_some() {
            self.gradings.push(grading.clone());
        }
        grading
    }

    pub fn park(&mut self, parked: Parked) {
        let info = parked.session.info();
        self.parked
            .retain(|old| old.session.info() != info || old.session.is_unsaved());
        self.parked.push(parked);
    }

    /// The latest game of this kind that was set aside in this run.
    pub fn parked(&self, info: &GameInfo) -> Option<&Record> {
        self.parked
            .iter()
            .map(|parked| parked.session.record())
            .rfind(|record| record.info == info)
    }

    /// Whether a game of this kind can be resumed.
    pub fn has_unfinished(&self, info: &GameInfo) -> bool {
        self.parked(info).is_some()
            || self
                .library()
                .is_some_and(|library| library.unfinished(Some(info)).is_some())
    }

    /// The latest game set aside that is `wanted`, unless another arcade has since moved in it.
    pub fn unpark(&mut self, wanted: impl Fn(&Record) -> bool) -> Option<Parked> {
        self.parked.retain(|parked| {
            parked.session.is_unsaved() || !store::is_superseded(parked.session.record())
        });
        let index = self
            .parked
            .iter()
            .rposition(|parked| wanted(parked.session.record()))?;
        Some(self.parked.remove(index))
    }

    pub fn delete(&mut self, entry: &Entry) -> Result<()> {
        let paths = self.library.as_mut().map(|library| library.remove(entry));
        self.note_change();
        for path in paths.unwrap_or_default() {
            self.store.delete(&path)?;
            self.parked
                .retain(|parked| parked.session.record().path() != Some(&path));
        }
        // There may be room now.
        self.retry_saves();
        Ok(())
    }

    /// Takes in what the background has finished.
    pub fn update(&mut self) {
        let before = self.gradings.len();
        self.gradings.retain(|grading| grading.answer().is_none());
        self.is_stale |= self.gradings.len() < before;
        if let Some(library) = Job::take_answer(&mut self.loading) {
            let unassessed = library.unassessed();
            if !unassessed.is_empty() && self.gradings.is_empty() && self.late_grading.is_none() {
                let steps = self.store.late_grading(unassessed);
                self.late_grading = Some(self.jobs.spawn_steps(steps));
            }
            self.library = Some(library);
            self.is_overview_stale = true;
        }
        let Some(library) = &mut self.library else {
            return;
        };
        if let Some(graded) = Job::take_answer(&mut self.late_grading) {
            library.add_grades(&graded);
            self.is_overview_stale = true;
        }
        if let Some(overview) = Job::take_answer(&mut self.overview_job) {
            self.overview = Some(overview.into());
        }
    }

    /// A game that has just ended has its say in the next step, and so is graded first.
    pub fn start_overview(&mut self) {
        if let Some(library) = self.library.as_ref().filter(|_| self.gradings.is_empty())
            && std::mem::take(&mut self.is_overview_stale)
        {
            let steps = Overview::steps(&self.store, library);
            self.overview_job = Some(self.jobs.spawn_steps(steps));
        }
    }

    pub fn retry_saves(&mut self) {
        for parked in &mut self.parked {
            parked.session.retry_save();
        }
    }

    /// For the way out, where the folder is read at once if that is still to do.
    pub fn read_with(&mut self, read: impl FnOnce(&Store) -> Library) {
        self.library.get_or_insert_with(|| read(&self.store));
    }

    /// Tries again to save what could not be saved, and gives the grading that is not done.
    pub fn close(&mut self) -> &[Grading] {
        self.retry_saves();
        &self.gradings
    }
}
