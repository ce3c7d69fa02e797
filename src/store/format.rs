//! The format of a saved game, which `docs/saved-games.md` describes.

use std::cell::OnceCell;
use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlor_rules::{Chance, Settings, Setup};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};
use toml::Value;
use toml::de::{DeTable, DeValue};

use crate::catalog::{self, GameInfo};
use crate::config::{folded, literal, value_text};
use crate::host::encoding;
use crate::keys::Help;
use crate::session::{Grades, Metadata, Practice, Record, Series, Slip};
use crate::text::{self, joined, line_at, normalized, shortened};

const FORMAT: i64 = 1;
const SEALED: &str = "sealed:";
/// No game's own shuffles come near this stream of the seed.
const SEAL_STREAM: u64 = 1 << 62;
/// More than any one move can cost.
const MOST_GIVEN_UP: f64 = 100.0;
const KNOWN_REASON: &str = "a reason that Parlor knows";
const NO_GAME: &str = "it is cut short, or is no saved game";

/// The key `practice`. Where the deal counted, it tells the first help: `undo`, or else `hint`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Reason {
    Deal(Practice),
    Help(Help),
}

/// A key, and its value as TOML if it has one.
pub type Field = (&'static str, Option<String>);

#[cfg(test)]
pub fn write(record: &Record) -> Result<String> {
    Ok(lines(&fields(record)?))
}

pub fn lines(fields: &[Field]) -> String {
    let line = |(key, value): &Field| Some(format!("{key} = {}\n", value.as_ref()?));
    fields.iter().filter_map(line).collect()
}

/// `moves` comes last, so that a file cut short anywhere fails to parse.
pub fn fields(record: &Record) -> Result<Vec<Field>> {
    let setup = record.game.setup();
    let metadata = &record.metadata;
    let guarded = |secret: String| {
        if record.outcome().is_some() {
            secret
        } else {
            seal(&secret, setup.seed)
        }
    };
    let mut moves = record.game.moves();
    for (chosen, turn) in moves.iter_mut().zip(record.game.turns()) {
        if turn.is_secret {
            *chosen = guarded(chosen.clone());
        }
    }

    let options = setup.settings.iter();
    let options = options.map(|(spec, value)| format!("{} = {}", spec.name, literal(value)));
    let options = format!("{{ {} }}", joined(options, ", "));
    let reason = match (metadata.practice, metadata.help.first()) {
        (Some(practice), _) => Some(Reason::Deal(practice)),
        (None, Some(Help::Undo)) => Some(Reason::Help(Help::Undo)),
        (None, first) => first.map(|_| Reason::Help(Help::Hint)),
    };
    let is_told = |&help: &Help| reason == Some(Reason::Help(help));
    let help = Some(&metadata.help).filter(|help| !help.iter().all(is_told));
    let marks = Some(&metadata.marks).filter(|marks| !marks.is_empty());
    let series = Some(metadata.series).filter(|series| *series != Series::default());
    Ok(vec![
        field("format", Some(FORMAT))?,
        field("game", Some(record.info.id))?,
        ("options", Some(options)),
        field("seed", Some(setup.seed.to_string()))?,
        field("fixed-deal", setup.fixed_deal.clone().map(guarded))?,
        field("started", Some(metadata.started.to_string()))?,
        field("played", Some(metadata.played.to_string()))?,
        field("daily", metadata.daily.map(|date| date.to_string()))?,
        field("practice", reason)?,
        field("help", help)?,
        field("marks", marks)?,
        field("match", series)?,
        field("rival", metadata.rival.as_ref())?,
        field("result", Some(text::result(record.outcome())))?,
        field("grades", metadata.grades.as_ref())?,
        field("slips", metadata.slips.as_ref())?,
        field("moves", Some(moves))?,
    ])
}

fn field(key: &'static str, value: Option<impl Serialize>) -> Result<Field> {
    let value = value.map(Value::try_from).transpose()?;
    Ok((key, value.map(|value| value.to_string())))
}

/// Replays a record through the rules. The error is a clause that says what is wrong with it.
pub fn read(text: &str) -> Result<Record> {
    let tidied = OnceCell::new();
    let fields = DeTable::parse(text)
        .or_else(|_| DeTable::parse(tidied.get_or_init(|| folded(text)).as_str()))
        .map(|table| Fields(table.into_inner()))
        .map_err(|error| unreadable(text, &error))?;
    let format: i64 = fields.required("format", "a number")?;
    check_format(format, FORMAT)?;
    let moves = fields.get("moves")?.as_array();
    let moves = moves.context("moves is not a list")?;
    let id = value_text(fields.get("game")?);
    let info = catalog::find(&normalized(&id))
        .with_context(|| format!("there is no game \"{}\"", shortened(&id, 24)))?;

    let setup = fields.setup(info)?;
    let seed = setup.seed;
    let is_fixed = setup.fixed_deal.is_some();
    let mut game = info
        .deal(setup)
        .map_err(|why| refused("it cannot be dealt", why))?;
    for (chosen, number) in moves.iter().zip(1..) {
        let chosen = unseal(value_text(chosen.get_ref()), seed)?;
        game.play(&chosen)
            .map_err(|why| refused(&format!("move {number} is illegal"), why))?;
    }
    let mut record = Record::new(info, game, fields.metadata()?);
    let outcome = record.outcome();
    let result = text::result(outcome);
    ensure!(
        normalized(&value_text(fields.get("result")?)) == result,
        "its result does not match its moves, by which the game is {result}"
    );

    let metadata = &mut record.metadata;
    if is_fixed {
        metadata.practice.get_or_insert(Practice::FixedDeal);
    }
    metadata.grades.take_if(|_| outcome.is_none());
    metadata.slips.take_if(|_| outcome.is_none());
    Ok(record)
}

/// Refuses a stored file whose format is not the one that this version reads.
pub fn check_format<T: Ord + Display>(found: T, own: T) -> Result<()> {
    ensure!(
        found <= own,
        "it is in format {found}, from a newer version of Parlor"
    );
    ensure!(found == own, "there is no format {found}");
    Ok(())
}

fn unreadable(text: &str, error: &toml::de::Error) -> anyhow::Error {
    let line = line_at(text, error.span().map_or(0, |span| span.start));
    let written = text.lines().nth(line - 1).unwrap_or_default();
    if let Some(fault) = written.split('#').next().and_then(encoding::fault) {
        return anyhow!("in line {line}, {fault}");
    }
    let message = shortened(error.message(), 60);
    anyhow!("{NO_GAME} (line {line}: {message})")
}

/// A record's keys. A value reads the same with quotes or without.
struct Fields<'a>(DeTable<'a>);

impl Fields<'_> {
    fn setup(&self, info: &GameInfo) -> Result<Setup> {
        let mut settings = Settings::new(info.options);
        let Some(options) = self.get("options")?.as_table() else {
            bail!("options is not a list of names and values");
        };
        for (name, value) in options {
            let set = settings.set(name.get_ref(), &value_text(value.get_ref()));
            set.map_err(|why| refused("its options are not allowed", why))?;
        }
        let seed = value_text(self.get("seed")?).parse().ok();
        let seed = seed.context("its seed is not a number")?;
        let mut setup = Setup::new(settings, seed);
        let fixed_deal = self.optional("fixed-deal", "text")?;
        setup.fixed_deal = fixed_deal.map(|deal| unseal(deal, seed)).transpose()?;
        Ok(setup)
    }

    fn metadata(&self) -> Result<Metadata> {
        let reason = self.typed("practice", KNOWN_REASON)?;
        let mut help: Vec<Help> = self
            .typed("help", "a list of kinds of help")?
            .unwrap_or_default();
        let mut practice = None;
        match reason {
            Some(Reason::Deal(deal)) => practice = Some(deal),
            Some(Reason::Help(first @ (Help::Hint | Help::Undo))) => {
                help.extend(help.is_empty().then_some(first))
            }
            Some(Reason::Help(_)) => bail!("practice is not {KNOWN_REASON}"),
            None => {}
        }
        let grades: Option<Grades> = self.typed("grades", "an accuracy, luck and verdicts")?;
        let in_range = |grades: &Grades| {
            grades.luck.is_finite() && (0.0..=100.0).contains(&grades.accuracy.unwrap_or(0.0))
        };
        ensure!(grades.iter().all(in_range), "its grades are out of range");
        // They can be worked out again, so a fault in them need not keep the game from opening.
        let slips: Option<Vec<Slip>> = self.typed("slips", "a list").unwrap_or_default();
        let is_sound = |slip: &Slip| (0.0..=MOST_GIVEN_UP).contains(&slip.cost);
        let mut marks: Vec<u8> = self.typed("marks", "a list of digits")?.unwrap_or_default();
        marks.sort_unstable();
        marks.dedup();
        Ok(Metadata {
            started: self.required("started", "a time")?,
            played: self.required("played", "a time")?,
            daily: self.optional("daily", "a date")?,
            practice,
            help,
            marks,
            series: self
                .typed("match", "the score of a match")?
                .unwrap_or_default(),
            grades,
            slips: slips.filter(|slips| slips.iter().all(is_sound)),
            rival: self.optional("rival", "text")?,
        })
    }

    fn get(&self, key: &str) -> Result<&DeValue<'_>> {
        let value = self.0.get(key).map(|value| value.get_ref());
        value.with_context(|| format!("{NO_GAME} (it has no {key})"))
    }

    fn required<T: FromStr>(&self, key: &str, kind: &str) -> Result<T> {
        let parsed = value_text(self.get(key)?).trim().parse().ok();
        parsed.with_context(|| format!("{key} is not {kind}"))
    }

    fn optional<T: FromStr>(&self, key: &str, kind: &str) -> Result<Option<T>> {
        let is_there = self.0.contains_key(key);
        is_there.then(|| self.required(key, kind)).transpose()
    }

    fn typed<T: DeserializeOwned>(&self, key: &str, kind: &str) -> Result<Option<T>> {
        let Some(value) = self.0.get(key) else {
            return Ok(None);
        };
        let parsed = T::deserialize(value.clone().into_deserializer());
        parsed.map(Some).map_err(|_| anyhow!("{key} is not {kind}"))
    }
}

fn refused(what: &str, why: parlor_rules::Error) -> anyhow::Error {
    anyhow!("{what} ({})", why.to_string().trim_end_matches('.'))
}

/// Keeps a secret from a glance, not from someone who wants it.
fn seal(secret: &str, seed: u64) -> String {
    let hex: String = masked(secret.bytes(), seed)
        .map(|byte| format!("{byte:02x}"))
        .collect();
    format!("{SEALED}{hex}")
}

fn unseal(text: String, seed: u64) -> Result<String> {
    let Some(hex) = text.strip_prefix(SEALED) else {
        return Ok(text);
    };
    let byte = |start| u8::from_str_radix(hex.get(start..start + 2)?, 16).ok();
    let bytes: Option<Vec<u8>> = (0..hex.len()).step_by(2).map(byte).collect();
    let secret = bytes.and_then(|bytes| String::from_utf8(masked(bytes, seed).collect()).ok());
    secret.context("a sealed value is damaged")
}

/// The bytes under a mask that follows from the seed, and so is the same in every version.
pub fn masked(bytes: impl IntoIterator<Item = u8>, seed: u64) -> impl Iterator<Item = u8> {
    let mut chance = Chance::new(seed, SEAL_STREAM);
    bytes
        .into_iter()
        .map(move |byte| byte ^ chance.below(256) as u8)
}
