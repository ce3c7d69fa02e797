//! Times the card games' coaches in yardsticks, and checks that Blackjack pays what its coach expects.
//!
//! `cargo bench -p parlor-rules --bench blackjack [-- SECTION...]`. With `ANALYSER` set to the path
//! of Eric Farmer's `strategy`, the splits and returns are held to its own.

mod analyser;
mod sections;
mod yardstick;

use std::collections::{BTreeMap, HashMap};
use std::hint::black_box;
use std::time::{Duration, Instant};

use analyser::Analyser;
use parlor_rules::blackjack::{
    Action, Blackjack, Chart, Hand, HouseRules, Phase, SMALLEST_BET, View,
};
use parlor_rules::cards::Card;
use parlor_rules::high_low::HighLow;
use parlor_rules::{Advice, Chance, Coach, Game, Level, Query, Seat, Settings, Setup, Stop};

const SECTIONS: [(&str, fn()); 3] = [("speed", speed), ("splits", splits), ("returns", returns)];

/// More than the last digit that the analyser prints.
const ROUNDING: f64 = 1e-10;

const FRESH_SHOES: u64 = 4_000_000;
const GAMES_OF_100_HANDS: u64 = 3_000;

/// A time is the least of this many runs, since other programs only ever add to it.
const RUNS: usize = 3;

const RANKS: [&str; 10] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

fn main() {
    for (_, section) in sections::chosen(&SECTIONS) {
        section();
    }
}

fn returns() {
    println!("\nSix decks, a fresh shoe for each hand");
    simulate(&settings(&[("hands", "1")]), FRESH_SHOES, remembering());

    println!("\nOne deck played down to the shuffle, the dealer hits soft 17");
    let deep = settings(&[
        ("decks", "1"),
        ("soft-17", "hit"),
        ("hands", "100"),
        ("chips", "10000"),
    ]);
    simulate(&deep, GAMES_OF_100_HANDS, best);

    println!("\nThe same with surrender, no doubling after a split, and 6:5");
    let mut other = deep;
    for (name, value) in [
        ("surrender", "true"),
        ("double-after-split", "false"),
        ("pays", "6:5"),
    ] {
        other.set(name, value).expect("an allowed value");
    }
    simulate(&other, GAMES_OF_100_HANDS, best);

    println!("\nSix fresh decks with no hole card, doubling on 9 to 11, and aces split again");
    let european = settings(&[
        ("hands", "1"),
        ("peek", "false"),
        ("double", "9-11"),
        ("resplit-aces", "true"),
    ]);
    let expected = Chart::new(rules(&european)).expected_return();
    println!("The chart expects {expected:.5}.");
    simulate(&european, FRESH_SHOES, remembering());
}

/// A coach for the first hand of a shoe, where the same positions come again and again.
fn remembering() -> impl FnMut(&View) -> (Action, f64) {
    let mut known = HashMap::new();
    move |view| *known.entry(situation(view)).or_insert_with(|| best(view))
}

fn settings(options: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::new(Blackjack::OPTIONS);
    options
        .iter()
        .for_each(|(name, value)| settings.set(name, value).expect("an allowed value"));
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

fn rules(settings: &Settings) -> HouseRules {
    HouseRules::new(settings).expect("Blackjack's settings")
}

fn timed<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(job());
    start.elapsed()
}

fn least_of(time: impl Fn() -> Duration) -> Duration {
    (0..RUNS).map(|_| time()).min().expect("there is a run")
}

fn speed() {
    let yardstick = least_of(yardstick::time);
    println!("One yardstick is {yardstick:.2?}.\n\nyardsticks      time");
    let report = |what: &str, time: Duration| {
        println!(
            "{:>10.6}{time:>10.1?}  {what}",
            time.div_duration_f64(yardstick)
        );
    };
    // These come first, while the coach has worked out nothing.
    report("the first hint of a run, with its reasoning", first_hint());
    report(
        "the slowest Blackjack puzzle, the first at its table too",
        slowest_blackjack_puzzle(),
    );
    report("the slowest Blackjack advice", slowest_advice());
    report("the slowest split with chips short", slowest_short_split());
    report("Blackjack advice in play, on average", mean_advice());
    report("the slowest High/Low advice", slowest_high_low_advice());
    report("the slowest High/Low puzzle", slowest_high_low_puzzle());
    let six_decks = rules(&settings(&[]));
    let chart = least_of(|| timed(|| Chart::new(six_decks)));
    report("the chart and its return, six decks", chart);
}

fn first_hint() -> Duration {
    let view = position(&settings(&[("decks", "8")]), [1, 1, 1]);
    timed(|| Blackjack::reasoning(&view, &advise(&view)))
}

fn slowest_puzzle<G: Coach>(settings: &Settings) -> Duration {
    let mut slowest = Duration::ZERO;
    for level in (1..=5).filter_map(|number| Level::new(number).ok()) {
        for seed in 0..40 {
            slowest = slowest.max(timed(|| {
                G::puzzle(settings, level, seed).expect("a puzzle")
            }));
        }
    }
    slowest
}

fn slowest_blackjack_puzzle() -> Duration {
    slowest_puzzle::<Blackjack>(&settings(&[("decks", "8"), ("soft-17", "hit")]))
}

/// A longer hand or an emptier shoe leaves fewer cards to try, so fresh deals are the slowest.
fn slowest_advice() -> Duration {
    let mut slowest = Duration::ZERO;
    for decks in 1..=8 {
        for soft_17 in ["stand", "hit"] {
            let table = settings(&[("decks", &decks.to_string()), ("soft-17", soft_17)]);
            for view in deals().map(|deal| position(&table, deal)) {
                slowest = slowest.max(least_of(|| timed(|| advise(&view))));
            }
        }
    }
    slowest
}

/// Each card that is doubled then changes what the later hands can do.
fn slowest_short_split() -> Duration {
    let mut slowest = Duration::ZERO;
    for chips in (30..=70).step_by(10) {
        for [up, pair, _] in deals().filter(|[_, low, high]| low == high) {
            let mut setup = Setup::new(settings(&[("chips", &chips.to_string())]), 0);
            setup.fixed_deal = Some(format!("{0}H,{1}S,{0}D,5C", RANKS[pair], RANKS[up]));
            let mut game = Blackjack::deal(&setup).expect("a deal");
            for action in [Action::Bet(SMALLEST_BET), Action::Decline] {
                game = game.play(&action).unwrap_or(game);
            }
            let view = game.view(Seat::FIRST);
            slowest = slowest.max(least_of(|| timed(|| advise(&view))));
        }
    }
    slowest
}

/// Over the hands of someone who plays at random.
fn mean_advice() -> Duration {
    let mut views = Vec::new();
    for seed in 0..1000 {
        let mut game = Blackjack::deal(&Setup::new(settings(&[]), seed)).expect("a deal");
        let mut chance = Chance::new(seed, 1);
        while game.outcome(Seat::FIRST).is_none() {
            let view = game.view(Seat::FIRST);
            game = game
                .play(&Blackjack::random_move(&view, &mut chance).unwrap())
                .expect("a legal move");
            views.extend(matches!(view.phase(), Phase::Playing(_)).then_some(view));
        }
    }
    let advise_all = || {
        views
            .iter()
            .map(|view| advise(view).worth.value)
            .sum::<f64>()
    };
    least_of(|| timed(advise_all)) / views.len() as u32
}

fn high_low(cards: usize) -> Settings {
    let mut settings = Settings::new(HighLow::OPTIONS);
    settings
        .set("cards", &cards.to_string())
        .expect("an allowed size");
    settings
}

/// The first call of the longest hand has the most orders to count.
fn slowest_high_low_advice() -> Duration {
    let view = HighLow::position(&Query::new(high_low(10), "8")).expect("a position");
    least_of(|| timed(|| HighLow::advise(&view, &Stop::new())))
}

fn slowest_high_low_puzzle() -> Duration {
    let times = (3..=10).map(|cards| slowest_puzzle::<HighLow>(&high_low(cards)));
    times.max().expect("there are sizes")
}

/// The largest gaps between the analyser's figures and Parlor's, at 384 tables.
fn splits() {
    let Some(analyser) = Analyser::from_environment() else {
        return println!("\nThe splits need ANALYSER.");
    };
    let pairs: Vec<[usize; 3]> = deals().filter(|[_, low, high]| low == high).collect();
    let asked: Vec<[usize; 2]> = pairs
        .iter()
        .map(|[up, pair, _]| [up + 1, pair + 1])
        .collect();
    println!("\ndecks    return  split that is best  splits above the analyser's  below");
    for decks in 1..=8 {
        let mut return_gap = 0.0_f64;
        let mut split_gap = 0.0_f64;
        let mut above = 0;
        let mut below = 0;
        for table in tables(decks) {
            let (their_return, their_splits) = analyser.run(rules(&table), &asked);
            let own_return = Chart::new(rules(&table)).expected_return();
            return_gap = return_gap.max((own_return - their_return).abs());
            for (&deal, theirs) in pairs.iter().zip(their_splits) {
                let advice = advise(&position(&table, deal));
                let gap = advice.worth_of(&Action::Split).expect("a pair").value - theirs;
                // The analyser always splits again, even where that loses.
                above += usize::from(gap > ROUNDING);
                below += usize::from(gap < -ROUNDING);
                if advice.best == Action::Split {
                    split_gap = split_gap.max(gap.abs());
                }
            }
        }
        println!("{decks:>5}{return_gap:>10.1e}{split_gap:>20.1e}{above:>29}{below:>7}");
    }
}

/// Every table with a peek and 3 to 2.
fn tables(decks: usize) -> Vec<Settings> {
    let mut tables = vec![settings(&[("decks", &decks.to_string())])];
    for (name, values) in [
        ("soft-17", &["hit"][..]),
        ("surrender", &["true"]),
        ("double-after-split", &["false"]),
        ("double", &["9-11", "10-11"]),
        ("resplit-aces", &["true"]),
    ] {
        for usual in tables.clone() {
            for value in values {
                let mut table = usual.clone();
                table.set(name, value).expect("an allowed value");
                tables.push(table);
            }
        }
    }
    tables
}

/// All that decides the advice in the first hand of a shoe.
fn situation(view: &View) -> (Option<usize>, u8, Vec<Vec<u8>>) {
    let pips = |card: &Card| card.rank().number().min(10);
    let sorted = |hand: &Hand| {
        let mut values: Vec<u8> = hand.cards().iter().map(pips).collect();
        values.sort_unstable();
        values
    };
    let playing = if let Phase::Playing(index) = view.phase() {
        Some(index)
    } else {
        None
    };
    (
        playing,
        pips(&view.dealer()[0]),
        view.hands().iter().map(sorted).collect(),
    )
}

/// Follows the coach through whole games, and compares each hand's return with the value of its first play.
fn simulate(settings: &Settings, games: u64, mut coach: impl FnMut(&View) -> (Action, f64)) {
    let mut by_first_play = BTreeMap::<String, Comparison>::new();
    let mut returns = Sample::default();
    for seed in 0..games {
        let mut game = Blackjack::deal(&Setup::new(settings.clone(), seed)).expect("a deal");
        while game.outcome(Seat::FIRST).is_none() {
            let chips = game.view(Seat::FIRST).chips();
            let mut first_play = None;
            let mut action = Action::Bet(SMALLEST_BET);
            let view = loop {
                game = game.play(&action).expect("the coach's move is legal");
                let view = game.view(Seat::FIRST);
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
        let hands = surplus.count;
        let expected = expected.mean();
        let gap = surplus.mean();
        let error = surplus.error();
        println!(
            "{action:<10}{hands:>11}{expected:>11.5}{:>11.5}{error:>16.5}{:>14.1}",
            expected + gap,
            if error > 0.0 { gap / error } else { 0.0 }
        );
    }
    println!(
        "every hand{:>11}{:>22.5}{:>16.5}",
        returns.count,
        returns.mean(),
        returns.error()
    );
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
