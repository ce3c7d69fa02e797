//! The menu's items that are not games, and a glimpse of what each holds.

use parlor_rules::{OptionSpec, Value};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::progress::ProgressScreen;
use super::settings::SettingsScreen;
use super::today::{self, Today};
use super::training;
use crate::tui::screen::{Context, Step};
use crate::tui::widgets::layout::{centered, inset, stack};
use crate::tui::widgets::{Felt, Note, Notes};
use crate::{catalog, text};

#[derive(Clone, Copy)]
pub enum Page {
    Today,
    Learn,
    Progress,
    Settings,
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Today, Self::Learn, Self::Progress, Self::Settings];

    pub fn open(self, context: &mut Context) -> Step {
        match self {
            Self::Today => Step::open(Today::default()),
            Self::Learn => training::learn(context),
            Self::Progress => Step::open(ProgressScreen::default()),
            Self::Settings => Step::open(SettingsScreen::new(context)),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Today => "Today",
            Self::Learn => "Learn",
            Self::Progress => "Progress",
            Self::Settings => "Settings",
        }
    }

    /// What stands after the name on the menu.
    pub fn badge(self, context: &Context) -> String {
        match (self, context.saved.library(), context.saved.overview()) {
            (Self::Today, Some(library), _) => {
                let done = library.dailies_done(context.today()).count();
                let of = catalog::with_daily().count();
                match library.daily_streak(&(context.clock)()) {
                    0 => format!("{done} of {of}"),
                    streak => format!("{done} of {of} · streak {streak}"),
                }
            }
            (Self::Learn, _, Some(overview)) => {
                match (overview.due(None), overview.progress.done(None, false)) {
                    (0, (0, _)) => String::new(),
                    (0, (done, all)) => format!("{done} of {all}"),
                    (due, _) => format!("{due} due"),
                }
            }
            _ => String::new(),
        }
    }

    pub fn render(self, area: Rect, buf: &mut Buffer, context: &Context) {
        let theme = &context.theme;
        let felt = Felt(theme).open(area, buf);
        let column = centered(inset(felt, 1, 0), 48, felt.height);
        let notes = [
            Note::new(self.name(), theme.accent),
            Note::gap(),
            Note::new(self.blurb(), theme.text),
        ];
        let words = Notes::centered(&notes, column.width);
        let facts = self.facts(context);
        let room = column.height.saturating_sub(words.height());
        let [top, bottom] = stack(column, [words.height(), room.min(facts.len() as u16)], 2);
        words.render(top, buf);
        let names = facts.iter().map(|(name, _)| name.chars().count());
        let names = names.max().unwrap_or(0) as u16;
        let figures = facts.iter().map(|(_, fact)| fact.width());
        let width = names + figures.max().unwrap_or(0) as u16 + 2;
        let row = |(name, fact): (String, Span<'static>)| {
            let fact = Line::from(fact).right_aligned();
            Row::new([Line::styled(name, theme.dim), fact])
        };
        let widths = [Constraint::Length(names), Constraint::Fill(1)];
        let table = Table::new(facts.into_iter().map(row), widths);
        Widget::render(table, centered(bottom, width.max(28), bottom.height), buf);
    }

    fn blurb(self) -> &'static str {
        match self {
            Self::Today => {
                "Four games in five minutes, the same for everyone, and a card to show for them."
            }
            Self::Learn => {
                "Short lessons and trials on the real boards, puzzles, and your own mistakes."
            }
            Self::Progress => {
                "Your play beside perfect play, the habit that costs you most, and every game so far."
            }
            Self::Settings => "The look, and the options that each game starts with.",
        }
    }

    /// Rows of a name and a fact about it.
    fn facts(self, context: &Context) -> Vec<(String, Span<'static>)> {
        let theme = &context.theme;
        let mut facts = Vec::new();
        let option = |(spec, value): (&OptionSpec, &Value)| {
            let value = Span::styled(text::option_value(value), theme.strong);
            (text::option_name(spec.name), value)
        };
        match (self, context.saved.library()) {
            (Self::Settings, _) => facts.extend(context.config.tables()[0].1.iter().map(option)),
            (Self::Learn, _) => {
                let Some(overview) = context.saved.overview() else {
                    return facts;
                };
                for info in catalog::taught() {
                    let (done, all) = overview.progress.done(Some(info), false);
                    let fact = format!("{done} of {all} lessons");
                    facts.push((info.name.into(), Span::styled(fact, theme.strong)));
                }
            }
            (Self::Today, Some(library)) => {
                for info in catalog::with_daily() {
                    let entry = library.daily_entry(info, context.today());
                    facts.push((info.name.into(), today::standing(entry, theme)));
                }
            }
            (Self::Progress, Some(library)) => {
                for info in catalog::games() {
                    let stats = library.stats(info);
                    if stats.played > 0 {
                        facts.push((info.name.into(), Span::styled(stats.record(), theme.strong)));
                    }
                }
            }
            (_, None) => {}
        }
        facts
    }
}
