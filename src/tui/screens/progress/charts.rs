//! The charts of one game's results.

use std::ops::RangeInclusive;

use parlor_rules::Outcome;
use ratatui::prelude::*;
use ratatui::widgets::{LineGauge, Paragraph, Sparkline, SparklineBar, Wrap};

use crate::catalog::Score;
use crate::store::Stats;
use crate::text;
use crate::tui::widgets::layout::{centered, row, split_bottom, split_left, split_top};
use crate::tui::widgets::{Note, Notes, Panel, Theme};

/// The accuracy of the latest games.
pub struct AccuracyChart<'a>(pub &'a Stats, pub &'a Theme);

/// The shares of wins, losses and draws, and the latest results.
pub struct ResultsChart<'a>(pub &'a Stats, pub &'a Theme);

/// The player's scores, losses included, beside perfect play's.
pub struct ScoresChart<'a> {
    pub title: &'a str,
    pub own: &'a [Score],
    /// How many games perfect play ends with each score, from 1.
    pub perfect: &'a [u64],
    pub theme: &'a Theme,
}

/// A percentage and a bar, which would fill its room at `largest`.
fn share_bar<'a>(
    lead: &str,
    share: f64,
    largest: f64,
    style: Style,
    theme: &Theme,
) -> LineGauge<'a> {
    let percent = if share > 0.0 && share < 0.005 {
        "<1".into()
    } else {
        format!("{:.0}", 100.0 * share)
    };
    LineGauge::default()
        .label(Line::from_iter([
            Span::styled(lead.to_string(), theme.dim),
            Span::styled(format!("{percent:>3}%"), theme.text),
        ]))
        .ratio((share / largest).clamp(0.0, 1.0))
        .filled_symbol("■")
        .unfilled_symbol(" ")
        .filled_style(style)
}

impl Widget for AccuracyChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(stats, theme) = self;
        let inside = Panel::new("Accuracy, game by game", theme.strong, theme).open(area, buf);
        if stats.accuracies.is_empty() {
            let words = "Each game with a decision in it adds a column here.";
            return Notes::render_centered(&[Note::new(words, theme.dim)], inside, buf);
        }
        let [chart, foot] = split_bottom(inside, 1);
        let [scale, plot] = split_left(chart, 4);
        Span::styled("100", theme.dim).render(scale, buf);
        Span::styled("  0", theme.dim).render(split_bottom(scale, 1)[1], buf);
        let width = (usize::from(plot.width) / stats.accuracies.len()).clamp(1, 4);
        let room = usize::from(plot.width) / width;
        let earlier = stats.accuracies.len().saturating_sub(room);
        let columns = stats.accuracies[earlier..].iter().flat_map(|&accuracy| {
            let style = match accuracy {
                90.0.. => theme.good,
                60.0.. => theme.accent,
                _ => theme.bad,
            };
            let height = move |column: usize| {
                let is_gap = column + 1 == width && width > 1;
                if is_gap { 0 } else { (accuracy as u64).max(3) }
            };
            (0..width).map(move |column| SparklineBar::from(height(column)).style(style))
        });
        Sparkline::default()
            .data(columns)
            .max(100)
            .render(plot, buf);
        Line::styled("    oldest to latest", theme.dim).render(foot, buf);
    }
}

impl Widget for ResultsChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(stats, theme) = self;
        let inside = Panel::new("Results", theme.strong, theme).open(area, buf);
        let pitch = if inside.height >= 10 { 2 } else { 1 };
        let [shares, rest] = split_top(inside, 3 * pitch);
        let outcomes = [Outcome::Won, Outcome::Lost, Outcome::Drawn];
        for (outcome, index) in outcomes.into_iter().zip(0..) {
            let alike = stats.outcomes.iter().filter(|&&each| each == outcome);
            let share = alike.count() as f64 / stats.outcomes.len() as f64;
            let name = format!("{:<6}", text::result(Some(outcome)));
            share_bar(&name, share, 1.0, theme.outcome(Some(outcome)), theme)
                .render(row(shares, pitch * index), buf);
        }
        let [title, marks] = split_top(rest, 1);
        Span::styled("The latest, oldest first:", theme.dim).render(title, buf);
        let room = usize::from(marks.width / 2 * marks.height);
        let latest = stats.outcomes[stats.outcomes.len().saturating_sub(room)..]
            .iter()
            .map(|&outcome| {
                let initial = text::result(Some(outcome))[..1].to_uppercase();
                Span::styled(initial + " ", theme.outcome(Some(outcome)))
            });
        Paragraph::new(Line::from_iter(latest))
            .wrap(Wrap { trim: true })
            .render(marks, buf);
    }
}

impl ScoresChart<'_> {
    /// The scores that each row stands for. Where rows are short, the first and the last take several.
    fn ranges(&self, room: usize) -> Vec<RangeInclusive<usize>> {
        let won_in = |score: &Score| match *score {
            Score::WonIn(count) => usize::from(count),
            _ => 0,
        };
        let own = self.own.iter().map(won_in);
        let highest = own.fold(self.perfect.len(), usize::max);
        let rows = highest.min(room);
        let first_end = 1 + (highest - rows).min(2);
        let range = |index: usize| {
            let low = if index == 0 { 1 } else { first_end + index };
            let is_last = index + 1 == rows;
            let high = if is_last { highest } else { first_end + index };
            low..=high
        };
        (0..rows).map(range).collect()
    }
}

impl Widget for ScoresChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let inside = Panel::new(self.title, theme.strong, theme).open(area, buf);
        let own_share = |wanted: &dyn Fn(Score) -> bool| {
            self.own.iter().filter(|&&score| wanted(score)).count() as f64 / self.own.len() as f64
        };
        let all_perfect = self.perfect.iter().sum::<u64>().max(1) as f64;
        let mut rows = Vec::new();
        for range in self.ranges(inside.height.saturating_sub(2).into()) {
            let name = if range.start() == range.end() {
                range.end().to_string()
            } else {
                format!("{}-{}", range.start(), range.end())
            };
            let own = own_share(
                &|score| matches!(score, Score::WonIn(count) if range.contains(&count.into())),
            );
            let perfect: u64 = range.filter_map(|score| self.perfect.get(score - 1)).sum();
            rows.push((name, [own, perfect as f64 / all_perfect]));
        }
        let lost = own_share(&|score| score == Score::Lost);
        rows.push(("lost".into(), [lost, 0.0]));

        let shares = rows.iter().flat_map(|(_, shares)| *shares);
        let largest = shares.fold(0.01, f64::max);
        let has_room = usize::from(inside.height) > 2 * rows.len();
        let pitch = if has_room { 2 } else { 1 };
        let block = centered(inside, inside.width, 1 + pitch * rows.len() as u16);
        let half = Constraint::Fill(1);
        let columns = Layout::horizontal([Constraint::Length(4), half, half]).spacing(1);
        let [names, sides @ ..] = block.layout::<3>(&columns);
        let sides = sides
            .into_iter()
            .zip([("you", theme.accent), ("perfect", theme.info)]);
        for (side, (column, (title, style))) in sides.enumerate() {
            Span::styled(title, style).render(column, buf);
            for ((name, shares), index) in rows.iter().zip(1..) {
                Span::styled(name, theme.dim).render(row(names, pitch * index), buf);
                share_bar("", shares[side], largest, style, theme)
                    .render(row(column, pitch * index), buf);
            }
        }
    }
}
