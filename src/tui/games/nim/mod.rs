//! The screen of Nim.

mod marbles;

use std::time::Duration;

use marbles::{Heap, Pile, Rows};
use parlor_rules::Seat;
use parlor_rules::nim::{Nim, Take, Variant};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::catalog::nim::{TRANSCRIPT, fate, opponent, player, transcript};
use crate::catalog::{Name, Seen};
use crate::keys::Key;
use crate::text::counted;
use crate::tui::input::{Clickable, Dial, Input, Target, clamped, wrapped};
use crate::tui::screen::{DrawState, FixedKeys, GameScreen, Mode, Reply, SidePanel};
use crate::tui::widgets::layout::{centered, inset, part, row};
use crate::tui::widgets::{KeyHint, Note, Pixels, Theme, label};

/// Longer numbers than any pile has are not typed.
const MOST_TYPED: u32 = 9999;

pub struct Screen {
    game: Seen<Nim>,
    heap: usize,
    count: Dial,
    shows_transcript: bool,
}

impl Screen {
    fn is_classic(&self) -> bool {
        self.game.variant().is_classic()
    }

    fn is_choosing(&self, state: &DrawState) -> bool {
        self.game.viewer.is_asked && state.is_settled() && state.mode != Mode::Picture
    }

    fn choose(&mut self, heap: usize, count: u32) {
        self.heap = heap;
        self.count = Dial::new(count.clamp(1, self.game.most(heap).max(1)));
    }

    /// Goes `steps` on among the numbers that may be taken.
    fn turn_dial(&mut self, steps: i32) {
        let counts = self.game.counts(self.heap);
        let place = counts.partition_point(|&count| count < self.count.number);
        let next = counts.get(clamped(place, steps, counts.len()));
        self.choose(self.heap, next.copied().unwrap_or(1));
    }

    fn next_heap(&self, step: i32) -> usize {
        let heaps = self.game.heaps();
        let mut others = (1..=heaps.len() as i32)
            .map(|distance| wrapped(self.heap, step * distance, heaps.len()));
        others.find(|&heap| heaps[heap] > 0).unwrap_or(self.heap)
    }

    fn heaps(&self, state: &DrawState) -> Vec<Heap> {
        let whole = |(index, &size)| Heap {
            index,
            places: self.game.initial_heaps()[index],
            size,
            marked: 0,
        };
        let mut heaps: Vec<Heap> = self.game.heaps().iter().enumerate().map(whole).collect();
        if self.is_choosing(state) {
            heaps[self.heap].marked = self.count.number.min(self.game.most(self.heap));
        }
        let Some((_, take)) = self.game.last_take() else {
            return heaps;
        };
        let heap = &mut heaps[take.heap()];
        // One pile is laid out anew for each turn, so that its marbles grow as it shrinks.
        if !self.is_classic() {
            heap.places = heap.size + take.count();
        }
        // The take that ends the game stays in sight.
        let left = if self.game.winner().is_some() {
            1.0
        } else {
            (2.0 - 2.0 * state.progress).min(1.0)
        };
        if left > 0.0 {
            heap.marked = (f64::from(take.count()) * left).ceil() as u32;
            heap.size += heap.marked;
        }
        heaps
    }

    fn told(&self, seat: Seat, take: Take) -> String {
        format!("{} took {}.", self.game.viewer.name(seat), take.in_words())
    }

    fn news(&self) -> String {
        match self.game.last_take() {
            Some((seat, take)) => self.told(seat, take),
            None if self.game.viewer.is_asked => String::new(),
            None => "The computer starts.".into(),
        }
    }

    fn rule(&self, width: u16) -> String {
        let fate = fate(&self.game);
        let (reach, shortest) = match self.game.variant() {
            Variant::Marbles => ("up to half".into(), format!("Up to half. Last one {fate}.")),
            Variant::Fixed(allowed) => (allowed.to_string(), format!("The last one {fate}.")),
            _ => ("from one heap".into(), format!("The last one {fate}.")),
        };
        let longer = [
            format!("Take {reach}. Whoever takes the last one {fate}."),
            format!("Take {reach}. Last one {fate}."),
        ];
        let fitting = longer.into_iter().find(|rule| rule.len() <= width.into());
        fitting.unwrap_or(shortest)
    }

    fn render_prompt(
        &self,
        area: Rect,
        buf: &mut Buffer,
        theme: &Theme,
        clickable: &mut Clickable,
    ) {
        let counts = self.game.counts_in_words(self.heap);
        let count = self.count.number;
        let is_allowed = self.game.allows(self.heap, count);
        let detail = match self.game.heaps()[self.heap].checked_sub(count) {
            _ if self.is_classic() => format!(" from heap {} ({counts})", self.heap + 1),
            Some(left) if is_allowed => format!(" ({counts}), leaving {left}"),
            _ => format!(" ({counts})"),
        };
        let who = player(&self.game, self.game.viewer);
        let who = who.map_or("Take ".into(), |number| format!("Player {number}, take "));
        let lead = Span::styled(who, theme.strong);
        let dial = Span::styled(format!(" ◂ {count} ▸ "), theme.selected);
        let left = lead.width() as u16;
        let right = left + dial.width() as u16;
        let detail = if usize::from(right) + detail.len() <= area.width.into() {
            detail
        } else {
            format!(" ({counts})")
        };
        let line = Line::from_iter([lead, dial, Span::styled(detail, theme.text)]);
        let place = centered(area, line.width() as u16, 1);
        line.render(place, buf);
        clickable.add(place, Key::Enter);
        clickable.add(part(place, left, 0, 3, 1), Key::Left);
        clickable.add(part(place, right - 3, 0, 3, 1), Key::Right);
    }

    fn render_pile(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        heap: Heap,
        clickable: &mut Clickable,
    ) {
        let theme = state.theme;
        let size = if state.is_settled() {
            self.game.heaps()[0]
        } else {
            heap.size
        };
        let is_large = area.height >= 24 && !theme.ascii;
        let number = if is_large { 4 } else { 0 };
        let gap = u16::from(area.height >= 14);
        let rows = [Length(number), Length(1), Length(gap), Fill(1)];
        let [large, words, _, field] = area.layout(&Layout::vertical(rows));
        Pixels::text(&size.to_string())
            .lowered()
            .inked(theme.strong)
            .render(large, buf);
        let caption = match size {
            0 => "The last marble".into(),
            _ if is_large => "in the pile".into(),
            _ => counted(size as usize, "marble"),
        };
        label(caption, theme.strong).render(words, buf);
        Pile(heap, theme).render(field, buf, clickable);
    }
}

impl GameScreen for Screen {
    type View = Nim;

    fn new(game: Seen<Nim>) -> Self {
        let heap = game.heaps().iter().position(|&size| size > 0).unwrap_or(0);
        Self {
            game,
            heap,
            count: Dial::new(1),
            shows_transcript: false,
        }
    }

    fn show(&mut self, game: Seen<Nim>) {
        *self = Self {
            shows_transcript: self.shows_transcript,
            ..Self::new(game)
        };
    }

    fn input(&mut self, input: Input) -> Reply {
        let heap = self.heap;
        let count = self.count.number;
        match input {
            Input::Action(TRANSCRIPT) => self.shows_transcript = !self.shows_transcript,
            Input::ENTER => return Reply::play(self.game.take(heap, count)),
            Input::Click(Target::Marbles {
                heap: clicked,
                count: wanted,
            }) => {
                // A second click takes them. A wrong number goes to the rules, for the reason.
                let is_allowed = self.game.allows(clicked, wanted);
                if (clicked, wanted) == (heap, count) || !is_allowed {
                    return Reply::play(self.game.take(clicked, wanted));
                }
                self.choose(clicked, wanted);
            }
            Input::Key(Key::Left) if count == 1 => return Reply::OfferHelp,
            Input::Key(Key::Home) => self.choose(heap, 1),
            Input::Key(Key::End) => self.choose(heap, u32::MAX),
            _ if self.count.types(input, MOST_TYPED) => {}
            _ => match (input.across(), input.down()) {
                (Some(step), _) => self.turn_dial(step),
                (_, Some(step)) if self.is_classic() => self.choose(self.next_heap(step), count),
                (_, Some(step)) => self.turn_dial(-10 * step),
                _ => {}
            },
        }
        Reply::Stay
    }

    fn refused(&mut self) {
        self.count = Dial::new(self.count.number);
    }

    fn suggest(&mut self, chosen: &str) {
        if let Ok(take) = chosen.parse::<Take>() {
            self.choose(take.heap(), take.count());
        }
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        clickable: &mut Clickable,
    ) -> Rect {
        let theme = state.theme;
        let heaps = self.heaps(state);
        let area = inset(area, 1, u16::from(area.height >= 26));
        let words_height = if state.mode == Mode::Picture { 0 } else { 3 };
        let rows = Layout::vertical([Fill(1), Length(words_height)]);
        let [field, words] = area.layout(&rows.spacing(u16::from(area.height >= 26)));
        if self.is_classic() {
            let chosen = self.is_choosing(state).then_some(self.heap);
            Rows {
                heaps: &heaps,
                chosen,
                in_groups: state.coached,
                theme,
            }
            .render(field, buf, clickable);
        } else {
            self.render_pile(field, buf, state, heaps[0], clickable);
        }
        label(self.news(), theme.info).render(row(words, 0), buf);
        if self.is_choosing(state) {
            self.render_prompt(row(words, 1), buf, theme, clickable);
        }
        label(self.rule(words.width), theme.dim).render(row(words, 2), buf);
        row(words, 2)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = vec![KeyHint::keys("←→", "number")];
        hints.extend(self.is_classic().then(|| KeyHint::keys("↑↓", "heap")));
        hints.push(KeyHint::enter("take"));
        hints
    }

    fn further_key_hints(&self) -> Vec<KeyHint> {
        vec![KeyHint::action(TRANSCRIPT, "transcript")]
    }

    fn fixed_keys(&self) -> FixedKeys {
        &[
            ("0-9 ←→", "How many to take; below 1, list the help"),
            ("↑↓", "Pick a heap, or change the number by ten"),
            ("Enter", "Take them"),
        ]
    }

    fn status(&self, state: &DrawState) -> String {
        let is_yours = self.is_choosing(state) && self.game.viewer.name(Seat::FIRST) == Name::You;
        if is_yours { "your turn" } else { "" }.into()
    }

    fn animation(&self) -> Duration {
        let last = self.game.last_take();
        let taker = last.map(|(seat, _)| self.game.viewer.name(seat));
        let by_computer = taker == Some(Name::Computer);
        Duration::from_millis(if by_computer { 450 } else { 150 })
    }

    fn side_panel(&self, _log: &[String], theme: &Theme) -> Option<SidePanel> {
        let heaps = self.game.initial_heaps();
        if self.shows_transcript {
            let lines = transcript(&self.game, self.game.viewer);
            let width = lines.iter().map(String::len).max().unwrap_or(0).max(30) as u16;
            return Some(SidePanel {
                width,
                is_asked_for: true,
                ..SidePanel::log("Transcript", &lines, theme, 0)
            });
        }
        let opponent = opponent(&self.game, self.game.viewer).unwrap_or("Two people play.".into());
        let mut notes = vec![Note::new(opponent, theme.dim)];
        for (seat, take, _) in self.game.takes() {
            let style = match seat {
                Seat::FIRST => theme.text,
                _ => theme.info,
            };
            notes.push(Note::new(self.told(seat, take), style));
        }
        let leaves = if self.is_classic() {
            marbles::least_width(heaps).max(60)
        } else {
            80
        };
        Some(SidePanel {
            title: "So far",
            notes,
            width: 32,
            leaves,
            is_log: true,
            is_asked_for: false,
        })
    }
}
