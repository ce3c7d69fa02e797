//! The coach's panel, and the hint that it waits for.

use std::time::Duration;

use parlor_rules::Result;

use crate::catalog::Hint;
use crate::host::clock::Instant;
use crate::host::job::Job;
use crate::keys::{COACH, Help, Key};
use crate::session::Session;
use crate::text;
use crate::tui::input::Input;
use crate::tui::screen::Context;
use crate::tui::screens::board_layout::MainPanel;
use crate::tui::screens::scroll::Scroll;
use crate::tui::widgets::Note;
use crate::tui::widgets::cards::with_symbols;

/// Most hints come sooner than this, and so need no frame that says they are on their way.
const PATIENCE: Duration = Duration::from_millis(3);

pub const PROOF: Key = Key::Char(' ');

#[derive(Default)]
pub struct CoachPanel {
    /// What the panel shows, if it is open.
    shown: Option<Help>,
    /// Whether it shows the whole way to the move, and not just its one reason.
    shows_proof: bool,
    hint: Option<Job<Result<Hint>>>,
    asked_at: Option<Instant>,
    /// How many of the coach's moves the player has asked to have played.
    pub to_play: usize,
    pub scroll: Scroll,
}

impl CoachPanel {
    pub fn toggle(&mut self, help: Help) {
        self.shown = (self.shown != Some(help)).then_some(help);
        self.rewind();
    }

    /// The position has changed. A nudge was for that one alone.
    pub fn forget(&mut self) {
        self.hint = None;
        self.shown.take_if(|help| *help == Help::Nudge);
        self.rewind();
    }

    fn rewind(&mut self) {
        self.shows_proof = false;
        self.scroll = Scroll::default();
    }

    /// Goes on to the proof, through it, and from its end back to the start.
    pub fn read_on(&mut self) {
        if self.hides_proof() {
            self.shows_proof = true;
        } else if !self.scroll.input(Key::PageDown.into()) {
            self.rewind();
        }
    }

    /// False if the input is not for the panel.
    pub fn scrolls(&mut self, input: Input) -> bool {
        match input {
            _ if !self.has_more() => return false,
            Input::Key(PROOF | Key::PageDown) => self.read_on(),
            Input::Key(Key::PageUp) if self.shows_proof && self.scroll.lines() == 0 => {
                self.rewind()
            }
            Input::Key(Key::Up | Key::Down) => return false,
            _ => return self.scroll.input(input),
        }
        true
    }

    pub fn has_more(&self) -> bool {
        self.shown.is_some() && (self.scroll.is_needed() || self.shows_proof || self.hides_proof())
    }

    pub fn hides_proof(&self) -> bool {
        let has_proof = |hint: &Hint| hint.reasoning != [hint.advice.gist.as_str()];
        let hint = self.answer().and_then(|answer| answer.as_ref().ok());
        self.is_open() && !self.shows_proof && hint.is_some_and(has_proof)
    }

    /// Whether the best move is on the screen.
    pub fn is_telling(&self) -> bool {
        self.shown == Some(Help::Hint) && self.answer().is_some_and(Result::is_ok)
    }

    pub fn is_open(&self) -> bool {
        self.shown == Some(Help::Hint)
    }

    /// Asks for a hint if one is wanted, and gives its move once that is to be played.
    pub fn move_to_play(&mut self, session: &mut Session, context: &mut Context) -> Option<String> {
        let Some(help) = (self.to_play > 0).then_some(Help::Hint).or(self.shown) else {
            self.hint = None;
            return None;
        };
        session.note_help(help);
        let job = self.hint.get_or_insert_with(|| {
            self.asked_at = Some(context.now);
            context.jobs.spawn(session.ask_coach(help))
        });
        match job.answer().filter(|_| self.to_play > 0)? {
            Ok(hint) => {
                self.to_play -= 1;
                Some(hint.advice.best.clone())
            }
            Err(why) => {
                self.to_play = 0;
                context.refuse(why);
                None
            }
        }
    }

    pub fn panel(&self, session: &Session, context: &Context) -> Option<MainPanel> {
        let theme = &context.theme;
        let help = self.shown?;
        let mut notes = match self.answer() {
            Some(Ok(hint)) if help == Help::Nudge => {
                let more = format!("{} shows the move.", context.config.keys.key(COACH));
                vec![
                    Note::new(&hint.nudge, theme.text),
                    Note::gap(),
                    Note::new(more, theme.dim),
                ]
            }
            Some(Ok(hint)) => advice(hint, self.hides_proof(), session, context),
            Some(Err(why)) => vec![Note::new(why.to_string(), theme.dim)],
            None if self.hint.is_none() => vec![Note::new("Waiting for your turn.", theme.dim)],
            None => vec![Note::new("Thinking...", theme.dim)],
        };
        for note in &mut notes {
            note.text = with_symbols(&note.text, theme);
        }
        let title = if help == Help::Nudge {
            "Nudge"
        } else {
            "Coach"
        };
        Some(MainPanel {
            scroll: self.scroll,
            footer: if self.hides_proof() {
                " Space: why "
            } else {
                ""
            },
            ..MainPanel::new(title, notes)
        })
    }

    pub fn awaits_until(&self) -> Option<Instant> {
        let is_coming = self.hint.is_some() && self.answer().is_none();
        Some(self.asked_at.filter(|_| is_coming)? + PATIENCE)
    }

    fn answer(&self) -> Option<&Result<Hint>> {
        self.hint.as_ref()?.answer()
    }
}

fn advice(hint: &Hint, is_brief: bool, session: &Session, context: &Context) -> Vec<Note> {
    let theme = &context.theme;
    let info = session.info();
    let advice = &hint.advice;
    let mut notes = Vec::new();
    if info.has_decisions {
        let best = session.record().seen().move_in_words(&advice.best);
        notes.push(Note::new(
            format!("Best: {best}{}", text::doubt(advice)),
            theme.good,
        ));
    }
    if is_brief {
        notes.push(Note::new(&advice.gist, theme.text));
        return notes;
    }
    let width = advice
        .moves
        .iter()
        .map(|(chosen, _)| chosen.len())
        .max()
        .unwrap_or(0);
    for (chosen, worth) in &advice.moves {
        notes.push(Note::new(
            format!("{chosen:<width$}  {}", text::worth(*worth, info.unit)),
            theme.dim,
        ));
    }
    notes.extend(info.has_decisions.then(Note::gap));
    notes.extend(Note::spaced(hint.reasoning.iter().cloned(), theme.text));
    notes.push(Note::gap());
    let facts = advice
        .notes
        .iter()
        .filter(|note| !hint.reasoning.contains(note));
    notes.extend(facts.map(|note| Note::new(note, theme.info)));
    notes.pop_if(|last| last.text.is_empty());
    notes
}
