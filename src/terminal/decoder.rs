//! Turns crossterm's events into ours, and picks the terminal's own answer out of the keys.

use crossterm::event::{
    Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::{Event, Rgb};
use crate::input::Key;

/// The longest answer is `11;rgba:` and four groups of four digits.
const LONGEST_ANSWER: usize = 32;

/// crossterm knows nothing of `ESC ] 11 ; rgb:… ESC \`, and reports it as so many keys.
#[derive(Debug, Default)]
pub struct Decoder {
    awaits_answer: bool,
    state: State,
}

#[derive(Debug, Default, PartialEq)]
enum State {
    #[default]
    Keys,
    /// An Esc that may be the start of the answer.
    Escape,
    Answer(String),
    /// The answer has ended with an Esc, whose backslash is still to come.
    Closing,
    /// An Esc has been passed on. crossterm takes it and the start of a sequence in the same read for one key.
    AfterEscape,
    /// The rest of such a sequence, which arrives as characters.
    Sequence,
}

impl Decoder {
    pub fn new(awaits_answer: bool) -> Self {
        Self { awaits_answer, state: State::Keys }
    }

    /// Whether an Esc may be the start of something, to be [released](Self::release) if nothing follows it.
    pub fn is_holding(&self) -> bool {
        matches!(self.state, State::Escape | State::AfterEscape | State::Sequence)
    }

    pub fn release(&mut self) -> Vec<Event> {
        if self.is_holding() && std::mem::take(&mut self.state) == State::Escape {
            return vec![Event::Key(Key::Esc)];
        }
        Vec::new()
    }

    pub fn decode(&mut self, raw: Raw) -> Vec<Event> {
        let event = match raw {
            Raw::Key(key) => return keys(key).flat_map(|key| self.filter(key)).collect(),
            Raw::Paste(text) => Event::Paste(text),
            Raw::Resize(..) => Event::Resize,
            Raw::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Event::Click(mouse.column.into(), mouse.row.into())
                }
                MouseEventKind::ScrollUp => Event::Scroll(-1),
                MouseEventKind::ScrollDown => Event::Scroll(1),
                _ => return Vec::new(),
            },
            Raw::FocusGained | Raw::FocusLost => return Vec::new(),
        };
        self.release().into_iter().chain([event]).collect()
    }

    fn filter(&mut self, key: Key) -> Vec<Event> {
        match (std::mem::take(&mut self.state), key) {
            (State::Keys | State::AfterEscape, Key::Esc) if self.awaits_answer => self.state = State::Escape,
            (State::Keys | State::AfterEscape, Key::Esc) => {
                self.state = State::AfterEscape;
                return vec![Event::Key(key)];
            }
            (State::AfterEscape, Key::Char('[' | 'o')) => self.state = State::Sequence,
            (State::Sequence, Key::Char('0'..='?')) => self.state = State::Sequence,
            (State::Sequence, Key::Char(last)) => {
                let arrows = [('a', Key::Up), ('b', Key::Down), ('c', Key::Right), ('d', Key::Left)];
                return arrows
                    .iter()
                    .filter(|arrow| arrow.0 == last)
                    .map(|arrow| Event::Key(arrow.1))
                    .collect();
            }
            (State::Escape, Key::Char(']')) => self.state = State::Answer(String::new()),
            (State::Escape, _) => {
                self.state = State::AfterEscape;
                return [vec![Event::Key(Key::Esc)], self.filter(key)].concat();
            }
            (State::Answer(text), Key::Esc | Key::Ctrl('g')) => {
                self.awaits_answer = false;
                self.state = if key == Key::Esc { State::Closing } else { State::Keys };
                return vec![Event::Background(colour(&text))];
            }
            (State::Answer(text), Key::Char(mark)) if continues(&text, mark) => {
                self.state = State::Answer(format!("{text}{mark}"));
            }
            (State::Closing, Key::Char('\\')) => {}
            _ => return vec![Event::Key(key)],
        }
        Vec::new()
    }
}

fn continues(answer: &str, mark: char) -> bool {
    "11;".chars().nth(answer.len()).map_or(answer.len() < LONGEST_ANSWER, |expected| mark == expected)
}

fn colour(answer: &str) -> Option<Rgb> {
    let level = |digits: &str| u8::from_str_radix(digits.repeat(2).get(..2)?, 16).ok();
    let mut levels = answer.split_once(':')?.1.split('/').map(level);
    Some(Rgb(levels.next()??, levels.next()??, levels.next()??))
}

fn keys(event: KeyEvent) -> impl Iterator<Item = Key> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    // Windows reports AltGr, which types ordinary characters, as Ctrl and Alt.
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => None,
        KeyCode::Char('j' | 'm') if control => Some(Key::Enter),
        KeyCode::Char('h') if control => Some(Key::Backspace),
        KeyCode::Char(letter) if control && (letter.is_ascii_alphabetic() || !alt) => {
            Some(Key::Ctrl(letter.to_ascii_lowercase()))
        }
        KeyCode::Char(mark) => Some(Key::of_char(mark)),
        KeyCode::F(number) => Some(Key::Function(number)),
        KeyCode::Up => Some(Key::Up),
        KeyCode::Down => Some(Key::Down),
        KeyCode::Left => Some(Key::Left),
        KeyCode::Right => Some(Key::Right),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    };
    // Esc and a quick second key arrive as that key with Alt.
    let escaped = alt && !control && matches!(key, Some(Key::Char(_) | Key::Enter | Key::Tab));
    escaped.then_some(Key::Esc).into_iter().chain(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: KeyCode, modifiers: KeyModifiers) -> Raw {
        Raw::Key(KeyEvent::new(code, modifiers))
    }

    fn typed(text: &str) -> Vec<Raw> {
        let code = |mark| if mark == '\x1b' { KeyCode::Esc } else { KeyCode::Char(mark) };
        text.chars().map(|mark| press(code(mark), KeyModifiers::NONE)).collect()
    }

    fn decoded(awaits_answer: bool, raws: Vec<Raw>) -> Vec<Event> {
        let mut decoder = Decoder::new(awaits_answer);
        let events: Vec<Event> = raws.into_iter().flat_map(|raw| decoder.decode(raw)).collect();
        [events, decoder.release()].concat()
    }

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let release = KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        let raws = vec![press(KeyCode::Enter, KeyModifiers::NONE), Raw::Key(release)];
        assert_eq!(decoded(false, raws), [Event::Key(Key::Enter)]);
    }

    #[test]
    fn shift_and_caps_lock_change_nothing() {
        let raws = "Q4".chars().map(|mark| press(KeyCode::Char(mark), KeyModifiers::SHIFT)).collect();
        assert_eq!(decoded(false, raws), [Key::Char('q'), Key::Char('4')].map(Event::Key));
    }

    #[test]
    fn an_answer_is_no_keys_however_it_is_cut_up() {
        let events = decoded(true, typed("1\x1b]11;rgb:ffff/8080/0000\x1b\\2"));
        let answer = Event::Background(Some(Rgb(255, 128, 0)));
        assert_eq!(events, [Event::Key(Key::Char('1')), answer, Event::Key(Key::Char('2'))]);
    }

    #[test]
    fn an_esc_and_a_sequence_in_one_read_are_not_letters() {
        for awaits_answer in [false, true] {
            assert_eq!(
                decoded(awaits_answer, typed("\x1b[A\x1bOQ")),
                [Key::Esc, Key::Up, Key::Esc].map(Event::Key)
            );
            let keys = [Key::Esc, Key::Left, Key::Esc, Key::Char('d')];
            assert_eq!(decoded(awaits_answer, typed("\x1bOD\x1b[<0;12;5Md")), keys.map(Event::Key));
        }
    }

    #[test]
    fn keys_pass_while_no_answer_comes() {
        let keys = [Key::Esc, Key::Char('q'), Key::Esc];
        assert_eq!(decoded(true, typed("\x1bq\x1b")), keys.map(Event::Key));
    }
}
