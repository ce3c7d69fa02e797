//! Small pieces of English that every game needs.

use std::fmt::{Display, Write};

/// The items, with `between` after each but the last.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { between });
    }
    text
}

/// `a, b or c`.
pub fn listed<T: Display>(items: &[T], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", joined(most, ", "))
        }
        _ => joined(items, ""),
    }
}

/// Rising numbers from 1, as an option or a prompt writes them: `1-3`, or `1,3,4`.
pub fn set(numbers: &[u32]) -> String {
    end_of_run(numbers).map_or_else(|| joined(numbers, ","), |last| format!("1-{last}"))
}

/// The last of two or more rising numbers from 1, if none is left out.
pub(crate) fn end_of_run(numbers: &[u32]) -> Option<u32> {
    match *numbers {
        [_, .., last] if last as usize == numbers.len() => Some(last),
        _ => None,
    }
}

/// `1 card`, `2 cards`, `2 guesses`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// A chance as a percentage that never rounds to a certainty it is not.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".into(),
        1.0.. => "100%".into(),
        ..0.001 => "under 0.1%".into(),
        0.999.. => "over 99.9%".into(),
        _ => format!("{:.1}%", chance * 100.0),
    }
}

/// The same words, fit to start a sentence.
pub fn capitalized(text: &str) -> String {
    let mut marks = text.chars();
    let first = marks.next().into_iter().flat_map(char::to_uppercase);
    first.chain(marks).collect()
}

/// A move as it is matched: in lower case, without spaces.
pub(crate) fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<String>().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_written_as_one() {
        let written = [0.0, 0.0004, 0.5, 0.9996, 1.0].map(percent);
        assert_eq!(written, ["0%", "under 0.1%", "50.0%", "over 99.9%", "100%"]);
    }
}
