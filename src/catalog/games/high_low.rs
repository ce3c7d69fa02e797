use std::sync::LazyLock;

use parlor_rules::cards::{Card, Deck};
use parlor_rules::high_low::{Cache, HighLow, View};
use parlor_rules::{Adviser, Coach, Game, Outcome, Query, Result, Stop};

use crate::catalog::described::verdict;
use crate::catalog::info::Sample;
use crate::catalog::teaching::{Played, Teaching, scores, unordered};
use crate::catalog::{Bots, Described, GameInfo, Situation, Viewer};
use crate::keys::{Action, Key};
use crate::text::{Voice, joined};

pub const HIGHER: Action = Action::new("higher", Key::Char('h'), "Call higher");
pub const LOWER: Action = Action::new("lower", Key::Char('l'), "Call lower");

pub const INFO: GameInfo = GameInfo {
    blurb: "Is the next card higher or lower? Call every one right to win the hand.",
    rules: include_str!("../../../assets/rules/high-low.txt"),
    notation: "Type higher or lower, or h or l.",
    sample: Sample {
        options: &[("cards", "4")],
        fixed_deal: Some("7H,KS"),
        moves: &["higher"],
    },
    questions: &["cards"],
    solve_examples: &["solve high-low 7H KS"],
    own_actions: &[HIGHER, LOWER],
    has_daily: true,
    teaching: Some(Teaching {
        puzzle_options: &["cards", "ties", "aces"],
        ..Teaching::of(
            include_str!("../../../assets/lessons/high-low.toml"),
            compare,
        )
    }),
    bots: Some(Bots {
        usual_games: 3900,
        careless_games: Some(19_500),
        python_starter: include_str!("../../../assets/starters/high_low.py"),
        java_starter: include_str!("../../../assets/starters/high_low.java"),
        every_deal: None,
        extra_positions: None,
    }),
    ..GameInfo::of::<HighLow>()
};

impl Described for View {
    type Game = HighLow;

    fn report(&self, _viewer: Viewer, _voice: Voice) -> Vec<String> {
        let shown = self.shown();
        let Some(call) = self.calls().last() else {
            return vec![format!(
                "The first of {} cards is {}.",
                self.size(),
                shown[0]
            )];
        };
        let turned = self.calls().len();
        let card = shown[turned];
        let rest = &shown[turned + 1..];
        let is_tie = card.rank() == shown[turned - 1].rank();
        let tie = if is_tie { ", a tie" } else { "" };
        let result = if is_lost(self) { "wrong" } else { "right" };
        let mut lines = vec![format!("{card}{tie}: {call} was {result}.")];
        if !rest.is_empty() {
            lines.push(format!("The rest of the hand: {}.", joined(rest, ", ")));
        }
        lines.extend(self.outcome().map(verdict));
        lines
    }

    fn describe(&self, _viewer: Viewer) -> Vec<String> {
        vec![self.cards_in_words(), self.rules_in_words()]
    }

    fn prompt(&self, _viewer: Viewer, _voice: Voice) -> String {
        format!(
            "Call {} of {}, higher or lower than {}:",
            self.shown().len(),
            self.size() - 1,
            self.current()
        )
    }

    fn ending(&self, _viewer: Viewer) -> String {
        let made = self.calls().len();
        let shown = self.shown();
        match self.calls().last().filter(|_| is_lost(self)) {
            Some(call) => format!("{} is not {call} than {}.", shown[made], shown[made - 1]),
            None => "Every call was right.".into(),
        }
    }

    fn last_move_in_brief(&self) -> String {
        let made = self.calls().len();
        let shown = self.shown();
        let told = |call| format!("{call} than {}: {}", shown[made - 1], shown[made]);
        self.calls().last().map(told).unwrap_or_default()
    }

    fn result_in_brief(&self) -> String {
        if is_lost(self) {
            format!("out at call {}", self.calls().len())
        } else {
            "won".into()
        }
    }

    fn position_name(&self) -> String {
        format!(
            "{} {} {:?} {} {}",
            self.size(),
            self.ties_win(),
            self.aces(),
            unordered(self.shown().iter().map(|card| card.rank())),
            self.current().rank()
        )
    }

    fn bot_line(&self) -> String {
        let aces = self.aces().name();
        format!(
            "cards={} ties={} aces={aces} shown={} moves={}",
            self.size(),
            if self.ties_win() { "win" } else { "lose" },
            joined(self.shown(), ","),
            joined(HighLow::legal_moves(self), ",")
        )
    }

    /// The rank showing, and how far the hand has come.
    fn situation(&self) -> Option<Situation> {
        Some((self.shown().len() as u64) << 8 | u64::from(self.current().rank().number()))
    }

    fn arena_coach() -> &'static dyn Adviser<HighLow> {
        static CACHE: LazyLock<Cache> = LazyLock::new(Cache::default);
        &*CACHE
    }
}

pub fn is_lost(view: &View) -> bool {
    view.outcome() == Some(Outcome::Lost)
}

fn compare(games: &[Played], stop: &Stop) -> Result<String> {
    // The suit of the first card makes no difference.
    let [first_cards, ..] = Deck::ordered();
    let (own, perfect) = scores(games, |settings| {
        let chance = |card: &Card| {
            let hand = HighLow::position(&Query::new(settings.clone(), &card.to_string()))?;
            Ok(HighLow::advise(&hand, stop)?.worth.value)
        };
        Ok(first_cards.iter().map(chance).sum::<Result<f64>>()? / first_cards.len() as f64)
    })?;
    Ok(format!(
        "Luck aside, you win about {:.0} hands in 100; perfect play wins {:.0}.",
        100.0 * own.max(0.0),
        100.0 * perfect
    ))
}
