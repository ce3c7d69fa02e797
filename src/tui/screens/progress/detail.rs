//! What Progress says of the row that is chosen.

use std::rc::Rc;

use ratatui::prelude::*;

use super::charts::{AccuracyChart, ResultsChart, ScoresChart};
use crate::catalog::{self, GameInfo};
use crate::host::job::Job;
use crate::store::Library;
use crate::text::{self, counted};
use crate::training::{Assessment, Overview};
use crate::tui::screen::Context;
use crate::tui::widgets::layout::{split_left, split_top};
use crate::tui::widgets::{Note, Notes, Panel, Theme};

/// The least room in which a chart says anything.
const SMALLEST_CHART: Size = Size::new(26, 7);

/// Each game's play beside perfect play, which may take a search.
#[derive(Default)]
pub struct Comparisons {
    /// The overview that the latest job is for.
    source: Option<Rc<Overview>>,
    job: Option<Job<Vec<(&'static GameInfo, String)>>>,
    sentences: Vec<(&'static GameInfo, String)>,
}

pub struct Detail<'a> {
    pub library: &'a Library,
    pub overview: Option<&'a Overview>,
    pub comparisons: &'a Comparisons,
    pub theme: &'a Theme,
}

impl Comparisons {
    pub fn update(&mut self, context: &Context) {
        if let Some(sentences) = Job::take_answer(&mut self.job) {
            self.sentences = sentences;
        }
        let is_new =
            |new: &&Rc<Overview>| self.source.as_ref().is_none_or(|old| !Rc::ptr_eq(old, new));
        let Some(overview) = context.saved.overview().filter(is_new) else {
            return;
        };
        let mut assessments = overview.assessments.clone();
        let mut sentences = Vec::new();
        self.source = Some(overview.clone());
        self.job = Some(context.jobs.spawn_steps(Box::new(move |stop| {
            let Some(assessment) = assessments.pop() else {
                return Some(std::mem::take(&mut sentences));
            };
            sentences.extend(
                assessment
                    .comparison(stop)
                    .map(|words| (assessment.info, words)),
            );
            None
        })));
    }
}

impl Detail<'_> {
    /// The reason for the next step, and a line or two for each game that can be played better.
    pub fn render_all(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let inside = Panel::new("", theme.strong, theme).open(area, buf);
        let of_game = |info: &GameInfo| {
            [
                Note::gap(),
                Note::new(info.name, theme.accent),
                self.lead(info),
            ]
        };
        let reason = self.overview.map(|overview| overview.next.reason());
        let mut notes = vec![Note::new(reason.unwrap_or_default(), theme.info)];
        notes.extend(catalog::taught().flat_map(of_game));
        Notes::new(&notes, inside.width).render(inside, buf);
    }

    pub fn render_latest(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let inside = Panel::new("History", theme.strong, theme).open(area, buf);
        let games = counted(self.library.entries().len(), "game");
        let mut notes = vec![
            Note::new(format!("{games} to resume, review or delete."), theme.text),
            Note::gap(),
        ];
        let room = inside
            .height
            .saturating_sub(Notes::new(&notes, inside.width).height());
        for entry in self.library.entries().iter().take(room.into()) {
            let line = format!("{:<16}{}", entry.info.name, entry.result());
            notes.push(Note::new(line, theme.outcome(entry.outcome)));
        }
        Notes::new(&notes, inside.width).render(inside, buf);
    }

    /// `perfect` is how many games perfect play ends with each score.
    pub fn render_game(&self, info: &GameInfo, perfect: &[u64], area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let stats = self.library.stats(info);
        let notes = Panel::notes(&self.notes(info), area.width);
        let [mut words, mut charts] = split_top(area, notes.least_height() + Panel::EDGES.height);
        if charts.height > 2 * SMALLEST_CHART.height {
            [words, charts] = split_top(area, notes.height() + Panel::EDGES.height);
        }
        let has_charts = charts.height >= SMALLEST_CHART.height && !stats.outcomes.is_empty();
        let panel = Panel::new(info.name, theme.accent, theme);
        notes.render(panel.open(if has_charts { words } else { area }, buf), buf);
        if !has_charts {
            return;
        }
        if info.has_decisions && charts.width >= 2 * SMALLEST_CHART.width {
            let left;
            [left, charts] = split_left(charts, (charts.width * 9 / 20).max(SMALLEST_CHART.width));
            AccuracyChart(stats, theme).render(left, buf);
        }
        match info.histogram.filter(|_| !stats.scores.is_empty()) {
            Some(histogram) => ScoresChart {
                title: histogram.title,
                own: &stats.scores,
                perfect,
                theme,
            }
            .render(charts, buf),
            None => ResultsChart(stats, theme).render(charts, buf),
        }
    }

    fn assessment(&self, info: &GameInfo) -> Option<&Assessment> {
        self.overview?.assessment(info)
    }

    fn lead(&self, info: &GameInfo) -> Note {
        let mut sentences = self.comparisons.sentences.iter();
        match sentences.find(|(game, _)| *game == info) {
            Some((_, words)) => Note::new(words, self.theme.text),
            None => {
                let wanting = Assessment::wanting(self.library, info);
                Note::new(wanting.unwrap_or("One moment...".into()), self.theme.dim)
            }
        }
    }

    fn notes(&self, info: &GameInfo) -> Vec<Note> {
        let theme = self.theme;
        let mut notes = vec![self.lead(info)];
        if let Some(Assessment { trend, habit, .. }) = self.assessment(info) {
            notes.extend(trend.iter().map(|trend| Note::new(trend, theme.text)));
            if let Some((habit, overview)) = habit.as_ref().zip(self.overview) {
                let advice = habit.advice(&overview.progress);
                notes.extend([Note::gap(), Note::new(advice, theme.warn)]);
            }
        }
        let figures = self.library.stats(info).figures().join(" · ");
        notes.extend([
            Note::gap(),
            Note::new(text::capitalized(&figures), theme.dim),
        ]);
        if let Some(overview) = self.overview.filter(|_| info.is_taught()) {
            notes.push(Note::new(
                overview.progress.summary(info).join(" · "),
                theme.dim,
            ));
        }
        notes
    }
}
