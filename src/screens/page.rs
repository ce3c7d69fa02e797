//! The menu's items that are not games, and a glimpse of what each holds.

use ratatui::style::Style;

use super::Step;
use super::daily::{self, Daily};
use super::history::History;
use super::settings::SettingsScreen;
use super::stats::StatsScreen;
use crate::app::Context;
use crate::games::{self, GAMES};
use crate::text;

const LATEST_GAMES: usize = 5;

#[derive(Debug, Clone, Copy)]
pub enum Page {
    Daily,
    History,
    Statistics,
    Settings,
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Daily, Self::History, Self::Statistics, Self::Settings];

    pub fn open(self, context: &Context) -> Step {
        match self {
            Self::Daily => Step::open(Daily::default()),
            Self::History => Step::open(History::default()),
            Self::Statistics => Step::open(StatsScreen::default()),
            Self::Settings => Step::open(SettingsScreen::new(context)),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Daily => "Daily",
            Self::History => "History",
            Self::Statistics => "Statistics",
            Self::Settings => "Settings",
        }
    }

    pub fn blurb(self) -> &'static str {
        match self {
            Self::Daily => "Today's deals, the same for everyone. Finish one a day unaided to keep a streak.",
            Self::History => "Every game is saved as you play, to resume or to review.",
            Self::Statistics => "Wins, streaks, and how close you come to perfect play.",
            Self::Settings => "The look, the mouse, and the options that each game starts with.",
        }
    }

    /// Rows of a name and a fact about it.
    pub fn facts(self, context: &Context) -> Vec<(String, String, Style)> {
        let (theme, mut facts) = (&context.theme, Vec::new());
        match (self, context.shelf.library()) {
            (Self::Settings, _) => facts.extend(context.config.ui().iter().map(|(spec, value)| {
                (text::option_name(spec.name), text::option_value(value), theme.strong)
            })),
            (_, None) => {}
            (Self::Daily, Some(library)) => facts.extend(games::dailies().map(|cabinet| {
                let (state, style) = daily::state(library.attempt(cabinet, (context.clock)().date()), theme);
                (cabinet.name.into(), state, style)
            })),
            (Self::History, Some(library)) => {
                facts.extend(library.entries.iter().take(LATEST_GAMES).map(|entry| {
                    (
                        entry.cabinet.name.into(),
                        text::result(entry.outcome).into(),
                        theme.outcome(entry.outcome),
                    )
                }))
            }
            (Self::Statistics, Some(library)) => {
                for (cabinet, stats) in GAMES.iter().map(|cabinet| (cabinet, library.stats(cabinet))) {
                    facts.extend(
                        (stats.played > 0).then(|| (cabinet.name.into(), stats.record(), theme.strong)),
                    );
                }
            }
        }
        facts
    }
}
