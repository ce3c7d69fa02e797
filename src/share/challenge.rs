//! A finished game, for a friend to play too.

use anyhow::{Context, Result, anyhow, ensure};
use jiff::civil::Date;
use parlor_rules::{Setup, stable_hash};

use super::format::{self, Contents, Deal, Sender};
use super::token::{Token, Unreadable};
use crate::catalog::{self, GameInfo};
use crate::session::{Practice, Record, Seating};
use crate::text::shortened;

/// A token that has been played through the rules to its end.
#[derive(Clone)]
pub struct Challenge {
    token: Token,
    contents: Contents,
    /// The sender's game, as one person's against the computer.
    record: Record,
}

impl Challenge {
    /// Whether a game is of the kind that makes one.
    pub fn suits(record: &Record) -> bool {
        record.info.has_decisions
            && record.outcome().is_some()
            && matches!(record.seating, Seating::Solo | Seating::PersonSets)
    }

    pub fn of(record: &Record) -> Result<Self> {
        let token = Token::new(format::write(&contents_of(record)?)?);
        Self::open(token.context("This game is too long to send as a challenge.")?)
    }

    /// The one challenge in a message or a link.
    pub fn find(message: &str) -> Result<Self> {
        Self::open(Token::find(message)?)
    }

    /// Whether a text has anything that is meant for one, whole or not.
    pub fn is_in(text: &str) -> bool {
        !matches!(
            Token::find(text),
            Err(Unreadable::Absent | Unreadable::TooLong)
        )
    }

    /// The challenge that a game was played from, if it is of that game's deal.
    pub fn rival_of(record: &Record) -> Option<Self> {
        let rival = Self::find(record.metadata.rival.as_ref()?).ok()?;
        rival.has_deal_of(record).then_some(rival)
    }

    pub fn token(&self) -> &Token {
        &self.token
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn sender(&self) -> Sender {
        self.contents.sender
    }

    pub(super) fn is_reply(&self) -> bool {
        self.contents.answers.is_some()
    }

    /// Whether this was sent back by someone who was challenged with that game.
    pub fn answers(&self, record: &Record) -> bool {
        self.has_deal_of(record) && self.contents.answers == Some(hash_of(&moves_to_send(record)))
    }

    pub(super) fn has_moves_of(&self, record: &Record) -> bool {
        self.contents.moves == moves_to_send(record)
    }

    fn open(token: Token) -> Result<Self> {
        let refusal = |why| anyhow!("That challenge cannot be played: {why}.");
        let contents = format::read(token.bytes()).map_err(refusal)?;
        Ok(Self {
            record: replayed(&contents).map_err(refusal)?,
            token,
            contents,
        })
    }

    /// A daily's deal is the same whether its date or its seed was sent.
    pub(super) fn has_deal_of(&self, record: &Record) -> bool {
        let setup = deal_of(record).and_then(|deal| setup_of(record.info, &deal));
        record.info == self.record.info && setup.is_ok_and(|own| own == *self.record.game.setup())
    }
}

pub(super) fn contents_of(record: &Record) -> Result<Contents> {
    ensure!(
        Challenge::suits(record),
        "Only a finished game of one person, with choices in it, makes a challenge."
    );
    let metadata = &record.metadata;
    let is_second_try = matches!(metadata.practice, Some(Practice::Replay | Practice::Copy));
    let sender = match record.seating {
        Seating::PersonSets => Sender::Computer,
        _ if is_second_try || !metadata.help.is_empty() => Sender::Helped,
        _ => Sender::Unaided,
    };
    let challenger = Challenge::rival_of(record).filter(|rival| !rival.answers(record));
    Ok(Contents {
        game: record.info.id.into(),
        deal: deal_of(record)?,
        sender,
        answers: challenger.map(|rival| hash_of(&rival.contents.moves)),
        moves: moves_to_send(record),
    })
}

/// Where a person set the computer a task, it is the computer's try that is sent.
fn moves_to_send(record: &Record) -> Vec<String> {
    let moves = record.game.moves().into_iter().zip(record.game.turns());
    let open = moves.filter(|(_, turn)| !turn.is_secret);
    open.map(|(chosen, _)| chosen).collect()
}

fn hash_of(moves: &[String]) -> u16 {
    stable_hash(&moves.join("\n")) as u16
}

/// The deal as one person would play it, unaided.
fn deal_of(record: &Record) -> Result<Deal> {
    let info = record.info;
    let setup = record.game.setup();
    let daily = record.metadata.daily;
    if let Some(date) = daily.filter(|&date| info.daily(date) == *setup) {
        return Ok(Deal::Daily(date.year(), date.month(), date.day()));
    }
    let mut settings = setup.settings.clone();
    for (name, value) in Seating::solo_options(info) {
        settings.set(name, value)?;
    }
    if let Some(name) = info.correct_option {
        settings.set(name, "false")?;
    }
    let built_in = info.settings(&[])?;
    let in_play = settings.in_play();
    let changed = in_play.filter(|(spec, value)| built_in.get(spec.name) != Ok(value));
    let options = changed.map(|(spec, value)| (spec.name.into(), value.to_string()));
    Ok(Deal::Seeded {
        options: options.collect(),
        seed: setup.seed,
        fixed: record.chosen_deal(),
    })
}

fn date_of(deal: &Deal) -> Option<Date> {
    match *deal {
        Deal::Daily(year @ 0.., month, day) => Date::new(year, month, day).ok(),
        _ => None,
    }
}

fn setup_of(info: &GameInfo, deal: &Deal) -> Result<Setup> {
    let Deal::Seeded {
        options,
        seed,
        fixed,
    } = deal
    else {
        let date = date_of(deal).filter(|_| info.has_daily);
        return Ok(info.daily(date.context("there is no such daily")?));
    };
    let mut setup = Setup::new(info.settings(&[])?, *seed);
    setup.fixed_deal = fixed.clone();
    for (name, value) in options {
        let set = setup.settings.set(name, value).ok();
        set.with_context(|| unknown("option", &format!("{name} = {value}")))?;
    }
    Ok(setup)
}

/// The error is a clause. It does not give the rules' reason, which could tell of the deal.
pub(super) fn replayed(contents: &Contents) -> Result<Record> {
    let info = catalog::find(&contents.game).with_context(|| unknown("game", &contents.game))?;
    let setup = setup_of(info, &contents.deal)?;
    let record = Record::after(info, setup, &contents.moves).ok();
    let mut record = record.context("its deal or its moves break the rules")?;
    ensure!(
        Challenge::suits(&record) && record.seating == Seating::Solo,
        "it is not a finished game of one person"
    );
    record.metadata.daily = date_of(&contents.deal);
    Ok(record)
}

fn unknown(kind: &str, name: &str) -> String {
    let name = shortened(name, 32);
    format!("its {kind} \"{name}\" is unknown here, and may be from a newer version of Parlor")
}
