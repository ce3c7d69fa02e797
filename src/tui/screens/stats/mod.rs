//! Wins, streaks and accuracy, for each game.

mod charts;

use charts::{AccuracyChart, ResultsChart, ScoresChart};
use parlor_rules::Result;
use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::READING;
use crate::host::job::Job;
use crate::store::Library;
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, row, split_left, split_top};
use crate::tui::widgets::{KeyHint, Note, Notes, Panel, RowList, Theme, label};
use crate::{catalog, text};

const ABOUT: &str = include_str!("../../../../assets/help/statistics.txt");
const KEYS: FixedKeys = &[("↑↓", "Choose the game that the charts show")];
const COLUMNS: [(&str, u16); 6] = [
    ("Played", 6),
    ("Practice", 8),
    ("Won", 9),
    ("Streak", 6),
    ("Best", 4),
    ("Accuracy", 8),
];

#[derive(Default)]
pub struct StatsScreen {
    row: usize,
    /// Perfect play's scores, and the row that they are for.
    perfect: Option<(usize, Job<Result<Vec<u64>>>)>,
}

impl StatsScreen {
    fn render_table(
        &self,
        area: Rect,
        buf: &mut Buffer,
        library: &Library,
        theme: &Theme,
        clickable: &mut Clickable,
    ) {
        let inside = Panel::new("", theme.strong, theme).open_for_list(area, buf);
        // A narrow window leaves out the best streak.
        let is_shown = |column: &usize| inside.width >= 70 || COLUMNS[*column].0 != "Best";
        let columns: Vec<usize> = (0..COLUMNS.len()).filter(is_shown).collect();
        let cells = |name: &'static str, figures: [String; 6]| {
            let figures = columns
                .iter()
                .map(|&column| Line::from(figures[column].clone()).right_aligned());
            Row::new([Line::from(name)].into_iter().chain(figures))
        };
        let build = |index: usize| {
            let stats = library.stats(&catalog::games()[index]);
            let figures = [
                stats.played.to_string(),
                stats.practice().to_string(),
                match stats.outcomes.len() {
                    0 => "-".into(),
                    counted => format!("{} of {counted}", stats.won),
                },
                stats.streak.to_string(),
                stats.best_streak.to_string(),
                text::accuracy(stats.accuracy()),
            ];
            cells(catalog::games()[index].name, figures).style(theme.text)
        };
        let mut widths = vec![Constraint::Length(14)];
        for &column in &columns {
            widths.push(Constraint::Fill(COLUMNS[column].1));
        }
        let header = cells("", COLUMNS.map(|(name, _)| name.into()));
        RowList::new(catalog::games().len(), build, &widths, theme)
            .header(header)
            .selected(self.row)
            .render(inside, buf, clickable);
    }
}

impl Screen for StatsScreen {
    fn input(&mut self, input: Input, _context: &mut Context) -> Step {
        input.selects(&mut self.row, catalog::games().len());
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        let is_begun = matches!(self.perfect, Some((row, _)) if row == self.row);
        if !is_begun && let Some(histogram) = catalog::games()[self.row].histogram {
            self.perfect = Some((self.row, context.jobs.spawn(histogram.perfect)));
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        Heading::new("Statistics", "games with help count only as played", "")
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let info = &catalog::games()[self.row];
        let Some(library) = context.saved.library() else {
            return Notes::render_centered(&[Note::new(READING, theme.dim)], area, buf);
        };
        let [table, charts] = split_top(centered(area, 120, 32), catalog::games().len() as u16 + 3);
        self.render_table(table, buf, library, theme, clickable);
        if let Some(training) = context.saved.training().filter(|_| info.is_taught()) {
            let progress = format!(" {} ", training.progress.summary(info).join(" · "));
            label(progress, theme.info).render(row(table, table.height - 1), buf);
        }
        let stats = library.stats(info);
        if stats.outcomes.is_empty() {
            let empty = format!(
                "Finish a game of {} unaided and your results are charted here. A game with a hint or an undo is practice.",
                info.name
            );
            let inside = Panel::new("", theme.strong, theme).open(charts, buf);
            let place = centered(inside, 52, inside.height);
            return Notes::render_centered(&[Note::new(empty, theme.text)], place, buf);
        }
        let mut right = charts;
        if info.has_decisions {
            let left;
            [left, right] = split_left(charts, charts.width * 9 / 20);
            AccuracyChart(stats, theme).render(left, buf);
        }
        match info.histogram.filter(|_| !stats.scores.is_empty()) {
            Some(histogram) => {
                let job = self.perfect.as_ref();
                let perfect = job.and_then(|(_, job)| job.answer()?.as_deref().ok());
                ScoresChart {
                    title: histogram.title,
                    own: &stats.scores,
                    perfect: perfect.unwrap_or_default(),
                    theme,
                }
                .render(right, buf);
            }
            None => ResultsChart(stats, theme).render(right, buf),
        }
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        vec![KeyHint::keys("↑↓", "choose a game")]
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Statistics", ABOUT, KEYS)
    }

    fn shows_saved_games(&self) -> bool {
        true
    }
}
