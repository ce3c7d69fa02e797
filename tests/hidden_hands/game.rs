//! Last Card: two seats hold three hidden cards each, of 1 to 9. They take turns to throw one away,
//! face up, and the higher last card wins.

use std::fmt;
use std::str::FromStr;

use parlor::{Described, GameInfo, Viewer, Voice};
use parlor_rules::wording::joined;
use parlor_rules::{
    Advice, Chance, Coach, Error, Game, Kind, OptionSpec, Outcome, Query, Result, Seat, Setup,
    Stop, Worth,
};

pub const INFO: GameInfo = GameInfo {
    blurb: "Throw two cards away, and keep a higher one than your opponent's.",
    rules: "Take turns to throw a card away, face up. The higher last card wins.",
    notation: "Type the card to throw away, such as 3.",
    seat_options: [None, Some("opponent")],
    ..GameInfo::of::<LastCard>()
};

#[derive(Debug, Clone, PartialEq)]
pub struct LastCard {
    pub hands: [Vec<Card>; 2],
    thrown: Vec<Card>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct View {
    hand: Vec<Card>,
    thrown: Vec<Card>,
    /// Each seat's last card, once the game is over.
    kept: Option<[Card; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(pub u8);

impl Game for LastCard {
    const ID: &'static str = "last-card";
    const NAME: &'static str = "Last Card";
    const OPTIONS: &'static [OptionSpec] = &[OptionSpec::new(
        "opponent",
        Kind::Choice(&["computer", "human"]),
        "computer",
        "Who has the second seat",
    )];

    type Move = Card;
    type View = View;

    fn deal(setup: &Setup) -> Result<Self> {
        let mut cards = Vec::from_iter((1..=9).map(Card));
        Chance::new(setup.seed, 0).shuffle(&mut cards);
        Ok(Self {
            hands: [cards[..3].into(), cards[3..6].into()],
            thrown: Vec::new(),
        })
    }

    fn to_move(&self) -> Option<Seat> {
        (self.thrown.len() < 4).then_some(Seat(self.thrown.len() % 2))
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let [first, second] = self.view(seat).kept?;
        Some(Outcome::won_if(first > second).for_seat(seat))
    }

    fn play(&self, &card: &Card) -> Result<Self> {
        let Seat(seat) = self.to_move().ok_or(Error::GameOver)?;
        if !self.hands[seat].contains(&card) {
            return Err(Error::Illegal(format!("You do not hold {card}.")));
        }
        let mut next = self.clone();
        next.hands[seat].retain(|&held| held != card);
        next.thrown.push(card);
        Ok(next)
    }

    fn view(&self, Seat(seat): Seat) -> View {
        let kept = [self.hands[0][0], self.hands[1][0]];
        View {
            hand: self.hands[seat].clone(),
            thrown: self.thrown.clone(),
            kept: self.to_move().is_none().then_some(kept),
        }
    }

    fn legal_moves(view: &View) -> Vec<Card> {
        view.kept.map_or(view.hand.clone(), |_| Vec::new())
    }

    fn computer_move(view: &View, _chance: &mut Chance, stop: &Stop) -> Result<Card> {
        Ok(Self::advise(view, stop)?.best)
    }
}

impl Coach for LastCard {
    fn position(_query: &Query) -> Result<View> {
        Err(Error::Position(
            "Last Card has no written positions.".into(),
        ))
    }

    fn advise(view: &View, stop: &Stop) -> Result<Advice<Card>> {
        let lowest = Self::legal_moves(view).into_iter().min();
        let lowest = lowest.ok_or(Error::GameOver)?;
        let worth = Self::weigh(view, &lowest, stop)?;
        Ok(Advice::new(lowest, worth, "Keep your highest.".into()))
    }

    /// The share of the unseen cards that the best one left would beat.
    fn weigh(view: &View, card: &Card, _stop: &Stop) -> Result<Worth> {
        let best = view.hand.iter().filter(|&held| held != card).max();
        let is_unseen = |other: &Card| !view.hand.contains(other) && !view.thrown.contains(other);
        let unseen = Vec::from_iter((1..=9).map(Card).filter(is_unseen));
        let beaten = unseen.iter().filter(|&other| Some(other) < best).count();
        Ok(Worth::estimate(beaten as f64 / unseen.len() as f64))
    }
}

impl Described for View {
    type Game = LastCard;

    fn report(&self, viewer: Viewer, _voice: Voice) -> Vec<String> {
        let thrower = viewer.name(Seat((self.thrown.len() + 1) % 2));
        let thrown = self
            .thrown
            .last()
            .map(|card| format!("{thrower} threw {card}."));
        let ending = self.kept.map(|_| self.ending(viewer));
        thrown.into_iter().chain(ending).collect()
    }

    fn describe(&self, _viewer: Viewer) -> Vec<String> {
        vec![format!("Thrown away: {}.", joined(&self.thrown, " "))]
    }

    fn prompt(&self, _viewer: Viewer, _voice: Voice) -> String {
        format!("Throw one of {}:", joined(&self.hand, " "))
    }

    fn ending(&self, _viewer: Viewer) -> String {
        format!(
            "The last cards: {}.",
            joined(self.kept.iter().flatten(), " ")
        )
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let card = text.trim().parse().map(Self);
        card.map_err(|_| Error::Notation("A card is a number.".into()))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
