//! Reads a clue in the ways that people write one: `xoo`, `1A2B`, `bww`, `1 correct 2 close`.

use super::Clue;
use super::clue::MAX_LENGTH;

pub(super) const TOO_MANY: &str = "there are more marks than digits.";
const UNREADABLE: &str = "write x for each correct and o for each close, as in xoo, or - for neither. 1A2B and 1 correct 2 close work too.";
const BARE_NUMBERS: &str = "numbers alone do not say which is correct and which is close. Name them, as in 1 correct 2 close.";
const LONE_B: &str = "B alone may be bulls or black, which are correct, or the B of 1A2B, which is close. Give both counts, as in 2B0W or 0A2B.";
const LONE_C: &str = "C alone may be correct, close or cows. Write the word, as in 2 close, or both counts, as in 0B2C.";
const TWICE: &str = "one kind of mark is counted twice. Give each once, as in 1 correct 2 close.";

const NUMBERS: [&str; 9] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
];

/// A clue or part of one, or else why it cannot be read, as the end of a sentence.
type Reading<T> = Result<T, &'static str>;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(usize),
    /// A letter or symbol. With no number, it stands for one.
    Mark(char),
    /// A word, as the mark that means the same.
    Word(char),
}

/// A mark, and how many of it there are.
type Count = (char, usize);

/// Whether `mark` only sets things apart.
pub(super) fn is_gap(mark: char) -> bool {
    mark.is_whitespace() || mark == ',' || mark == ';'
}

pub(super) fn read(text: &str) -> Reading<Clue> {
    if text.chars().all(is_gap) {
        return Err(UNREADABLE);
    }
    let tokens = tokens(&text.to_lowercase())?;
    let numbered = tokens.iter().any(|token| matches!(token, Token::Number(_)));
    let counts = match tokens.first() {
        Some(Token::Number(_)) => numbers_first(&tokens)?,
        _ if numbered => numbers_last(&tokens)?,
        _ => one_each(&tokens)?,
    };
    let has = |letter: char| counts.iter().any(|&(mark, _)| mark == letter);
    let has_a = has('a');
    let has_b = has('b');
    let b_is_black = !numbered || has('c') || has('w');
    let mut close = None;
    let mut correct = None;
    for &(mark, count) in &counts {
        let total = match mark {
            'x' | 'a' | 'r' => &mut correct,
            'o' | 'w' => &mut close,
            'b' if has_a => &mut close,
            'b' if b_is_black => &mut correct,
            'c' if has_b => &mut close,
            _ if count == 0 => continue,
            'b' => return Err(LONE_B),
            _ => return Err(LONE_C),
        };
        if numbered && total.is_some() {
            return Err(TWICE);
        }
        *total = Some(count + total.unwrap_or(0));
    }
    let close = close.unwrap_or(0);
    let correct = correct.unwrap_or(0);
    if close + correct > MAX_LENGTH {
        return Err(TOO_MANY);
    }
    Ok(Clue::new(close as u8, correct as u8))
}

/// Marks for neither, and punctuation, leave no token.
fn tokens(mut text: &str) -> Reading<Vec<Token>> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let end = match first {
            '0'..='9' => text.find(|mark: char| !mark.is_ascii_digit()),
            'a'..='z' => text.find(|mark: char| !mark.is_ascii_lowercase()),
            _ => Some(first.len_utf8()),
        };
        let (run, rest) = text.split_at(end.unwrap_or(text.len()));
        text = rest;
        match run {
            "correct" | "bull" | "bulls" | "black" | "blacks" | "red" | "reds" => {
                tokens.push(Token::Word('x'))
            }
            "close" | "cow" | "cows" | "white" | "whites" => tokens.push(Token::Word('o')),
            "none" | "nothing" | "no" => tokens.push(Token::Number(0)),
            _ if let Some(number) = NUMBERS.iter().position(|name| *name == run) => {
                tokens.push(Token::Number(number))
            }
            "peg" | "pegs" | "pin" | "pins" => {}
            "●" | "@" => tokens.push(Token::Mark('x')),
            "○" => tokens.push(Token::Mark('o')),
            "-" | "\u{2013}" | "\u{2014}" | "\u{2212}" | "·" | "." | ":" | "/" | "and" => {}
            _ if is_gap(first) => {}
            // `12` is two counts run together, and `00` may be meant for `oo`.
            _ if first.is_ascii_digit() && run.len() > 1 => return Err(BARE_NUMBERS),
            _ if run.chars().all(|mark| "xoabcwr".contains(mark)) => {
                tokens.extend(run.chars().map(Token::Mark));
            }
            _ => tokens.push(Token::Number(run.parse().map_err(|_| UNREADABLE)?)),
        }
    }
    // In `a bull and a cow`, the `a` is a count and not the A of `1A2B`.
    for index in 0..tokens.len() {
        let is_counted = index > 0 && matches!(tokens[index - 1], Token::Number(_));
        if !is_counted && matches!(tokens[index..], [Token::Mark('a'), Token::Word(_), ..]) {
            tokens[index] = Token::Number(1);
        }
    }
    Ok(tokens)
}

/// `xoo`, or `black white white`.
fn one_each(tokens: &[Token]) -> Reading<Vec<Count>> {
    let count = |token: &Token| match *token {
        // A word alone, such as `correct`, may be meant of the whole guess.
        Token::Word(_) if tokens.len() == 1 => Err(UNREADABLE),
        Token::Mark(mark) | Token::Word(mark) => Ok((mark, 1)),
        Token::Number(_) => Err(UNREADABLE),
    };
    tokens.iter().map(count).collect()
}

/// `1A2B`, or the screen's `2 ○○ 1 ●`, where a 0 has no marks after it.
fn numbers_first(tokens: &[Token]) -> Reading<Vec<Count>> {
    let mut counts = Vec::new();
    for part in tokens.chunk_by(|_, next| !matches!(next, Token::Number(_))) {
        match *part {
            [Token::Number(0)] => {}
            [Token::Number(_)] => return Err(BARE_NUMBERS),
            [Token::Number(count), Token::Mark(mark) | Token::Word(mark)] => {
                counts.push((mark, count))
            }
            [Token::Number(count), Token::Mark(mark), ..]
                if part[1..] == vec![Token::Mark(mark); count] =>
            {
                counts.push((mark, count));
            }
            _ => return Err(UNREADABLE),
        }
    }
    Ok(counts)
}

/// `A1B2`, or `correct 1 close 2`.
fn numbers_last(tokens: &[Token]) -> Reading<Vec<Count>> {
    let count = |pair: &[Token]| match *pair {
        // `x0` may be meant for `xo`.
        [Token::Mark('x' | 'o'), Token::Number(0)] if tokens.len() == 2 => Err(UNREADABLE),
        [Token::Mark(mark) | Token::Word(mark), Token::Number(count)] => Ok((mark, count)),
        _ => Err(UNREADABLE),
    };
    tokens.chunks(2).map(count).collect()
}
