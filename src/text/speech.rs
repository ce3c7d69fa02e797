//! Plain mode's lines, as a screen reader should say them.

use parlor_rules::cards::{Card, Suit};

use super::{PUNCTUATION, with_cards};

/// Whether words are for the eye or for the ear.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Written,
    Spoken,
}

impl Voice {
    /// A lesson's or the rules' text, in which each code stands between backticks.
    pub fn render(self, marked: &str) -> String {
        let part = |(index, text): (usize, &str)| {
            if self == Self::Spoken && index % 2 == 1 {
                Vec::from_iter(text.chars().map(String::from)).join(" ")
            } else {
                text.into()
            }
        };
        marked.split('`').enumerate().map(part).collect()
    }
}

/// The line with its cards named and its ranges in words.
pub fn for_speech(line: &str) -> String {
    let words: Vec<String> = line.split(' ').map(range_in_words).collect();
    // Names are several words each, so a row of them needs commas.
    let is_card = |word: &str| with_cards(word, card_name) != word;
    let mut said = String::new();
    for (index, word) in words.iter().enumerate() {
        let is_in_a_row = is_card(word)
            && word.ends_with(char::is_alphabetic)
            && words.get(index + 1).is_some_and(|next| is_card(next));
        said += &with_cards(word, card_name);
        said += if is_in_a_row { ", " } else { " " };
    }
    said.trim_end().into()
}

fn card_name(card: Card) -> String {
    let rank = card.rank().spoken();
    let without_article = rank.split_once(' ').map_or(rank.as_str(), |(_, name)| name);
    let suit = match card.suit() {
        Suit::Clubs => "clubs",
        Suit::Diamonds => "diamonds",
        Suit::Hearts => "hearts",
        Suit::Spades => "spades",
    };
    format!("{without_article} of {suit}")
}

/// `1 to 6` for `1-6`.
fn range_in_words(word: &str) -> String {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    match word.split_once('-') {
        Some((low, high)) if is_number(low) && is_number(high.trim_end_matches(PUNCTUATION)) => {
            format!("{low} to {high}")
        }
        _ => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_and_ranges_are_said_in_words_and_dates_are_left_alone() {
        assert_eq!(
            for_speech("Your hand: AS 10H, making 21."),
            "Your hand: ace of spades, 10 of hearts, making 21."
        );
        assert_eq!(
            for_speech("2 cards (9D and JS)"),
            "2 cards (9 of diamonds and jack of spades)"
        );
        assert_eq!(
            for_speech("Take 1-6: on 2026-01-31"),
            "Take 1 to 6: on 2026-01-31"
        );
    }
}
