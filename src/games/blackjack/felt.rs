//! The dealer, the hands, the chips and the choices.

use parlor_rules::blackjack::{Finish, Hand, Phase, Total};
use parlor_rules::cards::Card;
use ratatui::text::{Line, Span};

use super::{BlackjackTable, reveal};
use crate::games::Stage;
use crate::input::{Input, Key};
use crate::widgets::cards::{self, Face, Size};
use crate::widgets::{Area, Canvas};

pub fn draw(table: &BlackjackTable, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
    let (theme, view) = (canvas.theme, &table.view);
    let shown = reveal::at(view, stage);
    let captions = 1 + i32::from(view.hands().len() > 1);
    let tallest = Size::largest(|size| 2 * size.height + captions + 3 <= area.height).height;
    let [top, bottom, controls] = area.stack([1 + tallest, tallest + captions, 2], 2);

    let (title, dealer) = top.split_top(1);
    let total = total_of(&shown.dealer)
        .map(|total| format!(" {total}{}", if total.points() > 21 { ", bust" } else { "" }));
    canvas.center(
        title,
        Line::from_iter([
            Span::styled("Dealer", theme.dim),
            Span::styled(total.unwrap_or_default(), theme.strong),
        ]),
    );
    draw_cards(canvas, dealer, &shown.dealer);

    let (hands, under) = bottom.split_top(tallest);
    if view.hands().is_empty() {
        draw_cards(canvas, hands, &[]);
        canvas.label(under, "Blackjack pays 3 to 2", theme.dim);
    }
    for (index, (hand, faces)) in view.hands().iter().zip(&shown.hands).enumerate() {
        let count = view.hands().len();
        let seat = hands.centered(count as i32 * 60, hands.height).column(index, count);
        draw_cards(canvas, seat.split_left(seat.width - i32::from(count > 1 && seat.width > 12), 0).0, faces);
        let in_play = count > 1 && view.phase() == Phase::Playing(index);
        draw_caption(canvas, Area { y: under.y, height: captions, ..seat }, hand, faces, in_play, stage);
    }
    if stage.is_settled() {
        draw_controls(table, canvas, controls, stage);
    }
    controls.y
}

fn total_of(faces: &[Face]) -> Option<Total> {
    let seen = |face: &Face| match *face {
        Face::Up(card) | Face::Turning(card, 0.5..) => Some(card),
        _ => None,
    };
    let cards: Vec<Card> = faces.iter().filter_map(seen).collect();
    (!cards.is_empty()).then(|| Total::of(&cards))
}

/// An empty hand shows where its first two cards will go.
fn draw_cards(canvas: &mut Canvas, area: Area, faces: &[Face]) {
    let faces = [faces, &[Face::Empty; 2][faces.len().min(2)..]].concat();
    let size = Size::for_hand(faces.len(), area.width, area.height);
    for (place, face) in cards::spread(area, size, faces.len(), size.width).into_iter().zip(faces) {
        if face != Face::Empty || 2 * size.width <= area.width {
            cards::draw(canvas, place, face);
        }
    }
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
        Some(finish) => Span::styled(
            format!("{finish} {:+}", hand.winnings()),
            if hand.winnings() > 0 { theme.good } else { theme.bad },
        ),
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
        (Phase::Insurance, _) => format!("   Insurance costs {}", view.bet() / 2),
        (_, Some(winnings)) => format!("   Insurance {winnings:+}"),
        _ if view.just_shuffled() => "   Shoe shuffled".into(),
        _ => String::new(),
    };
    let chips = [
        Span::styled("● Chips ", theme.dim),
        Span::styled(view.chips().to_string(), theme.accent),
        Span::styled(news, theme.info),
    ];
    canvas.center(area, Line::from_iter(chips));
    if view.turn().outcome().is_some() {
        return;
    }
    if view.phase() == Phase::Betting {
        let dial = [
            ("-".into(), Key::Left),
            (format!("{} {}", if stage.live { "Deal for" } else { "Bet" }, table.bet), Key::Enter),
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
