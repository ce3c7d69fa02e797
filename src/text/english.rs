//! Small pieces of English.

use parlor_rules::cards::Card;

/// What may stand around a word.
pub(super) const PUNCTUATION: [char; 8] = ['.', ',', ':', ';', '?', '!', '(', ')'];

/// At most `longest` characters, with dots where the rest was.
pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// The paragraphs of a text that has blank lines between them, each on one line.
pub fn paragraphs(text: &str) -> Vec<String> {
    // A checkout on Windows may have given the text CRs.
    let lines: Vec<&str> = text.trim().lines().collect();
    let paragraphs = lines.split(|line| line.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect()
}

/// A name as it is matched: in lower case, with `-` for `_`.
pub fn normalized(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' '], "-")
}

/// Whether `word` is in `text`, and not as part of a longer name.
pub fn has_word(text: &str, word: &str) -> bool {
    let is_part = |mark: char| mark.is_alphanumeric() || mark == '_';
    let runs_on = |after: &str| word.ends_with(is_part) && after.starts_with(is_part);
    text.match_indices(word).any(|(start, _)| {
        !text[..start].ends_with(is_part) && !runs_on(&text[start + word.len()..])
    })
}

/// The number of the line that holds a byte, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// Where the line that holds a byte begins.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

/// Text with each card in it, such as `7H`, written another way.
pub fn with_cards(text: &str, write: impl Fn(Card) -> String) -> String {
    let mut written = String::with_capacity(text.len());
    for word in text.split_inclusive(' ') {
        let bare = word.trim_end().trim_matches(PUNCTUATION);
        // A failed parse builds a message, which is too slow for every word of every frame.
        match bare
            .ends_with(['C', 'D', 'H', 'S'])
            .then(|| bare.parse::<Card>())
        {
            Some(Ok(card)) if card.to_string() == bare => {
                written += &word.replace(bare, &write(card))
            }
            _ => written += word,
        }
    }
    written
}

/// The first of some sentences, and how many are left unsaid.
pub fn first_of(sentences: &[String]) -> Option<String> {
    Some(match sentences.split_first()? {
        (only, []) => only.clone(),
        (first, others) => format!("{first} (And {} more.)", others.len()),
    })
}
