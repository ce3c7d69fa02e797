//! The screen of Nim.

mod marbles;

use std::time::Duration;

use parlor_rules::nim::{Nim, Take, Variant};
use parlor_rules::{Game, Outcome, Player, Turn};
use ratatui::text::{Line, Span};

use super::{Aside, GameScreen, Reply, Stage, Table};
use crate::input::{Dial, Input, Key, wrapped};
use crate::text::amount;
use crate::widgets::{Area, Canvas, Hint, Note, Theme};
use marbles::Heap;

/// Longer numbers than any pile has are not typed.
const MOST_TYPED: u32 = 9999;

pub struct NimTable {
    game: Nim,
    heap: usize,
    count: Dial,
}

impl NimTable {
    fn is_classic(&self) -> bool {
        self.game.variant() != Variant::Marbles
    }

    fn choose(&mut self, heap: usize, count: u32) {
        (self.heap, self.count) = (heap, Dial::new(count.clamp(1, self.game.most(heap).max(1))));
    }

    fn next_heap(&self, step: i32) -> usize {
        let heaps = self.game.heaps();
        let others =
            (1..=heaps.len() as i32).map(|distance| wrapped(self.heap, step * distance, heaps.len()));
        others.into_iter().find(|&heap| heaps[heap] > 0).unwrap_or(self.heap)
    }

    fn heaps(&self, stage: Stage) -> Vec<Heap> {
        let sizes = self.game.heaps().iter().zip(self.game.initial_heaps());
        let mut heaps: Vec<Heap> = sizes.map(|(&size, &initial)| Heap { initial, size, marked: 0 }).collect();
        // The take that ends the game stays in sight.
        let is_over = self.game.turn().outcome().is_some();
        let left = if is_over { 1.0 } else { (2.0 - 2.0 * stage.progress).min(1.0) };
        if self.game.turn().is_human() && stage.is_settled() {
            heaps[self.heap].marked = self.count.number.min(self.game.most(self.heap));
        } else if let Some((_, take)) = self.game.last_take() {
            let heap = &mut heaps[take.heap()];
            heap.marked = (f64::from(take.count()) * left).ceil() as u32;
            heap.size += heap.marked;
        }
        heaps
    }

    fn draw_prompt(&self, canvas: &mut Canvas, row: Area, stage: Stage) {
        let theme = canvas.theme;
        if self.game.turn() != Turn::Human || !stage.is_settled() {
            let news = match self.game.last_take() {
                Some((Player::Human, take)) => format!("You take {}.", take.count()),
                Some((Player::Computer, take)) => format!("The computer takes {}.", take.count()),
                None => "The computer starts.".into(),
            };
            canvas.label(row, &news, theme.strong);
            return;
        }
        let (size, most) = (self.game.heaps()[self.heap], self.game.most(self.heap));
        let count = self.count.number;
        let mut rest = match size.checked_sub(count).filter(|_| (1..=most).contains(&count)) {
            _ if self.is_classic() => format!(" from heap {} (1 to {most})", self.heap + 1),
            Some(left) => format!(" (1 to {most}), leaving {left}"),
            None => format!(" (1 to {most})"),
        };
        let dial = format!(" ◂ {count} ▸ ");
        let width = dial.chars().count() as i32;
        if 5 + width + rest.len() as i32 > row.width {
            rest = format!(" (1 to {most})");
        }
        let line = [
            Span::styled("Take ", theme.strong),
            Span::styled(dial, theme.selected),
            Span::styled(rest, theme.text),
        ];
        let place = canvas.center(row, Line::from_iter(line));
        canvas.spot(place, Input::Key(Key::Enter));
        canvas.spot(Area::new(place.x + 5, row.y, 3, 1), Input::Key(Key::Left));
        canvas.spot(Area::new(place.x + 2 + width, row.y, 3, 1), Input::Key(Key::Right));
    }
}

impl GameScreen for NimTable {
    type Game = Nim;

    const BLURB: &str = "Take marbles in turn, and leave the last one to the machine. There is a trick.";
    const RULES: &str = include_str!("../../../assets/rules/nim.txt");
    const KEYS: &[(&str, &str)] =
        &[("0-9 ←→", "How many to take"), ("↑↓", "Pick a heap"), ("Enter", "Take them")];
    const NOTATION: &str =
        "Type how many to take, such as 3. With several heaps, type HEAP:COUNT, such as 2:3.";
    const SOLVE_EXAMPLES: &[&str] = &["solve nim --pile 12", "solve nim --variant classic --heaps 3,4,5"];
    const QUESTIONS: &[&str] = &["computer", "first"];

    fn new(game: Nim) -> Self {
        let heap = game.heaps().iter().position(|&size| size > 0).unwrap_or(0);
        Self { game, heap, count: Dial::new(1) }
    }

    fn preview(canvas: &mut Canvas, area: Area) {
        canvas.inert(|canvas| {
            marbles::pile(canvas, area.inset(1, 0), Heap { initial: 20, size: 18, marked: 3 })
        });
    }
}

impl Table for NimTable {
    fn input(&mut self, input: Input) -> Reply {
        let (heap, count) = (self.heap, self.count.number);
        match input {
            Input::Key(Key::Enter) => return Reply::play(self.game.take(heap, count)),
            Input::Pick(clicked, wanted) => {
                let wanted = wanted as u32;
                // A second click takes them. Too many go to the rules, for the reason.
                if (clicked, wanted) == (heap, count) || wanted > self.game.most(clicked) {
                    return Reply::play(self.game.take(clicked, wanted));
                }
                self.choose(clicked, wanted);
            }
            Input::Key(Key::Home) => self.choose(heap, 1),
            Input::Key(Key::End) => self.choose(heap, u32::MAX),
            _ if self.count.types(input, MOST_TYPED) => {}
            _ => match (input.across(), input.down()) {
                (Some(step), _) => self.choose(heap, count.saturating_add_signed(step)),
                (_, Some(step)) if self.is_classic() => self.choose(self.next_heap(step), count),
                (_, Some(step)) => self.choose(heap, count.saturating_add_signed(-10 * step)),
                _ => {}
            },
        }
        Reply::Stay
    }

    fn refused(&mut self) {
        self.count = Dial::new(self.count.number);
    }

    fn spoken(&self, chosen: &str) -> String {
        match chosen.parse::<Take>() {
            Ok(take) if self.is_classic() => format!("{} from heap {}", take.count(), take.heap() + 1),
            _ => chosen.into(),
        }
    }

    fn suggest(&mut self, chosen: &str) {
        if let Ok(take) = chosen.parse::<Take>() {
            self.choose(take.heap(), take.count());
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
        let (theme, heaps) = (canvas.theme, self.heaps(stage));
        let roomy = i32::from(area.height >= 18) + i32::from(area.height >= 28);
        let (top, words) = area.inset(1, 0).split_bottom(2 + 2 * roomy);
        if self.is_classic() {
            let chosen = (self.game.turn().is_human() && stage.is_settled()).then_some(self.heap);
            marbles::rows(canvas, top, &heaps, chosen, stage.advice.is_some());
        } else {
            let (title, field) = top.split_top(1 + roomy.min(1));
            let size = if stage.is_settled() { self.game.heaps()[0] } else { heaps[0].size };
            let count = amount(size as usize, "marble", "marbles");
            canvas.label(title.row(roomy.min(1)), &count, theme.strong);
            let field = field.inset(1, 1);
            marbles::pile(canvas, field, heaps[0]);
        }
        self.draw_prompt(canvas, words.row(roomy.min(1)), stage);
        let fate = if self.game.variant() == Variant::LastWins { "wins" } else { "loses" };
        let rule = words.row(1 + roomy.min(1));
        canvas.label(rule, &format!("Taking the last one {fate}."), theme.dim);
        rule.y
    }

    fn hints(&self) -> Vec<Hint> {
        let heap = self.is_classic().then(|| Hint::keys("↑↓", "heap"));
        [Hint::keys("←→", "number")].into_iter().chain(heap).chain([Hint::enter("take")]).collect()
    }

    fn status(&self, stage: Stage) -> String {
        if self.game.turn().is_human() && stage.is_settled() { "your turn" } else { "" }.into()
    }

    fn animation(&self) -> Duration {
        let by_computer = self.game.last_take().is_some_and(|(player, _)| player == Player::Computer);
        Duration::from_millis(if by_computer { 450 } else { 150 })
    }

    fn aside(&self, _log: &[String], theme: &Theme) -> Option<Aside> {
        let lines = self.game.transcript();
        let style = |line: &str| {
            if line.starts_with("HUMAN") {
                theme.text
            } else if line.starts_with("CYBER") {
                theme.info
            } else {
                theme.dim
            }
        };
        let heaps = self.game.initial_heaps();
        let (width, leaves) = match heaps.iter().map(|size| size.to_string().len() as i32 + 1).sum::<i32>() {
            sizes if self.is_classic() => (32 + sizes, marbles::least_width(heaps).max(33)),
            _ => (29, 33),
        };
        Some(Aside {
            title: "Transcript",
            notes: lines.iter().map(|line| Note::new(line, style(line))).collect(),
            width,
            leaves,
            follows: true,
        })
    }

    fn ending(&self) -> String {
        let took_it =
            (self.game.turn() == Turn::Over(Outcome::Won)) == (self.game.variant() == Variant::LastWins);
        format!("{} took the last marble.", if took_it { "You" } else { "The computer" })
    }

    fn summary(&self) -> Vec<String> {
        let won = self.game.turn() == Turn::Over(Outcome::Won);
        vec![if won { "Beat the smart computer." } else { "Lost to the smart computer." }.into()]
    }
}
