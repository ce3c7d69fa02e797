//! What a token holds, in format 1: the format's number, and then [`Packed`] in postcard's wire
//! format. The order of fields and variants is part of it, and so is [`COMMON`].

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::store::check_format;

const FORMAT: u8 = 1;
/// The words that need not be spelt out. This list never changes.
const COMMON: [&str; 14] = [
    "code",
    "nim",
    "high-low",
    "blackjack",
    "higher",
    "lower",
    "hit",
    "stand",
    "double",
    "split",
    "insure",
    "decline",
    "surrender",
    "bet 10",
];
const NO_GAME: &str = "it holds no game";

/// A game as text, not yet held to the rules.
#[derive(Debug, Clone, PartialEq)]
pub struct Contents {
    pub game: String,
    pub deal: Deal,
    pub sender: Sender,
    /// In a reply, a hash of the moves that it answers.
    pub answers: Option<u16>,
    /// Both sides' moves, so that a better opponent never changes an old game.
    pub moves: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Deal {
    Seeded {
        /// Those that differ from the built-in ones.
        options: Vec<(String, String)>,
        seed: u64,
        fixed: Option<String>,
    },
    /// A year, a month and a day.
    Daily(i16, i8, i8),
}

/// Who made the first seat's moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sender {
    Unaided,
    /// With help, an undo or an earlier try.
    Helped,
    Computer,
}

/// The game and each move are an index into [`COMMON`] and then `words`. One that is past the end of
/// both, by some number, stands for that number.
#[derive(Serialize, Deserialize)]
struct Packed {
    words: Vec<String>,
    game: u64,
    deal: Deal,
    sender: Sender,
    answers: Option<u16>,
    moves: Vec<u64>,
}

pub fn write(contents: &Contents) -> Result<Vec<u8>> {
    let mut words = Vec::new();
    let mut places: HashMap<&str, usize> = COMMON.into_iter().zip(0..).collect();
    for text in [&contents.game].into_iter().chain(&contents.moves) {
        if as_number(text).is_none() && !places.contains_key(text.as_str()) {
            places.insert(text, places.len());
            words.push(text.clone());
        }
    }
    let index = |text: &String| match as_number(text) {
        Some(number) => places.len() as u64 + u64::from(number),
        None => places[text.as_str()] as u64,
    };
    let packed = Packed {
        words,
        game: index(&contents.game),
        deal: contents.deal.clone(),
        sender: contents.sender,
        answers: contents.answers,
        moves: contents.moves.iter().map(index).collect(),
    };
    Ok(postcard::to_allocvec(&(FORMAT, packed))?)
}

/// The error is a clause that says what is wrong.
pub fn read(bytes: &[u8]) -> Result<Contents> {
    let (&format, bytes) = bytes.split_first().context(NO_GAME)?;
    check_format(format, FORMAT)?;
    let (packed, rest): (Packed, _) = postcard::take_from_bytes(bytes).context(NO_GAME)?;
    ensure!(rest.is_empty(), NO_GAME);
    let own = packed.words.iter().map(String::as_str);
    let words: Vec<&str> = COMMON.into_iter().chain(own).collect();
    let text = |index: u64| match index.checked_sub(words.len() as u64) {
        Some(number) => number.to_string(),
        None => words[index as usize].into(),
    };
    Ok(Contents {
        game: text(packed.game),
        moves: packed.moves.into_iter().map(text).collect(),
        deal: packed.deal,
        sender: packed.sender,
        answers: packed.answers,
    })
}

/// A code that begins with 0 is a word.
fn as_number(text: &str) -> Option<u32> {
    let number: u32 = text.parse().ok()?;
    (number.to_string() == text).then_some(number)
}
