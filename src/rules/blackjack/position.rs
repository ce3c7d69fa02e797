//! Positions as people write them: `A,7 vs 6`, `A7v6`, `soft 18 vs 6`.

use super::view::Origin;
use super::words::{
    card_name, is_among, mark_of, refusal, sides, up_card, without_articles, words,
};
use super::{Hand, Phase, SMALLEST_BET, Total, View};
use crate::cards::{is_card, read_seen};
use crate::error::quoted;
use crate::{Query, Result};

const BUST: &str = "That hand is over 21, so it is already bust.";

/// A hand as it was written.
enum Written {
    Cards(Vec<String>),
    Total { points: u8, soft: bool },
}

pub(super) fn read(query: &Query) -> Result<View> {
    let mut view = View::new(&query.settings)?;
    let all = words(&query.words);
    let mut texts = all.iter().map(|word| word.text);
    if let Some(rule) = texts.find(|word| is_among(word, &["h17", "s17"])) {
        return refusal(format!(
            "{} is the dealer's rule for a soft 17, and never a hand. \
             For the rule, write --soft-17 {1}; for a hand, hard 17 or soft 17.",
            quoted(rule),
            rule.to_uppercase()
        ));
    }
    let (hand, up_in_words) = sides(&all)?;
    let up = match (query.flag("dealer"), up_in_words) {
        (Some(_), Some(_)) => {
            return refusal("The dealer's card is given twice. Use --dealer or vs, not both.");
        }
        (Some(flag), None) => up_card(&words(flag))?,
        (None, up) => up_card(up.unwrap_or_default())?,
    };
    let hand = without_articles(hand, up_in_words)?;
    view.origin = Origin::Cards;
    let names = match written(&hand, up_in_words.is_some())? {
        Written::Cards(names) => names,
        Written::Total { points, soft } => {
            view.origin = Origin::Total;
            typical(points, soft)?
        }
    };
    let mut cards = read_seen(&format!("{up} {}", names.join(" ")), view.rules.decks)?;
    view.unseen = view.unseen.without_cards(&cards);
    view.dealer = vec![cards.remove(0)];
    if cards.len() < 2 {
        return refusal(
            "Give two or more cards after the dealer's: --dealer 10 10 6. \
             For a total, write hard 9 or soft 18.",
        );
    } else if Total::of(&cards).points() > 21 {
        return refusal(BUST);
    }
    view.hands = vec![Hand::new(cards, SMALLEST_BET, view.rules.pays)];
    view.chips = u32::MAX.into();
    view.phase = Phase::Playing(0);
    Ok(view)
}

/// The rank of `8s`, `8's` or `eights`.
fn singular(word: &str) -> Option<String> {
    ["'s", "s", "es", "S", "ES"]
        .iter()
        .filter_map(|ending| word.strip_suffix(ending))
        .map(card_name)
        .find(|name| is_card(name))
}

/// `alone` says that the hand stands before a `vs`, where one card cannot be a slip for two.
fn written(words: &[&str], alone: bool) -> Result<Written> {
    let pair = |name: String| Ok(Written::Cards(vec![name; 2]));
    match words {
        [kind, rank] | ["a", kind, rank] if is_among(kind, &["pair"]) => {
            return pair(singular(rank).unwrap_or_else(|| card_name(rank)));
        }
        ["a", number] if !is_card(number) && number.parse::<u8>().is_ok() => {
            return one_word(number);
        }
        [kind, number] | ["a", kind, number] => {
            if let Some(total) = named_total(kind, number, &["hard", "soft"]) {
                return Ok(total);
            }
        }
        [word] if alone || !is_card(word) => {
            return singular(word).map_or_else(|| one_word(word), pair);
        }
        _ => {}
    }
    Ok(Written::Cards(counted_out(words)))
}

/// The cards, with two for `two 8s` and three for `three aces`.
fn counted_out(mut words: &[&str]) -> Vec<String> {
    let mut cards = Vec::new();
    while let [word, rest @ ..] = words {
        let is_spelled = word.starts_with(char::is_alphabetic);
        let count = card_name(word).parse().ok().filter(|_| is_spelled);
        // A capital S is the suit.
        let plural = rest.first().filter(|next| next.ends_with('s'));
        match count.zip(plural.and_then(|next| singular(next))) {
            Some((count, name)) => {
                cards.extend(vec![name; count]);
                words = &rest[1..];
            }
            None => {
                cards.push(card_name(word));
                words = rest;
            }
        }
    }
    cards
}

fn named_total(kind: &str, number: &str, kinds: &[&str]) -> Option<Written> {
    let points = number.parse().ok().filter(|_| is_among(kind, kinds))?;
    let soft = kind.starts_with(['s', 'S']);
    Some(Written::Total { points, soft })
}

/// `16`, `soft18`, `S18`, or cards with nothing between them.
fn one_word(word: &str) -> Result<Written> {
    let kind = word.trim_end_matches(|mark: char| mark.is_ascii_digit());
    let total = named_total(kind, &word[kind.len()..], &["", "h", "s", "hard", "soft"]);
    match (total, run_together(word)) {
        (Some(Written::Total { points, .. }), Some(cards)) if (22..=30).contains(&points) => {
            refusal(format!(
                "{} could be a total, which is bust, or two cards. For the cards, write {}.",
                quoted(word),
                cards.join(",")
            ))
        }
        (Some(Written::Total { points: 22.., .. }) | None, Some(cards)) => {
            Ok(Written::Cards(cards))
        }
        (Some(total), _) => Ok(total),
        (None, None) => Ok(Written::Cards(vec![card_name(word)])),
    }
}

/// The cards of `A7`, `106` or `AH7S`.
fn run_together(word: &str) -> Option<Vec<String>> {
    /// In bytes: `10`, a suit's symbol and a variation selector.
    const LONGEST_CARD: usize = 8;
    let mut cards = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let (card, after) = (1..=LONGEST_CARD)
            .rev()
            .filter_map(|length| rest.split_at_checked(length))
            .find(|(card, _)| is_card(card))?;
        cards.push(card.into());
        rest = after;
    }
    Some(cards)
}

/// A usual hand with this total: no pair where that can be helped, and no blackjack.
fn typical(points: u8, soft: bool) -> Result<Vec<String>> {
    let values = match (soft, points) {
        (_, 22..) => return refusal(BUST),
        (true, ..12) => return refusal("A soft total is from 12 to 21."),
        (false, ..4) => {
            return refusal("Two cards make at least 4. Give the cards or their total.");
        }
        (true, 21) => vec![1, 4, 6],
        (true, _) => vec![1, points - 11],
        (false, 4) => vec![2, 2],
        (false, 5..=11) => vec![points / 2 + 1, (points - 1) / 2],
        // With a ten, these two are exceptions to their own rows at some tables.
        (false, 12 | 13) => vec![9, points - 9],
        (false, 21) => vec![10, 6, 5],
        (false, _) => vec![10, points - 10],
    };
    Ok(values.into_iter().map(mark_of).collect())
}
