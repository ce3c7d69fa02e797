//! The screen of War.

use std::time::Duration;

use parlor_rules::Outcome;
use parlor_rules::war::{Battle, Flip, View};
use ratatui::prelude::*;
use ratatui::widgets::LineGauge;

use crate::catalog::Seen;
use crate::keys::Key;
use crate::tui::input::{Clickable, Input, Target, wrapped};
use crate::tui::screen::{DrawState, FixedKeys, GameScreen, Mode, Reply, SidePanel};
use crate::tui::widgets::cards::{CardSize, Face, PlayingCard};
use crate::tui::widgets::layout::{centered, inset, part, row, split_top, stack};
use crate::tui::widgets::{Buttons, KeyHint, Panel, Pixels, Theme, label};

const YOU: usize = 0;
const COMPUTER: usize = 1;
const TURN_TIME: Duration = Duration::from_millis(200);
/// A round with no war in it, while the game plays itself.
const QUICK_ROUND: Duration = Duration::from_millis(40);
/// A war gets this many turns' time: the cry, twice as long, the cards going down, and the turn.
const WAR_STEPS: usize = 4;
/// How far face-down cards of a war stick out from one another.
const DOWN_STEP: u16 = 2;
const PACES: [(Pace, &str); 3] = [
    (Pace::OneRound, "Flip"),
    (Pace::ToNextWar, "To a war"),
    (Pace::ToTheEnd, "To the end"),
];

/// How far one Enter goes.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Pace {
    OneRound,
    ToNextWar,
    ToTheEnd,
}

pub struct Screen {
    view: Seen<View>,
    /// An index into [`PACES`].
    cursor: usize,
    stops_at_war: bool,
}

fn steps(battle: &Battle) -> usize {
    1 + WAR_STEPS * (battle.clashes.len() - 1)
}

/// The cards that one side has put out so far in this round.
fn played(battle: &Battle, side: usize, state: &DrawState) -> Vec<Face> {
    let mut faces = Vec::new();
    for (index, clash) in battle.clashes.iter().enumerate() {
        let turn = WAR_STEPS * index;
        let laid = state.step(turn.saturating_sub(1), steps(battle));
        let down = (clash.down[side] as f64 * laid).ceil() as usize;
        faces.extend(std::iter::repeat_n(Face::Down, down));
        if index == 0 || laid >= 1.0 {
            let turned = state.step(turn, steps(battle));
            faces.push(Face::Turning(clash.up[side], turned));
        }
    }
    faces
}

/// Lays cards from the left, with only an edge showing of those that are face down.
fn render_played(area: Rect, buf: &mut Buffer, size: CardSize, faces: &[Face], theme: &Theme) {
    let step = |face: &Face| match face {
        Face::Down => u32::from(DOWN_STEP),
        _ => u32::from(size.width),
    };
    let wanted: u32 = faces.iter().rev().skip(1).map(step).sum();
    let room = u32::from(area.width.saturating_sub(size.width));
    let mut offset = 0;
    for face in faces {
        let x = if wanted > room {
            offset * room / wanted
        } else {
            offset
        };
        PlayingCard(*face, theme).render(part(area, x as u16, 0, size.width, size.height), buf);
        offset += step(face);
    }
}

impl Screen {
    fn wars(&self) -> usize {
        self.view
            .battle()
            .map_or(0, |battle| battle.clashes.len() - 1)
    }

    /// The piles, with the cards on the table counted for whoever put them there until they are won.
    fn piles(&self, state: &DrawState) -> [usize; 2] {
        let [you, computer] = self.view.piles();
        let in_the_air = self.view.battle().filter(|_| !state.is_settled());
        match in_the_air.map(|battle| (battle.outcome, battle.staked())) {
            Some((Outcome::Won, staked)) => [you - staked[COMPUTER], computer + staked[COMPUTER]],
            Some((Outcome::Lost, staked)) => [you + staked[YOU], computer - staked[YOU]],
            Some((Outcome::Drawn, staked)) => staked,
            None => [you, computer],
        }
    }

    fn faces(&self, side: usize, state: &DrawState) -> Vec<Face> {
        self.view
            .battle()
            .map_or(vec![Face::Empty], |battle| played(battle, side, state))
    }

    fn news(&self, state: &DrawState) -> Line<'static> {
        let theme = state.theme;
        let Some(battle) = self.view.battle() else {
            return label("Flip to begin.", theme.strong);
        };
        let spoils: usize = battle.staked().iter().sum();
        let war = if self.wars() > 0 { "War! " } else { "" };
        match battle.outcome {
            _ if !state.is_settled() => Line::default(),
            Outcome::Won => label(format!("{war}You take {spoils} cards."), theme.good),
            Outcome::Lost => label(format!("{war}The computer takes {spoils}."), theme.bad),
            Outcome::Drawn => label("Both piles have run out.", theme.strong),
        }
    }

    /// The cry between a tie and the cards that settle it.
    fn render_cry(&self, area: Rect, buf: &mut Buffer, state: &DrawState) {
        let theme = state.theme;
        let step = (state.progress * self.view.battle().map_or(0, steps) as f64) as usize;
        if state.is_settled() || !matches!(step % WAR_STEPS, 1 | 2) {
            return;
        }
        let word = Pixels::text("WAR!").lowered();
        let inside = Panel::new("", theme.strong, theme).open_for_word(&word, area, buf);
        if theme.ascii {
            label("WAR!", theme.bad).render(row(inside, 1), buf);
        } else {
            word.inked(theme.bad).render(inside, buf);
        }
    }

    /// Both top cards side by side, for where there is little height.
    fn render_glimpse(&self, area: Rect, buf: &mut Buffer, state: &DrawState) {
        let size =
            CardSize::largest(|size| size.height < area.height && 2 * size.width + 4 <= area.width);
        let [cards, words] = split_top(centered(area, area.width, size.height + 1), size.height);
        let places = size.places(cards, 2, size.width + 3);
        for (side, place) in places.into_iter().enumerate() {
            let face = self.faces(side, state).pop().unwrap_or(Face::Empty);
            PlayingCard(face, state.theme).render(place, buf);
        }
        let [you, computer] = self.view.piles();
        label(format!("You {you} · Computer {computer}"), state.theme.dim).render(words, buf);
    }
}

impl GameScreen for Screen {
    type View = View;

    fn new(view: Seen<View>) -> Self {
        Self {
            view,
            cursor: 0,
            stops_at_war: false,
        }
    }

    fn show(&mut self, view: Seen<View>) {
        self.view = view;
    }

    fn input(&mut self, input: Input) -> Reply {
        self.stops_at_war = false;
        match input {
            Input::Key(Key::Char(' ')) | Input::Click(Target::Card(_)) => return Reply::play(Flip),
            Input::Click(Target::Button(index)) => self.cursor = index,
            Input::ENTER => {}
            _ => {
                self.cursor = wrapped(self.cursor, input.across().unwrap_or(0), PACES.len());
                return Reply::Stay;
            }
        }
        let (pace, _) = PACES[self.cursor];
        self.stops_at_war = pace == Pace::ToNextWar;
        if pace == Pace::OneRound {
            Reply::play(Flip)
        } else {
            Reply::Autoplay
        }
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        clickable: &mut Clickable,
    ) -> Rect {
        if state.mode == Mode::Picture {
            self.render_glimpse(area, buf, state);
            return Rect::ZERO;
        }
        let theme = state.theme;
        let piles = self.piles(state);
        let size = CardSize::largest(|size| {
            2 * size.height + 4 <= area.height && 4 * size.width <= area.width
        });
        let [top, middle, bottom, controls] =
            stack(inset(area, 1, 0), [size.height, 3, size.height, 1], 1);
        // A pile and its card stand in the middle, and move aside when a war needs the room.
        let pair = size.width * 5 / 2;
        let needed = pair + self.wars() as u16 * (size.width + 3 * DOWN_STEP);
        let margin = (top.width.saturating_sub(pair) / 2).min(top.width.saturating_sub(needed));
        let beside = if needed > top.width {
            size.width + 1
        } else {
            pair - size.width
        };
        for (side, line) in [(COMPUTER, top), (YOU, bottom)] {
            let has_cards = piles[side] > 0;
            let pile = if has_cards { Face::Down } else { Face::Empty };
            PlayingCard(pile, theme).render(part(line, margin, 0, size.width, size.height), buf);
            let room = part(line, margin + beside, 0, line.width, line.height);
            render_played(room, buf, size, &self.faces(side, state), theme);
            clickable.add(line, Target::Card(side));
        }
        let gauges = [
            (COMPUTER, "Computer", 0, theme.info),
            (YOU, "You", 2, theme.accent),
        ];
        for (side, name, down, style) in gauges {
            let words = Span::styled(format!("{name:>8} {:>2}", piles[side]), theme.strong);
            LineGauge::default()
                .label(words)
                .ratio(piles[side] as f64 / 52.0)
                .filled_symbol("━")
                .filled_style(style)
                .unfilled_style(theme.line)
                .render(centered(row(middle, down), 48, 1), buf);
        }
        self.news(state).render(row(middle, 1), buf);
        if state.is_live() && self.view.viewer.is_asked {
            Buttons::indexed(PACES.map(|(_, words)| words), Some(self.cursor), theme)
                .render(controls, buf, clickable);
        }
        self.render_cry(centered(area, area.width, 5), buf, state);
        row(middle, 1)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![KeyHint::enter("flip"), KeyHint::keys("←→", "how far")]
    }

    fn fixed_keys(&self) -> FixedKeys {
        &[
            ("←→", "One round, up to the next war, or to the end"),
            ("Enter", "Flip that far"),
            ("Space", "Flip once"),
        ]
    }

    fn status(&self, _state: &DrawState) -> String {
        let round = self.view.rounds().max(1);
        format!("round {round} of {}", self.view.limit())
    }

    fn animation(&self) -> Duration {
        TURN_TIME * self.view.battle().map_or(0, steps) as u32
    }

    fn quick_animation(&self) -> Duration {
        if self.wars() > 0 {
            self.animation()
        } else {
            QUICK_ROUND
        }
    }

    fn stops_autoplay(&self) -> bool {
        self.stops_at_war && self.wars() > 0
    }

    fn side_panel(&self, log: &[String], theme: &Theme) -> Option<SidePanel> {
        Some(SidePanel::log("Rounds", log, theme, 64))
    }
}
