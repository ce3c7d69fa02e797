//! The table: the dealer, the chips and the choices, around the hands.

use parlor_rules::blackjack::Phase;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reveal::{self, total_of, with_places};
use super::{BlackjackTable, hands};
use crate::games::Stage;
use crate::input::{Input, Key};
use crate::widgets::cards::{self, Face, Size};
use crate::widgets::{Area, Canvas};

/// The room at each side of the dealer for the chips and the shoe, on a table wide enough for them.
const WING: i32 = 20;
const DEALER_TOTAL_WIDTH: i32 = 16;

const CHIP_COLOURS: [u8; 3] = [1, 4, 2];

pub fn draw(table: &BlackjackTable, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
    let (theme, view) = (canvas.theme, &table.view);
    let (shown, count) = (reveal::at(view, stage), view.hands().len());
    let captions = 1 + i32::from(count > 1);
    let tallest = Size::largest(|size| 2 * size.height + captions + 3 <= area.height).height;
    let [top, bottom, controls] = area.stack([1 + tallest, (tallest + captions).max(count as i32), 2], 2);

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

    hands::draw(canvas, bottom, view, &shown.hands, stage);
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
