//! What surrounds every screen: the top line, messages and the key line.

use super::Context;
use super::context::Notice;
use crate::input::{BACK, HELP, QUIT};
use crate::screens::{Heading, Screen};
use crate::widgets::{Area, Canvas, Hint, Note};

const SMALLEST: (i32, i32) = (60, 18);
/// Beyond this, a larger window gets margins and not a larger table.
const LARGEST: (i32, i32) = (150, 46);
const LONGEST_NOTICE: i32 = 3;

/// False if the window is too small to show the screen.
pub fn draw(canvas: &mut Canvas, screen: &dyn Screen, context: &Context) -> bool {
    let (window, theme) = (canvas.area(), canvas.theme);
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        let needed = Note::new(format!("Parlor needs {}x{}.", SMALLEST.0, SMALLEST.1), theme.strong);
        let advice = Note::new(
            format!("This window is {}x{}: enlarge it to go on.", window.width, window.height),
            theme.dim,
        );
        canvas.centered_notes(window, &[needed, advice]);
        return false;
    }
    let roomy = i32::from(window.width >= 100 && window.height >= 32);
    let (above, key_row) = window.inset(2 * roomy, roomy).centered(LARGEST.0, LARGEST.1).split_bottom(1);
    let heading = screen.heading(context);
    let (top_row, mut body) = above.split_top(heading.is_some().into());
    if let Some(heading) = &heading {
        draw_heading(canvas, top_row.inset(1, 0), heading);
    }
    let elsewhere = |notice: &&Notice| !(screen.shows_refusals() && matches!(notice, Notice::Refusal(_)));
    if let Some(notice) = context.notice.as_ref().filter(elsewhere) {
        let (notes, place);
        notes = [notice.note(theme)];
        (body, place) = body.split_bottom(Note::height(&notes, body.width - 2).min(LONGEST_NOTICE));
        canvas.notes(place.inset(1, 0), &notes);
    }
    canvas.clipped(body, |canvas| screen.draw(canvas, body, context));

    let mut hints = screen.hints(context);
    hints.extend(screen.help().map(|_| Hint::action(HELP, "help").essential()));
    hints.extend(heading.as_ref().map(|_| Hint::action(BACK, "back").essential()));
    let quit = Hint::action(QUIT, "quit");
    hints.push(if heading.is_some() { quit } else { quit.essential() });
    canvas.key_line(key_row.inset(1, 0), &hints);
    true
}

fn draw_heading(canvas: &mut Canvas, row: Area, Heading { title, detail, status }: &Heading) {
    let theme = canvas.theme;
    let end = canvas.put(row.x, row.y, title, theme.accent) + 2;
    if end + (detail.chars().count() + 2 + status.chars().count()) as i32 <= row.right() {
        canvas.put(end, row.y, detail, theme.dim);
    }
    canvas.put_right(row.right(), row.y, status, theme.text);
}
