//! Rows that edit a table of options, for the set-up and settings screens.

use parlor_rules::{DigitSet, Kind, OptionSpec, Result, Settings, Value};

use super::{Area, Canvas, Hint};
use crate::input::{Input, Key, clamped, wrapped};
use crate::text::{option_name, option_value};

const LONGEST_TYPED: usize = 24;
const LABEL_WIDTH: i32 = 14;

/// The groups of things that can be clicked. Screens number their own from [`Form::OWN_PICKS`].
const PICK_ROW: usize = 0;
const PICK_LESS: usize = 1;
const PICK_MORE: usize = 2;

#[derive(Debug, Clone)]
pub struct Form {
    settings: Settings,
    /// Whether options that do not matter, given the others, are shown too.
    shows_all: bool,
    /// `None` while the cursor is on the screen's own row, which is above the first and below the last.
    row: Option<usize>,
    typed: Option<String>,
}

impl Form {
    pub const OWN_PICKS: usize = 3;

    pub fn new(settings: Settings, shows_all: bool) -> Self {
        Self { settings, shows_all, row: None, typed: None }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The option under the cursor.
    pub fn current(&self) -> Option<&'static OptionSpec> {
        self.rows().get(self.row?).map(|(spec, _)| *spec)
    }

    pub fn height(&self) -> i32 {
        self.rows().len() as i32
    }

    pub fn input(&mut self, input: Input) -> Result<()> {
        if let Input::Pick(group @ ..Self::OWN_PICKS, row) = input {
            self.commit()?;
            self.row = Some(row);
            return if group == PICK_ROW {
                Ok(())
            } else {
                self.step(if group == PICK_LESS { -1 } else { 1 })
            };
        }
        if let Some(step) = input.down() {
            self.commit()?;
            let count = self.rows().len();
            self.row = Some(wrapped(self.row.unwrap_or(count), step, count + 1)).filter(|&row| row < count);
            return Ok(());
        }
        if let Some(step) = input.across() {
            self.commit()?;
            return self.step(step);
        }
        let (Some(spec), Input::Key(key)) = (self.current(), input) else { return Ok(()) };
        match (self.settings.get(spec.name)?, key) {
            (Value::Digits(set), Key::Char(mark @ '1'..='9')) => {
                let toggled = (1..=9).filter(|&digit| set.contains(digit) != (digit == mark as u8 - b'0'));
                return self.settings.set(spec.name, &toggled.collect::<DigitSet>().to_string());
            }
            (Value::Flag(_) | Value::Choice(_) | Value::Digits(_), _) => {}
            (_, Key::Char(mark)) if key.is_numeric() || mark == ' ' && self.typed.is_some() => {
                let typed = self.typed.get_or_insert_default();
                typed.extend((typed.len() < LONGEST_TYPED).then_some(mark));
            }
            (value, Key::Backspace) => drop(self.typed.get_or_insert_with(|| value.to_string()).pop()),
            _ => {}
        }
        Ok(())
    }

    /// Takes what has been typed as the row's value. If it is refused, the old value stays.
    pub fn commit(&mut self) -> Result<()> {
        match (self.typed.take(), self.current()) {
            (Some(typed), Some(spec)) if !typed.is_empty() => self.settings.set(spec.name, &typed),
            _ => Ok(()),
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let typing = self.current().and_then(|spec| match spec.kind {
            Kind::Flag | Kind::Choice(_) => None,
            Kind::Digits => Some(Hint::keys("1-9", "toggle")),
            _ => Some(Hint::keys("0-9", "type")),
        });
        let change = self.current().map(|_| Hint::keys("←→", "change"));
        [Hint::keys("↑↓", "options")].into_iter().chain(change).chain(typing).collect()
    }

    /// What the option under the cursor does and allows.
    pub fn explanation(&self) -> Option<String> {
        self.current().map(|spec| match spec.kind {
            Kind::Flag | Kind::Choice(_) | Kind::Digits => format!("{}.", spec.help),
            kind => format!("{}: {kind}.", spec.help),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let (theme, rows) = (canvas.theme, self.rows());
        let pitch = if area.height >= 2 * self.height() - 1 { 2 } else { 1 };
        for (index, (spec, value)) in rows.into_iter().enumerate() {
            let (row, chosen) = (area.row(index as i32 * pitch), self.row == Some(index));
            let on_row = canvas.list_row(row, chosen, Input::Pick(PICK_ROW, index));
            canvas.put(row.x + 2, row.y, &option_name(spec.name), on_row(theme.text));
            let field = row.split_left(LABEL_WIDTH, 0).1;
            let text = match (&self.typed, value) {
                (Some(typed), _) if chosen => format!("{typed}_"),
                (_, Value::Digits(set)) => {
                    let mark = |digit: u8| if set.contains(digit) { digit.to_string() } else { "·".into() };
                    (1..=9).map(mark).collect::<Vec<_>>().join(if field.width >= 22 { " " } else { "" })
                }
                _ => option_value(value),
            };
            canvas.label(field.inset(1, 0), &text, on_row(theme.strong));
            for (x, arrow, group) in [(field.x, "◂", PICK_LESS), (field.right() - 2, "▸", PICK_MORE)] {
                if x + 1 < field.centered(text.len() as i32, 1).x || group == PICK_MORE || !chosen {
                    canvas.put(x, row.y, arrow, on_row(theme.line));
                }
                canvas.spot(Area::new(x - 1, row.y, 3, 1), Input::Pick(group, index));
            }
        }
    }

    fn rows(&self) -> Vec<(&'static OptionSpec, &Value)> {
        if self.shows_all { self.settings.iter().collect() } else { self.settings.in_play().collect() }
    }

    /// At the end of a range the value stays where it is.
    fn step(&mut self, step: i32) -> Result<()> {
        let Some(spec) = self.current() else { return Ok(()) };
        let next = stepped(spec.kind, self.settings.get(spec.name)?, step);
        let _ = self.settings.set(spec.name, &next.to_string());
        Ok(())
    }
}

fn stepped(kind: Kind, value: &Value, step: i32) -> Value {
    match (kind, value) {
        (_, Value::Flag(flag)) => Value::Flag(!flag),
        (Kind::Choice(words), Value::Choice(word)) => Value::Choice(
            words[wrapped(words.iter().position(|own| own == word).unwrap_or(0), step, words.len())],
        ),
        (Kind::Number(least, most), &Value::Number(number)) => {
            Value::Number(stride(number, step, most).max(least))
        }
        (Kind::Range(_, most), &Value::Range(low, high)) => {
            let next = stride(high, step, most);
            Value::Range(if low == high { next } else { low.min(next) }, next)
        }
        (Kind::List(_, most), Value::List(numbers)) => {
            let next = numbers.last().map_or(1, |last| most.min(last + 1));
            Value::List(
                numbers
                    .iter()
                    .copied()
                    .chain([next])
                    .take(numbers.len().saturating_add_signed(step as isize))
                    .collect(),
            )
        }
        (_, Value::Digits(set)) => {
            let ordered = set.iter().chain((1..=9).filter(|&digit| !set.contains(digit)));
            Value::Digits(ordered.take(clamped(set.count(), step, 10)).collect())
        }
        _ => value.clone(),
    }
}

/// Long ranges go in tens and hundreds, so that the arrows can cross them.
fn stride(number: u32, step: i32, most: u32) -> u32 {
    let from = if step < 0 { number.saturating_sub(1) } else { number };
    let size = if most > 100 { 10_u32.pow(from.max(1).ilog10()) } else { 1 };
    (from / size * size + if step > 0 { size } else { 0 }).min(most)
}
