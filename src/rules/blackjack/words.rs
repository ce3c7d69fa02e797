//! A position's words, and which of them are cards. An `a` may be an ace, or only an article.

use crate::cards::is_card;
use crate::{Error, Result};

const SEPARATORS: &str = ",;:+/&-\u{2013}";
const VERSUS: [&str; 4] = ["v", "vs", "versus", "against"];
const DEALER: [&str; 2] = ["dealer", "dealer's"];
/// The fillers that part two cards, as a comma does.
const JOINERS: [&str; 6] = ["and", "an", "player", "i", "me", "you"];
const FILLERS: [&str; 8] = ["of", "the", "has", "have", "got", "shows", "showing", "up"];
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

const ONE_UP_CARD: &str =
    "Give the dealer's one up card, and the hand: 10,6 vs 10, or --dealer 10 10 6.";
const ACE_OR_ARTICLE: &str = "That \"a\" could be an ace, or just the word. Give only the cards, \
     with commas between them: 9,2 vs 6, or with an ace A,9,2 vs 6.";

/// A word that is no filler.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// Whether a comma, an "and" or the like stands before it.
    is_parted: bool,
    /// The last filler before it, if there is one.
    filler: Option<&'a str>,
}

impl Word<'_> {
    fn is(&self, known: &[&str]) -> bool {
        is_among(self.text, known)
    }

    fn is_a(&self) -> bool {
        self.is(&["a"])
    }

    fn is_in_sentence(&self) -> bool {
        self.filler.is_some()
    }

    fn follows_an(&self) -> bool {
        self.filler.is_some_and(|filler| is_among(filler, &["an"]))
    }

    fn is_spelled(&self) -> bool {
        card_name(self.text) != self.text
    }
}

pub(super) fn refusal<T>(why: impl Into<String>) -> Result<T> {
    Err(Error::Position(why.into()))
}

pub(super) fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|each| word.eq_ignore_ascii_case(each))
}

/// `K` for `king`; any other word as it is.
pub(super) fn card_name(word: &str) -> String {
    let named = RANK_NAMES
        .iter()
        .find(|(name, _)| word.eq_ignore_ascii_case(name));
    named.map_or(word, |(_, mark)| mark).into()
}

/// The mark of a card that is worth 1 to 10.
pub(super) fn mark_of(value: u8) -> String {
    RANK_NAMES[usize::from(value) - 1].1.into()
}

/// The words that matter, with a `v` or `vs` set apart from the cards around it.
pub(super) fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut filler = None;
    for group in text.split(|mark| SEPARATORS.contains(mark)) {
        let mut is_parted = true;
        for text in group.split_whitespace().flat_map(around_versus) {
            if is_among(text, &JOINERS) || is_among(text, &FILLERS) {
                is_parted |= is_among(text, &JOINERS);
                filler = Some(text);
            } else if !text.is_empty() {
                words.push(Word {
                    text,
                    is_parted: std::mem::take(&mut is_parted),
                    filler: filler.take(),
                });
            }
        }
    }
    words
}

fn around_versus(word: &str) -> [&str; 3] {
    let word = word.trim_end_matches(['.', '?']);
    let halves = word
        .split_once(['v', 'V'])
        .map(|(hand, up)| (hand, up.trim_start_matches(['s', 'S', '.'])));
    match halves {
        Some((hand, up)) if up.is_empty() || is_card(up) => [hand, "v", up],
        _ => [word, "", ""],
    }
}

pub(super) type Words<'a> = &'a [Word<'a>];

/// The player's words, and the dealer's if there are any.
pub(super) fn sides<'a>(words: Words<'a>) -> Result<(Words<'a>, Option<Words<'a>>)> {
    let divides = |word: &Word| word.is(&VERSUS) || word.is(&DEALER);
    let parts: Vec<Words> = words
        .split(divides)
        .filter(|part| !part.is_empty())
        .collect();
    let dealer_first = words.first().is_some_and(|word| word.is(&DEALER));
    match parts[..] {
        _ if !words.iter().any(divides) => Ok((words, None)),
        [up, hand] if dealer_first => Ok((hand, Some(up))),
        [both] if dealer_first => {
            let (up, hand) = both.split_at(up_card_length(both)?);
            Ok((hand, Some(up)))
        }
        [hand, up] => Ok((hand, Some(up))),
        _ => refusal(ONE_UP_CARD),
    }
}

/// How many words are the dealer's, where the hand follows with no `vs`.
fn up_card_length(words: Words) -> Result<usize> {
    if !may_be_article(words, 0) {
        return Ok(1);
    }
    let stands_alone = words.get(2).is_some_and(|next| next.is_parted);
    match (stands_alone, words[0].text, words[0].is_in_sentence()) {
        (true, "a", _) => Ok(2),
        (false, "A", false) => Ok(1),
        // As an article, it would leave too few cards for a hand.
        (false, _, false) if words.len() == 3 && is_card(words[2].text) => Ok(1),
        _ => refusal(ACE_OR_ARTICLE),
    }
}

/// The one card of `6`, `six` or `a 6`.
pub(super) fn up_card(words: Words) -> Result<String> {
    match words {
        [card] => Ok(card_name(card.text)),
        [article, card] if article.text == "a" && !card.is_parted => Ok(card_name(card.text)),
        _ => refusal(ONE_UP_CARD),
    }
}

/// The hand's words without its articles. `up` is the dealer's side, if that is in words too.
pub(super) fn without_articles<'a>(hand: Words<'a>, up: Option<Words>) -> Result<Vec<&'a str>> {
    let doubts: Vec<usize> = (0..hand.len())
        .filter(|&index| may_be_article(hand, index))
        .collect();
    let all = hand.iter().map(|word| word.text);
    if doubts.is_empty() || is_a_list(hand, &doubts, up) {
        return Ok(all.collect());
    }
    let cards: Vec<Words> = hand.chunk_by(|_, next| !next.is_parted).collect();
    let is_one_card = |words: &Words| words.len() == 1 + usize::from(may_be_article(words, 0));
    // "a 9 and a 2" has one before each card, where "A 9 and a 2" may begin with an ace.
    let has_one = |card: &Words| card.len() == 2 || card[0].follows_an();
    let is_like_first = |&index: &usize| hand[index].text == hand[doubts[0]].text;
    let each_has_one = cards.iter().all(has_one) && doubts.iter().all(is_like_first);
    let is_article = |&index: &usize| {
        let follows_a_card = index > 0 && hand[index].text == "a";
        each_has_one || follows_a_card || hand[index + 1].is_spelled()
    };
    if cards.len() < 2 || !cards.iter().all(is_one_card) || !doubts.iter().all(is_article) {
        return refusal(ACE_OR_ARTICLE);
    }
    Ok(cards.iter().map(|card| card[card.len() - 1].text).collect())
}

/// Whether the word here is an `a` with only a space between it and a card.
fn may_be_article(words: Words, index: usize) -> bool {
    let is_next_card =
        |next: &Word| !next.is_parted && !next.is_a() && is_card(&card_name(next.text));
    words[index].is_a() && words.get(index + 1).is_some_and(is_next_card)
}

/// Whether the hand is bare cards, such as `a 7` or `A 2 A 3`, so that each `a` is an ace.
fn is_a_list(hand: Words, doubts: &[usize], up: Option<Words>) -> bool {
    let is_parted = |word: &Word| word.is_parted || word.is_in_sentence();
    if hand[1..].iter().any(is_parted) || hand.iter().any(Word::is_spelled) {
        return false;
    }
    if doubts.iter().all(|&index| hand[index].text == "A") {
        return true;
    }
    // "a 9 vs a 6" may be a total, and "a 10 6 vs 10" a sixteen. After `--dealer`, the cards are
    // a command's arguments.
    let is_plain = up.is_none_or(|up| up.len() == 1 && (doubts[0] > 0 || hand.len() == 2));
    is_plain && doubts.len() == 1 && !hand[0].is_in_sentence()
}
