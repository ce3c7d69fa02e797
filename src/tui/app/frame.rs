//! What surrounds every screen: the top line, messages and the key line.

use ratatui::prelude::*;

use crate::keys::{BACK, EVERYWHERE, HELP, QUIT};
use crate::tui::input::Clickable;
use crate::tui::screen::{Context, Heading, Notice, Screen};
use crate::tui::widgets::layout::{centered, inset};
use crate::tui::widgets::{AsciiOnly, KeyHint, KeyLine, Note, Notes, Theme};

const SMALLEST: Size = Size::new(60, 18);
/// Beyond this, a larger window gets margins and not a larger table.
const LARGEST: Size = Size::new(160, 50);
const LONGEST_NOTICE: u16 = 3;

/// False if the window is too small to show the screen.
pub fn draw(
    buf: &mut Buffer,
    screen: &mut dyn Screen,
    context: &Context,
    clickable: &mut Clickable,
) -> bool {
    let theme = &context.theme;
    let window = buf.area;
    buf.set_style(window, theme.paper);
    let fits = window.width >= SMALLEST.width && window.height >= SMALLEST.height;
    if fits {
        draw_screen(buf, screen, context, clickable);
    } else {
        let needed = Note::new(format!("Parlor needs {SMALLEST}."), theme.strong);
        let size = window.as_size();
        let advice = format!("This window is {size}: enlarge it to go on.");
        let advice = Note::new(advice, theme.dim);
        Notes::centered(&[needed, advice], window.width).render(window, buf);
    }
    if theme.ascii {
        AsciiOnly.render(window, buf);
    }
    fits
}

fn draw_screen(
    buf: &mut Buffer,
    screen: &mut dyn Screen,
    context: &Context,
    clickable: &mut Clickable,
) {
    let theme = &context.theme;
    let window = buf.area;
    let roomy = u16::from(window.width >= 100 && window.height >= 32);
    let inside = inset(window, 2 * roomy, roomy);
    let whole = centered(inside, LARGEST.width, LARGEST.height);
    let heading = screen.heading(context);
    let is_shown_here =
        |notice: &&Notice| !(screen.shows_refusals() && matches!(notice, Notice::Refusal(_)));
    let notice = context.notice.as_ref().filter(is_shown_here);
    let note = notice.map(|notice| notice.note(theme));
    let notice = Notes::new(note.as_slice(), whole.width - 2);
    let [top, body, message, keys] = whole.layout(&Layout::vertical([
        Constraint::Length(heading.is_some().into()),
        Constraint::Fill(1),
        Constraint::Length(notice.height().min(LONGEST_NOTICE)),
        Constraint::Length(1),
    ]));
    if let Some(heading) = &heading {
        draw_heading(buf, inset(top, 1, 0), heading, theme);
    }
    screen.render(body, buf, context, clickable);
    notice.render(inset(message, 1, 0), buf);

    let key_line = KeyLine {
        hints: &key_hints(screen, heading.is_some(), context),
        keys: &context.config.keys,
        theme,
    };
    let progress = context.jobs.progress();
    let progress = progress.map_or(String::new(), |percent| format!(" working {percent:>2}%"));
    let [keys, corner] = inset(keys, 1, 0).layout(&Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(progress.len() as u16),
    ]));
    key_line.render(keys, buf, clickable);
    Span::styled(progress, theme.info).render(corner, buf);
}

/// The screen's own keys, and those that work everywhere.
pub fn key_hints(screen: &dyn Screen, can_go_back: bool, context: &Context) -> Vec<KeyHint> {
    let mut hints = screen.key_hints(context);
    if screen.has_help() {
        hints.push(KeyHint::action(HELP, "help").essential());
    }
    if can_go_back {
        hints.push(KeyHint::action(BACK, "back").essential());
    }
    if EVERYWHERE.contains(&QUIT) {
        let quit = KeyHint::action(QUIT, "quit");
        hints.push(if can_go_back { quit } else { quit.essential() });
    }
    hints
}

fn draw_heading(buf: &mut Buffer, area: Rect, heading: &Heading, theme: &Theme) {
    let status = Line::from(Span::styled(&heading.status, theme.text)).right_aligned();
    let mut title = Line::from_iter([
        Span::styled(&heading.title, theme.accent),
        Span::styled(format!("  {}", heading.detail), theme.dim),
    ]);
    if title.width() + 2 + status.width() > area.width.into() {
        title.spans.pop();
    }
    title.render(area, buf);
    status.render(area, buf);
}
