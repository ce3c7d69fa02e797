//! What surrounds every screen: the top line, messages and the key line.

use ratatui::prelude::*;

use crate::keys::{BACK, HELP, QUIT};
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
    frame: &mut Frame,
    screen: &mut dyn Screen,
    context: &Context,
    clickable: &mut Clickable,
) -> bool {
    let theme = &context.theme;
    let window = frame.area();
    frame.buffer_mut().set_style(window, theme.paper);
    let fits = window.width >= SMALLEST.width && window.height >= SMALLEST.height;
    if fits {
        draw_screen(frame, screen, context, clickable);
    } else {
        let needed = Note::new(format!("Parlor needs {SMALLEST}."), theme.strong);
        let size = window.as_size();
        let advice = format!("This window is {size}: enlarge it to go on.");
        let advice = Note::new(advice, theme.dim);
        frame.render_widget(Notes::centered(&[needed, advice], window.width), window);
    }
    if theme.ascii {
        frame.render_widget(AsciiOnly, window);
    }
    fits
}

fn draw_screen(
    frame: &mut Frame,
    screen: &mut dyn Screen,
    context: &Context,
    clickable: &mut Clickable,
) {
    let theme = &context.theme;
    let window = frame.area();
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
        draw_heading(frame, inset(top, 1, 0), heading, theme);
    }
    screen.render(body, frame.buffer_mut(), context, clickable);
    frame.render_widget(notice, inset(message, 1, 0));

    let mut hints = screen.key_hints(context);
    if screen.has_help() {
        hints.push(KeyHint::action(HELP, "help").essential());
    }
    let quit = KeyHint::action(QUIT, "quit");
    match heading {
        Some(_) => hints.extend([KeyHint::action(BACK, "back").essential(), quit]),
        None => hints.push(quit.essential()),
    }
    let key_line = KeyLine {
        hints: &hints,
        keys: &context.config.keys,
        theme,
    };
    frame.render_stateful_widget(key_line, inset(keys, 1, 0), clickable);
}

fn draw_heading(frame: &mut Frame, area: Rect, heading: &Heading, theme: &Theme) {
    let status = Line::from(Span::styled(&heading.status, theme.text)).right_aligned();
    let mut title = Line::from_iter([
        Span::styled(&heading.title, theme.accent),
        Span::styled(format!("  {}", heading.detail), theme.dim),
    ]);
    if title.width() + 2 + status.width() > area.width.into() {
        title.spans.pop();
    }
    frame.render_widget(title, area);
    frame.render_widget(status, area);
}
