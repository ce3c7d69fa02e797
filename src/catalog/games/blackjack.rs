use parlor_rules::Game;
use parlor_rules::blackjack::{Action as Move, Blackjack, Chart, View};
use parlor_rules::cards::Card;

use super::running_count;
use crate::catalog::listed::{Listed, Sample};
use crate::catalog::teaching::{Drill, Teaching, unordered};
use crate::catalog::{self, GameInfo};
use crate::keys::{Action, Key};
use crate::text::{capitalized, counted};

pub const HIT: Action = Action::new("hit", Key::Char('h'), "Take a card");
pub const STAND: Action = Action::new("stand", Key::Char('s'), "Take no more");
pub const DOUBLE: Action = Action::new("double", Key::Char('d'), "Double the bet for one card");
pub const SPLIT: Action = Action::new("split", Key::Char('p'), "Split a pair");
pub const INSURE: Action = Action::new("insure", Key::Char('i'), "Take insurance");
pub const DECLINE: Action = Action::new("decline", Key::Char('x'), "Turn insurance down");
pub const SURRENDER: Action = Action::giving_way(
    "surrender",
    Key::Char('f'),
    "Give up the hand, for half the bet",
);
pub const CHART: Action =
    Action::giving_way("chart", Key::Char('b'), "Show the strategy chart").helping();

/// What the letters in the chart's cells mean.
pub const CHART_LEGEND: [(&str, &str); 5] = [
    ("H", "hit"),
    ("S", "stand"),
    ("D", "double"),
    ("P", "split"),
    ("R", "surrender"),
];
pub const CHART_FALLBACK: &str = "Dh: double if you may, or else hit.";

impl Listed for Blackjack {
    const BLURB: &str = "Get closer to 21 than the dealer, and leave the table with more chips.";
    const RULES: &str = include_str!("../../../assets/rules/blackjack.txt");
    const NOTATION: &str =
        "Type bet 10, hit, stand, double, split, insure or decline, or h, s, d, p, i or x.";
    const QUESTIONS: &[&str] = &["hands"];
    const SOLVE_EXAMPLES: &[&str] = &["solve blackjack --dealer 10 10 6"];
    const NOT_FOR_SOLVE: &[&str] = &["hands", "chips"];
    const ACTIONS: &[Action] = &[HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE];
    const AIDS: &[Action] = &[CHART];
    const SAMPLE: Sample = Sample {
        options: &[],
        fixed_deal: Some("QH,6D,KS,9C"),
        moves: &["bet 10"],
    };
    const TEACHING: Teaching = Teaching {
        lessons: include_str!("../../../assets/lessons/blackjack.toml"),
        puzzle_options: parlor_rules::blackjack::HouseRules::OPTIONS,
        drill: Some(Drill {
            lesson: "blackjack-count",
            deal: running_count::deal,
        }),
        ..Teaching::NONE
    };

    fn position_name(view: &View) -> String {
        let values =
            |cards: &[Card]| unordered(cards.iter().map(|card| card.rank().number().min(10)));
        let hand = view.hand_in_play().map(|hand| values(hand.cards()));
        format!(
            "{} {} {} {}",
            view.rules(),
            hand.unwrap_or_default(),
            values(view.dealer()),
            unordered(view.choices())
        )
    }

    fn ending(view: &View) -> String {
        let change = match gain(view) {
            0 => "as you began".into(),
            gain @ 1.. => format!("up {gain}"),
            loss => format!("down {}", -loss),
        };
        format!("You leave with {} chips, {change}.", view.chips())
    }

    fn summary(view: &View) -> Vec<String> {
        vec![format!(
            "{:+} chips in {}.",
            gain(view),
            counted(view.played(), "hand")
        )]
    }
}

fn gain(view: &View) -> i64 {
    view.chips() as i64 - view.starting_chips() as i64
}

pub fn info() -> &'static GameInfo {
    catalog::find(Blackjack::ID).expect("it is in the list")
}

/// A cell of the chart in one or two letters: `H`, `Ds`.
pub fn chart_letters(moves: &[Move]) -> String {
    let letter = |play: &Move| match play {
        Move::Hit => 'h',
        Move::Stand => 's',
        Move::Double => 'd',
        Move::Split => 'p',
        _ => 'r',
    };
    let shown = if moves.first() == Some(&Move::Split) {
        1
    } else {
        2
    };
    capitalized(&moves.iter().take(shown).map(letter).collect::<String>())
}

/// Who gains at this table under best play, and how much.
pub fn edge(chart: &Chart) -> String {
    let percent = 100.0 * chart.expected_return();
    let side = if percent > 0.0 { "Player's" } else { "House" };
    format!("{side} edge {:.2}%", percent.abs())
}
