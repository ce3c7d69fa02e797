//! Times the Blackjack coach in yardsticks, and checks that the rules pay what it expects.
//!
//! `cargo bench -p parlor-rules --bench blackjack`

mod yardstick;

use std::collections::{BTreeMap, HashMap};
use std::hint::black_box;
use std::time::{Duration, Instant};

use parlor_rules::blackjack::{Action, Blackjack, Hand, Phase, SMALLEST_BET, View};
use parlor_rules::cards::Card;
use parlor_rules::{Advice, Coach, Game, Query, Settings, Setup, Stop};

const TARGET_YARDSTICKS: f64 = 0.1;
/// Eric Farmer's analyser: six decks, the dealer stands on soft 17.
const PUBLISHED_RETURN: f64 = -0.004029;

const FRESH_SHOES: u64 = 4_000_000;
const GAMES_OF_100_HANDS: u64 = 3_000;

/// A time is the least of this many runs, since other programs only ever add to it.
const RUNS: usize = 3;

const ACE: usize = 0;
const TEN: usize = 9;
const RANKS: [&str; 10] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !std::env::args().any(|word| word == "--bench") {
        return;
    }
    slowest_answers();
    println!("\nThe whole game, six decks: {:.6} a hand (published: {PUBLISHED_RETURN})", whole_game(6));

    let mut known = HashMap::new();
    let remembered = |view: &View| *known.entry(situation(view)).or_insert_with(|| best(view));
    println!("\nSix decks, a fresh shoe for each hand");
    simulate(&settings(&[("hands", "1")]), FRESH_SHOES, remembered);

    println!("\nOne deck played down to the shuffle, the dealer hits soft 17");
    let deep = settings(&[("decks", "1"), ("soft-17", "hit"), ("hands", "100"), ("chips", "10000")]);
    simulate(&deep, GAMES_OF_100_HANDS, best);
}

fn settings(options: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::new(Blackjack::OPTIONS);
    options.iter().for_each(|(name, value)| settings.set(name, value).expect("an allowed value"));
    settings
}

fn advise(view: &View) -> Advice<Action> {
    Blackjack::advise(view, &Stop::new()).expect("a hand in play")
}

fn best(view: &View) -> (Action, f64) {
    let advice = advise(view);
    (advice.best, advice.worth.value)
}

/// Every up card with every two cards, as indices into [`RANKS`].
fn deals() -> impl Iterator<Item = [usize; 3]> {
    (0..10).flat_map(|up| (0..10).flat_map(move |low| (low..10).map(move |high| [up, low, high])))
}

fn position(settings: &Settings, [up, low, high]: [usize; 3]) -> View {
    let mut query = Query::new(settings.clone(), &format!("{} {}", RANKS[low], RANKS[high]));
    query.flags.push(("dealer", RANKS[up].into()));
    Blackjack::position(&query).expect("a possible deal")
}

/// A longer hand or an emptier shoe leaves fewer cards to try, so fresh deals are the slowest.
fn slowest_answers() {
    let yardstick = least_of(yardstick::time);
    println!("One yardstick is {yardstick:.2?}. The slowest answer must take under {TARGET_YARDSTICKS}.\n");
    println!("decks  yardsticks      time  hand");
    for decks in 1..=8 {
        let time = |(soft_17, deal)| {
            let view = position(&settings(&[("decks", &decks.to_string()), ("soft-17", soft_17)]), deal);
            let once = || {
                let start = Instant::now();
                black_box(advise(&view));
                start.elapsed()
            };
            (least_of(once), soft_17, deal.map(|index| RANKS[index]))
        };
        let all = ["stand", "hit"].into_iter().flat_map(|soft_17| deals().map(move |deal| (soft_17, deal)));
        let (time, soft_17, [up, low, high]) = all.map(time).max().expect("there are deals");
        let ratio = time.div_duration_f64(yardstick);
        let missed = if ratio < TARGET_YARDSTICKS { "" } else { "  MISSED" };
        println!(
            "{decks:>5}{ratio:>12.4}{time:>10.1?}  {low} {high} against {up}, soft-17 {soft_17}{missed}"
        );
    }
}

fn least_of(time: impl Fn() -> Duration) -> Duration {
    (0..RUNS).map(|_| time()).min().expect("there is a run")
}

/// The coach's value of every deal, weighted by its chance, with the dealer's blackjacks added.
fn whole_game(decks: u32) -> f64 {
    let settings = settings(&[("decks", &decks.to_string())]);
    let share = |deal: [usize; 3]| {
        let mut shoe = [f64::from(4 * decks); 10];
        shoe[TEN] *= 4.0;
        let mut draw = |rank: usize| {
            let chance = shoe[rank] / shoe.iter().sum::<f64>();
            shoe[rank] -= 1.0;
            chance
        };
        let [up, low, high] = deal;
        let chance = draw(up) * draw(low) * draw(high) * if low == high { 1.0 } else { 2.0 };
        let dealer_blackjack = match up {
            ACE => draw(TEN),
            TEN => draw(ACE),
            _ => 0.0,
        };
        let against_blackjack = if (low, high) == (ACE, TEN) { 0.0 } else { -1.0 };
        let otherwise = advise(&position(&settings, deal)).worth.value;
        chance * (dealer_blackjack * against_blackjack + (1.0 - dealer_blackjack) * otherwise)
    };
    deals().map(share).sum()
}

/// All that decides the advice in the first hand of a shoe.
fn situation(view: &View) -> (Option<usize>, u8, Vec<Vec<u8>>) {
    let pips = |card: &Card| card.rank().number().min(10);
    let sorted = |hand: &Hand| {
        let mut values: Vec<u8> = hand.cards().iter().map(pips).collect();
        values.sort_unstable();
        values
    };
    let playing = if let Phase::Playing(index) = view.phase() { Some(index) } else { None };
    (playing, pips(&view.dealer()[0]), view.hands().iter().map(sorted).collect())
}

/// Follows the coach through whole games, and compares each hand's return with the value of its first play.
fn simulate(settings: &Settings, games: u64, mut coach: impl FnMut(&View) -> (Action, f64)) {
    let (mut by_first_play, mut returns) = (BTreeMap::<String, Comparison>::new(), Sample::default());
    for seed in 0..games {
        let mut game = Blackjack::deal(&Setup::new(settings.clone(), seed)).expect("a deal");
        while game.turn().outcome().is_none() {
            let (chips, mut first_play) = (game.view().chips(), None);
            let mut action = Action::Bet(SMALLEST_BET);
            let view = loop {
                game = game.play(&action).expect("the coach's move is legal");
                let view = game.view();
                if view.phase() == Phase::Betting {
                    break view;
                }
                let advised = coach(&view);
                first_play = first_play.or((view.phase() != Phase::Insurance).then_some(advised));
                action = advised.0;
            };
            let won = view.chips() as i64 - chips as i64 - view.insurance().unwrap_or(0);
            let won = won as f64 / f64::from(SMALLEST_BET);
            returns.add(won);
            if let Some((action, expected)) = first_play {
                let row = by_first_play.entry(action.to_string()).or_default();
                row.expected.add(expected);
                row.surplus.add(won - expected);
            }
        }
    }
    println!("first play      hands   expected   returned  standard error  errors apart");
    for (action, Comparison { expected, surplus }) in by_first_play {
        let (hands, expected, gap, error) = (surplus.count, expected.mean(), surplus.mean(), surplus.error());
        println!(
            "{action:<10}{hands:>11}{expected:>11.5}{:>11.5}{error:>16.5}{:>14.1}",
            expected + gap,
            gap / error
        );
    }
    println!("every hand{:>11}{:>22.5}{:>16.5}", returns.count, returns.mean(), returns.error());
}

#[derive(Default)]
struct Comparison {
    expected: Sample,
    /// What each hand returned beyond what was expected of it.
    surplus: Sample,
}

#[derive(Default)]
struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    fn mean(&self) -> f64 {
        self.sum / self.count
    }

    /// The standard error of the mean.
    fn error(&self) -> f64 {
        ((self.squares / self.count - self.mean().powi(2)) / (self.count - 1.0)).sqrt()
    }
}
