mod chart;
mod report;
mod running_count;

use std::sync::LazyLock;

pub use chart::{CHART_FALLBACK, CHART_LEGEND, chart_letters, edge};
use parlor_rules::blackjack::{
    Action as Move, Blackjack, Cache, Chart, Hand, HouseRules, Phase, SMALLEST_BET, Total, View,
};
use parlor_rules::cards::Card;
use parlor_rules::{Adviser, Error, Result, Stop};

use crate::catalog::info::Sample;
use crate::catalog::teaching::{Decisions, Drill, Played, Teaching, scores, unordered};
use crate::catalog::{Bots, Described, GameInfo, Viewer};
use crate::keys::{Action, Help, Key};
use crate::text::{Voice, joined};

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
    Action::giving_way("chart", Key::Char('b'), "Show the strategy chart").helping(Help::Chart);

pub const INFO: GameInfo = GameInfo {
    blurb: "Get closer to 21 than the dealer, and leave the table with more chips.",
    rules: include_str!("../../../../assets/rules/blackjack.txt"),
    notation: "Type bet 10, hit, stand, double, split, insure or decline, or h, s, d, p, i or x.",
    sample: Sample {
        options: &[],
        fixed_deal: Some("QH,6D,KS,9C"),
        moves: &["bet 10"],
    },
    questions: &["hands"],
    solve_examples: &["solve blackjack --dealer 10 10 6"],
    not_for_solve: &["hands", "chips", "correct"],
    own_actions: &[HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE],
    aids: &[CHART],
    correct_option: Some("correct"),
    has_daily: true,
    teaching: Some(Teaching {
        puzzle_options: HouseRules::OPTIONS,
        drill: Some(Drill {
            lesson: "blackjack-count",
            deal: running_count::deal,
            whole_deck: running_count::whole_deck,
        }),
        chart: Some(Decisions {
            names: chart::names,
            puzzle: chart::puzzle,
        }),
        ..Teaching::of(
            include_str!("../../../../assets/lessons/blackjack.toml"),
            compare,
        )
    }),
    bots: Some(Bots {
        usual_games: 1600,
        careless_games: None,
        python_starter: include_str!("../../../../assets/starters/blackjack.py"),
        java_starter: include_str!("../../../../assets/starters/blackjack.java"),
        every_deal: None,
        extra_positions: None,
    }),
    ..GameInfo::of::<Blackjack>()
};

impl Described for View {
    type Game = Blackjack;

    fn report(&self, _viewer: Viewer, _voice: Voice) -> Vec<String> {
        report::latest(self)
    }

    fn describe(&self, _viewer: Viewer) -> Vec<String> {
        report::position(self)
    }

    fn prompt(&self, _viewer: Viewer, _voice: Voice) -> String {
        report::prompt(self)
    }

    fn ending(&self, _viewer: Viewer) -> String {
        let change = match gain(self) {
            0 => "as you began".into(),
            gain @ 1.. => format!("up {gain}"),
            loss => format!("down {}", -loss),
        };
        format!("You leave with {} chips, {change}.", self.chips())
    }

    fn aid(&self, _: Action, _: &str, _: Viewer, _: &mut Vec<u8>) -> Result<Vec<String>> {
        let why = "The chart helps with a hand in play. For all of it: parlor chart blackjack";
        let whole_row = |(row, _)| Chart::remembered(self.rules()).rule(row);
        let rule = self
            .chart_cell()
            .map(whole_row)
            .or_else(|| self.chart_rule());
        Ok(vec![rule.ok_or(Error::Illegal(why.into()))?])
    }

    fn last_move_in_brief(&self) -> String {
        report::in_brief(self)
    }

    fn is_mid_hand(&self) -> bool {
        self.phase() != Phase::Betting
    }

    fn result_in_brief(&self) -> String {
        match gain(self) {
            0 => "broke even".into(),
            chips => format!("{chips:+} chips"),
        }
    }

    fn position_name(&self) -> String {
        let values =
            |cards: &[Card]| unordered(cards.iter().map(|card| card.rank().number().min(10)));
        let hand = self.hand_in_play().map(|hand| values(hand.cards()));
        format!(
            "{} {} {} {}",
            self.rules(),
            hand.unwrap_or_default(),
            values(self.dealer()),
            unordered(self.choices())
        )
    }

    fn departure(&self, chosen: &str) -> Option<String> {
        chart::departure(self, chosen)
    }

    fn correction(&self, chosen: &str) -> Option<Vec<String>> {
        chart::correction(self, chosen)
    }

    fn decision_name(&self) -> Option<String> {
        self.decision().map(|decision| decision.to_string())
    }

    fn rounds(&self) -> usize {
        self.played()
    }

    fn bot_line(&self) -> String {
        let rules = self.rules().options();
        let rules = rules.iter().map(|(name, value)| format!("{name}={value}"));
        let hand = self.hand_in_play().map_or(&[][..], Hand::cards);
        let total = Total::of(hand);
        format!(
            "{} chips={} split-hands={} dealer={} hand={} total={} soft={} moves={} unseen={}",
            joined(rules, " "),
            self.chips(),
            self.hands().len(),
            joined(self.dealer(), ","),
            joined(hand, ","),
            total.points(),
            total.is_soft(),
            joined(self.choices(), ","),
            joined(self.unseen(), ",")
        )
    }

    fn automatic(&self) -> Option<String> {
        (self.phase() == Phase::Betting).then(|| Move::Bet(SMALLEST_BET).to_string())
    }

    /// The starter's play. A random move here is so bad that anything else would look good.
    fn careless(&self) -> Option<String> {
        let chosen = match self.hand_in_play() {
            _ if self.phase() == Phase::Insurance => Move::Decline,
            Some(hand) if hand.total().points() < 17 && self.choices().contains(&Move::Hit) => {
                Move::Hit
            }
            _ => Move::Stand,
        };
        Some(chosen.to_string())
    }

    fn arena_coach() -> &'static dyn Adviser<Blackjack> {
        static CACHE: LazyLock<Cache> = LazyLock::new(Cache::default);
        &*CACHE
    }
}

fn compare(games: &[Played], _stop: &Stop) -> Result<String> {
    let (own, perfect) = scores(games, |settings| {
        Ok(Chart::remembered(HouseRules::new(settings)?).expected_return())
    })?;
    let verb = |score: f64| if score > 0.0 { "win" } else { "lose" };
    Ok(format!(
        "Luck aside, you {} about {:.1} chips for every 100 you bet; perfect play {}s {:.1}.",
        verb(own),
        100.0 * own.abs(),
        verb(perfect),
        100.0 * perfect.abs()
    ))
}

fn gain(view: &View) -> i64 {
    view.chips() as i64 - view.starting_chips() as i64
}
