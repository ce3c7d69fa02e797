mod claims;
mod habits;
mod lessons;
mod methods;
mod mistakes;
mod path;
mod players;
mod rounds;
mod tracker;

use tempfile::TempDir;

use parlor_rules::Stop;

use super::{Button, Command, Course, Overview, Page, Plan, Progress, Tracker};
use crate::catalog::Seen;
use crate::host::job;
use crate::session::{Next, Record};
use crate::store::Store;
use crate::text::Voice;

/// Someone on a course, with a data folder of their own.
struct Learner {
    course: Course,
    page: Page,
    home: TempDir,
}

impl Course {
    fn obey(&mut self, mut command: Command) -> parlor_rules::Result<Page> {
        job::finish(|stop| self.step(&mut command, stop), &Stop::new())
    }
}

impl Learner {
    fn new(plan: Box<dyn Plan>) -> Self {
        Self::at(TempDir::new().unwrap(), plan)
    }

    fn at(home: TempDir, plan: Box<dyn Plan>) -> Self {
        let mut course = Course::new(plan, Store::at(home.path().into()), Voice::Written);
        let page = course.obey(Command::Press(Button::Next)).unwrap();
        Self { course, page, home }
    }

    #[track_caller]
    fn obey(&mut self, command: Command) {
        self.page = self.course.obey(command).unwrap();
    }

    #[track_caller]
    fn answer(&mut self, answer: &str) {
        self.obey(Command::Answer(answer.into()));
    }

    fn press(&mut self, button: Button) {
        self.obey(Command::Press(button));
    }

    fn text(&self) -> String {
        self.page
            .lines
            .iter()
            .map(|(_, line)| format!("{line}\n"))
            .collect()
    }

    /// As the file has it.
    fn progress(&self) -> Progress {
        Tracker::open(Store::at(self.home.path().into()))
            .progress()
            .clone()
    }
}

fn view_of<V: Clone + 'static>(seen: &Seen) -> Option<V> {
    seen.typed().map(|seen| seen.view)
}

/// Plays a game to its end and saves it, with its review.
fn save_game(store: &Store, record: Record, mut choose: impl FnMut(&Seen) -> String) {
    let mut session = store.session(record);
    let stop = Stop::new();
    loop {
        match session.next() {
            Next::Over => break,
            Next::Computer(reply) => session.accept(&reply(&stop).unwrap()).unwrap(),
            Next::Person { .. } => session.play(&choose(&session.record().seen())).unwrap(),
        }
    }
    job::finish(session.review(), &stop).unwrap();
}

fn best_move(seen: &Seen) -> String {
    seen.hint(&Stop::new()).unwrap().advice.best
}

fn overview(store: &Store) -> Overview {
    job::finish(
        Overview::steps(store, &store.graded_library()),
        &Stop::new(),
    )
}
