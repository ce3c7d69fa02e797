//! Words for people, and the guard that keeps outside text from acting on a terminal.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlor_rules::{Advice, Grade, Outcome, Review, Unit, Value, Worth};

/// Whether a terminal would obey a character and not show it: a control code, or a mark that reorders text.
pub fn acts(mark: char) -> bool {
    mark.is_control()
        || matches!(mark, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Shows the characters that [act](acts) as escapes.
pub fn escaped(text: &str) -> String {
    with_escapes(text, acts, |mark| mark.escape_default().to_string())
}

pub fn with_escapes(text: &str, needs: impl Fn(char) -> bool, escape: impl Fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    text.chars().for_each(|mark| if needs(mark) { safe += &escape(mark) } else { safe.push(mark) });
    safe
}

/// At most `longest` characters, with dots where the rest was.
pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// The paragraphs of a text that has blank lines between them, each on one line.
pub fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    text.trim().split("\n\n").map(|paragraph| paragraph.replace('\n', " "))
}

pub fn capitalized(text: &str) -> String {
    let mut marks = text.chars();
    marks.next().into_iter().flat_map(char::to_uppercase).chain(marks).collect()
}

pub fn option_name(name: &str) -> String {
    capitalized(&name.replace("ascii", "ASCII"))
}

pub fn option_value(value: &Value) -> String {
    match value {
        Value::Flag(true) => "yes".into(),
        Value::Flag(false) => "no".into(),
        other => other.to_string(),
    }
}

/// `one` or `many` after the count, as it needs.
pub fn amount(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A name as it is matched: in lower case, with `-` for `_`.
pub fn normalized(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' '], "-")
}

/// The word for a result in records and JSON.
pub fn result(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::Drawn) => "drawn",
        None => "unfinished",
    }
}

pub fn moment(time: Timestamp, zone: &TimeZone) -> String {
    time.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn accuracy(accuracy: Option<f64>) -> String {
    // Rounded down, so that 100 means no slip at all.
    accuracy.map_or("-".into(), |accuracy| format!("{}", (accuracy + 1e-9).floor()))
}

/// A label that says which way [`luck`] counts.
pub fn fortune(review: &Review) -> &'static str {
    match review.luck {
        0.0 => "Luck",
        ..0.0 => "Bad luck",
        _ => "Good luck",
    }
}

pub fn luck(review: &Review) -> String {
    match review.unit {
        _ if review.luck == 0.0 => "none".into(),
        Unit::Guesses => format!("{:+.2} guesses", review.luck),
        Unit::Bets => format!("{:+.2} bets", review.luck),
        _ => format!("{:+.0}% chance", review.luck * 100.0),
    }
}

/// What follows the coach's move if it rests on an estimate.
pub fn doubt(advice: &Advice<String>) -> &'static str {
    if advice.worth.exact || advice.forced { "" } else { " (estimate)" }
}

/// A move's value: a return on the bet, or else a chance of winning.
pub fn worth(worth: Worth, unit: Unit) -> String {
    let about = if worth.exact { "" } else { " (estimate)" };
    match unit {
        Unit::Bets => format!("{:+.3}{about}", worth.value),
        _ => format!("{:>4.1}% to win{about}", worth.value * 100.0),
    }
}

/// What a move cost, if anything.
pub fn cost(grade: &Grade) -> Option<String> {
    let about = if grade.exact { "" } else { "about " };
    (grade.loss > 0.0).then(|| match grade.unit {
        Unit::Guesses => format!("{about}{:.3} guesses", grade.loss),
        Unit::Bets => format!("{about}{:.3} of a bet", grade.loss),
        _ => format!("{about}{:.1}% chance of winning", grade.loss * 100.0),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_become_text() {
        assert_eq!(escaped("a\x1b[2J\u{9b}\n\u{202e}é"), "a\\u{1b}[2J\\u{9b}\\n\\u{202e}é");
    }

    #[test]
    fn only_a_perfect_game_shows_100() {
        assert_eq!([accuracy(Some(99.9)), accuracy(Some(100.0)), accuracy(None)], ["99", "100", "-"]);
    }
}
