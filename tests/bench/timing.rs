//! A program on a terminal, and how long it takes to draw.

use std::path::Path;
use std::time::{Duration, Instant};

use vt100::Parser;

use crate::pty::{BACKGROUND_QUERY, FRAME_END, Pty, Running};

const BLACK_ANSWER: &str = "\x1b]11;rgb:0000/0000/0000\x1b\\";
/// Ends the frame of a program that does not mark its frames. It is not counted.
const PAUSE: Duration = Duration::from_millis(20);
/// Faster than a held key repeats.
const BETWEEN_KEYS: Duration = Duration::from_millis(10);
const TIME_OUT: Duration = Duration::from_secs(60);

pub struct Watched {
    running: Running,
    pty: Pty,
    parser: Parser,
    answers: bool,
    pub first_frame: Duration,
}

impl Watched {
    /// Starts a command at 80×24, on a terminal that `answers` a question about its background or not.
    pub fn launch(line: &str, home: &Path, answers: bool) -> Self {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (parser, start) = (Parser::default(), Instant::now());
        let (pty, running) = Pty::spawn(&words, home, (80, 24));
        let mut watched = Self { running, pty, parser, answers, first_frame: Duration::ZERO };
        watched.first_frame = watched.until(|text| !text.trim().is_empty()) - start;
        watched
    }

    pub fn id(&self) -> u32 {
        self.running.id()
    }

    /// When the first frame whose text meets the condition had arrived.
    pub fn until(&mut self, condition: impl Fn(&str) -> bool) -> Instant {
        loop {
            let end = self.frame();
            if condition(&self.parser.screen().contents()) {
                return end;
            }
        }
    }

    /// From each of `count` presses, of the keys in turn, to the last byte of its frame.
    pub fn time_keys(&mut self, keys: &[&str], count: usize) -> Vec<Duration> {
        let time = |key: &&str| {
            self.bytes_within(BETWEEN_KEYS);
            let start = Instant::now();
            self.pty.send(key);
            self.frame() - start
        };
        keys.iter().cycle().take(count).map(time).collect()
    }

    /// How much is written in this time.
    pub fn bytes_within(&mut self, time: Duration) -> usize {
        let (start, mut count) = (Instant::now(), 0);
        while let Some(left) = time.checked_sub(start.elapsed()) {
            let bytes = self.pty.receive(left).expect("the program has ended");
            self.parser.process(&bytes);
            count += bytes.len();
        }
        count
    }

    /// When the next frame's last byte had arrived.
    fn frame(&mut self) -> Instant {
        let (mut frame, mut end) = (Vec::new(), None);
        while !frame.ends_with(FRAME_END.as_bytes()) {
            let bytes = self.pty.receive(if end.is_some() { PAUSE } else { TIME_OUT }).unwrap_or_default();
            if bytes.is_empty() {
                break;
            }
            end = Some(Instant::now());
            if self.answers && String::from_utf8_lossy(&bytes).contains(BACKGROUND_QUERY) {
                self.pty.send(BLACK_ANSWER);
            }
            frame.extend(bytes);
        }
        self.parser.process(&frame);
        end.expect("the program drew nothing")
    }
}

/// The time that this share of the times stay within.
pub fn quantile(times: &[Duration], share: f64) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// The median and the 95th percentile.
pub fn summary(times: &[Duration]) -> String {
    let millis = |share| quantile(times, share).as_secs_f64() * 1e3;
    format!("{:.2} ({:.2})", millis(0.5), millis(0.95))
}
