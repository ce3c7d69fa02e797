//! The screen of War.

use std::time::Duration;

use parlor_rules::Outcome;
use parlor_rules::war::{Battle, Flip, View, War};

use super::{Aside, GameScreen, Reply, Stage, Table};
use crate::input::{Input, Key};
use crate::widgets::cards::{self, Face, Size};
use crate::widgets::{Area, Canvas, Hint, Theme, chart};

const YOU: usize = 0;
const COMPUTER: usize = 1;
const TURN_TIME: Duration = Duration::from_millis(200);
/// A war gets this many turns' time: a pause on the tie, the cards going down, and the turn.
const WAR_STEPS: usize = 3;
/// How far face-down cards of a war stick out from one another.
const DOWN_STEP: i32 = 2;

pub struct WarTable(View);

fn steps(battle: &Battle) -> usize {
    1 + WAR_STEPS * (battle.clashes.len() - 1)
}

/// The cards that one side has put out so far in this round.
fn played(battle: &Battle, side: usize, stage: Stage) -> Vec<Face> {
    let mut faces = Vec::new();
    for (index, clash) in battle.clashes.iter().enumerate() {
        let turn = WAR_STEPS * index;
        let laid = stage.step(turn.saturating_sub(1), steps(battle));
        faces.extend(std::iter::repeat_n(Face::Down, (clash.down[side] as f64 * laid).ceil() as usize));
        faces.extend(
            (index == 0 || laid >= 1.0)
                .then(|| Face::Turning(clash.up[side], stage.step(turn, steps(battle)))),
        );
    }
    faces
}

/// Lays cards from the left, with only an edge showing of those that are face down.
fn draw_played(canvas: &mut Canvas, area: Area, size: Size, faces: &[Face]) {
    let step = |face: &Face| if *face == Face::Down { DOWN_STEP } else { size.width };
    let wanted: i32 = faces.iter().rev().skip(1).map(step).sum();
    let room = (area.width - size.width).max(0);
    let mut offset = 0;
    for face in faces {
        let x = area.x + if wanted > room { offset * room / wanted } else { offset };
        cards::draw(canvas, Area::new(x, area.y, size.width, size.height), *face);
        offset += step(face);
    }
}

impl WarTable {
    /// The piles, with the cards on the table counted for whoever put them there until they are won.
    fn piles(&self, stage: Stage) -> [usize; 2] {
        let [you, computer] = self.0.piles();
        match self.0.battle().filter(|_| !stage.is_settled()).map(|battle| (battle.outcome, battle.staked()))
        {
            Some((Outcome::Won, staked)) => [you - staked[COMPUTER], computer + staked[COMPUTER]],
            Some((Outcome::Lost, staked)) => [you + staked[YOU], computer - staked[YOU]],
            Some((Outcome::Drawn, staked)) => staked,
            None => [you, computer],
        }
    }

    fn draw_news(&self, canvas: &mut Canvas, row: Area, stage: Stage) {
        let theme = canvas.theme;
        let Some(battle) = self.0.battle() else {
            canvas.label(row, "Flip to begin.", theme.strong);
            return;
        };
        let (spoils, at_war): (usize, _) = (battle.staked().iter().sum(), battle.clashes.len() > 1);
        let war = if at_war { "War! " } else { "" };
        let (news, style) = match battle.outcome {
            _ if !stage.is_settled() => {
                (if stage.step(0, steps(battle)) < 1.0 { "" } else { war.trim() }.into(), theme.warn)
            }
            Outcome::Won => (format!("{war}You take {spoils} cards."), theme.good),
            Outcome::Lost => (format!("{war}The computer takes {spoils}."), theme.bad),
            Outcome::Drawn => ("Both piles have run out.".into(), theme.strong),
        };
        canvas.label(row, &news, style);
    }
}

impl GameScreen for WarTable {
    type Game = War;

    const BLURB: &str =
        "The higher card takes both, and a tie means war. Pure chance, and it can play itself.";
    const RULES: &str = include_str!("../../assets/rules/war.txt");
    const KEYS: &[(&str, &str)] = &[("Enter Space", "Flip the top cards")];
    const NOTATION: &str = "Type flip, or just press Enter.";
    const SOLVE_EXAMPLES: &[&str] = &["solve war"];
    const QUESTIONS: &[&str] = &["rounds"];

    fn new(view: View) -> Self {
        Self(view)
    }

    fn preview(canvas: &mut Canvas, area: Area) {
        cards::picture(canvas, area, "? AS 9H ?");
    }
}

impl Table for WarTable {
    fn input(&mut self, input: Input) -> Reply {
        if let Input::Key(Key::Enter | Key::Char(' ')) = input { Reply::play(Flip) } else { Reply::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
        let (theme, piles) = (canvas.theme, self.piles(stage));
        let size = Size::largest(|size| 2 * size.height + 4 <= area.height && 4 * size.width <= area.width);
        let [top, middle, bottom] = area.inset(1, 0).stack([1 + size.height, 2, size.height + 1], 1);
        let faces = [YOU, COMPUTER]
            .map(|side| self.0.battle().map_or(vec![Face::Empty], |battle| played(battle, side, stage)));
        // A pile and its card stand in the middle, and move aside when a war needs the room.
        let wars = self.0.battle().map_or(0, |battle| battle.clashes.len() as i32 - 1);
        let pair = size.width * 5 / 2;
        let needed = pair + wars * (size.width + 3 * DOWN_STEP);
        let margin = ((top.width - pair) / 2).min(top.width - needed).max(0);
        let (pile_x, left) =
            (top.x + margin, margin + if needed > top.width { size.width + 1 } else { pair - size.width });
        for (side, name, row, label_y) in [
            (COMPUTER, "Computer", top.rows(1, size.height), top.y),
            (YOU, "You", bottom.rows(0, size.height), bottom.bottom() - 1),
        ] {
            let pile = Area { x: pile_x, width: size.width, ..row };
            cards::draw(canvas, pile, if piles[side] > 0 { Face::Down } else { Face::Empty });
            let end = canvas.put(pile.x + 1, label_y, name, theme.dim);
            canvas.put(end + 1, label_y, &piles[side].to_string(), theme.strong);
            draw_played(canvas, row.split_left(left, 0).1, size, &faces[side]);
            canvas.spot(row, Input::Key(Key::Enter));
        }
        self.draw_news(canvas, middle, stage);
        chart::bar(canvas, middle.row(1).centered(40, 1), piles[YOU] as f64 / 52.0, theme.accent);
        middle.y + 1
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::enter("flip")]
    }

    fn status(&self, _stage: Stage) -> String {
        format!("round {} of {}", self.0.rounds().max(1), self.0.limit())
    }

    fn animation(&self) -> Duration {
        TURN_TIME * self.0.battle().map_or(0, steps) as u32
    }

    fn aside(&self, log: &[String], theme: &Theme) -> Option<Aside> {
        Some(Aside::log("Rounds", log, theme, 44))
    }

    fn ending(&self) -> String {
        let [you, computer] = self.0.piles();
        format!("After round {} you hold {you} of the cards, and the computer {computer}.", self.0.rounds())
    }
}
