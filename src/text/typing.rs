//! Characters as input methods and other keyboard layouts write them.

/// The zero of each set of digits that an input method may be left on.
const ZEROS: &str = "٠۰०০੦૦୦௦౦೦൦๐໐༠၀០";
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The ASCII character for a full-width one or another script's digit, and any other as it is.
pub fn in_ascii(mark: char) -> char {
    let digit = |zero: char| char::from_digit(u32::from(mark).checked_sub(zero.into())?, 10);
    match mark {
        ..='\x7f' => mark,
        '！'..='～' => char::from_u32(u32::from(mark) - FULL_WIDTH_OFFSET).unwrap_or(mark),
        _ => ZEROS.chars().find_map(digit).unwrap_or(mark),
    }
}

/// A line as moves and commands are matched: [in ASCII](in_ascii) where it can be, and in lower case.
pub fn in_lower_ascii(line: &str) -> String {
    let ascii: String = line.chars().map(in_ascii).collect();
    ascii.to_lowercase()
}

/// The Latin letter on the same key as a Cyrillic or Greek one.
pub fn on_latin_key(letter: char) -> Option<char> {
    const LAYOUTS: [(&str, &str); 2] = [
        ("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms"),
        ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ];
    let mut pairs = LAYOUTS
        .iter()
        .flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    pairs.find(|pair| pair.0 == letter).map(|pair| pair.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_read_in_any_script() {
        assert_eq!(
            "１٢۳४๕ｑé".chars().map(in_ascii).collect::<String>(),
            "12345qé"
        );
    }

    #[test]
    fn a_key_is_known_under_another_layout() {
        assert_eq!(
            ['й', 'р', 'ь', 'ψ', 'é'].map(on_latin_key),
            [Some('q'), Some('h'), Some('m'), Some('c'), None]
        );
    }
}
