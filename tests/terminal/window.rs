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
pub const CTRL_Z: &str = "\x1a";

/// Words that only the menu shows, and only the end of a game.
pub const MENU: &str = "Statistics";
pub const ENDING: &str = "play again";

const ENTER_FULL_SCREEN: &str = "\x1b[?1049h";
const LEAVE_FULL_SCREEN: &str = "\x1b[?1049l";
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
    let side = |length, usual| NonZeroU16::new(length).unwrap_or(usual);
    Parser::new(side(rows, Parser::DEFAULT_ROWS), side(columns, Parser::DEFAULT_COLS), 0)
}

impl Window {
    /// The line's first command takes the shell's place, and so has the window's process id.
    pub fn open(home: &Home, line: &str, size: (u16, u16)) -> Self {
        let (pty, running) = Pty::spawn(&["sh", "-c", &format!("exec {line}")], home.path(), size);
        let (pty, parser, home) = (Some(pty), parser(size), home.clone());
        Self { running, pty, parser, written: Vec::new(), shown: 0, deserted: false, home }
    }

    pub fn id(&self) -> u32 {
        self.running.id()
    }

    pub fn foreground_job(&self) -> Pid {
        tcgetpgrp(&self.pty.as_ref().unwrap().0).unwrap()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.as_mut().unwrap().send(keys);
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn click(&mut self, (column, row): (u16, u16)) -> &mut Self {
        self.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = *self.sees(text).places(text).last().unwrap();
        self.click(place)
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&self.pty.as_ref().unwrap().0, size).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        pty::signal(self.id(), signal);
        self
    }

    pub fn close(&mut self) -> &mut Self {
        (self.pty, self.deserted) = (None, true);
        self
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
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
        (0..rows.get())
            .flat_map(move |row| (0..columns.get()).filter_map(move |column| self.screen().cell(row, column)))
    }

    /// The column and row of each place where `text` starts, in reading order.
    pub fn places(&self, text: &str) -> Vec<(u16, u16)> {
        let in_row = |(line, row): (String, u16)| {
            let columns = line.match_indices(text).map(|(start, _)| line[..start].chars().count() as u16);
            columns.map(|column| (column, row)).collect::<Vec<_>>()
        };
        self.screen().rows(0, u16::MAX).zip(0..).flat_map(in_row).collect()
    }

    pub fn echoes(&self) -> bool {
        tcgetattr(&self.pty.as_ref().unwrap().0).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    /// The condition is tried on every frame, and never on half of one.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !condition(self) {
            assert!(start.elapsed() < TIME_OUT, "waited in vain for {what}:\n{}", self.text());
            self.advance();
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |window| window.shows(text))
    }

    #[track_caller]
    pub fn sees_no(&mut self, text: &str) -> &mut Self {
        self.until(&format!("an end to {text}"), |window| !window.shows(text))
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
        let (screen, modes) = (self.screen(), tcgetattr(&self.pty.as_ref().unwrap().0).unwrap());
        assert!(modes.local_modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG));
        assert!(modes.output_modes.contains(OutputModes::OPOST));
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(screen.attributes_formatted(), parser((1, 1)).screen().attributes_formatted());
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
        let whole = [ENTER_FULL_SCREEN, FRAME_END, LEAVE_FULL_SCREEN].into_iter().filter_map(end_of).min();
        let rest = if self.screen().alternate_screen() && !self.deserted { 0 } else { unseen.len() };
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
