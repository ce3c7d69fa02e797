//! A file's bytes as text, and changes to that text as changes to the bytes.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// Some of a text, and what is to stand in its place.
pub type Edit = (Range<usize>, String);

/// UTF-8, or UTF-16 by its mark. Bytes that are neither become U+FFFD, which a comment may hold.
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// What to tell someone, if this [decoded](decode) text was saved in some other way.
pub fn fault(text: &str) -> Option<&'static str> {
    if text.contains('\0') {
        Some("it holds NUL bytes; save the file as UTF-8")
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        Some("it has a character in an older encoding; save the file as UTF-8")
    } else {
        None
    }
}

/// The bytes after edits to their [decoded](decode) text. No other byte changes. The edits must
/// not overlap, and those at one place keep their order.
pub fn edited(bytes: &[u8], mut edits: Vec<Edit>) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let text = decode(bytes);
    let (mark, mut rest) = bytes.split_at(mark);
    let mut written = mark.to_vec();
    let mut done = 0;
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    for (span, new) in edits {
        written.extend(take(&mut rest, &text[done..span.start], encoding));
        take(&mut rest, &text[span.clone()], encoding);
        written.extend(encoded(&new, encoding));
        done = span.end;
    }
    written.extend(rest);
    written
}

/// Takes off the front of `rest` the bytes that were decoded as `text`.
fn take<'a>(rest: &mut &'a [u8], text: &str, encoding: &'static Encoding) -> &'a [u8] {
    let length = if encoding == UTF_8 {
        text.chars().fold(0, |length, mark| {
            let next = &rest[length..rest.len().min(length + 4)];
            let stray = next
                .utf8_chunks()
                .next()
                .filter(|run| run.valid().is_empty());
            length + stray.map_or(mark.len_utf8(), |run| run.invalid().len())
        })
    } else {
        rest.len().min(2 * text.encode_utf16().count())
    };
    let taken;
    (taken, *rest) = rest.split_at(length);
    taken
}

/// encoding_rs writes no UTF-16.
fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_8 {
        text.into()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::properties::check;

    #[test]
    fn each_documented_encoding_is_read() {
        let files: [&[u8]; 4] = [
            b"# caf\xc3\xa9 1\xe2\x80\x936",
            b"\xef\xbb\xbf# caf\xc3\xa9 1\xe2\x80\x936",
            b"\xff\xfe#\0 \0c\0a\0f\0\xe9\0 \x001\0\x13\x206\0",
            b"\xfe\xff\0#\0 \0c\0a\0f\0\xe9\0 \x001\x20\x13\x006",
        ];
        for bytes in files {
            assert_eq!(decode(bytes), "# café 1–6");
        }
    }

    #[test]
    fn an_edit_leaves_every_stray_byte_around_it() {
        let stray = || prop::collection::vec(0x7e..=u8::MAX, 0..8);
        check(2000, (stray(), stray()), |(before, after)| {
            let file = |middle: &[u8]| [b"#", &before[..], middle, &after].concat();
            let start = decode(&file(b"old")).find("old").unwrap();
            let edit = (start..start + 3, "newer".into());
            assert_eq!(edited(&file(b"old"), vec![edit]), file(b"newer"));
        });
    }
}
