//! The dealer, the hands, the chips and the choices.

use parlor_rules::blackjack::{Finish, Hand, Phase, Total};
use parlor_rules::cards::Card;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{BlackjackTable, reveal};
use crate::games::Stage;
use crate::input::{Input, Key};
use crate::widgets::cards::{self, Face, Size};
use crate::widgets::{Area, Canvas};

/// The room at each side of the dealer for the chips and the shoe, on a table wide enough for them.
const WING: i32 = 20;
const DEALER_TOTAL_WIDTH: i32 = 16;
/// The least room for a split hand's caption.
const NARROWEST_SEAT: i32 = 9;
const CHIP_COLOURS: [u8; 3] = [1, 4, 2];

pub fn draw(table: &BlackjackTable, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
    let (theme, view) = (canvas.theme, &table.view);
    let (shown, count) = (reveal::at(view, stage), view.hands().len());
    let captions = 1 + i32::from(count > 1);
    let tallest = Size::largest(|size| 2 * size.height + captions + 3 <= area.height).height;
    let [top, bottom, controls] = area.stack([1 + tallest, tallest + captions, 2], 2);

    let (title, mut dealer) = top.split_top(1);

    // Until the hand is seen to end, the chips must not give its result away.
    let chips = if stage.is_settled() { view.chips() } else { reveal::chips_in_play(view) };
    let end = canvas.put(title.x + 2, title.y, "Chips ", theme.dim);
    let end = canvas.put(end, title.y, &chips.to_string(), theme.accent);
    let crowded = end + DEALER_TOTAL_WIDTH / 2 >= title.x + title.width / 2;
    draw_dealer_total(
        canvas,
        if crowded { title.split_left(end - title.x, 1).1 } else { title },
        &shown.dealer,
    );
    if area.width >= 7 * WING / 2 {
        let (stacks, rest) = dealer.split_left(WING, 0);
        draw_chips(
            canvas,
            stacks.inset(2, 0).rows(0, (stacks.height - 1).min(6)),
            chips as f64 / view.starting_chips() as f64,
        );
        let shoe;
        (dealer, shoe) = rest.split_left(rest.width - WING, 0);
        draw_shoe(canvas, shoe.inset(1, 0), title.y);
    }
    let faces = with_places(&shown.dealer);
    cards::hand(canvas, dealer, Size::for_hand(faces.len(), dealer.width, dealer.height), &faces);

    let (hands, under) = bottom.split_top(tallest);
    if count <= 1 {
        let faces = with_places(shown.hands.first().map_or(&[], Vec::as_slice));
        cards::hand(canvas, hands, Size::for_hand(faces.len(), hands.width, hands.height), &faces);
    }
    if count == 0 {
        canvas.label(under, "Blackjack pays 3 to 2", theme.dim);
    }
    let (size, seats) = seats(hands, view.hands());
    for (index, ((hand, faces), seat)) in view.hands().iter().zip(&shown.hands).zip(seats).enumerate() {
        // The cards of a split hand overlap, so that it is seen as one.
        let places = cards::spread(seat, size, faces.len(), size.index_width());
        for (place, &face) in places.into_iter().zip(faces).filter(|_| count > 1) {
            cards::draw(canvas, place, face);
        }
        let in_play = count > 1 && view.phase() == Phase::Playing(index);
        draw_caption(canvas, Area { y: under.y, height: captions, ..seat }, hand, faces, in_play, stage);
    }
    if stage.is_settled() {
        draw_controls(table, canvas, controls, stage);
    }
    controls.y
}

fn draw_dealer_total(canvas: &mut Canvas, row: Area, faces: &[Face]) {
    let total = match (faces, total_of(faces)) {
        (_, None) => String::new(),
        (
            [Face::Up(card) | Face::Turning(card, _)] | [Face::Up(card) | Face::Turning(card, _), Face::Down],
            _,
        ) => format!(" shows {}", card.rank()),
        (_, Some(total)) => format!(" {total}{}", if total.points() > 21 { ", bust" } else { "" }),
    };
    let theme = canvas.theme;
    canvas
        .center(row, Line::from_iter([Span::styled("Dealer", theme.dim), Span::styled(total, theme.strong)]));
}

/// Three stacks, which are half full with the chips that the game began with.
fn draw_chips(canvas: &mut Canvas, area: Area, of_start: f64) {
    let stacks = CHIP_COLOURS.len() as i32;
    let chips =
        (of_start / 2.0 * f64::from(stacks * area.height)).ceil().min(f64::from(stacks * area.height));
    for chip in 0..chips as i32 {
        let (stack, level) = (chip % stacks, chip / stacks);
        let ink = Style::new().fg(canvas.theme.peg(CHIP_COLOURS[stack as usize]));
        canvas.put(area.x + 5 * stack, area.bottom() - 1 - level, "▅▅▅▅", ink);
    }
}

fn draw_shoe(canvas: &mut Canvas, area: Area, label_y: i32) {
    let size = Size::largest(|size| size.height <= area.height.min(7));
    let fan = Area::new(area.right() - size.width - 4, area.y, size.width + 4, size.height);
    cards::hand(canvas, fan, size, &[Face::Down; 3]);
    canvas.put_right(fan.right() - 1, label_y, "Shoe", canvas.theme.dim);
}

fn total_of(faces: &[Face]) -> Option<Total> {
    let seen = |face: &Face| match *face {
        Face::Up(card) | Face::Turning(card, 0.5..) => Some(card),
        _ => None,
    };
    let cards: Vec<Card> = faces.iter().filter_map(seen).collect();
    (!cards.is_empty()).then(|| Total::of(&cards))
}

/// A hand that is being dealt shows where its first two cards will go.
fn with_places(faces: &[Face]) -> Vec<Face> {
    [faces, &[Face::Empty; 2][faces.len().min(2)..]].concat()
}

/// One size of card for all the hands, and a place for each that is as wide as it needs.
fn seats(area: Area, hands: &[Hand]) -> (Size, Vec<Area>) {
    let width = |size: Size, hand: &Hand| size.fanned_width(hand.cards().len()).max(NARROWEST_SEAT);
    let total = |size: Size| hands.iter().map(|hand| width(size, hand)).sum::<i32>();
    let size = Size::largest(|size| size.height <= area.height && total(size) <= area.width);
    if size.height == 1 || hands.len() < 2 {
        return (size, (0..hands.len()).map(|index| area.column(index, hands.len())).collect());
    }
    let spare = ((area.width - total(size)) / hands.len() as i32).min(size.width);
    let mut rest = area.centered(total(size) + spare * hands.len() as i32, area.height);
    let seat = |hand| {
        let seat;
        (seat, rest) = rest.split_left(width(size, hand) + spare, 0);
        seat
    };
    (size, hands.iter().map(seat).collect())
}

fn draw_caption(canvas: &mut Canvas, area: Area, hand: &Hand, faces: &[Face], in_play: bool, stage: Stage) {
    let theme = canvas.theme;
    let total = total_of(faces).map(|total| total.to_string()).unwrap_or_default();
    let total = if in_play {
        Span::styled(format!("▸{total}◂"), theme.selected)
    } else {
        Span::styled(total, theme.strong)
    };
    let stake = match hand.finish().filter(|_| stage.is_settled()) {
        None => Span::styled(format!("bet {}", hand.stake()), theme.dim),
        Some(Finish::Push) => Span::styled("push", theme.strong),
        Some(finish) => {
            let (change, style) = (hand.winnings(), if hand.winnings() > 0 { theme.good } else { theme.bad });
            let is_said = matches!(finish, Finish::Win | Finish::Lose);
            Span::styled(
                if is_said { format!("{finish} {}", change.abs()) } else { format!("{finish} {change:+}") },
                style,
            )
        }
    };
    if area.height == 1 {
        canvas
            .center(area, Line::from_iter([Span::styled("You ", theme.dim), total, Span::raw("   "), stake]));
    } else {
        canvas.center(area, total);
        canvas.center(area.row(1), stake);
    }
}

fn draw_controls(table: &BlackjackTable, canvas: &mut Canvas, area: Area, stage: Stage) {
    let (theme, view) = (canvas.theme, &table.view);
    let news = match (view.phase(), view.insurance()) {
        (Phase::Insurance, _) => format!("Insurance costs {}.", view.bet() / 2),
        (_, Some(winnings)) => format!("Insurance {winnings:+}"),
        _ if view.just_shuffled() => "The shoe was shuffled.".into(),
        _ => String::new(),
    };
    canvas.label(area, &news, theme.info);
    if view.turn().outcome().is_some() {
        return;
    }
    if view.phase() == Phase::Betting {
        let dial = [
            ("-".into(), Key::Left),
            (format!("{} {}", if stage.live { "Deal for" } else { "Bet" }, table.bet.number), Key::Enter),
            ("+".into(), Key::Right),
        ];
        canvas.buttons(area.row(1), &dial.map(|(label, key)| (label, Input::Key(key))), Some(1));
    } else {
        let buttons: Vec<_> = table
            .choices()
            .into_iter()
            .map(|(play, action)| (play.to_string(), Input::Action(action)))
            .collect();
        canvas.buttons(area.row(1), &buttons, Some(table.cursor));
    }
}
