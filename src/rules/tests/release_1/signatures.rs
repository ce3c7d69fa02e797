//! The functions, fields and variants of release 1. To compile is to pass.

use std::str::FromStr;

use parlor_rules::blackjack::{
    Action, Blackjack, Finish, Hand, Phase, SMALLEST_BET, Total, View as BlackjackView,
};
use parlor_rules::cards::{Aces, Card, Deck, Rank, Suit};
use parlor_rules::code::{Clue, Code, GuessTheCode, Space, Strategy, Totals, View as CodeView};
use parlor_rules::high_low::{Call, HighLow, View as HighLowView};
use parlor_rules::nim::{Nim, Take, Variant};
use parlor_rules::old_maid::{Draw, OldMaid, Pick, Seat, View as OldMaidView};
use parlor_rules::war::{Battle, Clash, Flip, View as WarView, War};
use parlor_rules::*;

type NimGame = Playthrough<Nim>;

const _: fn(u64, u64) -> Chance = Chance::new;
const _: fn(&mut Chance, usize) -> usize = Chance::below;
const _: fn(&mut Chance, &mut [u8]) = Chance::shuffle;

const _: fn() -> Stop = Stop::new;
const _: fn(&Stop) = Stop::raise;
const _: fn(&Stop) -> Result<()> = Stop::check;

const _: fn(DigitSet, u8) -> bool = DigitSet::contains;
const _: fn(DigitSet) -> usize = DigitSet::count;
const _: fn([u8; 2]) -> DigitSet = DigitSet::from_iter;

const _: fn(&'static str, &'static str) -> Flag = Flag::new;

const _: fn(&'static str, Kind, &'static str, &'static str) -> OptionSpec = OptionSpec::new;
const _: fn(OptionSpec, &'static str, &'static str) -> OptionSpec = OptionSpec::only_when;

const _: fn(&'static [OptionSpec]) -> Settings = Settings::new;
const _: fn(&mut Settings, &str, &str) -> Result<()> = Settings::set;
const _: fn(&Settings, &str, &str) -> bool = Settings::is;

const _: fn(Turn) -> bool = Turn::is_human;
const _: fn(Turn) -> Option<Outcome> = Turn::outcome;

const _: fn(f64) -> Worth = Worth::exact;
const _: fn(f64) -> Worth = Worth::estimate;

const _: fn(&NimGame) -> &Setup = NimGame::setup;
const _: fn(&NimGame) -> &[(Turn, Take)] = NimGame::moves;
const _: fn(&NimGame) -> bool = NimGame::can_redo;
const _: fn(&NimGame, usize) -> NimGame = NimGame::rewound;

const _: fn(Rank) -> u8 = Rank::number;
const _: fn(Rank) -> String = Rank::spoken;

const _: fn(Aces, Rank) -> usize = Aces::place;

const _: fn(Card) -> Rank = Card::rank;
const _: fn(Card) -> Suit = Card::suit;
const _: fn(&str) -> Result<Card> = Card::from_str;

const _: fn() -> [[Card; 13]; 4] = Deck::ordered;
const _: fn(Vec<Card>, &Setup) -> Result<Deck> = Deck::new;
const _: fn(&mut Deck, usize) -> Vec<Card> = Deck::deal;

const _: fn(&[u8]) -> Result<Code> = Code::new;
const _: fn(&Code) -> &[u8] = Code::digits;
const _: fn(&Code, &Code) -> Clue = Code::score;

const _: fn(Clue) -> u8 = Clue::close;
const _: fn(Clue) -> u8 = Clue::correct;

const _: fn(DigitSet, usize, bool) -> Result<Space> = Space::new;
const _: fn(&Settings) -> Result<Space> = Space::from_settings;
const _: fn(Space) -> DigitSet = Space::digits;
const _: fn(Space) -> usize = Space::length;
const _: fn(Space) -> bool = Space::repeats;
const _: fn(Space) -> u64 = Space::size;
const _: fn(Space, u8, &[u8]) -> Result<()> = Space::check_digit;

const _: fn(&Totals) -> Code = Totals::opening;
const _: fn(&Totals) -> u64 = Totals::secrets;
const _: fn(&Totals) -> u64 = Totals::total;
const _: fn(&Totals) -> usize = Totals::worst;
const _: fn(&Totals) -> &[u64] = Totals::histogram;

const _: fn(&GuessTheCode) -> Vec<Vec<u8>> = GuessTheCode::board;

const _: fn(&CodeView) -> Space = CodeView::space;
const _: fn(&CodeView) -> usize = CodeView::limit;
const _: fn(&CodeView) -> Player = CodeView::generator;
const _: fn(&CodeView) -> Player = CodeView::cracker;
const _: fn(&CodeView) -> &[(Code, Clue)] = CodeView::clues;
const _: fn(&CodeView) -> bool = CodeView::is_cracked;
const _: fn(&CodeView) -> Vec<Vec<u8>> = CodeView::board;
const _: fn(&CodeView, &Code) -> Option<usize> = CodeView::clue_against;
const _: fn(&CodeView) -> Turn = CodeView::turn;

const _: fn(Take) -> usize = Take::heap;
const _: fn(Take) -> u32 = Take::count;

const _: fn(&Nim) -> Variant = Nim::variant;
const _: fn(&Nim) -> &[u32] = Nim::heaps;
const _: fn(&Nim) -> &[u32] = Nim::initial_heaps;
const _: fn(&Nim, usize) -> u32 = Nim::most;
const _: fn(&Nim, usize, u32) -> Take = Nim::take;
const _: fn(&Nim) -> Option<(Player, Take)> = Nim::last_take;
const _: fn(&Nim) -> Vec<String> = Nim::transcript;

const _: fn(&HighLowView) -> usize = HighLowView::size;
const _: fn(&HighLowView) -> &[Card] = HighLowView::shown;
const _: fn(&HighLowView) -> &[Call] = HighLowView::calls;
const _: fn(&HighLowView, Call) -> (usize, usize) = HighLowView::odds;
const _: fn(&HighLowView) -> Turn = HighLowView::turn;

const _: fn(&[Card]) -> Total = Total::of;
const _: fn(Total) -> u8 = Total::points;

const _: fn(&Hand) -> &[Card] = Hand::cards;
const _: fn(&Hand) -> u64 = Hand::stake;
const _: fn(&Hand) -> Option<Finish> = Hand::finish;
const _: fn(&Hand) -> i64 = Hand::winnings;

const _: fn(&BlackjackView) -> Phase = BlackjackView::phase;
const _: fn(&BlackjackView) -> u64 = BlackjackView::chips;
const _: fn(&BlackjackView) -> u64 = BlackjackView::starting_chips;
const _: fn(&BlackjackView) -> usize = BlackjackView::played;
const _: fn(&BlackjackView) -> usize = BlackjackView::limit;
const _: fn(&BlackjackView) -> u32 = BlackjackView::bet;
const _: fn(&BlackjackView) -> u32 = BlackjackView::largest_bet;
const _: fn(&BlackjackView) -> &[Card] = BlackjackView::dealer;
const _: fn(&BlackjackView) -> &[Hand] = BlackjackView::hands;
const _: fn(&BlackjackView) -> Option<Action> = BlackjackView::last_action;
const _: fn(&BlackjackView) -> bool = BlackjackView::just_shuffled;
const _: fn(&BlackjackView) -> Option<i64> = BlackjackView::insurance;
const _: fn(&BlackjackView) -> Vec<Action> = BlackjackView::choices;
const _: fn(&BlackjackView) -> Turn = BlackjackView::turn;

const _: fn(&Battle) -> [usize; 2] = Battle::staked;

const _: fn(&WarView) -> usize = WarView::limit;
const _: fn(&WarView) -> usize = WarView::rounds;
const _: fn(&WarView) -> [usize; 2] = WarView::piles;
const _: fn(&WarView) -> Option<&Battle> = WarView::battle;
const _: fn(&WarView) -> Turn = WarView::turn;

const _: fn(&OldMaidView) -> &[Seat] = OldMaidView::seats;
const _: fn(&OldMaidView) -> &[Card] = OldMaidView::hand;
const _: fn(&OldMaidView) -> &[Draw] = OldMaidView::draws;
const _: fn(&OldMaidView) -> Option<(usize, Card)> = OldMaidView::loser;
const _: fn(&OldMaidView) -> (usize, usize) = OldMaidView::next_draw;
const _: fn(&OldMaidView) -> Turn = OldMaidView::turn;
const _: fn(&OldMaidView, &Draw) -> String = OldMaidView::tell;

const _: fn(Turn) = |(Turn::Human | Turn::HumanInSecret | Turn::Computer | Turn::Over(_))| {};
const _: fn(Outcome) = |(Outcome::Won | Outcome::Lost | Outcome::Drawn)| {};
const _: fn(Player) = |(Player::Human | Player::Computer)| {};
const _: fn(Suit) = |(Suit::Clubs | Suit::Diamonds | Suit::Hearts | Suit::Spades)| {};
const _: fn(Aces) = |(Aces::High | Aces::Low)| {};
const _: fn(Call) = |(Call::Higher | Call::Lower)| {};

const _: &[Action] = &[
    Action::Bet(SMALLEST_BET),
    Action::Hit,
    Action::Stand,
    Action::Double,
    Action::Split,
    Action::Insure,
    Action::Decline,
];
const _: &[Phase] = &[Phase::Betting, Phase::Insurance, Phase::Playing(0)];
const _: &[Finish] = &[
    Finish::Blackjack,
    Finish::Win,
    Finish::Push,
    Finish::Lose,
    Finish::Bust,
];
const _: &[Variant] = &[Variant::Marbles, Variant::LastLoses, Variant::LastWins];
const _: &[Strategy] = &[
    Strategy::Knuth,
    Strategy::MostParts,
    Strategy::Entropy,
    Strategy::Optimal,
    Strategy::ALL[0],
];
const _: &[Unit] = &[Unit::WinChance, Unit::Guesses, Unit::Bets];
const _: &[Verdict] = &[
    Verdict::Forced,
    Verdict::Best,
    Verdict::Good,
    Verdict::Inaccuracy,
    Verdict::Mistake,
    Verdict::Blunder,
];
const _: &[Kind] = &[
    Kind::Flag,
    Kind::Choice(&[]),
    Kind::Number(0, 1),
    Kind::Range(0, 1),
    Kind::List(1, 1),
    Kind::Digits,
];
const _: fn(DigitSet) -> [Value; 6] = |digits| {
    [
        Value::Flag(true),
        Value::Choice(""),
        Value::Number(0),
        Value::Range(0, 1),
        Value::List(Vec::new()),
        Value::Digits(digits),
    ]
};
const _: &[fn(String) -> Error] = &[
    Error::Options,
    Error::Notation,
    Error::Illegal,
    Error::Position,
    Error::TooLarge,
];
const _: &[Error] = &[Error::GameOver, Error::Stopped];
const _: (Flip, Pick) = (Flip, Pick(1));

/// Compiles only if each field has its type.
macro_rules! fields {
    ($owner:ty { $($field:ident: $kind:ty),* }) => {
        $(const _: fn($owner) = |owner| { let _: &$kind = &owner.$field; };)*
    };
}

fields!(Setup { settings: Settings, seed: u64, fixed_deal: Option<String> });
fields!(Flag {
    name: &str,
    help: &str
});
fields!(OptionSpec { name: &str, kind: Kind, default: &str, help: &str, only_when: Option<(&str, &str)> });
fields!(Query { settings: Settings, words: String, flags: Vec<(&str, String)> });
fields!(Worth { value: f64, guesses: Option<f64>, exact: bool });
fields!(Advice<Take> { best: Take, worth: Worth, reason: String, notes: Vec<String>, forced: bool });
fields!(Advice<Take> { moves: Vec<(Take, Worth)>, counts: Vec<(&str, u64)> });
fields!(Review { moves: Vec<Grade>, accuracy: Option<f64>, luck: f64, unit: Unit, prospects: Vec<f64> });
fields!(Grade {
    index: usize,
    played: String,
    best: String,
    reason: String
});
fields!(Grade {
    loss: f64,
    unit: Unit,
    exact: bool,
    verdict: Verdict
});
fields!(Battle { clashes: Vec<Clash>, outcome: Outcome });
fields!(Clash {
    down: [usize; 2],
    up: [Card; 2]
});
fields!(Seat { name: &str, cards: usize, pairs: Vec<[Card; 2]> });
fields!(Draw { by: usize, from: usize, card: Option<Card>, pair: Option<[Card; 2]> });

fn id<G: Coach<Move = M, View = V>, M, V>() -> &'static str {
    G::ID
}

#[test]
fn each_game_keeps_its_id_its_move_and_its_view() {
    let ids = [
        id::<GuessTheCode, Code, CodeView>(),
        id::<Nim, Take, Nim>(),
        id::<HighLow, Call, HighLowView>(),
        id::<Blackjack, Action, BlackjackView>(),
        id::<War, Flip, WarView>(),
        id::<OldMaid, Pick, OldMaidView>(),
    ];
    assert_eq!(
        ids,
        ["code", "nim", "high-low", "blackjack", "war", "old-maid"]
    );
}

#[test]
fn what_gives_an_iterator_or_takes_a_closure_is_called_as_before() -> Result<()> {
    let settings = Settings::new(GuessTheCode::OPTIONS);
    let space = Space::from_settings(&settings)?;
    assert!(space.digits().iter().eq(1..=6));
    assert_eq!(
        settings.iter().next().map(|(spec, _)| spec.name),
        Some("digits")
    );
    assert!(
        settings
            .in_play()
            .any(|(_, value)| *value == Value::Number(8))
    );
    let game = Playthrough::<GuessTheCode>::new(Setup::new(settings, 1))?;
    assert_eq!(game.states().count(), 1);
    let totals = Strategy::Knuth.play_all(space, None, &|_, _| (), &Stop::new())?;
    assert_eq!(totals.total(), 5801);
    let advice = Advice::new(1, Worth::exact(1.0), String::new());
    assert_eq!(advice.map(|best| best + 1).best, 2);
    Ok(())
}
