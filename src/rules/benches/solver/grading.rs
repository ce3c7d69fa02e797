//! Grading every move: of many games through one [`Cache`], as an arena does, and of one game in a review.

use parlor_rules::code::{Cache, Code, GuessTheCode};
use parlor_rules::{Adviser, Chance, Game, Playthrough, Review, Seat, Settings, Setup, Stop};

use crate::measure::{Yardstick, least, peak_memory, row, thread_time};
use crate::positions::Board;

const BOTS: u64 = 30;
const CARELESS_GAMES: u64 = 200;
const REVIEWS: u64 = 9;

pub fn measure(yardstick: Yardstick) {
    let mut codes: Vec<Code> = Board::new(4, 6).codes().collect();
    codes.sort_unstable();

    let every_secret = || {
        let cache = Cache::default();
        let mut lowest = 0;
        let mut perfect = 0;
        for secret in &codes {
            let mut setup = Setup::new(Settings::new(GuessTheCode::OPTIONS), 0);
            setup.settings.set("guesses", "20").expect("a limit");
            setup.fixed_deal = Some(secret.to_string());
            lowest += grade(&cache, &setup, &codes, |fitting, _| fitting[0]);
            perfect += grade(&cache, &setup, &[], |_, best| best);
        }
        assert_eq!((lowest, perfect), (7471, 5625));
    };
    let time = least(|| thread_time(every_secret));
    row(
        "every secret, by the lowest fit and perfectly",
        yardstick.count(time),
        "one thread",
    );

    for games in [200, 2000] {
        let class = || {
            let cache = Cache::default();
            for bot in 0..BOTS {
                let mut chance = Chance::new(bot, 1);
                for seed in 0..games {
                    let setup = Setup::new(Settings::new(GuessTheCode::OPTIONS), seed);
                    grade(&cache, &setup, &codes, |fitting, _| {
                        fitting[chance.below(fitting.len())]
                    });
                }
            }
        };
        let job = format!("{BOTS} bots that fit at random, {games} games each");
        row(&job, yardstick.count(thread_time(class)), "one thread");
    }
    careless_games(yardstick, Board::new(5, 8));
    reviews(yardstick, Board::new(8, 10), 12);
    peak_memory();
}

fn careless_games(yardstick: Yardstick, board: Board) {
    let cache = Cache::default();
    let mut chance = Chance::new(0, 1);
    let time = thread_time(|| {
        for seed in 0..CARELESS_GAMES {
            let setup = Setup::new(board.settings(8), seed);
            grade(&cache, &setup, &[], |_, _| {
                board.draw(board.digits(), &mut chance)
            });
        }
    });
    let job = format!("{board}, {CARELESS_GAMES} careless games");
    row(&job, yardstick.count(time), "one thread");
}

fn reviews(yardstick: Yardstick, board: Board, guesses: usize) {
    let review = |seed| {
        let setup = Setup::new(board.settings(guesses), seed);
        let mut game = Playthrough::<GuessTheCode>::new(setup).expect("a deal");
        let mut chance = Chance::new(seed, 1);
        while game.turn().is_some() {
            let guess = board.draw(board.digits(), &mut chance);
            game.play(guess).expect("a legal guess");
        }
        least(|| thread_time(|| Review::of(&game, &Stop::new()).expect("a review")))
    };
    let slowest = (0..REVIEWS).map(review).max().expect("there are reviews");
    let job = format!("{board}, a review of {guesses} careless guesses");
    let note = format!("the slowest of {REVIEWS}");
    row(&job, yardstick.count(slowest), &note);
}

/// Plays and grades a game, and counts its guesses. `bot` is given those of `codes` that fit, and
/// the best guess.
fn grade(
    cache: &Cache,
    setup: &Setup,
    codes: &[Code],
    mut bot: impl FnMut(&[Code], Code) -> Code,
) -> usize {
    let stop = Stop::new();
    let mut game = GuessTheCode::deal(setup).expect("a deal");
    let mut fitting = codes.to_vec();
    while game.to_move() == Some(Seat::FIRST) {
        let view = game.view(Seat::FIRST);
        fitting.retain(|code| view.clue_against(code).is_none());
        let advice = cache.advise(&view, &stop).expect("advice");
        let guess = bot(&fitting, advice.best);
        let worth = cache.weigh(&view, &guess, &stop).expect("a legal guess");
        assert!(worth.value <= advice.worth.value);
        game = game.play(&guess).expect("a legal guess");
    }
    game.view(Seat::FIRST).clues().len()
}
