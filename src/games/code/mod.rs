//! The screen of Guess the Code.

mod board;
mod strategies;

use std::time::Duration;

use parlor_rules::code::{Code, GuessTheCode, Space, Strategy, View};
use parlor_rules::{Game, Player, Settings, Turn};

use super::{Aside, Extra, GameScreen, Reply, Spread, Stage, Table};
use crate::input::{Input, Key, clamped, wrapped};
use crate::text::amount;
use crate::widgets::{Area, Canvas, Hint, Note, Theme};

const PICK_DIGIT: usize = 0;
const PICK_PLACE: usize = 1;

pub struct CodeTable {
    view: View,
    /// The guess, or the secret, being typed.
    draft: Vec<Option<u8>>,
    /// One past the last place once that has been typed.
    cursor: usize,
    /// Whether a board that is too tall for the window is scrolled back to its first guess.
    shows_start: bool,
}

impl CodeTable {
    fn code(&self) -> Option<Code> {
        Code::new(&self.draft.iter().copied().collect::<Option<Vec<u8>>>()?).ok()
    }

    fn others(&self, place: usize) -> Vec<u8> {
        self.draft
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != place)
            .filter_map(|(_, digit)| *digit)
            .collect()
    }

    fn is_secret(&self) -> bool {
        self.view.turn() == Turn::HumanInSecret
    }

    fn type_digit(&mut self, digit: u8) -> Reply {
        let place = if self.cursor < self.draft.len() {
            Some(self.cursor)
        } else {
            self.draft.iter().position(Option::is_none)
        };
        let Some(place) = place else { return Reply::Refuse("The row is full: Enter submits it.".into()) };
        match self.view.space().check_digit(digit, &self.others(place)) {
            // The usual reason would name a digit of the secret.
            Err(_) if self.is_secret() && self.view.space().digits().contains(digit) => {
                Reply::Refuse("That digit is used twice, and repeats are off.".into())
            }
            Err(why) => Reply::Refuse(why.to_string()),
            Ok(()) => {
                (self.draft[place], self.cursor) = (Some(digit), place + 1);
                Reply::Stay
            }
        }
    }

    /// Turns the digit under the cursor like a dial, past those that may not stand there.
    fn turn_digit(&mut self, step: i32) {
        self.cursor = self.cursor.min(self.draft.len() - 1);
        let (space, others) = (self.view.space(), self.others(self.cursor));
        let allowed: Vec<u8> =
            space.digits().iter().filter(|&digit| space.check_digit(digit, &others).is_ok()).collect();
        let now = allowed.iter().position(|&digit| Some(digit) == self.draft[self.cursor]);
        let next = wrapped(
            now.unwrap_or(if step > 0 { allowed.len().saturating_sub(1) } else { 0 }),
            step,
            allowed.len(),
        );
        self.draft[self.cursor] = allowed.get(next).copied();
    }

    fn erase(&mut self) {
        if self.draft.get(self.cursor).is_none_or(Option::is_none) {
            self.cursor = self.cursor.saturating_sub(1);
        }
        self.draft[self.cursor] = None;
    }
}

impl GameScreen for CodeTable {
    type Game = GuessTheCode;

    const BLURB: &str = "Crack a secret code from its clues, or set one for a friend or the machine.";
    const RULES: &str = include_str!("../../../assets/rules/code.txt");
    const KEYS: &[(&str, &str)] = &[
        ("1-9", "Type a digit"),
        ("Backspace", "Erase one"),
        ("←→ ↑↓", "Pick a place, turn its digit"),
        ("Enter", "Make the guess"),
        ("PgUp PgDn", "Scroll a long board"),
    ];
    const NOTATION: &str = "Type a guess as its digits, such as 1234.";
    const SOLVE_EXAMPLES: &[&str] =
        &["solve code 1234=oo 2332=- 4446=xx", "solve code --all --strategy knuth"];
    const QUESTIONS: &[&str] = &["generator", "cracker"];
    const EXTRA: Option<Extra> = Some(Extra { flags: strategies::flags, run: strategies::run });
    const SPREAD: Option<Spread> = Some(Spread {
        title: "Guesses on the default board",
        perfect: |stop| {
            Ok(Strategy::Optimal.play_all(default_space()?, None, &|_, _| (), stop)?.histogram().to_vec())
        },
    });

    fn new(view: View) -> Self {
        Self { draft: vec![None; view.space().length()], cursor: 0, shows_start: false, view }
    }

    fn preview(canvas: &mut Canvas, area: Area) {
        board::preview(canvas, area);
    }

    fn score(view: &View) -> Option<usize> {
        let comparable = view.cracker() == Player::Human && Ok(view.space()) == default_space();
        (view.is_cracked() && comparable).then(|| view.clues().len())
    }
}

fn default_space() -> parlor_rules::Result<Space> {
    Space::from_settings(&Settings::new(GuessTheCode::OPTIONS))
}

impl Table for CodeTable {
    fn input(&mut self, input: Input) -> Reply {
        self.shows_start = matches!(input, Input::Key(Key::PageUp) | Input::Scroll(..0));
        match input {
            Input::Key(Key::Enter) => {
                let empty = self.draft.iter().filter(|digit| digit.is_none()).count();
                let missing = amount(empty, "more digit", "more digits");
                return self.code().map_or(Reply::Refuse(format!("The row needs {missing}.")), Reply::play);
            }
            Input::Pick(PICK_DIGIT, digit) => return self.type_digit(digit as u8),
            Input::Pick(_, place) if place == self.cursor => self.turn_digit(1),
            Input::Pick(_, place) => self.cursor = clamped(place, 0, self.draft.len()),
            Input::Key(Key::Backspace | Key::Delete) => self.erase(),
            _ if let Some(digit) = input.digit() => return self.type_digit(digit),
            _ if let Some(step) = input.across() => {
                self.cursor = clamped(self.cursor, step, self.draft.len())
            }
            _ if let Some(step) = input.down() => self.turn_digit(-step),
            _ => {}
        }
        Reply::Stay
    }

    fn suggest(&mut self, chosen: &str) {
        if let Ok(code) = chosen.parse::<Code>() {
            self.draft = code.digits().iter().copied().map(Some).collect();
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
        board::draw(self, canvas, area, stage)
    }

    fn hints(&self) -> Vec<Hint> {
        if self.view.cracker() == Player::Computer && !self.is_secret() {
            return Vec::new();
        }
        let enter = Hint::enter(if self.is_secret() { "set the code" } else { "guess" });
        vec![Hint::keys(self.view.space().digits().to_string(), "type"), enter, Hint::keys("←→↑↓", "dial")]
    }

    fn status(&self, stage: Stage) -> String {
        let made = self.view.clues().len();
        match self.view.turn() {
            Turn::HumanInSecret => "set the code".into(),
            Turn::Human | Turn::Computer if stage.is_settled() || made == 0 => {
                format!("guess {} of {}", made + 1, self.view.limit())
            }
            _ => format!("guess {made} of {}", self.view.limit()),
        }
    }

    fn animation(&self) -> Duration {
        let marks = self.view.clues().last().map_or(0, |(_, clue)| 1 + clue.close() + clue.correct());
        Duration::from_millis(60) * marks.into()
    }

    fn aside(&self, _log: &[String], theme: &Theme) -> Option<Aside> {
        let space = self.view.space();
        let repeats =
            if space.repeats() { "A digit may come more than once." } else { "No digit comes twice." };
        let digits = format!("{} from {}", amount(space.length(), "digit", "digits"), space.digits());
        let notes = vec![
            Note::new("● correct", theme.good),
            Note::new("Right digit, right place.", theme.dim),
            Note::new("○ close", theme.accent),
            Note::new("Right digit, wrong place.", theme.dim),
            Note::gap(),
            Note::new(digits, theme.strong),
            Note::new(repeats, theme.dim),
            Note::gap(),
            Note::new("The clues do not say which digits they mean, and no digit counts twice.", theme.dim),
        ];
        Some(Aside {
            title: "Clues",
            notes,
            width: 25,
            leaves: board::least_width(space.length()),
            follows: false,
        })
    }

    fn ending(&self) -> String {
        let code: String = self.view.board()[0][2..].iter().map(u8::to_string).collect();
        let guesses = amount(self.view.clues().len(), "guess", "guesses");
        match (self.view.is_cracked(), self.view.cracker()) {
            (true, Player::Human) => format!("{code} is cracked in {guesses}."),
            (true, Player::Computer) => format!("The computer cracked {code} in {guesses}."),
            (false, _) => format!("The guesses ran out. The code was {code}."),
        }
    }

    fn headline(&self) -> Option<&'static str> {
        let winner = if self.view.is_cracked() { "Code Cracker wins." } else { "Code Generator wins." };
        (self.view.generator() == self.view.cracker()).then_some(winner)
    }

    fn summary(&self) -> Vec<String> {
        let (length, limit) = (self.view.space().length(), self.view.limit());
        let row = |(_, clue): &(Code, parlor_rules::code::Clue)| {
            format!("{:-<length$}", "x".repeat(clue.correct().into()) + &"o".repeat(clue.close().into()))
        };
        let score = if self.view.is_cracked() { self.view.clues().len().to_string() } else { "X".into() };
        vec![format!("{score}/{limit}"), self.view.clues().iter().map(row).collect::<Vec<_>>().join(" ")]
    }
}
