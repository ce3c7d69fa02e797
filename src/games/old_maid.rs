//! The screen of Old Maid.

use std::time::Duration;

use parlor_rules::Turn;
use parlor_rules::old_maid::{Draw, OldMaid, Pick, Seat, View};

use super::{Aside, GameScreen, Reply, Stage, Table};
use crate::input::{Input, Key, wrapped};
use crate::text::amount;
use crate::widgets::cards::{self, Face, Size};
use crate::widgets::{Area, Canvas, Hint, Note, Theme};

const YOU: usize = 0;
const SEAT_HEIGHT: i32 = 3;

pub struct OldMaidTable {
    view: View,
    /// The index of the card under the cursor.
    cursor: usize,
}

impl OldMaidTable {
    fn source(&self) -> &Seat {
        &self.view.seats()[self.view.next_draw().1]
    }

    fn is_choosing(&self, stage: Stage) -> bool {
        self.view.turn() == Turn::Human && stage.is_settled()
    }

    fn draw_seats(&self, canvas: &mut Canvas, area: Area, stage: Stage) {
        let (theme, others) = (canvas.theme, &self.view.seats()[1..]);
        let (by, from) = self.view.next_draw();
        let active = if self.is_choosing(stage) {
            Some(from)
        } else if stage.is_settled() {
            Some(by)
        } else {
            self.view.draws().last().map(|draw| draw.by)
        };
        for (index, seat) in others.iter().enumerate() {
            // Those at the sides sit lower than the one across the table.
            let lower = area.height - SEAT_HEIGHT;
            let is_across = 2 * index + 1 == others.len();
            let place = area.column(index, others.len()).rows(if is_across { 0 } else { lower }, SEAT_HEIGHT);
            let held = if seat.cards == 0 { "out".into() } else { seat.cards.to_string() };
            let is_active = active == Some(index + 1) && self.view.loser().is_none();
            let (name, style) = if is_active {
                (format!("▸{} {held}", seat.name), theme.accent)
            } else {
                (format!("{} {held}", seat.name), theme.strong)
            };
            canvas.label(place, &name, style);
            let gap = if 3 * seat.cards as i32 <= place.width - 2 { 1 } else { 0 };
            let (width, fan) = (
                1 + gap,
                place.row(1).centered(((1 + 2 * gap) * seat.cards as i32 - gap).min(place.width - 1), 1),
            );
            for x in (fan.x..fan.right()).step_by((width + gap) as usize) {
                canvas.fill(Area { x, width, ..fan }, "▚", theme.card_back);
            }
            canvas.label(place.row(2), &pairs_text(seat, place.width - 3), theme.dim);
        }
    }

    fn draw_fan(&self, canvas: &mut Canvas, area: Area, stage: Stage) {
        let (theme, source) = (canvas.theme, self.source());
        let ((fan, words), gaps) = (area.split_bottom(1), source.cards as i32 - 1);
        // The fan parts on both sides of the chosen card, so that all of it shows.
        let partings = gaps.min(2);
        let width = |size: Size, step: i32| (1 + partings) * size.width + (gaps - partings) * step;
        let size = Size::largest(|size| size.height < fan.height && width(size, 2) <= fan.width);
        let step = (1..=size.width * 2 / 3).rfind(|&step| width(size, step) <= fan.width).unwrap_or(1);
        let at_an_end = partings == 2 && (self.cursor == 0 || self.cursor as i32 == gaps);
        let whole = width(size, step) - if at_an_end { size.width - step } else { 0 };
        let mut place = Area { width: size.width, ..fan.split_top(1).1.centered(whole, size.height) };
        for index in 0..source.cards {
            let card = Area { y: place.y - i32::from(index == self.cursor), ..place };
            cards::draw(canvas, card, Face::Down);
            canvas.spot(card, Input::Pick(0, index));
            if index == self.cursor {
                canvas.label(place.row(size.height - 1), "▲", theme.accent);
            }
            place.x += if index == self.cursor || index + 1 == self.cursor { size.width } else { step };
        }
        let verb = if stage.live { "Draw" } else { "You drew" };
        let ask = format!("{verb} card {} of {} from {}.", self.cursor + 1, source.cards, source.name);
        canvas.label(words, &ask, theme.strong);
    }

    /// What the last draw brought: a pair going down, a card changing hands, or in the end the odd queen.
    fn draw_news(&self, canvas: &mut Canvas, area: Area, stage: Stage) {
        let theme = canvas.theme;
        let turned = stage.step(0, 3);
        let (faces, words) =
            match (self.view.loser().filter(|_| stage.is_settled()), self.view.draws().last()) {
                (Some((_, queen)), _) => (vec![Face::Up(queen)], "The Old Maid".into()),
                (None, Some(draw @ Draw { pair: Some([held, drawn]), .. })) => {
                    (vec![Face::Up(*held), Face::Turning(*drawn, turned)], self.view.tell(draw))
                }
                (None, Some(draw)) => (
                    vec![draw.card.map_or(Face::Down, |card| Face::Turning(card, turned))],
                    self.view.tell(draw),
                ),
                (None, None) => (Vec::new(), String::new()),
            };
        let words = [Note::new(cards::with_symbols(&words, theme), theme.strong)];
        let (picture, caption) = area.split_bottom(Note::height(&words, area.width));
        cards::hand(canvas, picture, Size::largest(|size| size.height <= picture.height), &faces);
        canvas.centered_notes(caption, &words);
    }
}

/// The ranks that a player has laid down, or only their number where that is all that fits.
fn pairs_text(seat: &Seat, width: i32) -> String {
    let ranks: Vec<String> = seat.pairs.iter().map(|[card, _]| card.rank().to_string()).collect();
    let listed = format!("pairs {}", ranks.join(" "));
    if ranks.is_empty() || listed.len() as i32 > width {
        amount(ranks.len(), "pair", "pairs")
    } else {
        listed
    }
}

impl GameScreen for OldMaidTable {
    type Game = OldMaid;

    const BLURB: &str = "Draw from your neighbour and lay down pairs. Do not be left with the odd queen.";
    const RULES: &str = include_str!("../../assets/rules/old-maid.txt");
    const KEYS: &[(&str, &str)] = &[("←→ 1-9", "Pick a card"), ("Enter Space", "Draw it")];
    const NOTATION: &str = "Type the position of the card to draw, such as 1.";
    const SOLVE_EXAMPLES: &[&str] = &["solve old-maid"];
    const QUESTIONS: &[&str] = &["players"];

    fn new(view: View) -> Self {
        Self { view, cursor: 0 }
    }

    fn preview(canvas: &mut Canvas, area: Area) {
        let size = Size::for_hand(5, area.width - 4, area.height);
        cards::fan(canvas, area, size, &cards::faces("? ? ? ? QS"), size.width / 2);
    }
}

impl Table for OldMaidTable {
    fn input(&mut self, input: Input) -> Reply {
        let count = self.source().cards;
        match input {
            Input::Key(Key::Enter | Key::Char(' ')) => return Reply::play(Pick(self.cursor + 1)),
            Input::Pick(_, index) => return Reply::play(Pick(index + 1)),
            _ => match input.digit().map(usize::from) {
                Some(position) if (1..=count).contains(&position) => self.cursor = position - 1,
                // The rules word the reason.
                Some(position) => return Reply::play(Pick(position)),
                None => self.cursor = wrapped(self.cursor, input.across().unwrap_or(0), count),
            },
        }
        Reply::Stay
    }

    fn suggest(&mut self, chosen: &str) {
        self.cursor = chosen.parse().map_or(0, |Pick(position)| position.saturating_sub(1));
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
        let (theme, area, hand) = (canvas.theme, area.inset(1, 0), self.view.hand());
        let seats_height = SEAT_HEIGHT + i32::from(area.height >= 28) * 2;
        let tallest = Size::largest(|size| seats_height + 2 * size.height + 3 <= area.height).height;
        // In the end the only card left is the one in the middle, and it may have all the room.
        let is_over = self.view.loser().is_some() && stage.is_settled();
        let (hand, heights) = match Size::largest(|size| seats_height + size.height + 3 <= area.height) {
            size if is_over => (&[][..], [seats_height, size.height + 1, 1]),
            _ => (hand, [seats_height, tallest + 2, tallest + 1]),
        };
        let [seats, middle, own] = area.stack(heights, 1);
        self.draw_seats(canvas, seats, stage);
        if self.is_choosing(stage) {
            self.draw_fan(canvas, middle, stage);
        } else {
            self.draw_news(canvas, middle, stage);
        }
        let (held, caption) = own.split_bottom(1);
        let faces: Vec<Face> = hand.iter().copied().map(Face::Up).collect();
        cards::hand(canvas, held, Size::for_hand(hand.len(), held.width, held.height), &faces);
        let state = if self.view.hand().is_empty() { "You are out" } else { "Your hand" };
        canvas.label(
            caption,
            &format!("{state} · {}", pairs_text(&self.view.seats()[YOU], caption.width - 14)),
            theme.dim,
        );
        middle.bottom() - 1
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::keys("←→", "pick"), Hint::enter("draw")]
    }

    fn status(&self, stage: Stage) -> String {
        if self.is_choosing(stage) { "your turn" } else { "" }.into()
    }

    fn animation(&self) -> Duration {
        let paired = self.view.draws().last().is_some_and(|draw| draw.pair.is_some());
        Duration::from_millis(if paired { 600 } else { 400 })
    }

    fn aside(&self, log: &[String], theme: &Theme) -> Option<Aside> {
        Some(Aside::log("Draws", log, theme, 46))
    }

    fn ending(&self) -> String {
        let holder = |(seat, queen)| match seat {
            YOU => format!("You are left with {queen}."),
            _ => format!("{} is left with {queen}.", self.view.seats()[seat].name),
        };
        self.view.loser().map(holder).unwrap_or_default()
    }
}
