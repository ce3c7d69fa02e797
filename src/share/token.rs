//! Bytes as letters and digits that survive a message. This envelope is the same in every version,
//! so that a slip is never taken for a later format.
//!
//! A token is `PLR` and then, in RFC 4648's Base32 with no padding: the number of bytes as
//! postcard's varint, the bytes [masked](store::masked) with that number as the seed, and the
//! CRC-32 of both, low byte first.

use std::fmt;

use data_encoding::BASE32_NOPAD;
use percent_encoding::percent_decode_str;

use crate::store;
use crate::text::in_ascii;

/// In letters. Windows takes a command of 8,191.
pub const LONGEST_TOKEN: usize = 8000;
/// In bytes, of a message that holds a token.
pub const LONGEST_MESSAGE: usize = 64 * 1024;
const PREFIX: &str = "PLR";
const CHECKSUM_BYTES: usize = 4;
/// Base32's first whole group, which holds the length.
const HEAD_LETTERS: usize = 8;

/// Bytes whose checksum holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Token(Vec<u8>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("There is no challenge in that. One is a row of letters and digits that begins PLR.")]
    Absent,
    #[error("That challenge is cut short. Copy all of it again.")]
    CutShort,
    #[error("That challenge is mistyped, or part of it is missing. Copy it again.")]
    Mistyped,
    #[error("There is more than one challenge in that. Give one at a time.")]
    Several,
    #[error("That is too long to be a challenge. Give only the message that holds one.")]
    TooLong,
}

/// A message's letters and digits in capitals, without whatever a line break or a quotation adds.
struct Letters {
    text: String,
    /// For each, whether it is the last of a word.
    ends_word: Vec<bool>,
}

impl Token {
    /// `None` if it would be [too long](LONGEST_TOKEN).
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        let token = Self(bytes);
        (token.to_string().len() <= LONGEST_TOKEN).then_some(token)
    }

    /// The one token in a message or a link.
    pub fn find(message: &str) -> Result<Self, Unreadable> {
        if message.len() > LONGEST_MESSAGE {
            return Err(Unreadable::TooLong);
        }
        let letters = Letters::of(message);
        let mut found = Err(Unreadable::Absent);
        for (place, _) in letters.text.match_indices(PREFIX) {
            // Letters that only meet across words, as in "top LR", are no damaged token.
            let is_one_word = !letters.ends_word[place..place + PREFIX.len() - 1].contains(&true);
            match (&found, letters.token_at(place + PREFIX.len())) {
                (Ok(first), Ok(second)) if *first != second => return Err(Unreadable::Several),
                (_, read @ Ok(_)) => found = read,
                (Err(Unreadable::Absent), read) if is_one_word => found = read,
                _ => {}
            }
        }
        found
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut packet = postcard::to_allocvec(&masked(&self.0)).map_err(|_| fmt::Error)?;
        packet.extend(crc32fast::hash(&packet).to_le_bytes());
        write!(f, "{PREFIX}{}", BASE32_NOPAD.encode_display(&packet))
    }
}

impl Letters {
    fn of(message: &str) -> Self {
        // In a link, a line break is an escape.
        let message = percent_decode_str(message).decode_utf8_lossy();
        let ascii: String = message.chars().map(in_ascii).collect();
        let mut text = String::new();
        let mut ends_word = Vec::new();
        for word in ascii.split(|mark: char| !mark.is_ascii_alphanumeric()) {
            text += &word.to_ascii_uppercase();
            ends_word.extend((1..=word.len()).map(|place| place == word.len()));
        }
        Self { text, ends_word }
    }

    /// The token whose letters begin here, after the prefix.
    fn token_at(&self, start: usize) -> Result<Token, Unreadable> {
        let head = self.decoded(start, HEAD_LETTERS)?;
        let (length, rest) =
            postcard::take_from_bytes::<u16>(&head).map_err(|_| Unreadable::Mistyped)?;
        let first = head.len() - rest.len();
        let end = first + usize::from(length);
        let count = BASE32_NOPAD.encode_len(end + CHECKSUM_BYTES);
        if PREFIX.len() + count > LONGEST_TOKEN {
            return Err(Unreadable::Mistyped);
        }
        let packet = self.decoded(start, count)?;
        let (checked, checksum) = packet.split_at(end);
        let is_whole = crc32fast::hash(checked).to_le_bytes() == checksum;
        if !is_whole || !self.ends_word[start + count - 1] {
            return Err(Unreadable::Mistyped);
        }
        Ok(Token(masked(&checked[first..])))
    }

    fn decoded(&self, start: usize, count: usize) -> Result<Vec<u8>, Unreadable> {
        let letters = self.text.get(start..start + count);
        let letters = letters.ok_or(Unreadable::CutShort)?;
        let bytes = BASE32_NOPAD.decode(letters.as_bytes());
        bytes.map_err(|_| Unreadable::Mistyped)
    }
}

/// Masking twice gives the bytes back.
fn masked(bytes: &[u8]) -> Vec<u8> {
    store::masked(bytes.iter().copied(), bytes.len() as u64).collect()
}
