//! A game's board on the felt, with panels beside it.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::scroll::Scroll;
use crate::keys::Key;
use crate::tui::input::Clickable;
use crate::tui::screen::{Board, DrawState, SidePanel};
use crate::tui::widgets::layout::{inset, part, split_bottom, split_top};
use crate::tui::widgets::{
    Moves, Note, Notes, Panel, Pixels, Theme, Wanted, lay_table, side_width,
};

/// The least of a side panel that is worth showing under another.
const SHORTEST_SIDE: u16 = 6;
/// The least width that a panel which was asked for leaves to the board.
const NARROWEST_BOARD: u16 = 24;

pub struct BoardLayout<'a> {
    pub board: &'a Board,
    pub state: DrawState<'a>,
    pub refusal: Option<&'a str>,
    /// The coach, an ending, a lesson: whatever is being said.
    pub main: Option<MainPanel>,
    pub moves: Option<Moves<'a>>,
    pub side: Option<SidePanel>,
}

pub struct MainPanel {
    pub title: String,
    pub notes: Vec<Note>,
    /// With a banner, the notes are centred under it.
    pub banner: Option<Banner>,
    pub scroll: Scroll,
    /// What the bottom edge says, where all the notes fit.
    pub footer: &'static str,
}

/// Large letters.
pub struct Banner {
    pub word: String,
    /// `None` for the colours of the pegs.
    pub ink: Option<Style>,
    /// From 0 to 1 as the letters come in.
    pub progress: f64,
}

impl MainPanel {
    pub fn new(title: impl Into<String>, notes: Vec<Note>) -> Self {
        Self {
            title: title.into(),
            notes,
            banner: None,
            scroll: Scroll::default(),
            footer: "",
        }
    }

    fn lines(&self, width: u16) -> Notes {
        let inside = width.saturating_sub(Panel::EDGES.width);
        if self.banner.is_some() {
            Notes::centered(&self.notes, inside)
        } else {
            Notes::new(&self.notes, inside)
        }
    }

    /// The key that shows what does not fit.
    fn page_key(&self, overflow: u16) -> Key {
        if overflow > 0 && self.scroll.lines() >= overflow {
            Key::PageUp
        } else {
            Key::PageDown
        }
    }

    /// The banner's letters, if the panel can have this much room and still show its notes.
    fn letters(&self, room: Size, theme: &Theme) -> Option<Pixels> {
        let width = room.width.saturating_sub(Panel::EDGES.width);
        let height = room
            .height
            .saturating_sub(Panel::EDGES.height + self.lines(room.width).least_height());
        let small = Pixels::text(&self.banner.as_ref()?.word);
        [small.doubled().lowered(), small]
            .into_iter()
            .find(|letters| !theme.ascii && letters.fits(Rect::new(0, 0, width, height)))
    }

    pub fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        letters: Option<Pixels>,
        theme: &Theme,
    ) -> u16 {
        let mut inside = Panel::new(&self.title, theme.accent, theme).open(area, buf);
        let lines = self.lines(area.width);
        if let Some((letters, banner)) = letters.zip(self.banner.as_ref()) {
            let gap = u16::from(letters.height() + lines.height() < inside.height);
            let [top, rest] = split_top(inside, letters.height() + gap);
            inside = rest;
            let shown = (2.5 * banner.progress * f64::from(letters.width())) as u16;
            let letter_width = if letters.height() > 3 { 8 } else { 4 };
            let drift = (banner.progress * 10.0) as u16;
            let peg =
                |x: u16| theme.peg([1, 7, 2, 3, 4][usize::from(x / letter_width + drift) % 5]);
            let colour = |_, x| {
                (x < shown).then(|| banner.ink.map_or(peg(x), |ink| ink.fg.unwrap_or_default()))
            };
            let place = part(top, 0, 0, top.width, letters.height());
            letters.painted(colour).render(place, buf);
        }
        // A line or two too many costs only gaps. More than that scrolls, and keeps them.
        let spilt = lines.height().saturating_sub(inside.height);
        let is_cut = self.banner.is_none() && (spilt > 2 || lines.least_height() > inside.height);
        let overflow = if is_cut { spilt } else { 0 };
        if is_cut {
            Paragraph::new(lines.into_lines())
                .scroll((self.scroll.lines().min(overflow), 0))
                .render(inside, buf);
        } else {
            lines.render(inside, buf);
        }
        let footer = match overflow {
            0 => self.footer,
            _ if self.page_key(overflow) == Key::PageDown => " PgDn: more ",
            _ => " PgUp: back ",
        };
        Line::from(Span::styled(footer, theme.accent))
            .right_aligned()
            .render(inset(split_bottom(area, 1)[1], 2, 0), buf);
        overflow
    }
}

impl<'a> BoardLayout<'a> {
    pub fn new(board: &'a Board, state: DrawState<'a>) -> Self {
        Self {
            board,
            state,
            refusal: None,
            main: None,
            moves: None,
            side: None,
        }
    }

    /// Gives the number of the main panel's lines that did not fit.
    pub fn render(mut self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) -> u16 {
        let theme = self.state.theme;
        let width = self.drop_what_does_not_fit(area);
        let (main, letters) = self.wanted_by_main(area, width);
        let moves = self.moves.as_ref().map(|moves| moves.wanted(width));
        let side = self.side.as_ref().map(|side| {
            let height = Wanted::for_notes(&Panel::notes(&side.notes, width)).height;
            Wanted {
                height: height.min(area.height.saturating_sub(4).max(14)),
                least: SHORTEST_SIDE.min(height),
            }
        });
        let wanted = [main, moves.unwrap_or_default(), side.unwrap_or_default()];
        let (board, [main_area, moves_area, side_area]) =
            lay_table(area, buf, theme, width, wanted);

        let mut ignored = Clickable::default();
        let on_board = if self.state.is_live() {
            &mut *clickable
        } else {
            &mut ignored
        };
        self.board
            .render(board, buf, &self.state, self.refusal, on_board);
        if let Some(moves) = self.moves.filter(|_| !moves_area.is_empty()) {
            moves.render(moves_area, buf, clickable);
        }
        if let Some(side) = self.side.filter(|_| !side_area.is_empty()) {
            render_side(&side, side_area, buf, theme);
        }
        let Some(main) = self.main else { return 0 };
        let overflow = main.render(main_area, buf, letters, theme);
        if overflow > 0 || !main.footer.is_empty() {
            clickable.add(split_bottom(main_area, 1)[1], main.page_key(overflow));
        }
        overflow
    }

    fn is_side_asked_for(&self) -> bool {
        self.side.as_ref().is_some_and(|side| side.is_asked_for)
    }

    /// Gives the width of the panels that stay. One that was asked for comes before the moves.
    fn drop_what_does_not_fit(&mut self, area: Rect) -> u16 {
        let usual = side_width(area);
        let room_for = |side: &SidePanel| {
            area.width
                .saturating_sub(side.leaves.max(NARROWEST_BOARD) + 2)
        };
        self.side
            .take_if(|side| self.main.is_none() && room_for(side) < usual);
        if self.is_side_asked_for() {
            self.moves = None;
        }
        let fitted = |side: &SidePanel| {
            (side.width + Panel::EDGES.width)
                .min(room_for(side))
                .max(usual)
        };
        self.side.as_ref().map_or(usual, fitted)
    }

    /// The main panel's height and its banner. It leaves room for the next panel if it can.
    fn wanted_by_main(&self, area: Rect, width: u16) -> (Wanted, Option<Pixels>) {
        let Some(main) = &self.main else {
            return (Wanted::default(), None);
        };
        let below = match &self.moves {
            _ if self.is_side_asked_for() => SHORTEST_SIDE,
            Some(moves) => moves.wanted(width).height,
            None => 0,
        };
        let room = area.height.saturating_sub(below);
        let letters = [room, area.height]
            .into_iter()
            .find_map(|height| main.letters(Size::new(width, height), self.state.theme));
        let banner = letters.as_ref().map_or(0, Pixels::height);
        let lines = main.lines(width);
        let least = lines.least_height() + banner + Panel::EDGES.height;
        let whole = lines.height() + banner + u16::from(banner > 3) + Panel::EDGES.height;
        let gives_way = self.is_side_asked_for() || least <= room;
        let height = if gives_way { whole.min(room) } else { whole };
        (Wanted { height, least: 3 }, letters)
    }
}

/// Shows only whole entries: the latest lines of a log, or else the first paragraphs.
fn render_side(side: &SidePanel, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let inside = Panel::new(side.title, theme.strong, theme).open(area, buf);
    let earlier = if side.is_log {
        side.notes.len().saturating_sub(inside.height.into())
    } else {
        0
    };
    let mut shown = &side.notes[earlier..];
    while shown.len() > 1 && Notes::new(shown, inside.width).height() > inside.height {
        let last_gap = shown.iter().rposition(|note| note.text.is_empty());
        shown = if side.is_log {
            &shown[1..]
        } else {
            &shown[..last_gap.unwrap_or(shown.len() - 1)]
        };
    }
    Notes::new(shown, inside.width).render(inside, buf);
}
