//! The screen of Guess the Code.

mod crack;
mod draft;
mod grid;
mod peg;
mod scale;

use std::cell::OnceCell;
use std::time::Duration;

pub use crack::crack;
use draft::Draft;
use grid::Grid;
use parlor_rules::code::View;
use parlor_rules::{DigitSet, Seat};
use peg::{CLOSE, CORRECT};
use ratatui::prelude::*;
use scale::Scale;

use crate::catalog::code::{MARK, POSSIBLE, toggle_mark};
use crate::catalog::{Name, Seen};
use crate::keys::{Help, Key};
use crate::text::counted;
use crate::tui::input::{Clickable, Input, Target, wrapped};
use crate::tui::screen::{DrawState, FixedKeys, GameScreen, Mode, Reply, SidePanel};
use crate::tui::widgets::layout::split_bottom;
use crate::tui::widgets::{KeyHint, Note, Theme};

const BEAT: Duration = Duration::from_millis(60);

pub struct Screen {
    view: Seen<View>,
    draft: Draft,
    /// The digits that the player has crossed out.
    marks: Vec<u8>,
    /// While digits are being crossed out, the index of the one under the cursor.
    marking: Option<usize>,
    /// The earlier row with the very guess that was just refused.
    repeated: Option<usize>,
    shows_start: bool,
    shows_possible: bool,
    possible: OnceCell<Vec<DigitSet>>,
}

impl Screen {
    fn is_guessing(&self) -> bool {
        self.view.viewer.is_asked && !self.view.is_unset()
    }

    fn mark(&mut self, cursor: usize, input: Input) -> Reply {
        let digits = self.view.space().digits();
        let chosen = match input {
            Input::ENTER => digits.iter().nth(cursor),
            Input::Click(Target::Digit(digit)) => Some(digit),
            _ => input.digit().filter(|&digit| digits.contains(digit)),
        };
        let next = wrapped(cursor, input.across().unwrap_or(0), digits.count());
        self.marking = input.down().is_none().then_some(next);
        let Some(digit) = chosen else {
            return Reply::Stay;
        };
        toggle_mark(&mut self.marks, digit);
        Reply::Marked(self.marks.clone())
    }

    /// The rules allow a guess twice, but it could only waste a turn.
    fn submit(&mut self) -> Reply {
        let code = match self.draft.code() {
            Ok(code) => code,
            Err(why) => return Reply::Refuse(why),
        };
        let clues = self.view.clues();
        self.repeated = clues.iter().position(|(guess, _)| *guess == code);
        match self.repeated {
            Some(row) => Reply::Refuse(format!("{code} was guess {}. Try another.", row + 1)),
            None => Reply::play(code),
        }
    }

    fn invitation(&self) -> &'static str {
        match (self.draft.is_secret, self.draft.code()) {
            _ if self.marking.is_some() || self.repeated.is_some() => "",
            (true, Err(_)) => "Type your code",
            (true, Ok(_)) => "Enter to set it",
            (false, Ok(_)) => "Enter to guess",
            (false, Err(_)) => "",
        }
    }
}

impl GameScreen for Screen {
    type View = View;

    fn new(view: Seen<View>) -> Self {
        Self {
            draft: Draft::new(view.space(), view.is_unset()),
            marks: Vec::new(),
            marking: None,
            repeated: None,
            shows_start: false,
            shows_possible: false,
            possible: OnceCell::new(),
            view,
        }
    }

    fn show(&mut self, view: Seen<View>) {
        *self = Self {
            shows_possible: self.shows_possible,
            marks: std::mem::take(&mut self.marks),
            ..Self::new(view)
        };
    }

    fn restore(&mut self, marks: &[u8]) {
        self.marks = marks.into();
    }

    fn input(&mut self, input: Input) -> Reply {
        self.shows_start = matches!(input, Input::Key(Key::PageUp) | Input::Scroll(..0));
        // After a refusal a digit begins a new guess, while other keys mend the old one.
        let is_digit = input.digit().is_some() || matches!(input, Input::Click(Target::Digit(_)));
        if self.repeated.take().is_some() && is_digit {
            self.draft = Draft::new(self.view.space(), false);
        }
        match (input, self.marking) {
            (Input::Action(MARK), _) if self.is_guessing() => {
                self.marking = self.marking.xor(Some(0))
            }
            (Input::Action(POSSIBLE), _) if self.is_guessing() => {
                self.shows_possible = !self.shows_possible;
                return Reply::Helped(Help::Possible);
            }
            (_, Some(cursor)) => return self.mark(cursor, input),
            (Input::ENTER, _) if self.is_guessing() && self.draft.is_empty() => {
                return Reply::OfferHelp;
            }
            (Input::ENTER, _) => return self.submit(),
            _ if let Err(why) = self.draft.edit(input) => return Reply::Refuse(why),
            _ => {}
        }
        Reply::Stay
    }

    fn suggest(&mut self, chosen: &str) {
        if let Ok(code) = chosen.parse() {
            self.draft.fill(code);
        }
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        clickable: &mut Clickable,
    ) -> Rect {
        let theme = state.theme;
        let is_typing =
            self.view.viewer.is_asked && state.is_settled() && state.mode != Mode::Picture;
        let shows_possible =
            (self.shows_possible || state.coached) && self.is_guessing() && state.is_live();
        let grid = Grid {
            view: &self.view,
            state,
            marks: &self.marks,
            draft: is_typing.then_some(&self.draft),
            beside_draft: Span::styled(self.invitation(), theme.accent).into(),
            has_cursor: self.marking.is_none(),
            pointed: self.repeated,
            shows_start: self.shows_start,
            possible: shows_possible
                .then(|| self.possible.get_or_init(|| self.view.places()).as_slice()),
        };
        let has_pad = state.is_live() && self.view.viewer.is_asked;
        let [room, pad] = split_bottom(area, u16::from(has_pad));
        let free_row = grid.render(room, buf, clickable).free_row.clamp(area);
        if has_pad {
            grid::render_pad(&grid, pad, buf, self.marking, clickable);
        }
        let guess = self.draft.code().ok();
        let against = guess.and_then(|guess| self.view.clue_against(&guess));
        let message = match against.filter(|_| state.coached) {
            _ if self.marking.is_some() => Some(("Which digit is out?".into(), theme.accent)),
            Some(clue) => Some((format!("This contradicts clue {}.", clue + 1), theme.warn)),
            None => None,
        };
        if let Some((text, style)) = message {
            let width = usize::from(free_row.width);
            Span::styled(format!("{text:^width$}"), style).render(free_row, buf);
        }
        free_row
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let digits = self.view.space().digits().to_string();
        if self.view.viewer.name(Seat::FIRST) == Name::Computer && !self.draft.is_secret {
            Vec::new()
        } else if self.marking.is_some() {
            let done = KeyHint::action(MARK, "done").or('↑').essential();
            vec![
                KeyHint::keys(digits, "cross out"),
                KeyHint::keys("←→", "pick"),
                KeyHint::enter("cross out"),
                done,
            ]
        } else {
            let is_secret = self.draft.is_secret;
            let enter = KeyHint::enter(if is_secret { "set the code" } else { "guess" });
            vec![
                KeyHint::keys(digits, "type"),
                enter,
                KeyHint::keys("←→↑↓", "dial"),
            ]
        }
    }

    fn further_key_hints(&self) -> Vec<KeyHint> {
        if !self.is_guessing() || self.marking.is_some() {
            return Vec::new();
        }
        vec![
            KeyHint::action(MARK, "cross out"),
            KeyHint::action(POSSIBLE, "possible"),
        ]
    }

    fn fixed_keys(&self) -> FixedKeys {
        &[
            ("0-9", "Type a digit"),
            ("Backspace", "Erase one"),
            ("←→ ↑↓", "Pick a place, turn its digit"),
            ("Enter", "Make the guess; on an empty row, list the help"),
            ("PgUp PgDn", "Scroll a long board"),
        ]
    }

    fn status(&self, state: &DrawState) -> String {
        let made = self.view.clues().len();
        let shown = match self.view.outcome() {
            _ if self.view.is_unset() => return "set the code".into(),
            None if state.is_settled() || made == 0 => made + 1,
            _ => made,
        };
        format!("guess {shown} of {}", self.view.limit())
    }

    fn animation(&self) -> Duration {
        let (marks, reveal) = grid::beats(&self.view);
        BEAT * (marks + reveal) as u32
    }

    fn side_panel(&self, _log: &[String], theme: &Theme) -> Option<SidePanel> {
        let space = self.view.space();
        let repeats = if space.repeats() {
            "A digit may come more than once."
        } else {
            "No digit comes twice."
        };
        let length = counted(space.length(), "digit");
        let digits = format!("{length} from {}", space.digits());
        let notes = vec![
            Note::new(format!("{CORRECT} correct"), theme.good),
            Note::new("Right digit, right place.", theme.dim),
            Note::new(format!("{CLOSE} close"), theme.accent),
            Note::new("Right digit, wrong place.", theme.dim),
            Note::gap(),
            Note::new(digits, theme.strong),
            Note::new(repeats, theme.dim),
            Note::gap(),
            Note::new(
                "The clues do not say which digits they mean, and no digit counts twice.",
                theme.dim,
            ),
        ];
        let leaves = Scale::comfortable_width(space.length());
        Some(SidePanel {
            title: "Clues",
            notes,
            width: 25,
            leaves,
            is_log: false,
            is_asked_for: false,
        })
    }
}
