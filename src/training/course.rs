//! The flow of every lesson, round and streak: ask, judge, explain, go on.

use parlor_rules::{Error, Grade, Outcome, Result, Review, Stop, Verdict};

use super::Tracker;
use super::exercise::{Exercise, Judged, Subject, Work};
use super::page::{Button, Mark, Page, Position, Scene, Tone, Waits};
use crate::host::job;
use crate::session::{Next, Session};
use crate::store::Store;
use crate::text::Voice;

/// Which exercises a course has, and what their results count for.
pub trait Plan: Send {
    fn title(&self) -> String;
    /// `None` at the end.
    fn next(&mut self, tracker: &Tracker) -> Result<Option<Exercise>>;
    /// Takes the result of the latest exercise.
    fn note(&mut self, is_right: bool, tracker: &mut Tracker);
    /// How far it had got at the latest exercise.
    fn status(&self) -> String;
    fn results(&self) -> Vec<Mark>;
    fn ending(&self, tracker: &Tracker) -> Ending;

    /// Takes a step of any long work that comes before the first exercise. True once it is done.
    fn prepare(&mut self, _tracker: &mut Tracker, _stop: &Stop) -> bool {
        true
    }

    /// Whether a miss is tried again, and an exercise can be left out at no cost.
    fn is_forgiving(&self) -> bool {
        false
    }

    /// Leaves out the latest exercise of a forgiving plan.
    fn skip(&mut self) {}
}

pub struct Ending {
    pub banner: String,
    pub lines: Vec<(Tone, String)>,
    /// What to offer next, with the words for it.
    pub sequel: Option<(&'static str, Box<dyn Plan>)>,
}

#[derive(Debug, Clone)]
pub enum Command {
    /// A move, or one of a question's choices.
    Answer(String),
    /// The computer is to move.
    Reply,
    /// A course begins with [`Button::Next`].
    Press(Button),
}

/// A result is saved before the page that shows it is given.
pub struct Course {
    plan: Box<dyn Plan>,
    tracker: Tracker,
    voice: Voice,
    /// The exercise that waits for its answer.
    open: Option<Exercise>,
}

impl Course {
    pub fn new(plan: Box<dyn Plan>, store: Store, voice: Voice) -> Self {
        Self {
            plan,
            tracker: Tracker::open(store),
            voice,
            open: None,
        }
    }

    /// What passes over an exercise.
    pub fn skip_button(&self) -> Button {
        let is_free = self.plan.is_forgiving();
        Button::Skip(if is_free { "skip" } else { "give up" })
    }

    /// A refusal changes nothing.
    pub fn obey(&mut self, mut command: Command) -> Result<Page> {
        job::finish(|stop| self.step(&mut command, stop), &Stop::new())
    }

    /// One step of obeying, which may have to search.
    pub fn step(&mut self, command: &mut Command, stop: &Stop) -> Option<Result<Page>> {
        if let Command::Press(Button::Sequel(_)) = command {
            if let Some((_, sequel)) = self.plan.ending(&self.tracker).sequel {
                self.plan = sequel;
            }
            *command = Command::Press(Button::Next);
        }
        if !self.plan.prepare(&mut self.tracker, stop) {
            return None;
        }
        let mut page = self.page_after(command.clone(), stop);
        for (_, line) in page.iter_mut().flat_map(|page| &mut page.lines) {
            *line = self.voice.render(line);
        }
        Some(page)
    }

    fn page_after(&mut self, command: Command, stop: &Stop) -> Result<Page> {
        match command {
            Command::Press(Button::Skip(_)) if self.plan.is_forgiving() => {
                self.plan.skip();
                self.advance()
            }
            Command::Press(Button::Next | Button::TryAgain | Button::Leave) => self.advance(),
            command => {
                let mut exercise = self.open.take().ok_or(Error::GameOver)?;
                let page = self.work_on(&mut exercise, command, stop);
                if !page.as_ref().is_ok_and(Page::is_verdict) {
                    self.open = Some(exercise);
                }
                page
            }
        }
    }

    fn advance(&mut self) -> Result<Page> {
        let Some(mut exercise) = self.plan.next(&self.tracker)? else {
            self.open = None;
            return Ok(self.last_page());
        };
        if self.voice == Voice::Spoken {
            exercise.speak();
        }
        let page = Page {
            is_repeated: exercise.is_repeated,
            ..self.page(&exercise, false)
        };
        self.open = Some(exercise);
        Ok(page)
    }

    fn work_on(&mut self, exercise: &mut Exercise, command: Command, stop: &Stop) -> Result<Page> {
        match (command, &mut exercise.work) {
            (Command::Answer(chosen), Work::Game(session)) => session.play(&chosen)?,
            (Command::Reply, Work::Game(session)) => {
                if let Next::Computer(reply) = session.next() {
                    session.accept(&reply(stop)?)?;
                }
            }
            (Command::Answer(typed), _) => {
                let judged = exercise.judge(&typed, stop)?;
                return match judged.fault {
                    None => self.praise(exercise, judged.answer),
                    Some(_) => self.correct(exercise, Some(judged), stop),
                };
            }
            (Command::Press(_), _) => return self.correct(exercise, None, stop),
            (Command::Reply, _) => return Ok(self.page(exercise, false)),
        }
        self.after_move(exercise, stop)
    }

    fn after_move(&mut self, exercise: &mut Exercise, stop: &Stop) -> Result<Page> {
        let session = exercise.session();
        let Some(session) = session.filter(|session| session.outcome().is_some()) else {
            return Ok(self.page(exercise, true));
        };
        let is_won = session.outcome() == Some(Outcome::Won);
        let verdict = if is_won {
            (Tone::Good, "You win!".into())
        } else {
            (Tone::Bad, "Not this time.".into())
        };
        let mut lines = vec![verdict, (Tone::Plain, session.record().seen().ending())];
        let review = job::finish(session.review(), stop)?;
        let is_blunder = |grade: &Grade| grade.verdict == Verdict::Blunder;
        if !is_won || review.moves.iter().any(is_blunder) {
            lines.extend(worst_move(&review).map(|line| (Tone::Plain, line)));
        }
        Ok(self.close(exercise, is_won, lines, true))
    }

    fn praise(&mut self, exercise: &mut Exercise, answer: String) -> Result<Page> {
        let is_move = matches!(exercise.work, Work::Move(..));
        let plays = is_move && exercise.info.teaching.unwrap_or_default().plays_answers;
        if let Some(session) = exercise.session().filter(|_| plays) {
            session.play(&answer)?;
        }
        let mut lines = vec![(Tone::Good, "Right!".into())];
        if let Some(reply) = &exercise.replies.right {
            lines.push((Tone::Plain, reply.clone()));
        }
        if let (Work::Move(session, _), Some(played)) = (&exercise.work, &exercise.replies.played) {
            let played = session.record().seen().move_in_words(played);
            lines.push((Tone::Plain, format!("In the game, your move was {played}.")));
        }
        let mut page = self.close(exercise, true, lines, plays);
        show_move(&mut page, (is_move && !plays).then_some(answer));
        Ok(page)
    }

    /// For a miss or, with none, for giving up.
    fn correct(
        &mut self,
        exercise: &Exercise,
        missed: Option<Judged>,
        stop: &Stop,
    ) -> Result<Page> {
        let mut lines = Vec::new();
        let mut shown = None;
        if let Some(Judged { answer, fault }) = missed {
            lines.push((Tone::Bad, "Not quite.".into()));
            if let Some(why) = fault.filter(|why| !why.is_empty()) {
                lines.push((Tone::Plain, why));
            }
            shown = Some(answer).filter(|_| matches!(exercise.work, Work::Move(..)));
        }
        // A step of a lesson is tried again, so its answer is kept back.
        if !(self.plan.is_forgiving() && exercise.replies.steps.is_empty()) {
            let solution = exercise.solution(stop)?;
            // A fault that quotes the solution would only say it twice.
            lines.retain(|(_, line)| !solution.steps.iter().any(|step| line.contains(step)));
            if let (Work::Move(session, _), Some(chosen)) = (&exercise.work, &solution.chosen) {
                let best = session.record().seen().move_in_words(chosen);
                lines.push((Tone::Good, format!("Best: {best}")));
            }
            lines.extend(solution.steps.into_iter().map(|step| (Tone::Plain, step)));
            shown = solution.chosen;
        }
        let mut page = self.close(exercise, false, lines, false);
        show_move(&mut page, shown);
        Ok(page)
    }

    /// Saves the result, and gives the page that tells of it.
    fn close(
        &mut self,
        exercise: &Exercise,
        is_right: bool,
        lines: Vec<(Tone, String)>,
        has_moved: bool,
    ) -> Page {
        self.plan.note(is_right, &mut self.tracker);
        let buttons = if !is_right && self.plan.is_forgiving() {
            vec![Button::TryAgain, self.skip_button()]
        } else {
            vec![Button::Next]
        };
        Page {
            lines,
            waits: Waits::Button(buttons),
            ..self.page(exercise, has_moved)
        }
    }

    fn page(&self, exercise: &Exercise, has_moved: bool) -> Page {
        let board = |session: &Session| {
            Scene::Board(Position {
                info: exercise.info,
                seen: session.record().seen(),
                has_moved,
                shown_move: None,
                shows_help: exercise.shows_help,
            })
        };
        let scene = match &exercise.work {
            Work::Move(session, _) | Work::Game(session) => board(session),
            Work::Question(Subject::Board(session), _) => board(session),
            Work::Question(Subject::Cards(cards), _) => Scene::Cards(exercise.info, cards.clone()),
        };
        let waits = match &exercise.work {
            Work::Question(_, question) => Waits::Choice(question.choices.clone()),
            Work::Game(session) if session.waits_for_computer() => Waits::Computer,
            Work::Game(_) | Work::Move(..) => Waits::Move,
        };
        let intro = exercise.intro.clone().map(|intro| (Tone::Plain, intro));
        let task = (Tone::Task, exercise.task.clone());
        Page {
            title: self.plan.title(),
            status: self.plan.status(),
            results: self.plan.results(),
            label: exercise.label.clone(),
            lines: intro.into_iter().chain([task]).collect(),
            is_repeated: false,
            scene,
            waits,
        }
    }

    fn last_page(&self) -> Page {
        let ending = self.plan.ending(&self.tracker);
        let sequel = ending.sequel.map(|(label, _)| Button::Sequel(label));
        Page {
            title: self.plan.title(),
            status: String::new(),
            results: self.plan.results(),
            label: String::new(),
            lines: ending.lines,
            is_repeated: false,
            scene: Scene::Banner(ending.banner),
            waits: Waits::Button(sequel.into_iter().chain([Button::Leave]).collect()),
        }
    }
}

fn show_move(page: &mut Page, chosen: Option<String>) {
    if let Scene::Board(position) = &mut page.scene {
        position.shown_move = chosen;
    }
}

/// The first of the moves that cost most.
fn worst_move(review: &Review) -> Option<String> {
    let severity = |grade: &Grade| grade.severity.unwrap_or(0.0);
    let numbered = review.moves.iter().zip(1..);
    let faults = numbered.filter(|(grade, _)| !grade.why.is_empty());
    let (grade, number) = faults.min_by(|a, b| severity(b.0).total_cmp(&severity(a.0)))?;
    Some(format!("Look at your move {number}. {}", grade.why))
}
