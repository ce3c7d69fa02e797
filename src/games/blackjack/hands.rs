//! The player's hands: one, several side by side, or a list where even small cards do not fit.

use parlor_rules::blackjack::{Finish, Hand, Phase, View};
use ratatui::text::{Line, Span};

use super::reveal::{total_of, with_places};
use crate::games::Stage;
use crate::widgets::cards::{self, Face, Size};
use crate::widgets::{Area, Canvas, Theme};

/// The least room for a split hand's caption.
const NARROWEST_SEAT: i32 = 9;
const GUTTER: i32 = 2;
/// The room for a hand's total and stake in the list.
const LISTED_CAPTION: i32 = 18;

struct Seat<'a> {
    faces: &'a [Face],
    total: Span<'static>,
    stake: Span<'static>,
}

pub fn draw(canvas: &mut Canvas, area: Area, view: &View, shown: &[Vec<Face>], stage: Stage) {
    let (theme, hands) = (canvas.theme, view.hands());
    let seat = |index: usize| {
        let total = total_of(&shown[index]).map(|total| total.to_string()).unwrap_or_default();
        let total = if hands.len() > 1 && view.phase() == Phase::Playing(index) {
            Span::styled(format!("▸{total}◂"), theme.selected)
        } else {
            Span::styled(total, theme.strong)
        };
        Seat { faces: &shown[index], total, stake: stake(&hands[index], stage, theme) }
    };
    let mut seats: Vec<Seat> = (0..hands.len()).map(seat).collect();
    if seats.len() <= 1 {
        return draw_single(canvas, area, seats.pop());
    }
    // One size serves them all, and goes by the cards dealt so that it holds still while they turn.
    let width =
        |size: Size, hand: &Hand| (size.fanned_width(hand.cards().len()) + GUTTER).max(NARROWEST_SEAT);
    let total = |size: Size| hands.iter().map(|hand| width(size, hand)).sum::<i32>();
    let size = Size::largest(|size| size.height + 2 <= area.height && total(size) <= area.width + GUTTER);
    if size.height == 1 {
        return draw_list(canvas, area, size, seats);
    }
    let spare = ((area.width - total(size)) / hands.len() as i32).clamp(0, size.width);
    let mut rest =
        area.inset(-GUTTER / 2, 0).centered(total(size) + spare * hands.len() as i32, size.height + 2);
    for (seat, hand) in seats.into_iter().zip(hands) {
        let place;
        (place, rest) = rest.split_left(width(size, hand) + spare, 0);
        let (fan, caption) = place.split_top(size.height);
        cards::fan(canvas, fan, size, seat.faces, size.index_width());
        canvas.center(caption, seat.total);
        canvas.center(caption.row(1), seat.stake);
    }
}

fn draw_single(canvas: &mut Canvas, area: Area, seat: Option<Seat>) {
    let (dim, (fan, caption)) = (canvas.theme.dim, area.split_bottom(1));
    let faces = with_places(seat.as_ref().map_or(&[], |seat| seat.faces));
    cards::hand(canvas, fan, Size::for_hand(faces.len(), fan.width, fan.height), &faces);
    let line = match seat {
        Some(seat) => Line::from_iter([Span::styled("You ", dim), seat.total, Span::raw("   "), seat.stake]),
        None => Line::styled("Blackjack pays 3 to 2", dim),
    };
    canvas.center(caption, line);
}

/// A row for each hand. One that is too long even for that shows its latest cards.
fn draw_list(canvas: &mut Canvas, area: Area, size: Size, seats: Vec<Seat>) {
    let (step, count) = (size.width + 1, seats.len() as i32);
    let longest = seats.iter().map(|seat| seat.faces.len() as i32).max().unwrap_or(0);
    let pitch = if area.height >= 2 * count - 1 { 2 } else { 1 };
    let list = area.centered(LISTED_CAPTION + step * longest, pitch * (count - 1) + 1);
    for (seat, index) in seats.into_iter().zip(0..) {
        let (caption, row) = list.row(pitch * index).split_left(LISTED_CAPTION, 0);
        canvas.put(caption.x, caption.y, &seat.stake.content, seat.stake.style);
        canvas.put_right(caption.right() - 1, caption.y, &seat.total.content, seat.total.style);
        let hidden = seat.faces.len().saturating_sub(((row.width + 1) / step) as usize);
        canvas.put(row.x - 1, row.y, if hidden > 0 { "◂" } else { "" }, canvas.theme.dim);
        for (&face, place) in seat.faces[hidden..].iter().zip(0..) {
            cards::draw(canvas, Area::new(row.x + step * place, row.y, size.width, 1), face);
        }
    }
}

fn stake(hand: &Hand, stage: Stage, theme: &Theme) -> Span<'static> {
    let change = hand.winnings();
    let style = if change > 0 { theme.good } else { theme.bad };
    match hand.finish().filter(|_| stage.is_settled()) {
        None => Span::styled(format!("bet {}", hand.stake()), theme.dim),
        Some(Finish::Push) => Span::styled("push", theme.strong),
        Some(finish @ (Finish::Win | Finish::Lose)) => {
            Span::styled(format!("{finish} {}", change.abs()), style)
        }
        Some(finish) => Span::styled(format!("{finish} {change:+}"), style),
    }
}
