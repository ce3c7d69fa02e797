mod report;
mod running_count;

use parlor_rules::blackjack::{
    Action as Move, Blackjack, Chart, Doubling, Hand, HouseRules, Payout, Phase, SMALLEST_BET,
    Total, View,
};
use parlor_rules::cards::Card;
use parlor_rules::{Coach, Error, Result, Stop};

use crate::catalog::info::Sample;
use crate::catalog::teaching::{Drill, Played, Teaching, scores, unordered};
use crate::catalog::{Bots, Described, GameInfo, Viewer};
use crate::keys::{Action, Help, Key};
use crate::text::{Voice, capitalized, joined};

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

/// What the letters in the chart's cells mean.
pub const CHART_LEGEND: [(&str, &str); 5] = [
    ("H", "hit"),
    ("S", "stand"),
    ("D", "double"),
    ("P", "split"),
    ("R", "surrender"),
];
pub const CHART_FALLBACK: &str = "Dh: double if you may, or else hit.";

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
    not_for_solve: &["hands", "chips"],
    own_actions: &[HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE],
    aids: &[CHART],
    has_daily: true,
    teaching: Some(Teaching {
        puzzle_options: HouseRules::OPTIONS,
        drill: Some(Drill {
            lesson: "blackjack-count",
            deal: running_count::deal,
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
        let (row, _) = self.chart_cell().ok_or(Error::Illegal(why.into()))?;
        Ok(vec![Chart::new(self.rules()).rule(row)])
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

    /// A player who counts may know better than the chart.
    fn departure(&self, chosen: &str) -> Option<String> {
        let chosen: Move = chosen.parse().ok()?;
        let charted = self.charted().filter(|&charted| charted != chosen)?;
        let advice = Blackjack::advise(self, &Stop::new()).ok()?;
        let why = || Blackjack::why_wrong(self, &chosen, &advice);
        (chosen != advice.best).then(|| format!("The chart says to {charted}. {}", why()))
    }

    fn rounds(&self) -> usize {
        self.played()
    }

    fn bot_line(&self) -> String {
        let rules = self.rules();
        let hand = self.hand_in_play().map_or(&[][..], Hand::cards);
        let total = Total::of(hand);
        let pays = match rules.pays() {
            Payout::SixToFive => "6:5",
            Payout::ThreeToTwo => "3:2",
        };
        let double = match rules.doubling() {
            Doubling::Any => "any",
            Doubling::NineToEleven => "9-11",
            Doubling::TenOrEleven => "10-11",
        };
        format!(
            "decks={} soft-17={} surrender={} double-after-split={} pays={pays} peek={} \
             double={double} resplit-aces={} chips={} split-hands={} dealer={} hand={} total={} \
             soft={} moves={} unseen={}",
            rules.decks(),
            if rules.hits_soft_17() { "hit" } else { "stand" },
            rules.surrender(),
            rules.double_after_split(),
            rules.peeks(),
            rules.resplit_aces(),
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
}

fn compare(games: &[Played], _stop: &Stop) -> Result<String> {
    let (own, perfect) = scores(games, |settings| {
        Ok(Chart::new(HouseRules::new(settings)?).expected_return())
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
