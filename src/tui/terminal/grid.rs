//! A frame as the page's script draws it: the rows that have changed, in runs of one style.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use serde::Serialize;

/// A row's number, and its runs.
pub type Row = (usize, Vec<Run>);

#[derive(Serialize)]
pub struct Run {
    text: String,
    /// In cells. Only a run of one symbol has more or fewer characters than that.
    width: usize,
    #[serde(flatten)]
    look: Look,
}

#[derive(PartialEq, Serialize)]
struct Look {
    #[serde(flatten)]
    colours: Colours,
    bold: bool,
    /// As in CSS.
    decoration: &'static str,
}

/// Each as `#RRGGBB`.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Colours {
    #[serde(serialize_with = "as_text")]
    pub ink: Color,
    #[serde(serialize_with = "as_text")]
    pub paper: Color,
}

fn as_text<S: serde::Serializer>(colour: &Color, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(colour)
}

impl Colours {
    /// A style's colours, with these for any that it leaves to the terminal.
    pub fn under(self, style: Style) -> Self {
        let own = |colour: Option<Color>| colour.filter(|&colour| colour != Color::Reset);
        let mut ink = own(style.fg).unwrap_or(self.ink);
        let mut paper = own(style.bg).unwrap_or(self.paper);
        if style.add_modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut ink, &mut paper);
        }
        Self { ink, paper }
    }
}

/// Every row, if the page has no frame of this size.
pub fn changed_rows(new: &Buffer, old: &Buffer, usual: Colours) -> Vec<Row> {
    let width = usize::from(new.area.width.max(1));
    let mut old_rows = old.content.chunks(width).filter(|_| old.area == new.area);
    let rows = new.content.chunks(width).enumerate();
    rows.filter(|&(_, row)| old_rows.next() != Some(row))
        .map(|(number, row)| (number, runs(row, usual)))
        .collect()
}

fn runs(row: &[Cell], usual: Colours) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut place = 0;
    let mut can_go_on = false;
    while let Some(cell) = row.get(place) {
        let text = cell.symbol();
        let width = Span::raw(text).width().max(1);
        let is_simple = width == 1 && text.chars().count() == 1;
        let look = look(cell, usual);
        match runs.last_mut() {
            Some(run) if can_go_on && is_simple && run.look == look => {
                run.text += text;
                run.width += 1;
            }
            _ => runs.push(Run {
                text: text.into(),
                width,
                look,
            }),
        }
        can_go_on = is_simple;
        place += width;
    }
    runs
}

fn look(cell: &Cell, usual: Colours) -> Look {
    let has = |modifier| cell.modifier.contains(modifier);
    Look {
        colours: usual.under(cell.style()),
        bold: has(Modifier::BOLD),
        decoration: match (has(Modifier::CROSSED_OUT), has(Modifier::UNDERLINED)) {
            (true, _) => "line-through",
            (false, true) => "underline",
            (false, false) => "none",
        },
    }
}
