//! Cracking a code that the person keeps: Parlor guesses, and they give the clues.

use parlor_rules::code::{Clue, Code, Crack, Pegs, View};
use parlor_rules::{Advice, Result};
use ratatui::prelude::*;

use super::draft::Draft;
use super::grid::{Grid, render_pad};
use super::peg::{CLOSE, CORRECT};
use crate::host::job::Job;
use crate::keys::{Action, BACK, Key, UNDO};
use crate::text::{counted, joined};
use crate::tui::input::{Clickable, Input, Target, wrapped};
use crate::tui::screen::{Context, DrawState, FixedKeys, Heading, HelpPage, Mode, Screen, Step};
use crate::tui::widgets::layout::{centered, part, split_bottom};
use crate::tui::widgets::{Buttons, KeyHint, Note, Notes, Panel, Wanted, lay_table, side_width};

const ABOUT: &str = include_str!("../../../../assets/help/crack.txt");
const KEYS: FixedKeys = &[
    ("0-9 ↑↓", "Set a count, or change a peg or the colours"),
    ("←→", "Move between the pegs, the counts and the colours"),
    ("Enter", "Give the clue"),
];

/// The usual colours of real boards, of which a board has the first few. K is black, and N brown.
const COLOURS: [&str; 4] = ["RGBYOWKPNC", "RGBYWKOPNC", "RGBYOPWKNC", "RGBYPWOKNC"];
/// After the two counts, the cursor stops on the choice of colours.
const ON_COLOURS: usize = 2;

struct CrackScreen {
    crack: Crack,
    view: View,
    /// `None` once the row has been filled from it.
    proposal: Option<Job<Result<Advice<Code>>>>,
    /// What the clues so far have shown.
    known: Vec<String>,
    draft: Draft,
    /// Close, and then correct, as on the board.
    counts: [u8; 2],
    /// The count under the cursor, or [`ON_COLOURS`]; `None` while it is on the pegs.
    count: Option<usize>,
    /// Whether a count has been set, so that an Enter too many gives no clue.
    is_answered: bool,
    /// Whether the last key asked to leave.
    is_leaving: bool,
}

pub fn crack(crack: Crack, context: &mut Context) -> Step {
    Step::open(CrackScreen::new(crack, context))
}

impl CrackScreen {
    fn new(crack: Crack, context: &Context) -> Self {
        let view = crack.view();
        let asked = crack.clone();
        let propose = || context.jobs.spawn(move |stop| asked.propose(stop));
        Self {
            proposal: crack.cracked().is_none().then(propose),
            known: Vec::new(),
            draft: Draft::new(view.space(), false),
            counts: [0; 2],
            count: Some(0),
            is_answered: false,
            is_leaving: false,
            crack,
            view,
        }
    }

    fn is_asking(&self) -> bool {
        self.proposal.is_none() && self.crack.cracked().is_none()
    }

    fn has_work(&self) -> bool {
        !self.view.clues().is_empty() && self.crack.cracked().is_none()
    }

    fn give(&mut self, context: &Context) -> std::result::Result<(), String> {
        if !std::mem::replace(&mut self.is_answered, true) {
            return Err("None close and none correct? Enter again to say so.".into());
        }
        let [close, correct] = self.counts;
        self.crack
            .give(self.draft.code()?, Clue::new(close, correct))
            .map_err(|why| why.to_string())?;
        *self = Self::new(self.crack.clone(), context);
        Ok(())
    }

    /// The row comes back as it was given, ready to be put right.
    fn undo(&mut self, context: &Context) -> std::result::Result<(), String> {
        let (guess, clue) = self.crack.undo().ok_or("There is no clue to undo.")?;
        *self = Self::new(self.crack.clone(), context);
        self.draft.fill(guess);
        self.counts = [clue.close(), clue.correct()];
        Ok(())
    }

    fn edit(&mut self, input: Input) -> std::result::Result<(), String> {
        let length = self.view.space().length();
        match (input, self.count) {
            (Input::Click(Target::Button(count)), now) => {
                self.count = Some(count);
                if now == Some(count) || count == ON_COLOURS {
                    return self.edit(Key::Up.into());
                }
            }
            (Input::Click(Target::Place(place)), Some(_)) => self.go_to_peg(place),
            (Input::Key(Key::Left), Some(0)) => self.go_to_peg(length - 1),
            (Input::Key(Key::Right), None) if self.draft.cursor + 1 >= length => {
                self.count = Some(0)
            }
            (_, None) => {
                self.draft.edit(input)?;
                self.count = (self.draft.cursor == length).then_some(0);
            }
            (_, Some(count)) if let Some(step) = input.across() => {
                self.count = Some(wrapped(count, step, ON_COLOURS + 1))
            }
            (_, Some(ON_COLOURS)) => return self.turn_colours(input.down().unwrap_or(0)),
            (_, Some(count)) if let Some(step) = input.down() => {
                self.counts[count] = wrapped(self.counts[count].into(), -step, length + 1) as u8;
                self.is_answered = true;
            }
            (_, Some(count)) if let Some(number) = input.digit() => {
                if usize::from(number) > length {
                    return Err(format!("The code has only {}.", counted(length, "place")));
                }
                self.counts[count] = number;
                self.count = Some(1 - count);
                self.is_answered = true;
            }
            _ => {}
        }
        Ok(())
    }

    /// Goes through the usual colours, and back to digits.
    fn turn_colours(&mut self, step: i32) -> std::result::Result<(), String> {
        let count = self.view.space().digits().count();
        let mut choices: Vec<Option<Pegs>> = COLOURS.map(|all| all[..count].parse().ok()).into();
        choices.dedup();
        choices.push(None);
        if !choices.contains(&self.view.pegs().cloned()) {
            choices.push(self.view.pegs().cloned());
        }
        let now = choices
            .iter()
            .position(|pegs| pegs.as_ref() == self.view.pegs());
        let next = choices.swap_remove(wrapped(now.unwrap_or(0), step, choices.len()));
        self.crack.set_pegs(next).map_err(|why| why.to_string())?;
        self.view = self.crack.view();
        self.known.clear();
        Ok(())
    }

    fn go_to_peg(&mut self, place: usize) {
        self.count = None;
        self.draft.cursor = place;
    }

    fn notes(&self, context: &Context) -> Vec<Note> {
        let theme = &context.theme;
        if let Some(code) = self.crack.cracked() {
            let guesses = counted(self.view.clues().len(), "guess");
            let found = format!("The code is {}.", self.view.write_code(&code));
            return vec![
                Note::new(found, theme.good),
                Note::new(format!("Cracked in {guesses}."), theme.text),
            ];
        }
        let request = match (context.refusal(), self.count) {
            (Some(why), _) => Note::new(why, theme.bad),
            _ if !self.is_asking() => Note::new("Thinking...", theme.dim),
            (_, None) => Note::new("Make this the guess that was really played.", theme.accent),
            (_, Some(0)) => Note::new(
                format!(
                    "{CLOSE} How many white pins? Those are close: right, but in the wrong place."
                ),
                theme.accent,
            ),
            (_, Some(ON_COLOURS)) => {
                Note::new("Choose digits, or your board's colours.", theme.accent)
            }
            (_, Some(_)) => Note::new(
                format!(
                    "{CORRECT} How many black pins? Those are correct: right, and in the right place."
                ),
                theme.good,
            ),
        };
        let mut notes = Vec::new();
        if self.view.clues().is_empty() {
            notes.push(Note::new("Think of a code.", theme.strong));
        }
        notes.extend([request, Note::gap()]);
        if self.view.pegs().is_some() && self.count.is_none() {
            let numbered = |digit: u8| format!("{digit}={}", self.view.write_digit(digit));
            let keys = joined(self.view.space().digits().iter().map(numbered), " ");
            notes.push(Note::new(format!("Type a peg's number: {keys}"), theme.dim));
        }
        notes.extend(self.known.iter().map(|fact| Note::new(fact, theme.dim)));
        notes
    }
}

impl Screen for CrackScreen {
    fn actions(&self) -> Vec<Action> {
        vec![UNDO]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        self.is_leaving = false;
        let done = match input {
            Input::Action(UNDO) => self.undo(context),
            Input::Key(Key::Backspace) if self.count.is_some() && !self.is_answered => {
                self.undo(context)
            }
            Input::ENTER if self.crack.cracked().is_some() => {
                while self.crack.undo().is_some() {}
                *self = Self::new(self.crack.clone(), context);
                Ok(())
            }
            _ if self.crack.cracked().is_some() => Ok(()),
            Input::ENTER if self.count == Some(ON_COLOURS) => self.edit(Key::Right.into()),
            Input::ENTER if self.is_asking() => self.give(context),
            _ => self.edit(input),
        };
        done.map_or_else(|why| Step::refused(why, context), |()| Step::Stay)
    }

    fn cancel(&mut self, context: &mut Context) -> bool {
        let was_warned = std::mem::replace(&mut self.is_leaving, true);
        let warns = self.has_work() && !was_warned;
        if warns {
            let key = context.config.keys.key(BACK);
            let warning = format!("Leaving forgets these clues. {key} again to leave.");
            context.refuse(warning);
        }
        warns
    }

    fn update(&mut self, context: &mut Context) {
        match Job::take_answer(&mut self.proposal) {
            Some(Ok(advice)) => {
                if self.draft.is_empty() {
                    self.draft.fill(advice.best);
                }
                self.known = advice.notes;
            }
            Some(Err(why)) => context.refuse(why),
            None => {}
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        let number = self.view.clues().len() + usize::from(self.crack.cracked().is_none());
        Heading::new("Crack my code", "", format!("guess {number}"))
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let width = side_width(area).min(area.width / 3).max(22);
        let notes: Notes = Panel::notes(&self.notes(context), width);
        let (board, [panel]) = lay_table(area, buf, theme, width, [Wanted::for_notes(&notes)]);
        let inside = Panel::new("Your clue", theme.strong, theme).open(panel, buf);
        notes.render(inside, buf);
        let is_open = self.crack.cracked().is_none();
        let grid = Grid {
            view: &self.view,
            state: &DrawState::still(theme, Mode::Live),
            marks: &[],
            draft: is_open.then_some(&self.draft),
            beside_draft: Line::default(),
            has_cursor: self.count.is_none(),
            pointed: None,
            shows_start: false,
            possible: None,
        };
        let [rows, pad] = split_bottom(part(board, 0, 0, board.width - 1, board.height), 1);
        let places = grid.render(rows, buf, clickable);
        if self.count.is_none() {
            render_pad(&grid, pad, buf, None, clickable);
        } else if is_open {
            let pegs = self.view.pegs().map_or("digits".into(), Pegs::to_string);
            Buttons {
                buttons: vec![(
                    format!("Colours: {pegs}"),
                    Target::Button(ON_COLOURS).into(),
                )],
                chosen: (self.count == Some(ON_COLOURS)).then_some(0),
                theme,
            }
            .render(pad, buf, clickable);
        }
        for (index, place) in places.counts.into_iter().enumerate() {
            let style = if self.count == Some(index) {
                theme.selected
            } else {
                theme.button
            };
            let mark = [CLOSE, CORRECT][index];
            Span::styled(format!(" {} {mark} ", self.counts[index]), style)
                .render(centered(place, place.width, 1), buf);
            clickable.add(place, Target::Button(index));
        }
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let across = KeyHint::keys("←→", "move");
        let mut hints = match (self.crack.cracked(), self.count) {
            (Some(_), _) => vec![KeyHint::enter("another code")],
            (None, Some(ON_COLOURS)) => vec![KeyHint::keys("↑↓", "change colours"), across],
            (None, Some(_)) => vec![
                KeyHint::keys("↑↓", "count"),
                KeyHint::enter("give clue"),
                across,
            ],
            (None, None) => vec![KeyHint::keys("↑↓", "change peg"), across],
        };
        hints.extend((!self.view.clues().is_empty()).then(|| KeyHint::action(UNDO, "undo")));
        hints
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Crack my code", ABOUT, KEYS)
    }

    /// Going back asks first, but quitting does not, and the clues are in no file.
    fn leave(self: Box<Self>, context: &mut Context) {
        if self.has_work() {
            let row = |(guess, clue): &(Code, Clue)| {
                format!("{}={}", self.view.write_code(guess), clue.marks())
            };
            let rows = joined(self.view.clues().iter().map(row), " ");
            context.print_on_leaving(format!("Your clues so far: {rows}"));
        }
    }

    fn shows_refusals(&self) -> bool {
        true
    }
}
