//! The games that are not on the screen: those on disk, and those set aside in this run.

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use parlor_rules::Review;

use crate::games::Cabinet;
use crate::job::{Job, Waker};
use crate::screens::Play;
use crate::sitting::Sitting;
use crate::store::{self, Entry, Library, Store};

/// How long leaving waits for grades. Any that are missing are worked out when next needed.
const GRADING_WAIT: Duration = Duration::from_secs(2);

pub type Grading = Rc<Job<parlor_rules::Result<Review>>>;

pub struct Shelf {
    store: Store,
    waker: Waker,
    library: Option<Library>,
    /// Whether the folder may hold something that the library does not.
    stale: bool,
    loading: Option<Job<Library>>,
    late_grading: Option<Job<Vec<Entry>>>,
    gradings: Vec<Grading>,
    /// Unfinished games, latest last. They keep a half-typed move, and outlive a full disk.
    parked: Vec<Play>,
}

impl Shelf {
    pub(super) fn new(store: Store, waker: Waker) -> Self {
        let (library, loading, late_grading, gradings, parked) = Default::default();
        Self { store, waker, library, stale: true, loading, late_grading, gradings, parked }
    }

    /// `None` until the folder has first been read.
    pub fn library(&self) -> Option<&Library> {
        self.library.as_ref()
    }

    /// Reads the folder again, in the background, if it may have changed.
    pub fn reload_if_stale(&mut self) {
        if std::mem::take(&mut self.stale) {
            let store = self.store.clone();
            self.loading = Some(Job::spawn(&self.waker, move |stop| store.library(stop)));
        }
    }

    /// Starts the review of a finished game. Grades that its record lacks reach it even if the player moves on.
    pub fn grade(&mut self, sitting: &Sitting) -> Grading {
        let (store, mut copy) = (self.store.clone(), sitting.clone());
        let grading = Rc::new(Job::spawn(&self.waker, move |stop| store.grade(&mut copy, stop)));
        if sitting.facts.grades.is_none() && sitting.filed.is_some() {
            self.gradings.push(grading.clone());
        }
        grading
    }

    pub fn park(&mut self, play: Play) {
        let cabinet = play.sitting().cabinet;
        let only_here = |sitting: &Sitting| sitting.unsaved && sitting.game().has_human_move();
        self.parked.retain(|old| old.sitting().cabinet != cabinet || only_here(old.sitting()));
        self.parked.push(play);
    }

    /// Whether a game of this kind can be resumed.
    pub fn has_unfinished(&self, cabinet: &Cabinet) -> bool {
        self.parked.iter().any(|play| play.sitting().cabinet == cabinet)
            || self.library().is_some_and(|library| library.unfinished(Some(cabinet)).is_some())
    }

    /// The latest game set aside that is `wanted`, unless another arcade has since moved in it.
    pub fn unpark(&mut self, wanted: impl Fn(&Sitting) -> bool) -> Option<Box<Play>> {
        self.parked.retain(|play| play.sitting().unsaved || !store::is_superseded(play.sitting()));
        Some(Box::new(self.parked.remove(self.parked.iter().rposition(|play| wanted(play.sitting()))?)))
    }

    pub fn delete(&mut self, entry: &Entry) -> Result<()> {
        self.store.delete(&entry.path)?;
        self.parked.retain(|play| !play.sitting().is_filed_at(&entry.path));
        self.library.iter_mut().for_each(|library| library.remove(&entry.path));
        self.mark_stale();
        Ok(())
    }

    pub(super) fn save(&mut self, sitting: &mut Sitting) -> Option<String> {
        if !sitting.unsaved {
            return None;
        }
        let warning = self.store.save(sitting);
        self.library.iter_mut().for_each(|library| library.put(sitting));
        self.mark_stale();
        warning
    }

    /// A reading that is under way may have missed the change, so it is dropped.
    pub(super) fn mark_stale(&mut self) {
        (self.stale, self.loading) = (true, None);
    }

    /// Takes in what the background has finished, and gives its warnings.
    pub(super) fn update(&mut self) -> Vec<String> {
        let before = self.gradings.len();
        self.gradings.retain(|grading| grading.answer().is_none());
        self.stale |= self.gradings.len() < before;
        if let Some((library, graded)) = self.library.as_mut().zip(Job::take_answer(&mut self.late_grading)) {
            library.add_grades(&graded);
        }
        let Some(library) = Job::take_answer(&mut self.loading) else { return Vec::new() };
        let (store, ungraded) = (self.store.clone(), library.ungraded());
        if !ungraded.is_empty() && self.gradings.is_empty() && self.late_grading.is_none() {
            self.late_grading = Some(Job::spawn(&self.waker, move |stop| store.grade_late(ungraded, stop)));
        }

        std::mem::take(&mut self.library.insert(library).warnings)
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.loading.is_some() || self.late_grading.is_some() || !self.gradings.is_empty()
    }

    pub(super) fn finish_grading(&self) {
        let end = Instant::now() + GRADING_WAIT;
        for grading in &self.gradings {
            grading.wait(end.saturating_duration_since(Instant::now()));
        }
    }
}
