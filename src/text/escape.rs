//! Keeps text from outside from acting on a terminal.

/// Whether a terminal would obey a character and not show it: a control code, or a mark that
/// reorders text.
pub fn is_unsafe(mark: char) -> bool {
    mark.is_control()
        || matches!(mark, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Shows the [unsafe](is_unsafe) characters as escapes.
pub fn escaped(text: &str) -> String {
    with_escapes(text, is_unsafe, |mark| mark.escape_default().to_string())
}

pub fn with_escapes(
    text: &str,
    needs: impl Fn(char) -> bool,
    escape: impl Fn(char) -> String,
) -> String {
    let mut safe = String::with_capacity(text.len());
    for mark in text.chars() {
        if needs(mark) {
            safe += &escape(mark);
        } else {
            safe.push(mark);
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_become_text() {
        assert_eq!(
            escaped("a\x1b[2J\u{9b}\n\u{202e}é"),
            "a\\u{1b}[2J\\u{9b}\\n\\u{202e}é"
        );
    }
}
