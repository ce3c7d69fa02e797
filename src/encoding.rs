//! Text files as editors really save them.

/// How a file's text was stored, so that it can be written back the same way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding {
    form: Form,
    marked: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    Utf8,
    Utf16Little,
    Utf16Big,
    /// Latin-1, with the quotes and dashes that Windows adds.
    Windows1252,
}

const BYTE_ORDER_MARK: char = '\u{feff}';
const WINDOWS_MARKS: [(u8, char); 6] =
    [(0x91, '‘'), (0x92, '’'), (0x93, '“'), (0x94, '”'), (0x96, '–'), (0x97, '—')];

pub fn decode(bytes: &[u8]) -> (String, Encoding) {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let windows =
        |&byte: &u8| WINDOWS_MARKS.iter().find(|pair| pair.0 == byte).map_or(byte.into(), |pair| pair.1);
    let (text, form) = match (bytes, std::str::from_utf8(bytes)) {
        ([0xff, 0xfe, ..] | [1..=255, 0, ..], _) => (utf16(u16::from_le_bytes), Form::Utf16Little),
        ([0xfe, 0xff, ..] | [0, 1..=255, ..], _) => (utf16(u16::from_be_bytes), Form::Utf16Big),
        (_, Ok(text)) => (text.into(), Form::Utf8),
        ([0xef, 0xbb, 0xbf, ..], _) => (String::from_utf8_lossy(bytes).into(), Form::Utf8),
        _ => (bytes.iter().map(windows).collect(), Form::Windows1252),
    };
    match text.strip_prefix(BYTE_ORDER_MARK) {
        Some(rest) => (rest.into(), Encoding { form, marked: true }),
        None => (text, Encoding { form, marked: false }),
    }
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text: String = self.marked.then_some(BYTE_ORDER_MARK).into_iter().chain(text.chars()).collect();
        let windows = |mark: char| {
            WINDOWS_MARKS
                .iter()
                .find(|pair| pair.1 == mark)
                .map_or(mark.try_into().unwrap_or(b'?'), |pair| pair.0)
        };
        match self.form {
            Form::Utf8 => text.into_bytes(),
            Form::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Form::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Form::Windows1252 => text.chars().map(windows).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_is_read_and_written_back_unchanged() {
        let files: [&[u8]; 6] = [
            b"#\xc3\xa9\xe2\x80\x93",
            b"\xef\xbb\xbf#\xc3\xa9\xe2\x80\x93",
            b"#\xe9\x96",
            b"\xff\xfe#\0\xe9\0\x13\x20",
            b"\xfe\xff\0#\0\xe9\x20\x13",
            b"#\0\xe9\0\x13\x20",
        ];
        for bytes in files {
            let (text, encoding) = decode(bytes);
            assert_eq!((text.as_str(), encoding.encode(&text).as_slice()), ("#é–", bytes));
        }
    }
}
