//! The flow of every lesson, round and streak: ask, judge, explain, go on.

use parlor_rules::{Error, Grade, Outcome, Result, Review, Stop, Verdict};

use super::exercise::{Exercise, Goal, Judged, Subject, Work, as_written};
use super::page::{Button, Mark, Page, Position, Scene, Tone, Waits};
use super::{Lesson, Progress, Tracker, misses};
use crate::host::clock::Instant;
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
    fn note(&mut self, answered: Answered, tracker: &mut Tracker);
    /// How far it had got at the latest exercise.
    fn status(&self) -> String;
    fn results(&self) -> Vec<Mark>;
    fn ending(&self, tracker: &Tracker) -> Ending;

    /// Takes a step of any long work that comes before the first exercise. True once it is done.
    fn prepare(&mut self, _tracker: &mut Tracker, _stop: &Stop) -> bool {
        true
    }

    /// What there is to add about the result that it has just taken.
    fn remark(&self) -> Option<(Tone, String)> {
        None
    }

    /// When the clock was started, if the latest exercise is against one.
    fn started(&self) -> Option<Instant> {
        None
    }

    /// Whether a miss is tried again, and an exercise can be left out at no cost.
    fn is_forgiving(&self) -> bool {
        false
    }

    /// What follows a miss in a forgiving plan.
    fn retry(&self) -> Button {
        Button::TryAgain
    }

    /// Leaves out the latest exercise of a forgiving plan.
    fn skip(&mut self, _tracker: &mut Tracker) {}
}

pub struct Ending {
    pub banner: String,
    pub lines: Vec<(Tone, String)>,
    /// A last word, which leads on to what is offered.
    pub invitation: Option<String>,
    /// What to offer next, each with the words for it.
    pub sequels: Vec<(&'static str, Box<dyn Plan>)>,
}

impl Ending {
    /// Names what to work on, and offers its lesson: first, unless it is done.
    pub(super) fn with_advice(mut self, lesson: &'static Lesson, progress: &Progress) -> Self {
        let advice = format!("To work on, in {}: {}.", lesson.info.name, lesson.name());
        self.lines.push((Tone::Task, advice));
        self.invitation = Some(lesson.script.rule.clone());
        let place = if progress.is_done(lesson) {
            self.sequels.len()
        } else {
            0
        };
        self.sequels
            .insert(place, ("take that lesson", lesson.plan()));
        self
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answered {
    Right,
    /// With the lesson that would have helped, where the plan is not a lesson itself.
    Wrong(Option<&'static Lesson>),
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
    /// The plan and the exercise to go back to, after a lesson that was taken on the way.
    paused: Option<(Box<dyn Plan>, Exercise)>,
}

impl Course {
    pub fn new(plan: Box<dyn Plan>, store: Store, voice: Voice) -> Self {
        Self {
            plan,
            tracker: Tracker::open(store),
            voice,
            open: None,
            paused: None,
        }
    }

    fn skip_button(&self) -> Button {
        let is_free = self.plan.is_forgiving();
        Button::Skip(if is_free { "skip" } else { "give up" })
    }

    /// One step of obeying, which may have to search. A refusal changes nothing.
    pub fn step(&mut self, command: &mut Command, stop: &Stop) -> Option<Result<Page>> {
        if let Command::Press(button) = command
            && let Some(plan) = self.plan_after(button)
        {
            let before = std::mem::replace(&mut self.plan, plan);
            self.paused = self.open.take().map(|exercise| (before, exercise));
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

    /// The other plan that a button leads to, if it leads to one.
    fn plan_after(&self, button: &Button) -> Option<Box<dyn Plan>> {
        match button {
            Button::Lesson => Some(self.open.as_ref()?.lesson?.plan()),
            Button::Sequel(wanted) => {
                let mut sequels = self.plan.ending(&self.tracker).sequels.into_iter();
                sequels.find_map(|(label, plan)| (label == *wanted).then_some(plan))
            }
            _ => None,
        }
    }

    fn page_after(&mut self, command: Command, stop: &Stop) -> Result<Page> {
        match command {
            Command::Press(Button::Skip(_)) if self.plan.is_forgiving() => {
                self.plan.skip(&mut self.tracker);
                self.advance()
            }
            Command::Press(Button::Resume(_)) => {
                if let Some((plan, exercise)) = self.paused.take() {
                    self.plan = plan;
                    self.open = Some(exercise);
                }
                Ok(self.page(self.open.as_ref().ok_or(Error::GameOver)?, false))
            }
            Command::Press(button) if !matches!(button, Button::Skip(_)) => self.advance(),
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
        let page = match exercise.lesson.filter(|_| exercise.offers_lesson) {
            Some(lesson) => self.offer(lesson),
            None => Page {
                is_repeated: exercise.is_repeated,
                ..self.page(&exercise, false)
            },
        };
        self.open = Some(exercise);
        Ok(page)
    }

    fn work_on(&mut self, exercise: &mut Exercise, command: Command, stop: &Stop) -> Result<Page> {
        match (command, &mut exercise.work) {
            (Command::Answer(typed), Work::Game(session, goal)) => {
                let answer = as_written(session.game(), &typed)?;
                if let Some(fault) = departure(session, *goal, &answer)? {
                    self.note_decision(exercise, Some(&answer));
                    let lines = vec![(Tone::Bad, "Not quite.".into()), (Tone::Plain, fault)];
                    let mut page = self.close(exercise, Answered::Wrong(None), lines, false);
                    show_move(&mut page, Some(answer));
                    return Ok(page);
                }
                session.play(&answer)?
            }
            (Command::Reply, Work::Game(session, _)) => {
                if let Next::Computer(reply) = session.next() {
                    session.accept(&reply(stop)?)?;
                }
            }
            (Command::Answer(typed), _) => {
                let judged = exercise.judge(&typed, stop)?;
                self.note_decision(exercise, Some(&judged.answer));
                return match judged.fault {
                    None => self.praise(exercise, judged.answer),
                    Some(_) => self.correct(exercise, Some(judged), stop),
                };
            }
            (Command::Press(_), _) => {
                self.note_decision(exercise, None);
                return self.correct(exercise, None, stop);
            }
            (Command::Reply, _) => return Ok(self.page(exercise, false)),
        }
        self.after_move(exercise, stop)
    }

    /// Keeps a legal answer in mind, or a giving up, if the chart has the position.
    fn note_decision(&mut self, exercise: &Exercise, answer: Option<&str>) {
        let (Work::Move(session, _) | Work::Game(session, _)) = &exercise.work else {
            return;
        };
        let seen = session.record().seen();
        if let Some(name) = exercise.decision.clone().or_else(|| seen.decision_name()) {
            let is_right = answer.is_some_and(|answer| seen.departure(answer).is_none());
            self.tracker
                .change([misses::answered(exercise.info, &name, is_right)]);
        }
    }

    fn after_move(&mut self, exercise: &Exercise, stop: &Stop) -> Result<Page> {
        let (session, goal) = match &exercise.work {
            Work::Game(session, goal) if session.outcome().is_some() => (session, goal),
            _ => return Ok(self.page(exercise, true)),
        };
        if !goal.must_win {
            let lines = vec![(Tone::Good, "Not one slip!".into())];
            return Ok(self.close(exercise, Answered::Right, lines, true));
        }
        let is_won = session.outcome() == Some(Outcome::Won);
        let (answered, verdict) = if is_won {
            (Answered::Right, (Tone::Good, "You win!".into()))
        } else {
            (Answered::Wrong(None), (Tone::Bad, "Not this time.".into()))
        };
        let mut lines = vec![verdict, (Tone::Plain, session.record().seen().ending())];
        let review = job::finish(session.review(), stop)?;
        let is_blunder = |grade: &Grade| grade.verdict == Verdict::Blunder;
        if !is_won || review.moves.iter().any(is_blunder) {
            lines.extend(worst_move(&review).map(|line| (Tone::Plain, line)));
        }
        Ok(self.close(exercise, answered, lines, true))
    }

    fn praise(&mut self, exercise: &mut Exercise, answer: String) -> Result<Page> {
        let is_move = matches!(exercise.work, Work::Move(..));
        let teaching = exercise.info.teaching.unwrap_or_default();
        let plays = is_move && (teaching.plays_answers || exercise.shows_help);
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
        let mut page = self.close(exercise, Answered::Right, lines, plays);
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
        let answer = missed.as_ref().map(|missed| missed.answer.as_str());
        let is_lesson = self.plan.is_forgiving();
        let lesson = (!is_lesson).then(|| exercise.lesson_for(answer, stop));
        if let Some(Judged { answer, fault }) = missed {
            lines.push((Tone::Bad, "Not quite.".into()));
            if let Some(why) = fault.filter(|why| !why.is_empty()) {
                lines.push((Tone::Plain, why));
            }
            shown = Some(answer).filter(|_| matches!(exercise.work, Work::Move(..)));
        }
        // A step of a lesson is tried again, so its answer is kept back.
        if !(is_lesson && exercise.replies.steps.is_empty()) {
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
        let mut page = self.close(exercise, Answered::Wrong(lesson.flatten()), lines, false);
        show_move(&mut page, shown);
        Ok(page)
    }

    /// Saves the result, and gives the page that tells of it.
    fn close(
        &mut self,
        exercise: &Exercise,
        answered: Answered,
        mut lines: Vec<(Tone, String)>,
        has_moved: bool,
    ) -> Page {
        self.plan.note(answered, &mut self.tracker);
        lines.extend(self.plan.remark());
        let buttons = if answered != Answered::Right && self.plan.is_forgiving() {
            vec![self.plan.retry(), self.skip_button()]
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
                is_game: matches!(exercise.work, Work::Game(..)),
            })
        };
        let scene = match &exercise.work {
            Work::Move(session, _) | Work::Game(session, _) => board(session),
            Work::Question(Subject::Board(session), _) => board(session),
            Work::Look(cards) if cards.is_empty() => Scene::Banner("READY?".into()),
            Work::Question(Subject::Cards(cards), _) | Work::Look(cards) => {
                Scene::Cards(exercise.info, cards.clone())
            }
        };
        let waits = match &exercise.work {
            Work::Question(_, question) => Waits::Choice(question.choices.clone()),
            Work::Game(session, _) if session.waits_for_computer() => Waits::Computer,
            Work::Game(..) | Work::Move(..) => Waits::Move,
            Work::Look(_) => Waits::Ready,
        };
        let intro = exercise.intro.clone().map(|intro| (Tone::Plain, intro));
        let task = (Tone::Task, exercise.task.clone());
        Page {
            title: self.plan.title(),
            status: self.plan.status(),
            started: self.plan.started(),
            results: self.plan.results(),
            label: exercise.label.clone(),
            lines: intro.into_iter().chain([task]).collect(),
            is_repeated: false,
            scene,
            waits,
            skip: self.skip_button(),
        }
    }

    fn offer(&self, lesson: &Lesson) -> Page {
        let news = format!(
            "Next comes a slip from your own game of {}.",
            lesson.info.name
        );
        let offer = format!("To avoid it, take {}.", lesson.name());
        let lines = vec![(Tone::Plain, news), (Tone::Task, offer)];
        let buttons = vec![Button::Lesson, Button::Resume("just try it")];
        self.banner_page("LESSON".into(), lines, buttons)
    }

    fn last_page(&self) -> Page {
        let mut ending = self.plan.ending(&self.tracker);
        if self.paused.is_some() {
            let back = vec![Button::Resume("back to training")];
            return self.banner_page(ending.banner, ending.lines, back);
        }
        let invitation = ending.invitation.map(|words| (Tone::Plain, words));
        ending.lines.extend(invitation);
        let sequels = ending
            .sequels
            .iter()
            .map(|(label, _)| Button::Sequel(label));
        let buttons = sequels.chain([Button::Leave]).collect();
        self.banner_page(ending.banner, ending.lines, buttons)
    }

    fn banner_page(&self, word: String, lines: Vec<(Tone, String)>, buttons: Vec<Button>) -> Page {
        Page {
            title: self.plan.title(),
            status: String::new(),
            started: None,
            results: self.plan.results(),
            label: String::new(),
            lines,
            is_repeated: false,
            scene: Scene::Banner(word),
            waits: Waits::Button(buttons),
            skip: self.skip_button(),
        }
    }
}

/// What is wrong with a legal move, if it ends a strict game.
fn departure(session: &Session, goal: Goal, answer: &str) -> Result<Option<String>> {
    let seen = session.record().seen();
    match seen.automatic() {
        _ if !goal.is_strict => Ok(None),
        // Or a bet of everything would end the game early.
        Some(only) if only != answer => Err(Error::Illegal(format!(
            "Only your play is judged here, so {only}."
        ))),
        _ => Ok(seen.departure(answer)),
    }
}

fn show_move(page: &mut Page, chosen: Option<String>) {
    if let Scene::Board(position) = &mut page.scene {
        position.shown_move = chosen;
    }
}

fn worst_move(review: &Review) -> Option<String> {
    let index = review.key_move()?;
    let why = &review.moves[index].why;
    Some(format!("Look at your move {}. {why}", index + 1))
}
