//! A terminal window with a command in it. Every wait is for a condition, and fails with the screen.

use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use portable_pty::ExitStatus;
use rustix::process::{Pid, Signal};
use rustix::termios::{LocalModes, OutputModes, Winsize, tcgetattr, tcgetpgrp, tcsetwinsize};
use vt100::{Cell, MouseProtocolMode, Parser, Screen};

use crate::home::Home;
use crate::pty::{self, FRAME_END, Pty, Running};

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const CTRL_C: &str = "\x03";
pub const CTRL_L: &str = "\x0c";
pub const CTRL_Z: &str = "\x1a";

/// Words that only the menu shows, and only the end of a game.
pub const MENU: &str = "Settings";
pub const ENDING: &str = "play again";

const ENTER_FULL_SCREEN: &str = "\x1b[?1049h";
const LEAVE_FULL_SCREEN: &str = "\x1b[?1049l";
/// Longer than the time within which the same key again counts as a slip of the finger.
const REST: Duration = Duration::from_millis(150);
/// A move that is not on disk by now came too early to count.
const SECOND_TRY: Duration = Duration::from_secs(3);
/// The most rows or columns that are kept of a window.
const LONGEST_SIDE: u16 = 600;
const TIME_OUT: Duration = Duration::from_secs(60);
/// How often a condition is tried while nothing is written.
const GLANCE: Duration = Duration::from_millis(10);

pub struct Window {
    running: Running,
    /// `None` once the window is closed.
    pty: Option<Pty>,
    parser: Parser,
    written: Vec<u8>,
    /// How much of what was written is on the screen.
    shown: usize,
    /// Whether everything that could write has gone.
    deserted: bool,
    pub home: Home,
}

pub fn parser((columns, rows): (u16, u16)) -> Parser {
    let side = |length: u16, usual| NonZeroU16::new(length.min(LONGEST_SIDE)).unwrap_or(usual);
    Parser::new(
        side(rows, Parser::DEFAULT_ROWS),
        side(columns, Parser::DEFAULT_COLS),
        0,
    )
}

impl Window {
    /// The line's first command takes the shell's place, and so has the window's process id.
    pub fn open(home: &Home, line: &str, size: (u16, u16)) -> Self {
        let (pty, running) = Pty::spawn(&["sh", "-c", &format!("exec {line}")], home.path(), size);
        Self {
            running,
            pty: Some(pty),
            parser: parser(size),
            written: Vec::new(),
            shown: 0,
            deserted: false,
            home: home.clone(),
        }
    }

    pub fn id(&self) -> u32 {
        self.running.id()
    }

    pub fn foreground_job(&self) -> Pid {
        tcgetpgrp(&self.pty.as_ref().unwrap().0).unwrap()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.press_bytes(keys.as_bytes())
    }

    pub fn press_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.pty.as_mut().unwrap().send(bytes);
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn click(&mut self, (column, row): (u16, u16)) -> &mut Self {
        self.press(&format!(
            "\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m",
            column + 1,
            row + 1
        ))
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = *self.sees(text).places(text).last().unwrap();
        self.click(place)
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        let size = Winsize {
            ws_row: rows,
            ws_col: columns,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        tcsetwinsize(&self.pty.as_ref().unwrap().0, size).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        pty::signal(self.id(), signal);
        self
    }

    pub fn close(&mut self) -> &mut Self {
        self.pty = None;
        self.deserted = true;
        self
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// In any letter case.
    pub fn shows(&self, text: &str) -> bool {
        self.text().to_lowercase().contains(&text.to_lowercase())
    }

    /// Everything written up to what is on the screen, control codes and all.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.written[..self.shown]).into()
    }

    /// Whether this has been written, even if it is part of no frame.
    pub fn was_sent(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.written).contains(text)
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        let (rows, columns) = self.screen().size();
        (0..rows.get()).flat_map(move |row| {
            (0..columns.get()).filter_map(move |column| self.screen().cell(row, column))
        })
    }

    /// The column and row of each place where `text` starts, in reading order.
    pub fn places(&self, text: &str) -> Vec<(u16, u16)> {
        let in_row = |(line, row): (String, u16)| {
            let columns = line
                .match_indices(text)
                .map(|(start, _)| line[..start].chars().count() as u16);
            columns.map(|column| (column, row)).collect::<Vec<_>>()
        };
        self.screen()
            .rows(0, u16::MAX)
            .zip(0..)
            .flat_map(in_row)
            .collect()
    }

    pub fn echoes(&self) -> bool {
        tcgetattr(&self.pty.as_ref().unwrap().0)
            .unwrap()
            .local_modes
            .contains(LocalModes::ECHO)
    }

    /// The condition is tried on every frame, and never on half of one.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !condition(self) {
            assert!(
                start.elapsed() < TIME_OUT,
                "waited in vain for {what}:\n{}",
                self.text()
            );
            self.advance();
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |window| window.shows(text))
    }

    /// Waits for the first frame.
    #[track_caller]
    pub fn opens(&mut self) -> &mut Self {
        self.until("a frame", |window| {
            window.screen().alternate_screen() && !window.text().trim().is_empty()
        })
    }

    /// Waits until nothing has been drawn for a while.
    #[track_caller]
    pub fn rests(&mut self) -> &mut Self {
        let mut length = self.written.len();
        let mut since = Instant::now();
        self.opens().until("a rest", |window| {
            if std::mem::replace(&mut length, window.written.len()) != length {
                since = Instant::now();
            }
            window.is_up_to_date() && since.elapsed() > REST
        })
    }

    /// Presses keys that must change the screen's text, and waits until they have.
    #[track_caller]
    pub fn answers(&mut self, keys: &str) -> &mut Self {
        let before = self.rests().text();
        self.press(keys)
            .until("a change", |window| window.text() != before)
            .rests()
    }

    /// Makes a move as a player does, on a position that has been seen.
    #[track_caller]
    pub fn plays(&mut self, keys: &str) -> &mut Self {
        let before = self.rests().home.games();
        let mut pressed = Instant::now();
        self.press(keys).until("a move", |window| {
            let is_made = window.is_up_to_date() && window.home.games() != before;
            if !is_made && window.is_up_to_date() && pressed.elapsed() > SECOND_TRY {
                pressed = Instant::now();
                window.press(keys);
            }
            is_made
        })
    }

    /// Presses the same keys on each position, until the game is over.
    #[track_caller]
    pub fn finishes_with(&mut self, keys: &str) -> &mut Self {
        self.until("the ending", |window| {
            let is_over = window.rests().shows(ENDING);
            if !is_over {
                window.press(keys);
            }
            is_over
        })
    }

    /// Makes a move with each character.
    #[track_caller]
    pub fn plays_each(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.plays(&key.to_string());
        }
        self
    }

    /// Puts text on the screen behind the command's back.
    pub fn scribble(&mut self, text: &str) -> &mut Self {
        self.parser.process(text.as_bytes());
        self
    }

    /// Waits for something, and reads nothing meanwhile.
    #[track_caller]
    pub fn unread_until(&mut self, what: &str, condition: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !condition(self) {
            assert!(start.elapsed() < TIME_OUT, "waited in vain for {what}");
            std::thread::sleep(GLANCE);
        }
        self
    }

    pub fn has_ended(&mut self) -> bool {
        self.running.0.try_wait().unwrap().is_some()
    }

    /// Waits until the latest saved game begins with these moves.
    #[track_caller]
    pub fn saves(&mut self, moves: &[&str]) -> &mut Self {
        self.until(&format!("{moves:?} on disk"), |window| {
            window.is_up_to_date() && window.home.moves().iter().take(moves.len()).eq(moves)
        })
    }

    /// Whether every frame that has arrived has been shown.
    pub fn is_up_to_date(&self) -> bool {
        self.shown == self.written.len()
    }

    /// Waits for the command's end, and for all that it wrote.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        let mut status = None;
        self.until("the end of the process", |window| {
            status = window.running.0.try_wait().unwrap();
            status.is_some() && window.deserted && window.is_up_to_date()
        });
        status.unwrap()
    }

    /// Presses a key that must end the command well and give the terminal back.
    #[track_caller]
    pub fn leaves_on(&mut self, key: &str) -> &mut Self {
        let status = self.press(key).ends();
        assert!(status.success(), "{status}:\n{}", self.text());
        self.assert_restored();
        self
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        let modes = tcgetattr(&self.pty.as_ref().unwrap().0).unwrap();
        assert!(
            modes
                .local_modes
                .contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
        );
        assert!(modes.output_modes.contains(OutputModes::OPOST));
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(
            screen.attributes_formatted(),
            parser((1, 1)).screen().attributes_formatted()
        );
    }

    /// Shows the next frame, or else waits a moment for more to be written.
    fn advance(&mut self) {
        let unseen = &self.written[self.shown..];
        let end_of = |code: &str| {
            unseen
                .windows(code.len())
                .position(|part| part == code.as_bytes())
                .map(|start| start + code.len())
        };
        let whole = [ENTER_FULL_SCREEN, FRAME_END, LEAVE_FULL_SCREEN]
            .into_iter()
            .filter_map(end_of)
            .min();
        let rest = if self.screen().alternate_screen() && !self.deserted {
            0
        } else {
            unseen.len()
        };
        match (whole.unwrap_or(rest), &mut self.pty) {
            (0, Some(pty)) if !self.deserted => match pty.receive(GLANCE) {
                Some(bytes) => self.written.extend(bytes),
                None => self.deserted = true,
            },
            (0, _) => std::thread::sleep(GLANCE),
            (count, _) => {
                self.parser.process(&unseen[..count]);
                self.shown += count;
            }
        }
    }
}
