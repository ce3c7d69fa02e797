//! Players who know only a game's method card, and careless ones. The benchmark has them too.

use parlor_rules::blackjack::{self, Action, Blackjack, Phase, SMALLEST_BET};
use parlor_rules::cards::Card;
use parlor_rules::code::{self, Code};
use parlor_rules::high_low::{self, Call};
use parlor_rules::nim::{Nim, Take, Variant};
use parlor_rules::{
    Chance, Coach, Game, Outcome, Playthrough, Review, Seat, Settings, Setup, Stop,
};

pub type Player<G> = fn(&<G as Game>::View, &mut Chance) -> <G as Game>::Move;

/// With no more codes than this left, a person can compare them.
const FEW_CODES: usize = 4;

pub fn play<G: Game>(options: &[(&str, &str)], seed: u64, player: Player<G>) -> Playthrough<G> {
    let mut settings = Settings::new(G::OPTIONS);
    for (name, value) in options {
        settings.set(name, value).unwrap();
    }
    let mut game = Playthrough::<G>::new(Setup::new(settings, seed)).unwrap();
    let mut chance = Chance::new(seed, 1 << 40);
    loop {
        let chosen = match game.state().to_move() {
            None => return game,
            Some(Seat::FIRST) => player(&game.state().view(Seat::FIRST), &mut chance),
            Some(_) => game.computer_move(&Stop::new()).unwrap(),
        };
        game.play(chosen).unwrap();
    }
}

pub fn at_random<G: Game>(view: &G::View, chance: &mut Chance) -> G::Move {
    G::random_move(view, chance).unwrap()
}

pub fn is_won<G: Game>(game: &Playthrough<G>) -> bool {
    game.state().outcome(Seat::FIRST) == Some(Outcome::Won)
}

/// The share of `games` that is won, and the mean number of moves in a game.
pub fn record<G: Game>(options: &[(&str, &str)], games: u64, player: Player<G>) -> (f64, f64) {
    let mut wins = 0.0;
    let mut moves = 0.0;
    for seed in 0..games {
        let game = play::<G>(options, seed, player);
        wins += f64::from(is_won(&game));
        moves += game.moves().len() as f64;
    }
    (wins / games as f64, moves / games as f64)
}

/// What a hand wins on average, in smallest bets, over games of 100 hands.
pub fn winnings(games: u64, player: Player<Blackjack>) -> f64 {
    let gain = |seed| {
        let view = play::<Blackjack>(&[("hands", "100"), ("chips", "10000")], seed, player)
            .state()
            .view(Seat::FIRST);
        view.chips() as f64 - view.starting_chips() as f64
    };
    (0..games).map(gain).sum::<f64>() / f64::from(SMALLEST_BET) / (100 * games) as f64
}

/// The share of `games` in which a review has a mistake or a blunder to tell of.
pub fn scolded<G: Coach>(games: u64, player: Player<G>) -> f64 {
    let is_scolded = |&seed: &u64| {
        let review = Review::of(&play::<G>(&[], seed, player), &Stop::new()).unwrap();
        review.moves.iter().any(|grade| grade.verdict.is_serious())
    };
    (0..games).filter(is_scolded).count() as f64 / games as f64
}

pub fn all_codes(view: &code::View) -> Vec<Code> {
    code::all_codes(view.space())
}

pub fn fitting(view: &code::View) -> Vec<Code> {
    let mut codes = all_codes(view);
    codes.retain(|code| view.clue_against(code).is_none());
    codes
}

pub fn tells_apart(guess: &Code, codes: &[Code]) -> bool {
    let is_new = |(index, code): (usize, &Code)| {
        codes[..index]
            .iter()
            .all(|other| other.score(guess) != code.score(guess))
    };
    codes.iter().enumerate().all(is_new)
}

/// Heeds only the latest clue.
pub fn code_careless(view: &code::View, chance: &mut Chance) -> Code {
    let mut codes = all_codes(view);
    codes.retain(|code| {
        view.clues()
            .last()
            .is_none_or(|(guess, clue)| code.score(guess) == *clue)
    });
    codes[chance.below(codes.len())]
}

pub fn code_any_that_fits(view: &code::View, chance: &mut Chance) -> Code {
    let codes = fitting(view);
    codes[chance.below(codes.len())]
}

/// The whole card.
pub fn code_method(view: &code::View, chance: &mut Chance) -> Code {
    let guess = code_fitting_method(view, chance);
    let codes = fitting(view);
    let has_time = view.clues().len() + 1 < view.limit();
    let separates = |guess: &Code| tells_apart(guess, &codes);
    if !has_time || codes.len() > FEW_CODES || separates(&guess) {
        return guess;
    }
    all_codes(view).into_iter().find(separates).unwrap_or(guess)
}

/// The card without its last rule, so that every guess fits.
pub fn code_fitting_method(view: &code::View, chance: &mut Chance) -> Code {
    let opening = "1123".parse().unwrap();
    if view.clues().is_empty() && all_codes(view).contains(&opening) {
        return opening;
    }
    let mut codes = fitting(view);
    chance.shuffle(&mut codes);
    let merit = |code: &Code| {
        let different = (0..10)
            .filter(|digit| code.digits().contains(digit))
            .count();
        (
            codes.len() <= FEW_CODES && tells_apart(code, &codes),
            different,
        )
    };
    codes.iter().copied().max_by_key(merit).unwrap()
}

pub fn nim_method(game: &Nim, _chance: &mut Chance) -> Take {
    let heaps = game.heaps();
    let largest = (0..heaps.len()).max_by_key(|&heap| heaps[heap]).unwrap();
    let cut = |heap: usize, size: u32| game.take(heap, heaps[heap].saturating_sub(size).max(1));
    if game.variant() == Variant::Marbles {
        let losing = std::iter::successors(Some(1), |pile| Some(2 * pile + 1));
        return cut(
            0,
            losing.take_while(|&pile| pile <= heaps[0]).last().unwrap(),
        );
    }
    if let Variant::Fixed(allowed) = game.variant() {
        let counts = allowed.counts();
        let mut losing = Vec::from_iter(game.variant().last_wins().then_some(0));
        let way_out = |pile: u32, losing: &[u32]| {
            let wins = |&count: &u32| count <= pile && losing.contains(&(pile - count));
            counts.iter().copied().find(wins)
        };
        for pile in 1..heaps[0] {
            losing.extend(way_out(pile, &losing).is_none().then_some(pile));
        }
        return game.take(0, way_out(heaps[0], &losing).unwrap_or(1));
    }
    let singles = heaps.iter().filter(|&&size| size == 1).count();
    if game.variant() == Variant::LastLoses && heaps.iter().filter(|&&size| size > 1).count() == 1 {
        return cut(largest, (singles % 2 == 0).into());
    }
    let has = |heap: usize, group: u32| heaps[heap] / group % 2 == 1;
    let lone_groups = |covered: Option<usize>| {
        let others = move || (0..heaps.len()).filter(move |&heap| Some(heap) != covered);
        let is_lone =
            move |&group: &u32| others().filter(|&heap| has(heap, group)).count() % 2 == 1;
        [16, 8, 4, 2, 1].into_iter().filter(is_lone)
    };
    let Some(biggest) = lone_groups(None).next() else {
        return game.take(largest, 1);
    };
    let heap = (0..heaps.len()).find(|&heap| has(heap, biggest)).unwrap();
    cut(heap, lone_groups(Some(heap)).sum())
}

pub fn high_low_method(view: &high_low::View, _chance: &mut Chance) -> Call {
    let side = |card: &Card| match card.rank().number() {
        2..=7 => -1,
        8 => 0,
        _ => 1,
    };
    let lean: i32 = match view.shown().last().map(side) {
        Some(0) | None => view.shown().iter().map(side).sum(),
        Some(side) => side,
    };
    if lean > 0 { Call::Lower } else { Call::Higher }
}

/// Plays as the dealer must.
pub fn blackjack_careless(view: &blackjack::View, _chance: &mut Chance) -> Action {
    match view.hand_in_play() {
        None => Action::Bet(SMALLEST_BET),
        Some(_) if view.phase() == Phase::Insurance => Action::Decline,
        Some(hand) if hand.total().points() < 17 => Action::Hit,
        Some(_) => Action::Stand,
    }
}

/// The card without its last rule, the count.
pub fn blackjack_method(view: &blackjack::View, chance: &mut Chance) -> Action {
    let Some(hand) = view
        .hand_in_play()
        .filter(|_| view.phase() != Phase::Insurance)
    else {
        return blackjack_careless(view, chance);
    };
    let value = |card: Card| match card.rank().number() {
        1 => 11,
        number => number.min(10),
    };
    let up = value(view.dealer()[0]);
    let may = |action| view.choices().contains(&action);
    let hand_is = (hand.total().is_soft(), hand.total().points());
    let splits = matches!(
        (value(hand.cards()[0]), up),
        (11 | 8, _) | (2 | 3 | 7, ..=7) | (6, ..=6) | (4, 5 | 6) | (9, ..=6 | 8 | 9)
    );
    match (hand_is, up) {
        _ if splits && may(Action::Split) => Action::Split,
        ((false, 16), 9..) | ((false, 15), 10) if may(Action::Surrender) => Action::Surrender,
        ((false, 11), ..=10)
        | ((false, 10), ..=9)
        | ((false, 9), 3..=6)
        | ((true, 13 | 14), 5 | 6)
        | ((true, 15 | 16), 4..=6)
        | ((true, 17 | 18), 3..=6)
            if may(Action::Double) =>
        {
            Action::Double
        }
        ((true, 19..), _) | ((true, 18), ..=8) => Action::Stand,
        ((false, 17..), _) | ((false, 13..), ..=6) | ((false, 12), 4..=6) => Action::Stand,
        _ => Action::Hit,
    }
}

/// The whole card, betting four times as much when the count says to bet more.
pub fn blackjack_counting(view: &blackjack::View, chance: &mut Chance) -> Action {
    match (view.phase(), view.count().true_count()) {
        (Phase::Betting, 2.0..) => Action::Bet(4 * SMALLEST_BET),
        (Phase::Insurance, 3.0..) => Action::Insure,
        _ => blackjack_method(view, chance),
    }
}
