//! The chart of where a game turned: what each move gave away, and what luck then did.

use parlor_rules::{Outcome, Review, Unit, Verdict};
use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset};

use super::layout::{part, row};
use super::tile::sign;
use super::{Note, Notes, Panel, Theme, Wanted, label};
use crate::text;
use crate::tui::input::{Clickable, Target};

/// The axis and its longest label, `helped`.
const AXIS_WIDTH: u16 = 7;
/// The rows under the bars: the moves' numbers, and the legend.
const FOOT: u16 = 2;
/// A smaller change is not what turned a game.
const LEAST_TURN: f64 = 0.05;
/// So that small changes do not fill the chart.
const LEAST_REACH: f64 = 0.25;

pub struct Outlook<'a> {
    pub review: &'a Review,
    pub outcome: Option<Outcome>,
    /// The move to point at.
    pub current: Option<usize>,
    pub theme: &'a Theme,
}

impl Outlook<'_> {
    pub fn wanted(area: Rect) -> Wanted {
        Wanted {
            height: if area.height >= 32 { 16 } else { 10 },
            least: 8,
        }
    }

    /// Never above 0, though the second of two people slips in the first one's favour.
    fn slip(&self, index: usize) -> f64 {
        -self.review.moves[index].swing.abs()
    }

    /// The change between a move and the next choice, which the player had no say in.
    fn luck(&self, index: usize) -> f64 {
        self.review.prospects[index + 1]
            - self.review.prospects[index]
            - self.review.moves[index].swing
    }

    /// The size of the longest bar, its move, and its cause.
    fn longest(&self) -> Option<(f64, usize, &'static str)> {
        let bars = |index: usize| {
            let luck = self.luck(index);
            let cause = if luck > 0.0 { "good luck" } else { "bad luck" };
            [
                (luck.abs(), index, cause),
                (-self.slip(index), index, "a slip"),
            ]
        };
        let all = (0..self.review.moves.len()).flat_map(bars);
        all.max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|bar| bar.0 >= LEAST_TURN)
    }

    /// The move that turned the game, and how. A loss is not put down to luck if a mistake had a
    /// part in it, or if the unlucky move was a poor one.
    fn key_move(&self) -> Option<(usize, &'static str)> {
        if let Some(index) = text::losing_mistake(self.review, self.outcome) {
            return Some((index, "a mistake"));
        }
        let (_, index, cause) = self.longest()?;
        let was_poor = self.review.moves[index].verdict == Verdict::Inaccuracy;
        let is_to_blame = was_poor && self.outcome == Some(Outcome::Lost);
        Some((index, if is_to_blame { "a slip" } else { cause }))
    }

    fn title(&self) -> String {
        let unit = match self.review.unit {
            Unit::Guesses => "guesses",
            Unit::Bets => "bets",
            _ => "win %",
        };
        format!("Slips and luck, in {unit}")
    }

    /// The first of the columns that a move has, and how many it has.
    fn slot(&self, index: usize, area: Rect) -> (u16, u16) {
        let room = usize::from(area.width.saturating_sub(AXIS_WIDTH));
        let count = self.review.moves.len();
        ((index * room / count) as u16, (room / count).max(1) as u16)
    }

    /// Each bar is a column of points, so that it starts at the line and never crosses it.
    fn render_bars(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let reach = self
            .longest()
            .map_or(LEAST_REACH, |bar| bar.0.max(LEAST_REACH));
        let (luck_marker, slip_marker, points_down) = match theme.filled {
            true => (Marker::HalfBlock, Marker::HalfBlock, 2 * area.height),
            false => (Marker::Dot, Marker::Block, area.height),
        };
        let half = points_down / 2;
        let bar = |columns: std::ops::Range<u16>, size: f64, least: u16| {
            let length = ((size.abs() / reach * f64::from(half)).round() as u16).clamp(least, half);
            let heights = if size > 0.0 {
                points_down - half..points_down - half + length
            } else {
                half - length..half
            };
            columns.flat_map(move |x| heights.clone().map(move |y| (f64::from(x), f64::from(y))))
        };
        let mut slips = Vec::new();
        let mut luck = Vec::new();
        for index in 0..self.review.moves.len() {
            let (left, width) = self.slot(index, area);
            let thickness = (width / 3).clamp(1, 3);
            let first = left + width.saturating_sub(2 * thickness) / 2;
            let second = first + thickness * u16::from(width > 1);
            let slip = self.slip(index);
            slips.extend(bar(first..first + thickness, slip, u16::from(slip < 0.0)));
            luck.extend(bar(second..second + thickness, self.luck(index), 0));
        }
        let plot = part(area, AXIS_WIDTH, 0, area.width, area.height);
        Span::styled("─".repeat(plot.width.into()), theme.line)
            .render(row(plot, area.height / 2), buf);
        let labels = ["  hurt", "0", "helped"].map(|words| Span::styled(words, theme.dim));
        let up = Axis::default()
            .bounds([0.0, f64::from(points_down - 1)])
            .labels(labels);
        let dataset = |marker, style| Dataset::default().marker(marker).style(style);
        let luck = dataset(luck_marker, theme.info).data(&luck);
        let slips = dataset(slip_marker, theme.bad).data(&slips);
        Chart::new(vec![luck, slips])
            .x_axis(Axis::default().bounds([0.0, f64::from(plot.width.saturating_sub(1))]))
            .y_axis(up.labels_alignment(Alignment::Right).style(theme.line))
            .style(Style {
                fg: None,
                ..theme.paper
            })
            .render(area, buf);
        if area.height >= 5 {
            let figure = Span::styled(text::signed(reach, self.review.unit), theme.dim);
            figure
                .into_right_aligned_line()
                .render(part(area, 0, 1, AXIS_WIDTH - 1, 1), buf);
        }
    }

    /// Where there is no room for every move's number, the key move and the current one have theirs.
    fn render_numbers(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        Span::styled("  move", theme.dim).render(area, buf);
        let moves = &self.review.moves;
        let (_, width) = self.slot(0, area);
        let has_room = width >= if moves.len() < 10 { 2 } else { 3 };
        let text = |index: usize, is_numbered: bool| {
            let number = if is_numbered {
                (index + 1).to_string()
            } else {
                String::new()
            };
            match moves[index].verdict {
                _ if self.current == Some(index) => label(format!("▲{number}"), theme.strong),
                Verdict::Forced | Verdict::Best | Verdict::Good => label(number, theme.dim),
                slip => label(format!("{}{number}", sign(slip)), theme.verdict(slip)),
            }
        };
        for index in 0..moves.len() {
            let (left, width) = self.slot(index, area);
            text(index, has_room).render(part(area, AXIS_WIDTH + left, 0, width, 1), buf);
        }
        let key_move = self.key_move().map(|(index, _)| index);
        let named = key_move.into_iter().chain(self.current);
        for index in named.filter(|&index| !has_room && index < moves.len()) {
            let number = text(index, true);
            let (left, _) = self.slot(index, area);
            let x = area.x + AXIS_WIDTH + left;
            let width = number.width() as u16;
            number.render(Rect { x, width, ..area }.clamp(area), buf);
        }
    }
}

impl StatefulWidget for Outlook<'_> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let theme = self.theme;
        let title = Some(self.title()).filter(|title| title.len() + 4 <= area.width.into());
        let title = title.as_deref().unwrap_or("Slips and luck");
        let inside = Panel::new(title, theme.strong, theme).open(area, buf);
        let story = match self.key_move() {
            Some((index, cause)) => format!("Key move: {}, {cause}.", index + 1),
            None => "No one move turned it.".into(),
        };
        let story = Notes::centered(&[Note::new(story, theme.text)], inside.width);
        // With an odd number of rows, 0 has a row of its own.
        let height = inside.height.saturating_sub(FOOT + story.height() + 1) | 1;
        if height < 3 {
            return story.render(inside, buf);
        }
        let [plot, numbers, legend, words] =
            inside.layout(&Layout::vertical([height, 1, 1, story.height()]));
        self.render_bars(plot, buf);
        self.render_numbers(numbers, buf);
        let luck = if theme.filled { "■ luck" } else { "• luck" };
        let keys = [
            Span::styled("■ slips  ", theme.bad),
            Span::styled(luck, theme.info),
        ];
        Line::from_iter(keys).centered().render(legend, buf);
        story.render(words, buf);
        for index in 0..self.review.moves.len() {
            let (left, width) = self.slot(index, inside);
            let column = part(inside, AXIS_WIDTH + left, 0, width, height + 1);
            clickable.add(column, Target::Move(index));
        }
    }
}
