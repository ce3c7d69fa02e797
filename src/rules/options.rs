//! Each game's options as a plain table, which config files, flags and set-up screens all read.

use std::collections::BTreeSet;
use std::fmt;

use crate::error::quoted;
use crate::{DigitSet, Error, Result};

/// One row of a game's table of options.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OptionSpec {
    /// The key in a config file, the flag, and the row of the set-up screen.
    pub name: &'static str,
    /// The values it allows.
    pub kind: Kind,
    /// The built-in value, as text.
    pub default: &'static str,
    /// What it does, in a line.
    pub help: &'static str,
    /// Another option's name and value, if this one matters only then.
    pub only_when: Option<(&'static str, &'static str)>,
    /// A further option and value. With any other value of it, this one matters after all.
    pub or_unless: Option<(&'static str, &'static str)>,
    /// Other ways that people write a value, each with the value.
    aliases: &'static [(&'static str, &'static str)],
}

/// The values that an option allows. Bounds are inclusive.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// True or false.
    Flag,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A whole number between these two.
    Number(u32, u32),
    /// A number, or a range to draw one from, between these two: `12`, `10-100` or `[10, 100]`.
    Range(u32, u32),
    /// Up to this many numbers, each from 1 to the second figure.
    List(usize, u32),
    /// Two or more of the digits 0 to 9.
    Digits,
    /// This word, or some of the numbers from 1 to this one, with 1 among them: `1-3` or `1,3,4`.
    WordOrSet(&'static str, u32),
}

/// An option's checked value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    /// A value of [`Kind::Flag`].
    Flag(bool),
    /// A value of [`Kind::Choice`], or the word of [`Kind::WordOrSet`].
    Choice(&'static str),
    /// A value of [`Kind::Number`].
    Number(u32),
    /// A value of [`Kind::Range`]: its lowest and highest number.
    Range(u32, u32),
    /// A value of [`Kind::List`].
    List(Vec<u32>),
    /// A value of [`Kind::Digits`].
    Digits(DigitSet),
    /// The numbers of [`Kind::WordOrSet`], lowest first.
    Set(Vec<u32>),
}

/// A value for every option of a table, each one allowed by its [`Kind`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    specs: &'static [OptionSpec],
    values: Vec<Value>,
}

impl OptionSpec {
    /// An option that always matters.
    pub const fn new(
        name: &'static str,
        kind: Kind,
        default: &'static str,
        help: &'static str,
    ) -> Self {
        Self {
            name,
            kind,
            default,
            help,
            only_when: None,
            or_unless: None,
            aliases: &[],
        }
    }

    /// The same option, mattering only when `option` has `value`.
    pub const fn only_when(mut self, option: &'static str, value: &'static str) -> Self {
        self.only_when = Some((option, value));
        self
    }

    /// The same option, mattering also when `option` has any value but this one.
    pub const fn or_unless(mut self, option: &'static str, value: &'static str) -> Self {
        self.or_unless = Some((option, value));
        self
    }

    /// When it matters, in words, unless it always does.
    pub fn condition(&self) -> Option<String> {
        let (option, value) = self.only_when?;
        Some(match self.or_unless {
            Some((other, usual)) => format!("when {option} is {value} or {other} is not {usual}"),
            None => format!("when {option} is {value}"),
        })
    }

    /// Whether it matters by its [`or_unless`](Self::or_unless).
    pub fn is_excepted(&self, settings: &Settings) -> bool {
        self.or_unless
            .is_some_and(|(name, value)| !settings.is(name, value))
    }

    pub(crate) const fn with_aliases(
        mut self,
        aliases: &'static [(&'static str, &'static str)],
    ) -> Self {
        self.aliases = aliases;
        self
    }
}

impl Kind {
    /// Reads a value the way people write it: in any case, with spare spaces, with any dash.
    pub(crate) fn parse(self, text: &str) -> Option<Value> {
        let text = text
            .trim()
            .to_lowercase()
            .replace(['\u{2013}', '\u{2014}', '\u{2212}', '_'], "-");
        let bracketed = text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let text = bracketed.map_or(text.as_str(), str::trim);
        let within = |text: &str, min, max| whole_number(text).filter(|n| (min..=max).contains(n));
        match self {
            Self::Flag => match text {
                "true" | "yes" | "on" => Some(Value::Flag(true)),
                "false" | "no" | "off" => Some(Value::Flag(false)),
                _ => None,
            },
            Self::Choice(words) => Some(Value::Choice(words.iter().find(|&&word| word == text)?)),
            Self::Number(min, max) => within(text, min, max).map(Value::Number),
            Self::Range(min, max) => {
                // Outside brackets, `1,000` is one number and not a list of two.
                let is_list = bracketed.is_some() || whole_number(text).is_none();
                let listed = text.split_once(',').filter(|_| is_list);
                let ends = text.split_once('-').or(listed);
                let (low, high) = ends.unwrap_or((text, text));
                let low = within(low, min, max)?;
                Some(Value::Range(low, within(high, low, max)?))
            }
            Self::List(longest, max) => {
                let numbers = words(text).map(|word| within(word, 1, max));
                let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
                let is_allowed = (1..=longest).contains(&numbers.len());
                is_allowed.then_some(Value::List(numbers))
            }
            Self::Digits => DigitSet::parse(text)
                .filter(|set| set.count() >= 2)
                .map(Value::Digits),
            Self::WordOrSet(word, _) if text == word => Some(Value::Choice(word)),
            Self::WordOrSet(_, max) => {
                let runs = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
                let mut numbers = BTreeSet::new();
                for run in words(&runs) {
                    let (low, high) = run.split_once('-').unwrap_or((run, run));
                    let low = within(low, 1, max)?;
                    numbers.extend(low..=within(high, low, max)?);
                }
                let numbers = Vec::from_iter(numbers);
                numbers.contains(&1).then_some(Value::Set(numbers))
            }
        }
    }
}

/// Digits, with commas only where they set off thousands.
fn whole_number(text: &str) -> Option<u32> {
    let text = text.trim();
    let grouped = !text.starts_with(',') && text.split(',').skip(1).all(|group| group.len() == 3);
    text.replace(',', "").parse().ok().filter(|_| grouped)
}

/// The items of a list, however it is spaced or punctuated.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark == ',' || mark.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// What is allowed, in words.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Flag => write!(f, "true or false"),
            Self::Choice(words) => f.write_str(&crate::wording::listed(words, "or")),
            Self::Number(min, max) => write!(f, "a number from {min} to {max}"),
            Self::Range(min, max) => {
                write!(f, "a number or a range LOW-HIGH, within {min} to {max}")
            }
            Self::List(longest, max) => {
                write!(f, "a list of 1 to {longest} numbers, each from 1 to {max}")
            }
            Self::Digits => write!(f, "two or more of the digits 0 to 9, such as 1-6 or 2479"),
            Self::WordOrSet(word, max) => write!(
                f,
                "{word}, or numbers up to {max} that include 1, such as 1-3 or 1,3,4"
            ),
        }
    }
}

/// Text that [`Settings::set`] reads back as the same value.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Choice(word) => f.write_str(word),
            Self::Number(number) => write!(f, "{number}"),
            Self::Range(low, high) if low == high => write!(f, "{low}"),
            Self::Range(low, high) => write!(f, "{low}-{high}"),
            Self::Set(numbers) => f.write_str(&crate::wording::set(numbers)),
            Self::List(numbers) => f.write_str(&crate::wording::joined(numbers, ",")),
            Self::Digits(digits) => write!(f, "{digits}"),
        }
    }
}

impl Settings {
    /// The built-in value of every option in `specs`.
    ///
    /// # Panics
    /// If the table gives an option a default that its own kind does not allow.
    pub fn new(specs: &'static [OptionSpec]) -> Self {
        let default =
            |spec: &OptionSpec| spec.kind.parse(spec.default).expect("a default is allowed");
        Self {
            specs,
            values: specs.iter().map(default).collect(),
        }
    }

    /// Sets an option from text. A value that is refused changes nothing.
    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let index = self.index(name)?;
        let OptionSpec { kind, aliases, .. } = self.specs[index];
        let alias = aliases
            .iter()
            .find(|(alias, _)| alias.eq_ignore_ascii_case(text.trim()));
        let meant = alias.map_or(text, |(_, value)| value);
        let refusal = || Error::Options(format!("{name} must be {kind}, not {}.", quoted(text)));
        self.values[index] = kind.parse(meant).ok_or_else(refusal)?;
        Ok(())
    }

    /// An option's value.
    pub fn get(&self, name: &str) -> Result<&Value> {
        Ok(&self.values[self.index(name)?])
    }

    /// Whether an option has this value, in the form that [`Value`] displays.
    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_ok_and(|own| own.to_string() == value)
    }

    /// Every option with its value, in the table's order.
    pub fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, &Value)> {
        self.specs.iter().zip(&self.values)
    }

    /// The options that matter, given the values of the others.
    pub fn in_play(&self) -> impl Iterator<Item = (&'static OptionSpec, &Value)> {
        self.iter().filter(|(spec, _)| {
            let holds = |(name, value)| self.is(name, value);
            spec.only_when.is_none_or(holds) || spec.is_excepted(self)
        })
    }

    pub(crate) fn number(&self, name: &str) -> Result<usize> {
        match self.get(name)? {
            Value::Number(number) => Ok(*number as usize),
            _ => Err(foreign(name)),
        }
    }

    fn index(&self, name: &str) -> Result<usize> {
        let index = self.specs.iter().position(|spec| spec.name == name);
        index.ok_or_else(|| foreign(name))
    }
}

/// The error for an option that belongs to no table, or to another game's.
pub(crate) fn foreign(name: &str) -> Error {
    Error::Options(format!("This game has no option {}.", quoted(name)))
}

/// These options as a command's flags, each followed by its value.
pub(crate) fn option_arguments(settings: &Settings, names: &[&str]) -> Result<Vec<String>> {
    let mut arguments = Vec::new();
    for name in names {
        arguments.push(format!("--{name}"));
        arguments.push(settings.get(name)?.to_string());
    }
    Ok(arguments)
}
