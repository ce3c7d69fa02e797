//! The menu's items that are not games, and a glimpse of what each holds.

use parlor_rules::{OptionSpec, Value};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::history::History;
use super::new_game::NewGame;
use super::settings::SettingsScreen;
use super::stats::StatsScreen;
use super::today::{self, Today};
use super::training;
use crate::tui::games::{TOOLS, Tool};
use crate::tui::screen::{Context, Step};
use crate::tui::widgets::layout::{centered, inset, stack};
use crate::tui::widgets::{Felt, Note, Notes};
use crate::{catalog, text};

const LATEST_GAMES: usize = 5;

#[derive(Clone, Copy)]
pub enum Page {
    Today,
    Learn,
    Train,
    Tool(&'static Tool),
    History,
    Statistics,
    Settings,
}

impl Page {
    /// The pages that begin a group.
    pub const GROUPS: [usize; 2] = [0, 3 + TOOLS.len()];

    pub fn all() -> Vec<Self> {
        let mut pages = vec![Self::Today, Self::Learn, Self::Train];
        pages.extend(TOOLS.iter().map(Self::Tool));
        pages.extend([Self::History, Self::Statistics, Self::Settings]);
        pages
    }

    pub fn open(self, context: &mut Context) -> Step {
        match self {
            Self::Today => Step::open(Today::default()),
            Self::Learn => training::learn(None, context),
            Self::Train => training::practice(context),
            Self::Tool(tool) => Step::open(NewGame::for_tool(tool, context)),
            Self::History => Step::open(History::default()),
            Self::Statistics => Step::open(StatsScreen::default()),
            Self::Settings => Step::open(SettingsScreen::new(context)),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Today => "Today",
            Self::Learn => "Learn",
            Self::Train => "Train",
            Self::Tool(tool) => tool.name,
            Self::History => "History",
            Self::Statistics => "Statistics",
            Self::Settings => "Settings",
        }
    }

    /// What stands after the name on the menu.
    pub fn badge(self, context: &Context) -> String {
        match (self, context.saved.library(), context.saved.training()) {
            (Self::Today, Some(library), _) => {
                let done = library.dailies_done(context.today()).count();
                let of = catalog::with_daily().count();
                match library.daily_streak(&(context.clock)()) {
                    0 => format!("{done} of {of}"),
                    streak => format!("{done} of {of} · streak {streak}"),
                }
            }
            (Self::Learn, _, Some(training)) if training.progress.has_done_a_lesson() => {
                let (done, all) = training.progress.lessons_done(None);
                format!("{done} of {all}")
            }
            (Self::Train, _, Some(training)) if training.due(None) > 0 => {
                format!("{} due", training.due(None))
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
                "Short lessons on the real boards. Together they add up to a way to play well."
            }
            Self::Train => {
                "Five minutes of your own mistakes and of puzzles at your level, or a streak."
            }
            Self::Tool(tool) => tool.blurb,
            Self::History => "Every game is saved as you play, to resume or to review.",
            Self::Statistics => "Wins, streaks, and how close you come to perfect play.",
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
            (Self::Tool(tool), _) => {
                let settings = context.config.game(tool.game);
                let all = settings.iter();
                let taken = all.filter(|(spec, _)| tool.options.contains(&spec.name));
                facts.extend(taken.map(option));
            }
            (Self::Learn | Self::Train, _) => {
                let Some(training) = context.saved.training() else {
                    return facts;
                };
                for info in catalog::taught() {
                    let (done, all) = training.progress.lessons_done(Some(info));
                    let level = training.progress.level(info);
                    let fact = match (self, training.due(Some(info))) {
                        (Self::Learn, _) => format!("{done} of {all}"),
                        (_, 0) => format!("level {level}"),
                        (_, due) => format!("{due} due, level {level}"),
                    };
                    facts.push((info.name.into(), Span::styled(fact, theme.strong)));
                }
            }
            (Self::Today, Some(library)) => {
                for info in catalog::with_daily() {
                    let entry = library.daily_entry(info, context.today());
                    facts.push((info.name.into(), today::standing(entry, theme)));
                }
            }
            (Self::History, Some(library)) => {
                for entry in library.entries().iter().take(LATEST_GAMES) {
                    let result = Span::styled(entry.result(), theme.outcome(entry.outcome));
                    facts.push((entry.info.name.into(), result));
                }
            }
            (Self::Statistics, Some(library)) => {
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
