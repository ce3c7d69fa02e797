//! Rows that edit a table of options, for the set-up and settings screens.

use parlor_rules::wording::joined;
use parlor_rules::{Kind, OptionSpec, Result, Settings, Value};
use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::layout::part;
use super::{KeyHint, RowList, Theme, label};
use crate::keys::Key;
use crate::text::{Wording, option_in_words, option_name};
use crate::tui::input::{Clickable, Input, Target, clamped, wrapped, wrapped_or_none};

const LONGEST_TYPED: usize = 24;
/// In the order of their keys.
const DIGITS: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

#[derive(Debug, Clone)]
pub struct Form {
    settings: Settings,
    /// Whether it shows even the options that do not matter, given the others.
    shows_all: bool,
    wording: Wording,
    /// `None` while the cursor is on the screen's own row, which is above the first and below the last.
    row: Option<usize>,
    typed: Option<String>,
}

impl Form {
    pub fn new(settings: Settings, wording: Wording) -> Self {
        Self {
            settings,
            shows_all: false,
            wording,
            row: None,
            typed: None,
        }
    }

    pub fn showing_all(mut self) -> Self {
        self.shows_all = true;
        self
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The option under the cursor.
    pub fn current(&self) -> Option<&'static OptionSpec> {
        self.rows().get(self.row?).map(|(spec, _)| *spec)
    }

    pub fn height(&self) -> u16 {
        self.rows().len() as u16
    }

    pub fn input(&mut self, input: Input) -> Result<()> {
        if let Input::Click(Target::Field(row, step)) = input {
            self.commit()?;
            self.row = Some(row);
            return if step == 0 { Ok(()) } else { self.step(step) };
        }
        if let Some(step) = input.down() {
            self.commit()?;
            self.row = wrapped_or_none(self.row, step, self.rows().len());
            return Ok(());
        }
        if let Some(step) = input.across() {
            self.commit()?;
            return self.step(step);
        }
        let (Some(spec), Input::Key(key)) = (self.current(), input) else {
            return Ok(());
        };
        match (self.settings.get(spec.name)?, key) {
            (Value::Digits(set), _) if let Some(typed) = input.digit() => {
                let toggled = DIGITS
                    .into_iter()
                    .filter(|&digit| set.contains(digit) != (digit == typed));
                return self.settings.set(spec.name, &joined(toggled, ""));
            }
            _ if matches!(spec.kind, Kind::Flag | Kind::Choice(_) | Kind::Digits) => {}
            (Value::Choice(_), Key::Backspace) => self.typed = Some(String::new()),
            (_, Key::Char(mark)) if key.is_numeric() || mark == ' ' && self.typed.is_some() => {
                let typed = self.typed.get_or_insert_default();
                typed.extend((typed.len() < LONGEST_TYPED).then_some(mark));
            }
            (value, Key::Backspace) => {
                self.typed.get_or_insert_with(|| value.to_string()).pop();
            }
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

    pub fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = vec![KeyHint::keys("↑↓", "options")];
        if let Some(spec) = self.current() {
            hints.push(KeyHint::keys("←→", "change"));
            match spec.kind {
                Kind::Flag | Kind::Choice(_) => {}
                Kind::Digits => hints.push(KeyHint::keys("0-9", "toggle")),
                _ => hints.push(KeyHint::keys("0-9", "type")),
            }
        }
        hints
    }

    /// What the option under the cursor does and allows.
    pub fn explanation(&self) -> Option<String> {
        self.current().map(|spec| match spec.kind {
            Kind::Flag | Kind::Choice(_) | Kind::Digits => format!("{}.", spec.help),
            kind => format!("{}: {kind}.", spec.help),
        })
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer, theme: &Theme, clickable: &mut Clickable) {
        let rows = self.rows();
        let names = rows.iter().map(|(spec, _)| option_name(spec.name));
        let name_width = names.map(|name| name.len()).max().unwrap_or(0) as u16;
        // The pointer, two arrows, and the space around them.
        let value_width = area.width.saturating_sub(name_width + 8);
        let build = |index: usize| {
            let (spec, value) = rows[index];
            let value = self.value_text(index, spec, value, value_width);
            Row::new([
                Line::styled(option_name(spec.name), theme.text),
                Line::styled("◂", theme.line),
                label(value, theme.strong),
                Line::styled("▸", theme.line),
            ])
        };
        let widths = [name_width, 1, value_width, 1].map(Constraint::Length);
        let list = RowList::new(rows.len(), build, &widths, theme)
            .selected(self.row)
            .spread();
        list.target(|row| Target::Field(row, 0))
            .render(area, buf, clickable);
        for line in area.rows() {
            if let Some(Input::Click(Target::Field(index, _))) = clickable.at(line.as_position()) {
                let arrow = |x| part(line, x, 0, 3, 1);
                clickable.add(arrow(name_width + 2), Target::Field(index, -1));
                clickable.add(arrow(line.width.saturating_sub(3)), Target::Field(index, 1));
            }
        }
    }

    fn value_text(&self, row: usize, spec: &OptionSpec, value: &Value, width: u16) -> String {
        match (&self.typed, value) {
            (Some(typed), _) if self.row == Some(row) => format!("{typed}_"),
            (_, Value::Digits(set)) => {
                let mark = |digit: u8| match set.contains(digit) {
                    true => digit.to_string(),
                    false => "·".into(),
                };
                let has_room = usize::from(width) >= 2 * DIGITS.len() - 1;
                DIGITS.map(mark).join(if has_room { " " } else { "" })
            }
            _ => option_in_words(self.wording, &self.settings, spec.name),
        }
    }

    fn rows(&self) -> Vec<(&'static OptionSpec, &Value)> {
        if self.shows_all {
            self.settings.iter().collect()
        } else {
            self.settings.in_play().collect()
        }
    }

    /// At the end of a range the value stays where it is.
    fn step(&mut self, step: i32) -> Result<()> {
        let Some(spec) = self.current() else {
            return Ok(());
        };
        let next = stepped(spec.kind, self.settings.get(spec.name)?, step);
        let _ = self.settings.set(spec.name, &next);
        // The change may have shown or hidden rows above this one.
        let rows = self.rows();
        self.row = rows.iter().position(|(own, _)| own.name == spec.name);
        Ok(())
    }
}

fn stepped(kind: Kind, value: &Value, step: i32) -> String {
    let next = match (kind, value) {
        (_, Value::Flag(flag)) => Value::Flag(!flag),
        (Kind::Choice(words), Value::Choice(word)) => {
            let index = words.iter().position(|own| own == word).unwrap_or(0);
            Value::Choice(words[wrapped(index, step, words.len())])
        }
        (Kind::Number(least, most), &Value::Number(number)) => {
            Value::Number(stride(number, step, most).max(least))
        }
        (Kind::Range(_, most), &Value::Range(low, high)) => {
            let next = stride(high, step, most);
            Value::Range(if low == high { next } else { low.min(next) }, next)
        }
        (Kind::List(_, most), Value::List(numbers)) => {
            let next = numbers.last().map_or(1, |last| most.min(last + 1));
            let mut numbers = numbers.clone();
            numbers.resize(numbers.len().saturating_add_signed(step as isize), next);
            Value::List(numbers)
        }
        (_, Value::Digits(set)) => {
            let mut used_first = DIGITS;
            used_first.sort_by_key(|&digit| !set.contains(digit));
            let count = clamped(set.count(), step, DIGITS.len() + 1);
            return joined(&used_first[..count], "");
        }
        (Kind::WordOrSet(word, most), _) => {
            // The arrows go from the word through 1-2, 1-3 and so on.
            let largest = match value {
                Value::Set(numbers) => numbers.last().copied().unwrap_or(1),
                _ => 1,
            };
            match largest.saturating_add_signed(step).min(most) {
                ..=1 => Value::Choice(word),
                largest => Value::Set((1..=largest).collect()),
            }
        }
        _ => value.clone(),
    };
    next.to_string()
}

/// Long ranges go in tens and hundreds, so that the arrows can cross them.
fn stride(number: u32, step: i32, most: u32) -> u32 {
    let from = number.saturating_sub(u32::from(step < 0));
    let size = if most > 100 {
        10_u32.pow(from.max(1).ilog10())
    } else {
        1
    };
    (from / size * size + if step > 0 { size } else { 0 }).min(most)
}
