//! The format of a saved game, which `docs/saved-games.md` describes.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlor_rules::{Chance, Settings, Setup, Turn};
use serde::Deserialize;
use toml::Value;

use crate::config::literal;
use crate::sitting::{Facts, Grades, Practice, Sitting};
use crate::text::{self, shortened};
use crate::{files, games};

const FORMAT: i64 = 1;
const SEALED: &str = "sealed:";
/// No game's own shuffles come near this stream of the seed.
const SEAL_STREAM: u64 = 1 << 62;

#[derive(Deserialize)]
struct Header {
    format: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Record {
    format: i64,
    game: String,
    options: BTreeMap<String, Value>,
    /// A string, because TOML's numbers stop short of the largest seeds.
    seed: String,
    fixed_deal: Option<String>,
    started: String,
    played: String,
    daily: Option<String>,
    practice: Option<Practice>,
    result: String,
    grades: Option<Grades>,
    moves: Vec<String>,
}

/// Written by hand so that `moves` comes last: a file cut short anywhere then fails to parse.
pub fn write(sitting: &Sitting) -> Result<String> {
    let (setup, facts) = (sitting.game().setup(), &sitting.facts);
    let guarded =
        |secret: String| if sitting.outcome().is_some() { secret } else { seal(&secret, setup.seed) };
    let options = setup.settings.iter().map(|(spec, value)| format!("{} = {}", spec.name, literal(value)));
    let moves = sitting.game().moves().into_iter();
    let moves =
        moves.map(|(turn, chosen)| if turn == Turn::HumanInSecret { guarded(chosen) } else { chosen });
    let string = |text: String| Value::from(text).to_string();
    let fields = [
        ("format", Some(FORMAT.to_string())),
        ("game", Some(string(sitting.cabinet.id.into()))),
        ("options", Some(format!("{{ {} }}", options.collect::<Vec<_>>().join(", ")))),
        ("seed", Some(string(setup.seed.to_string()))),
        ("fixed-deal", setup.fixed_deal.clone().map(guarded).map(string)),
        ("started", Some(string(facts.started.to_string()))),
        ("played", Some(string(facts.played.to_string()))),
        ("daily", facts.daily.map(|date| string(date.to_string()))),
        ("practice", facts.practice.map(Value::try_from).transpose()?.map(|why| why.to_string())),
        ("result", Some(string(text::result(sitting.outcome()).into()))),
        ("grades", facts.grades.as_ref().map(Value::try_from).transpose()?.map(|grades| grades.to_string())),
        ("moves", Some(Value::from(moves.collect::<Vec<_>>()).to_string())),
    ];
    Ok(fields.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect())
}

/// Replays a record through the rules. The error is a clause that says what is wrong with it.
pub fn read(text: &str) -> Result<Sitting> {
    let record: Record = toml::from_str(text).or_else(|error| {
        toml::from_str(text).map_or(Ok(()), |header: Header| check_format(header.format))?;
        let offset = error.span().map_or(0, |span| span.start);
        let place =
            if offset > 0 { format!("line {}: ", files::line_at(text, offset)) } else { String::new() };
        bail!("it is cut short, or is no saved game ({place}{})", shortened(error.message(), 60))
    })?;
    check_format(record.format)?;
    let cabinet = games::find(&record.game)
        .with_context(|| format!("there is no game \"{}\"", shortened(&record.game, 24)))?;
    let mut settings = Settings::new(cabinet.options);
    for (name, value) in &record.options {
        let value = value.as_str().map_or_else(|| value.to_string(), String::from);
        settings.set(name, &value).map_err(|why| refused("its options are not allowed", why))?;
    }
    let seed = record.seed.parse().ok().context("its seed is not a number")?;
    let mut setup = Setup::new(settings, seed);
    setup.fixed_deal = record.fixed_deal.map(|deal| unseal(deal, seed)).transpose()?;
    let implied = setup.fixed_deal.as_ref().map(|_| Practice::FixedDeal);
    let mut game = cabinet.deal(setup).map_err(|why| refused("it cannot be dealt", why))?;
    for (chosen, number) in record.moves.into_iter().zip(1..) {
        game.play(&unseal(chosen, seed)?)
            .map_err(|why| refused(&format!("move {number} is illegal"), why))?;
    }
    let result = text::result(game.turn().outcome());
    ensure!(record.result == result, "its result does not match its moves, by which the game is {result}");
    let in_range =
        |grades: &Grades| grades.luck.is_finite() && (0.0..=100.0).contains(&grades.accuracy.unwrap_or(0.0));
    ensure!(record.grades.iter().all(in_range), "its grades are out of range");
    let facts = Facts {
        started: record.started.parse().ok().context("started is not a time")?,
        played: record.played.parse().ok().context("played is not a time")?,
        daily: record.daily.map(|date| date.parse().ok().context("daily is not a date")).transpose()?,
        practice: record.practice.or(implied),
        grades: record.grades.filter(|_| game.turn().outcome().is_some()),
    };
    Ok(Sitting::new(cabinet, game, facts))
}

fn check_format(format: i64) -> Result<()> {
    ensure!(format <= FORMAT, "it is in format {format}, from a newer version of Parlor");
    ensure!(format == FORMAT, "there is no format {format}");
    Ok(())
}

fn refused(what: &str, why: parlor_rules::Error) -> anyhow::Error {
    anyhow!("{what} ({})", why.to_string().trim_end_matches('.'))
}

/// Keeps a secret from a glance, not from someone who wants it.
fn seal(secret: &str, seed: u64) -> String {
    let hex: String = masked(secret.bytes(), seed).map(|byte| format!("{byte:02x}")).collect();
    format!("{SEALED}{hex}")
}

fn unseal(text: String, seed: u64) -> Result<String> {
    let Some(hex) = text.strip_prefix(SEALED) else { return Ok(text) };
    let byte = |start| u8::from_str_radix(hex.get(start..start + 2)?, 16).ok();
    let bytes: Option<Vec<u8>> = (0..hex.len()).step_by(2).map(byte).collect();
    let secret = bytes.and_then(|bytes| String::from_utf8(masked(bytes, seed).collect()).ok());
    secret.context("a sealed value is damaged")
}

fn masked(bytes: impl IntoIterator<Item = u8>, seed: u64) -> impl Iterator<Item = u8> {
    let mut chance = Chance::new(seed, SEAL_STREAM);
    bytes.into_iter().map(move |byte| byte ^ chance.below(256) as u8)
}
