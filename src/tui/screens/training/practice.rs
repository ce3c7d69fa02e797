//! The choice of a training round, puzzles or a streak, and of the game for it.

use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::{ABOUT, start};
use crate::catalog::{self, GameInfo};
use crate::text::counted;
use crate::training::{Activity, Overview};
use crate::tui::input::{Clickable, Input, Target, wrapped};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, inset, stack};
use crate::tui::widgets::{Buttons, Felt, KeyHint, Note, Notes, Panel, Pixels, RowList, Theme};

const KEYS: FixedKeys = &[
    ("←→ hl", "Choose a round, puzzles or a streak"),
    ("↑↓ jk", "Choose the game"),
    ("Enter", "Start"),
];

#[derive(Default)]
pub struct Practice {
    activity: usize,
    row: usize,
}

fn blurb(activity: Activity) -> &'static str {
    match activity {
        Activity::Round => {
            "Ten positions, about five minutes: your own mistakes, then puzzles at your level."
        }
        Activity::Puzzles => {
            "As many as you like, at your level. A miss shows the worked solution."
        }
        Activity::Streak => "Puzzles that get harder, until your first miss. How far can you get?",
    }
}

fn row(
    info: Option<&'static GameInfo>,
    overview: Option<&Overview>,
    theme: &Theme,
) -> Row<'static> {
    let name = info.map_or("All games", |info| info.name);
    let mut cells = vec![Line::styled(name, theme.text)];
    if let Some(overview) = overview {
        let progress = &overview.progress;
        let level = info.map_or(0, |info| usize::from(progress.level(info).number()));
        let rest = info.map_or(0, |_| 5 - level);
        let solved: u32 = catalog::one_or_all(info)
            .map(|game| progress.solved(game))
            .sum();
        let figure = |figure: usize, style| {
            let style = if figure == 0 { theme.dim } else { style };
            Line::styled(figure.to_string(), style).right_aligned()
        };
        cells.extend([
            Line::from_iter([
                Span::styled("●".repeat(level), theme.accent),
                Span::styled("·".repeat(rest), theme.dim),
            ]),
            figure(overview.due(info), theme.warn),
            figure(solved as usize, theme.text),
            figure(progress.best_streak(info) as usize, theme.text),
        ]);
    }
    Row::new(cells)
}

impl Screen for Practice {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let step = input.in_menu().across().unwrap_or(0);
        self.activity = match input {
            Input::Click(Target::Button(index)) => index,
            _ => wrapped(self.activity, step, Activity::ALL.len()),
        };
        let games = catalog::practice_choices();
        if !input.selects(&mut self.row, games.len()) {
            return Step::Stay;
        }
        let plan = Activity::ALL[self.activity].plan(games[self.row], &context.config);
        start(plan, context)
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let status = match context.saved.training().map(|overview| overview.due(None)) {
            Some(due @ 1..) => format!("{} due", counted(due, "mistake")),
            _ => String::new(),
        };
        Heading::new("Train", "", status)
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let games = catalog::practice_choices();
        let activity = Activity::ALL[self.activity];
        let is_large = area.height >= 30;
        let felt = Felt(theme).open(area, buf);
        let column = centered(inset(felt, 1, 0), 64, felt.height);
        let letters = Pixels::text("LEVEL UP");
        let letters = if is_large && !theme.ascii {
            letters.doubled()
        } else {
            Pixels::default()
        };
        let rows = games.len() as u16 * (1 + u16::from(is_large)) + 2 - u16::from(is_large);
        let heights = [letters.height(), 1, 2, rows + Panel::EDGES.height];
        let [title, tabs, words, table] = stack(column, heights, 1 + u16::from(is_large));
        letters.inked(theme.accent).render(title, buf);

        let names = Activity::ALL.map(Activity::name);
        Buttons::indexed(names, Some(self.activity), theme).render(tabs, buf, clickable);
        Notes::render_centered(&[Note::new(blurb(activity), theme.text)], words, buf);

        let inside = Panel::new("", theme.strong, theme).open_for_list(table, buf);
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(5),
            Constraint::Length(5),
            Constraint::Length(7),
            Constraint::Length(12),
        ];
        let figures = ["due", "solved", "best streak"].map(|name| Line::from(name).right_aligned());
        let titles = [Line::default(), Line::from("level")];
        let header = Row::new(titles.into_iter().chain(figures));
        let build = |index: usize| row(games[index], context.saved.training(), theme);
        RowList::new(games.len(), build, &widths, theme)
            .header(header)
            .selected(self.row)
            .groups(&[1])
            .spread()
            .render(inside, buf, clickable);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::keys("←→", "activity"),
            KeyHint::keys("↑↓", "game"),
            KeyHint::enter("start"),
        ]
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Train", ABOUT, KEYS)
    }

    fn shows_saved_games(&self) -> bool {
        true
    }
}
