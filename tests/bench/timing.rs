//! A program on a terminal, and how long it takes to draw.

use std::path::Path;
use std::time::{Duration, Instant};

use vt100::Parser;

use crate::program::Program;
use crate::pty::{BACKGROUND_QUERY, FRAME_END, Pty, Running};

pub const USUAL: (u16, u16) = (80, 24);
const BLACK_ANSWER: &str = "\x1b]11;rgb:0000/0000/0000\x1b\\";
/// Ends the frame of a program that does not mark its frames. It is not counted.
const PAUSE: Duration = Duration::from_millis(20);
/// Faster than a held key repeats.
const BETWEEN_KEYS: Duration = Duration::from_millis(10);
const TIME_OUT: Duration = Duration::from_secs(60);

pub struct Watched {
    running: Running,
    pub pty: Pty,
    parser: Parser,
    pub started: Instant,
    pub first_frame: Duration,
}

impl Watched {
    /// Starts a program on a black terminal, and waits for its first frame.
    pub fn launch(program: &Program, words: &str, home: &Path, size: (u16, u16)) -> Self {
        let words: Vec<&str> = [program.path.as_str()]
            .into_iter()
            .chain(words.split_whitespace())
            .collect();
        let parser = Parser::new(size.1.try_into().unwrap(), size.0.try_into().unwrap(), 0);
        let started = Instant::now();
        let (pty, running) = Pty::spawn(&words, home, size);
        let mut watched = Self {
            running,
            pty,
            parser,
            started,
            first_frame: Duration::ZERO,
        };
        watched.first_frame = watched.until(|text| !text.trim().is_empty()) - started;
        watched
    }

    pub fn id(&self) -> u32 {
        self.running.id()
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// When the first frame whose text meets the condition had arrived.
    pub fn until(&mut self, condition: impl Fn(&str) -> bool) -> Instant {
        loop {
            let end = self.frame("");
            if condition(&self.text()) {
                return end;
            }
        }
    }

    /// The codes for a click on the first place that shows this text.
    pub fn click_on(&self, text: &str) -> String {
        let place =
            |(line, row): (String, u16)| Some((line[..line.find(text)?].chars().count() + 1, row));
        let (column, row) = self
            .parser
            .screen()
            .rows(0, u16::MAX)
            .zip(1..)
            .find_map(place)
            .expect(text);
        format!("\x1b[<0;{column};{row}M")
    }

    /// From each of `count` presses, of the keys in turn, to the last byte of its frame.
    pub fn time_keys(&mut self, keys: &[&str], count: usize) -> Vec<Duration> {
        keys.iter()
            .cycle()
            .take(count)
            .map(|key| self.time_key(key, ""))
            .collect()
    }

    /// From a press to the last byte of the next frame that has `code` in it.
    pub fn time_key(&mut self, key: &str, code: &str) -> Duration {
        self.bytes_within(BETWEEN_KEYS);
        let start = Instant::now();
        self.pty.send(key);
        self.frame(code) - start
    }

    /// How much is written in this time.
    pub fn bytes_within(&mut self, time: Duration) -> usize {
        let start = Instant::now();
        let mut count = 0;
        while let Some(left) = time.checked_sub(start.elapsed()) {
            let bytes = self.pty.receive(left).expect("the program has ended");
            self.parser.process(&bytes);
            count += bytes.len();
        }
        count
    }

    /// When the last byte had arrived of the next frame that has `code` in it.
    fn frame(&mut self, code: &str) -> Instant {
        let mut frame = Vec::new();
        let mut end = None;
        while !(frame.ends_with(FRAME_END.as_bytes()) && contains(&frame, code)) {
            let patience = if end.is_some() && code.is_empty() {
                PAUSE
            } else {
                TIME_OUT
            };
            let bytes = self.pty.receive(patience).unwrap_or_default();
            if bytes.is_empty() {
                break;
            }
            end = Some(Instant::now());
            if self.first_frame.is_zero() && contains(&bytes, BACKGROUND_QUERY) {
                self.pty.send(BLACK_ANSWER);
            }
            frame.extend(bytes);
        }
        self.parser.process(&frame);
        end.expect("the program drew nothing")
    }
}

pub fn contains(bytes: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(bytes).contains(text)
}

/// The time that this share of the times stay within.
pub fn quantile(times: &[Duration], share: f64) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

pub fn median(times: &[Duration]) -> Duration {
    quantile(times, 0.5)
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The median and the 95th percentile.
pub fn summary(times: &[Duration]) -> String {
    format!(
        "{:.2} ({:.2})",
        millis(median(times)),
        millis(quantile(times, 0.95))
    )
}
