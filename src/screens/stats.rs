//! Wins, streaks and accuracy, for each game.

use parlor_rules::{Outcome, Result};
use ratatui::style::Style;

use super::{Heading, Help, READING, Screen, Step};
use crate::app::Context;
use crate::games::{GAMES, Spread};
use crate::input::{Input, wrapped};
use crate::job::Job;
use crate::store::{Library, Stats};
use crate::text;
use crate::widgets::{Area, Canvas, Hint, Note, chart};

const ABOUT: &str = include_str!("../../assets/help/statistics.txt");
const KEYS: &[(&str, &str)] = &[("↑↓", "Choose the game that the charts show")];

#[derive(Default)]
pub struct StatsScreen {
    row: usize,
    /// Perfect play's spread, and the row that it is for.
    perfect: Option<(usize, Job<Result<Vec<u64>>>)>,
}

impl StatsScreen {
    fn draw_table(&self, canvas: &mut Canvas, area: Area, library: &Library) {
        let theme = canvas.theme;
        let inside = canvas.panel(area, "", theme.strong).inset(-1, 0);
        let figures = |canvas: &mut Canvas, row: Area, texts: [String; 5], style| {
            let room = row.split_left(15, 0).1;
            for (index, text) in texts.iter().enumerate() {
                canvas.put_right(room.column(index, texts.len()).right() - 1, row.y, text, style);
            }
        };
        figures(
            canvas,
            inside.row(0),
            ["Played", "Won", "Streak", "Best", "Accuracy"].map(String::from),
            theme.dim,
        );
        for (index, cabinet) in GAMES.iter().enumerate() {
            let (row, stats) = (inside.row(1 + index as i32), library.stats(cabinet));
            let on_row = canvas.list_row(row, index == self.row, Input::Pick(0, index));
            canvas.put(row.x + 2, row.y, cabinet.name, on_row(theme.text));
            let [played, won, streak, best] =
                [stats.played, stats.won, stats.streak, stats.best_streak].map(|count| count.to_string());
            figures(
                canvas,
                row,
                [played, won, streak, best, text::accuracy(stats.accuracy())],
                on_row(theme.text),
            );
        }
    }

    fn draw_spread(&self, canvas: &mut Canvas, area: Area, spread: Spread, own: &[u64]) {
        let theme = canvas.theme;
        let inside = canvas.panel(area, spread.title, theme.strong);
        let answer = self.perfect.as_ref().and_then(|(_, job)| job.answer()?.as_deref().ok());
        let sides = [("you", own, theme.accent), ("perfect play", answer.unwrap_or_default(), theme.info)];
        let scores = sides.iter().map(|side| side.1.len()).max().unwrap_or(0);
        let (head, rows) = inside.split_top(i32::from(inside.height > scores as i32 + 1)).1.split_top(1);
        // Where rows are short, the first and the last stand for several scores.
        let shown = scores.min(rows.height as usize);
        let (pitch, skipped) = (if rows.height >= 2 * shown as i32 { 2 } else { 1 }, (scores - shown).min(2));
        let range = |index: usize| {
            (if index == 0 { 0 } else { index + skipped })..if index + 1 == shown {
                scores
            } else {
                index + skipped + 1
            }
        };
        let share = |counts: &[u64], index: usize| {
            let within = range(index).filter_map(|score| counts.get(score));
            within.sum::<u64>() as f64 / counts.iter().sum::<u64>().max(1) as f64
        };
        let tallest =
            sides.iter().flat_map(|side| (0..shown).map(|index| share(side.1, index))).fold(0.01, f64::max);
        for (place, (name, counts, style)) in sides.into_iter().enumerate() {
            let half = rows.split_left(4, 0).1.column(place, 2);
            canvas.put(half.x, head.y, name, style);
            for index in 0..shown {
                let row = half.row(pitch * index as i32 + pitch - 1);
                let (low, high) = (range(index).start + 1, range(index).end);
                let label = if low == high {
                    low.to_string()
                } else if index == 0 {
                    format!("{low}-{high}")
                } else {
                    format!("{low}+")
                };
                canvas.put(rows.x, row.y, &label, theme.dim);
                draw_share(canvas, row, share(counts, index), tallest, style);
            }
        }
    }
}

/// A bar that would fill its room at `largest`, and its percentage.
fn draw_share(canvas: &mut Canvas, row: Area, share: f64, largest: f64, style: Style) {
    let (bar, figure) = row.split_left(row.width - 7, 0);
    chart::bar(canvas, bar, share / largest, style);
    let percent = if share > 0.0 && share < 0.005 { "<1".into() } else { format!("{:.0}", 100.0 * share) };
    canvas.put(figure.x, row.y, &format!("{percent:>4}%"), canvas.theme.text);
}

fn draw_accuracy(canvas: &mut Canvas, area: Area, stats: &Stats) {
    let theme = canvas.theme;
    let inside = canvas.panel(area, "Accuracy over time", theme.strong);
    if stats.accuracies.is_empty() {
        return canvas.centered_notes(
            inside,
            &[Note::new("Each game with a decision in it adds a column here.", theme.dim)],
        );
    }
    let (scale, plot) = inside.split_top(i32::from(inside.height > 6)).1.split_left(3, 1);
    canvas.put_right(scale.right(), scale.y, "100", theme.dim);
    canvas.put_right(
        scale.right(),
        scale.bottom() - 1,
        &chart::floor(&stats.accuracies).to_string(),
        theme.dim,
    );
    chart::percentages(canvas, plot, &stats.accuracies);
}

fn draw_results(canvas: &mut Canvas, area: Area, stats: &Stats) {
    let theme = canvas.theme;
    let inside = canvas.panel(area, "Results", theme.strong);
    let pitch = if inside.height >= 10 { 2 } else { 1 };
    let (shares, inside) = inside.split_top(pitch - 1).1.split_top(3 * pitch);
    for (outcome, index) in [Outcome::Won, Outcome::Lost, Outcome::Drawn].into_iter().zip(0..) {
        let (name, row) = shares.row(pitch * index).split_left(6, 0);
        let count = stats.outcomes.iter().filter(|&&each| each == outcome).count();
        canvas.put(name.x, name.y, text::result(Some(outcome)), theme.dim);
        draw_share(
            canvas,
            row,
            count as f64 / stats.outcomes.len() as f64,
            1.0,
            theme.outcome(Some(outcome)),
        );
    }
    let (title, inside) = inside.split_top(1);
    canvas.put(title.x, title.y, "The latest, oldest first:", theme.dim);
    let across = (inside.width / 2).max(1);
    let latest = &stats.outcomes[stats.outcomes.len().saturating_sub((across * inside.height) as usize)..];
    for (&outcome, index) in latest.iter().zip(0..) {
        let mark = match outcome {
            Outcome::Won => "W",
            Outcome::Lost => "L",
            Outcome::Drawn => "D",
        };
        canvas.put(
            inside.x + 2 * (index % across),
            inside.y + index / across,
            mark,
            theme.outcome(Some(outcome)),
        );
    }
}

impl Screen for StatsScreen {
    fn input(&mut self, input: Input, _context: &mut Context) -> Step {
        self.row = match input.in_menu() {
            Input::Pick(_, row) => row,
            other => wrapped(self.row, other.down().unwrap_or(0), GAMES.len()),
        };
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(spread) = GAMES[self.row].spread
            && self.perfect.as_ref().is_none_or(|(row, _)| *row != self.row)
        {
            self.perfect = Some((self.row, Job::spawn(&context.waker, spread.perfect)));
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        Heading::new("Statistics", "against the computer", "")
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (theme, cabinet) = (canvas.theme, &GAMES[self.row]);
        let Some(library) = context.shelf.library() else {
            return canvas.centered_notes(area, &[Note::new(READING, theme.dim)]);
        };
        let (table, charts) = area.centered(120, 27).split_top(GAMES.len() as i32 + 3);
        self.draw_table(canvas, table, library);
        let stats = library.stats(cabinet);
        if stats.outcomes.is_empty() {
            let empty = format!(
                "Finish a game of {} unaided and your results are charted here. A game with a hint or an undo \
                 is practice, and counts only as played.",
                cabinet.name
            );
            let inside = canvas.panel(charts, "", theme.strong);
            return canvas
                .centered_notes(inside.centered(52, inside.height), &[Note::new(empty, theme.text)]);
        }
        if !cabinet.has_decisions {
            return draw_results(canvas, charts, stats);
        }
        let (left, right) = charts.split_left(charts.width * 9 / 20, 0);
        draw_accuracy(canvas, left, stats);
        match cabinet.spread {
            Some(spread) => self.draw_spread(canvas, right, spread, &stats.spread),
            None => draw_results(canvas, right, stats),
        }
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![Hint::keys("↑↓", "choose a game")]
    }

    fn help(&self) -> Option<Help> {
        Help::new("Statistics", ABOUT, KEYS, &[])
    }

    fn is_list(&self) -> bool {
        true
    }
}
