use parlor_rules::high_low::{HighLow, View};
use parlor_rules::{Outcome, Turn};

use crate::catalog::listed::{Listed, Sample};
use crate::catalog::teaching::{Teaching, unordered};
use crate::keys::{Action, Key};
use crate::text::counted;

pub const HIGHER: Action = Action::new("higher", Key::Char('h'), "Call higher");
pub const LOWER: Action = Action::new("lower", Key::Char('l'), "Call lower");

impl Listed for HighLow {
    const BLURB: &str = "Is the next card higher or lower? Call every one right to win the hand.";
    const RULES: &str = include_str!("../../../assets/rules/high-low.txt");
    const NOTATION: &str = "Type higher or lower, or h or l.";
    const QUESTIONS: &[&str] = &["cards"];
    const SOLVE_EXAMPLES: &[&str] = &["solve high-low 7H KS"];
    const ACTIONS: &[Action] = &[HIGHER, LOWER];
    const SAMPLE: Sample = Sample {
        options: &[("cards", "4")],
        fixed_deal: Some("7H,KS"),
        moves: &["higher"],
    };
    const TEACHING: Teaching = Teaching {
        lessons: include_str!("../../../assets/lessons/high-low.toml"),
        puzzle_options: &["cards", "ties", "aces"],
        ..Teaching::NONE
    };

    fn position_name(view: &View) -> String {
        let ranks = || view.shown().iter().map(|card| card.rank());
        let current = unordered(ranks().next_back());
        format!(
            "{} {} {:?} {} {current}",
            view.size(),
            view.ties_win(),
            view.aces(),
            unordered(ranks())
        )
    }

    fn ending(view: &View) -> String {
        let made = view.calls().len();
        match view.calls().last() {
            Some(call) if is_lost(view) => {
                format!(
                    "{} is not {call} than {}.",
                    view.shown()[made],
                    view.shown()[made - 1]
                )
            }
            _ => "Every call was right.".into(),
        }
    }

    fn summary(view: &View) -> Vec<String> {
        let right = view.calls().len() - usize::from(is_lost(view));
        vec![format!(
            "{right} of {} right.",
            counted(view.size() - 1, "call")
        )]
    }
}

pub fn is_lost(view: &View) -> bool {
    view.turn() == Turn::Over(Outcome::Lost)
}
