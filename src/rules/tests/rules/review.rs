use parlor_rules::code::GuessTheCode;
use parlor_rules::high_low::{Call, HighLow};
use parlor_rules::nim::Nim;
use parlor_rules::war::War;
use parlor_rules::{
    Advice, Coach, Error, Game, OptionSpec, Outcome, Playthrough, Query, Result, Review, Seat,
    Setup, Stop, Unit, Verdict, Worth,
};

use crate::blackjack::stacked;
use crate::support::*;

fn review<G: Coach>(game: &Playthrough<G>) -> Review {
    Review::of(game, &Stop::new()).unwrap()
}

fn verdicts(review: &Review) -> String {
    spaced(review.moves.iter().map(|grade| grade.verdict))
}

/// A game of one call, written as an outsider would. Higher wins 0.6 of the time, and lower
/// as many thousandths as the seed says.
#[derive(Debug, Clone, PartialEq)]
struct OneCall {
    lower_wins: f64,
    called: bool,
}

impl Game for OneCall {
    const ID: &'static str = "one-call";
    const NAME: &'static str = "One Call";
    const OPTIONS: &'static [OptionSpec] = &[];
    type Move = Call;
    type View = Self;

    fn deal(setup: &Setup) -> Result<Self> {
        Ok(Self {
            lower_wins: setup.seed as f64 / 1000.0,
            called: false,
        })
    }
    fn to_move(&self) -> Option<Seat> {
        (!self.called).then_some(Seat::FIRST)
    }
    fn outcome(&self, _: Seat) -> Option<Outcome> {
        self.called.then_some(Outcome::Drawn)
    }
    fn play(&self, _: &Call) -> Result<Self> {
        Ok(Self {
            called: true,
            ..*self
        })
    }
    fn view(&self, _: Seat) -> Self {
        self.clone()
    }
    fn legal_moves(_: &Self) -> Vec<Call> {
        vec![Call::Higher, Call::Lower]
    }
}

impl Coach for OneCall {
    fn position(_: &Query) -> Result<Self> {
        Err(Error::Position("There are no positions.".into()))
    }
    fn advise(view: &Self, _: &Stop) -> Result<Advice<Call>> {
        let mut advice = Advice::new(Call::Higher, Worth::exact(0.6), "It is likelier.".into());
        advice.moves = vec![
            (Call::Higher, advice.worth),
            (Call::Lower, Worth::estimate(view.lower_wins)),
        ];
        Ok(advice)
    }
}

#[test]
fn verdicts_change_at_a_tenth_a_quarter_and_a_half_of_the_chance_there_was() {
    for (thousandths, verdict) in [
        (600, Verdict::Best),
        (599, Verdict::Good),
        (541, Verdict::Good),
        (540, Verdict::Inaccuracy),
        (451, Verdict::Inaccuracy),
        (450, Verdict::Mistake),
        (301, Verdict::Mistake),
        (300, Verdict::Blunder),
        (0, Verdict::Blunder),
    ] {
        let mut game = seeded::<OneCall>("", thousandths);
        play(&mut game, "lower");
        let review = review(&game);
        let chance = thousandths as f64 / 1000.0;
        assert_eq!(
            (review.moves[0].verdict, review.moves[0].exact),
            (verdict, false),
            "{thousandths}"
        );
        assert_near(review.accuracy.unwrap(), 100.0 * chance / 0.6);
        assert_near(review.luck, 0.5 - chance);
    }
}

#[test]
fn a_right_call_that_lost_scores_100_and_was_unlucky() {
    let review = review(&fixed::<HighLow>("cards=2", "KS,AH", "lower"));
    assert_eq!(
        (verdicts(&review), review.accuracy),
        ("best".into(), Some(100.0))
    );
    assert_near(review.luck, -44.0 / 51.0);
}

#[test]
fn a_wrong_call_that_won_is_a_blunder_and_was_lucky() {
    let review = review(&fixed::<HighLow>("cards=2", "KS,AH", "higher"));
    let grade = &review.moves[0];
    assert_eq!(
        (grade.verdict, grade.best.as_str(), grade.unit),
        (Verdict::Blunder, "lower", Unit::WinChance)
    );
    assert_near(grade.loss, 40.0 / 51.0);
    assert_near(review.luck, 47.0 / 51.0);
}

#[test]
fn a_move_as_good_as_the_best_is_best() {
    let mut game = seeded::<Nim>("variant=classic last=wins heaps=3,5,7", 0);
    play(&mut game, "3:1");
    let grade = &review(&game).moves[0];
    assert_eq!(
        (grade.verdict, grade.best.as_str(), grade.loss),
        (Verdict::Best, "3:1", 0.0)
    );
    assert!(
        grade
            .reason
            .starts_with("The coach's 1:1 is no better. This is won: take 1 from heap 1.")
    );
    assert_eq!(
        verdicts(&review(&fixed::<GuessTheCode>("", "4541", "5646"))),
        "best"
    );
}

#[test]
fn moves_in_a_lost_position_are_forced_and_an_opponents_slip_is_luck() {
    let mut game = seeded::<Nim>("pile=7", 0);
    play(&mut game, "1 3  1 1  1");
    let lost = review(&game);
    assert_eq!(
        (verdicts(&lost), lost.accuracy, lost.luck),
        ("forced forced forced".into(), None, 0.0)
    );
    game = game.rewound(1);
    play(&mut game, "1  2 1  1 1");
    let won = review(&game);
    assert_eq!(
        (verdicts(&won), won.accuracy, won.luck),
        ("forced best forced".into(), Some(100.0), 1.0)
    );
    assert_eq!(spaced(won.moves.iter().map(|grade| grade.index)), "0 2 4");
}

#[test]
fn a_win_thrown_away_is_no_bad_luck() {
    let mut game = seeded::<Nim>("pile=5", 0);
    play(&mut game, "1 1  1 1  1");
    let review = review(&game);
    assert_eq!(
        (verdicts(&review), review.accuracy, review.luck),
        ("blunder forced forced".into(), Some(0.0), 0.0)
    );
}

#[test]
fn a_guess_costs_guesses_until_it_costs_chance_of_winning() {
    let wasted = |limit| {
        review(&fixed::<GuessTheCode>(limit, "4541", "1234 2332 4446 2332"))
            .moves
            .remove(3)
    };
    let roomy = wasted("guesses=8");
    let tight = wasted("guesses=5");
    assert_eq!(
        (roomy.unit, roomy.loss, roomy.verdict),
        (Unit::Guesses, 1.0, Verdict::Blunder)
    );
    assert_eq!(
        (tight.unit, tight.loss, tight.verdict),
        (Unit::WinChance, 9.0 / 16.0, Verdict::Blunder)
    );
}

#[test]
fn cracking_the_code_at_once_is_luck_in_guesses() {
    let review = review(&fixed::<GuessTheCode>("", "1123", "1123"));
    assert_eq!((review.accuracy, review.unit), (Some(100.0), Unit::Guesses));
    assert_near(review.luck, 5625.0 / 1296.0 - 1.0);
}

#[test]
fn setting_the_secret_is_not_graded() {
    let mut game = seeded::<GuessTheCode>("generator=human length=2", 0);
    play(&mut game, "45 45");
    assert_eq!(
        spaced(review(&game).moves.iter().map(|grade| grade.index)),
        "1"
    );
}

#[test]
fn blackjack_grades_the_play_and_not_the_bet() {
    let graded = |moves| review(&stacked("hands=1", "10 10 6 9", moves));
    let small = graded("bet10 stand");
    let large = graded("bet200 stand");
    assert_eq!(
        (verdicts(&small), small.moves[1].unit),
        ("forced good".into(), Unit::Bets)
    );
    assert_eq!((small.accuracy, small.luck), (large.accuracy, large.luck));
    assert!((small.moves[1].loss - (0.540954 - 0.534676)).abs() < 1e-6);
    assert_near(small.accuracy.unwrap(), 100.0 - 200.0 * small.moves[1].loss);
    assert_near(small.luck, small.moves[1].loss - 1.0);
}

#[test]
fn pure_chance_has_luck_and_no_accuracy() {
    let review = review(&fixed::<War>("rounds=1", "AH,KS", "flip"));
    assert_eq!(
        (verdicts(&review), review.accuracy, review.luck),
        ("forced".into(), None, 0.5)
    );
}

#[test]
fn a_game_with_no_move_has_an_empty_review() {
    let review = review(&seeded::<HighLow>("", 0));
    assert_eq!(
        (
            review.moves,
            review.secrets_left,
            review.accuracy,
            review.luck
        ),
        (vec![], vec![], None, 0.0)
    );
}

fn code_review(options: &str, secret: &str, guesses: &str) -> Review {
    let mut setup = Setup::new(settings::<GuessTheCode>(options), 0);
    setup.fixed_deal = Some(secret.into());
    let mut game = Playthrough::<GuessTheCode>::new(setup).unwrap();
    for guess in guesses.split(' ') {
        game.play(guess.parse().unwrap()).unwrap();
    }
    review(&game)
}

#[test]
fn a_guess_that_fits_is_at_worst_an_inaccuracy_unless_it_risks_the_game() {
    let last = |options, guesses| code_review(options, "4652", guesses).moves.pop().unwrap();
    let winner = last("", "1123 4651 4652");
    assert_eq!(winner.verdict, Verdict::Inaccuracy);
    assert!(winner.severity.unwrap() >= 0.5 && winner.habit == Some("one-by-one"));
    assert!(last("guesses=4", "1123 4651 4652").verdict.is_serious());
    let misfit = last("", "1123 4651 1111");
    assert_eq!(
        (misfit.verdict, misfit.habit),
        (Verdict::Blunder, Some("misfit"))
    );
}

#[test]
fn a_test_guess_that_falls_short_is_not_blamed_for_not_fitting() {
    let review = code_review("guesses=5", "1133", "1123 1163 1143 3656 1113");
    let test = &review.moves[3];
    assert_eq!(test.habit, Some("weak-test"));
    assert!(
        test.why
            .contains("right idea, but 3656 cannot tell 1113 and 1133 apart")
    );
}

#[test]
fn a_review_counts_the_codes_left_and_knows_its_key_move() {
    let won = code_review("", "4652", "1123 4651 4651 4652");
    assert_eq!(won.secrets_left[0], 1296);
    assert_eq!(won.secrets_left[2..], [7, 7, 1]);
    assert_eq!(won.key_move(), Some(2));
    let lost = code_review("guesses=2", "4652", "1123 4651");
    assert_eq!(lost.secrets_left.last(), Some(&7));
    assert_eq!(code_review("", "1123", "1123").key_move(), None);
}
