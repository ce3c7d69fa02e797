//! The player's game beside a friend's.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use crate::share::Comparison;
use crate::text;
use crate::tui::screens::scroll::Scroll;
use crate::tui::widgets::cards::with_symbols;
use crate::tui::widgets::layout::{centered, inset, split_bottom, split_top, stack};
use crate::tui::widgets::{Felt, Note, Notes, Panel, Pixels, Theme, label, tile};

const WIDEST: u16 = 104;
/// A panel at least this wide has wide tiles.
const ROOMY: u16 = 36;
/// The score and the result, which in a wide panel leave a gap.
const HEAD: u16 = 2;
/// The accuracy in large figures, and a gap.
const FIGURES: u16 = 4;

pub fn render(
    comparison: Option<&Comparison>,
    scroll: &mut Scroll,
    area: Rect,
    buf: &mut Buffer,
    theme: &Theme,
) {
    let felt = Felt(theme).open(area, buf);
    let Some(comparison) = comparison else {
        return Notes::render_centered(
            &[Note::new("Grading both games...", theme.text)],
            felt,
            buf,
        );
    };
    let table = centered(felt, WIDEST, felt.height);
    let columns = Layout::horizontal([Constraint::Fill(1); 2]).spacing(table.width / 40);
    let [left, _] = table.layout(&columns);
    let moves = move_lines(comparison, left.width, theme);
    let height = moves[0].len() as u16 + HEAD + Panel::EDGES.height;
    let has_figures = !theme.ascii && height + FIGURES < table.height;
    let height = height + FIGURES * u16::from(has_figures);
    let [top, body] = stack(table, [1, height.min(table.height.saturating_sub(1))], 1);
    label(comparison.verdict(), theme.accent).render(top, buf);
    scroll.fit(height.saturating_sub(body.height));
    let places: [Rect; 2] = body.layout(&columns);
    for (index, (side, moves)) in comparison.sides.iter().zip(moves).enumerate() {
        let is_better = comparison.better() == Some(index);
        let style = if is_better { theme.good } else { theme.strong };
        let mut inside = Panel::new(side.name(), style, theme).open(places[index], buf);
        if has_figures {
            let figures;
            [figures, inside] = split_top(inside, FIGURES);
            let accuracy = side.game.percent().to_string();
            let ink = |_, _| style.fg;
            let [place, _] = split_bottom(figures, 1);
            Pixels::text(&accuracy).painted(ink).render(place, buf);
        }
        let [head, rest] = split_top(inside, HEAD);
        let summary = text::capitalized(&side.summary(" · "));
        Notes::render_centered(&[Note::new(summary, style)], head, buf);
        Paragraph::new(moves)
            .scroll((scroll.lines(), 0))
            .render(rest, buf);
    }
    if scroll.is_needed() {
        let [_, edge] = split_bottom(body, 1);
        let more = Line::from(Span::styled(" ↑↓ more ", theme.accent));
        more.right_aligned().render(inset(edge, 2, 0), buf);
    }
}

/// Each side's lines for a panel this wide. Decisions with the same number begin on the same line.
fn move_lines(comparison: &Comparison, width: u16, theme: &Theme) -> [Vec<Line<'static>>; 2] {
    let games = comparison.sides.each_ref().map(|side| &side.game.decisions);
    let mut columns = [Vec::new(), Vec::new()];
    for index in 0..games[0].len().max(games[1].len()) {
        for (lines, decisions) in columns.iter_mut().zip(games) {
            let Some(decision) = decisions.get(index) else {
                continue;
            };
            let mut start = tile(decision.verdict, width >= ROOMY, theme);
            let indent = start.width();
            let words = Note::new(with_symbols(&decision.words, theme), theme.text);
            let room = width.saturating_sub(indent as u16 + 1);
            for line in Panel::notes(&[words], room).into_lines() {
                let start = std::mem::replace(&mut start, Span::raw(" ".repeat(indent)));
                lines.push([start, Span::raw(" ")].into_iter().chain(line).collect());
            }
        }
        let longest = columns[0].len().max(columns[1].len());
        for lines in &mut columns {
            lines.resize(longest, Line::default());
        }
    }
    columns
}
