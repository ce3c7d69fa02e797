//! Positions as people write them: `A,7 vs 6`, `A7v6`, `soft 18 vs 6`.

use super::{Hand, Phase, SMALLEST_BET, Total, View};
use crate::cards::{is_card, read_seen};
use crate::error::quoted;
use crate::{Error, Query, Result};

const SEPARATORS: &str = ",;:+/&-\u{2013}";
const VERSUS: [&str; 4] = ["v", "vs", "versus", "against"];
const DEALER: [&str; 2] = ["dealer", "dealer's"];
const FILLERS: [&str; 9] = [
    "an", "and", "of", "the", "has", "shows", "showing", "up", "player",
];
const RANK_NAMES: [(&str, &str); 13] = [
    ("ace", "A"),
    ("two", "2"),
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("seven", "7"),
    ("eight", "8"),
    ("nine", "9"),
    ("ten", "10"),
    ("jack", "J"),
    ("queen", "Q"),
    ("king", "K"),
];

/// A hand as it was written.
enum Written {
    Cards(Vec<String>),
    Total { points: u8, soft: bool },
}

pub(super) fn read(query: &Query) -> Result<View> {
    let mut view = View::new(&query.settings)?;
    let words = tokens(&query.words);
    if let Some(rule) = words.iter().find(|word| is_among(word, &["h17", "s17"])) {
        return refusal(format!(
            "{} is the dealer's rule for a soft 17, and never a hand. \
             For the rule, write --soft-17 {1}; for a hand, hard 17 or soft 17.",
            quoted(rule),
            rule.to_uppercase()
        ));
    }
    let (hand, up_in_words) = sides(&words)?;
    let up = match (query.flag("dealer"), up_in_words) {
        (Some(_), Some(_)) => {
            return refusal("The dealer's card is given twice. Use --dealer or vs, not both.");
        }
        (Some(flag), None) => one_card(&tokens(flag))?,
        (None, up) => one_card(up.unwrap_or_default())?,
    };
    let names = match written(hand, up_in_words.is_some())? {
        Written::Cards(names) => names,
        Written::Total { points, soft } => {
            view.from_total = true;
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

const BUST: &str = "That hand is over 21, so it is already bust.";
const ONE_UP_CARD: &str =
    "Give the dealer's one up card, and the hand: 10,6 vs 10, or --dealer 10 10 6.";

fn refusal<T>(why: impl Into<String>) -> Result<T> {
    Err(Error::Position(why.into()))
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|each| word.eq_ignore_ascii_case(each))
}

/// The words that matter, with a `v` or `vs` set apart from the cards around it.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for word in text.split(|mark: char| mark.is_whitespace() || SEPARATORS.contains(mark)) {
        let word = word.trim_end_matches(['.', '?']);
        let halves = word
            .split_once(['v', 'V'])
            .map(|(hand, up)| (hand, up.trim_start_matches(['s', 'S', '.'])));
        match halves {
            Some((hand, up)) if up.is_empty() || is_card(up) => tokens.extend([hand, "v", up]),
            _ => tokens.push(word),
        }
    }
    tokens.retain(|word| !word.is_empty() && !is_among(word, &FILLERS));
    tokens
}

type Words<'a> = &'a [&'a str];

/// The player's words, and the dealer's if there are any.
fn sides<'a>(words: Words<'a>) -> Result<(Words<'a>, Option<Words<'a>>)> {
    let divides = |word: &&str| is_among(word, &VERSUS) || is_among(word, &DEALER);
    let parts: Vec<Words> = words
        .split(divides)
        .filter(|part| !part.is_empty())
        .collect();
    let dealer_first = words.first().is_some_and(|word| is_among(word, &DEALER));
    match parts[..] {
        _ if !words.iter().any(divides) => Ok((words, None)),
        [up, hand] if dealer_first => Ok((hand, Some(up))),
        [both] if dealer_first => Ok((&both[1..], Some(&both[..1]))),
        [hand, up] => Ok((hand, Some(up))),
        _ => refusal(ONE_UP_CARD),
    }
}

fn one_card(words: Words) -> Result<String> {
    match words {
        // In "against a 6", the small a is no ace.
        [card] | ["a", card] => Ok(card_name(card)),
        _ => refusal(ONE_UP_CARD),
    }
}

/// `K` for `king`; any other word as it is.
fn card_name(word: &str) -> String {
    let named = RANK_NAMES
        .iter()
        .find(|(name, _)| word.eq_ignore_ascii_case(name));
    named.map_or(word, |(_, mark)| mark).into()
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
fn written(words: Words, alone: bool) -> Result<Written> {
    let pair = |name: String| Ok(Written::Cards(vec![name; 2]));
    match words {
        [kind, rank] | ["a", kind, rank] if is_among(kind, &["pair"]) => {
            return pair(singular(rank).unwrap_or_else(|| card_name(rank)));
        }
        [count, rank]
            if is_among(count, &["two"])
                && rank.ends_with('s')
                && let Some(name) = singular(rank) =>
        {
            return pair(name);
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
    Ok(Written::Cards(
        words.iter().copied().map(card_name).collect(),
    ))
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
        (
            Some(Written::Total {
                points: 22..=30, ..
            }),
            Some(cards),
        ) => refusal(format!(
            "{} could be a total, which is bust, or two cards. For the cards, write {}.",
            quoted(word),
            cards.join(",")
        )),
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
    let name = |value: u8| RANK_NAMES[usize::from(value) - 1].1.into();
    Ok(values.into_iter().map(name).collect())
}
