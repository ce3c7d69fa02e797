//! Old Maid: draw cards and lay down pairs, and do not be left with the odd queen. It is pure chance.

use std::fmt;
use std::str::FromStr;

use crate::cards::{Aces, Card, DECK_FLAG, Deck, Rank, Suit};
use crate::error::quoted;
use crate::wording::squeezed;
use crate::{
    Advice, Chance, Coach, Error, Flag, Game, Kind, OptionSpec, Outcome, Query, Result, Seat,
    Setup, Stop, Worth,
};

const REMOVED: Card = Card::new(Rank::QUEEN, Suit::Clubs);

/// A game of Old Maid. The first seat draws first.
#[derive(Debug, Clone, PartialEq)]
pub struct OldMaid {
    seed: u64,
    hands: Vec<Vec<Card>>,
    pairs: Vec<Vec<[Card; 2]>>,
    draws: Vec<Draw>,
}

/// What one seat may know.
#[derive(Debug, Clone, PartialEq)]
pub struct View {
    seats: Vec<Holding>,
    hand: Vec<Card>,
    draws: Vec<Draw>,
    old_maid: Option<Card>,
}

/// What everyone can see of one player.
#[derive(Debug, Clone, PartialEq)]
pub struct Holding {
    /// How many cards they hold.
    pub cards: usize,
    /// The pairs they have laid down, oldest first.
    pub pairs: Vec<[Card; 2]>,
}

/// One draw, as one seat saw it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Draw {
    /// The seat that drew.
    pub by: usize,
    /// The seat that was drawn from.
    pub from: usize,
    /// The card, if that seat gave it or got it.
    pub card: Option<Card>,
    /// The pair that it made.
    pub pair: Option<[Card; 2]>,
}

/// A move: the position of a face-down card, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pick(pub usize);

impl View {
    /// The players, in the order of play.
    pub fn seats(&self) -> &[Holding] {
        &self.seats
    }

    /// The seat's own cards, lowest first.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// Every draw so far.
    pub fn draws(&self) -> &[Draw] {
        &self.draws
    }

    /// The seat that was left with the odd queen, and that card, once the game is over.
    pub fn loser(&self) -> Option<(usize, Card)> {
        Some((self.holder_from(0), self.old_maid?))
    }

    /// The seat that draws next, and the seat that it draws from.
    pub fn next_draw(&self) -> (usize, usize) {
        let by = self.holder_from(self.draws.last().map_or(0, |draw| draw.by + 1));
        (by, self.holder_from(by + 1))
    }

    fn check_in_play(&self) -> Result<()> {
        self.old_maid.map_or(Ok(()), |_| Err(Error::GameOver))
    }

    /// The first seat from `start` on that holds cards. The odd queen is always somewhere.
    fn holder_from(&self, start: usize) -> usize {
        let count = self.seats.len();
        (start..start + count)
            .map(|seat| seat % count)
            .find(|&seat| self.seats[seat].cards > 0)
            .unwrap_or(0)
    }

    fn check(&self, position: usize) -> Result<()> {
        self.check_in_play()?;
        match self.source().cards {
            cards if (1..=cards).contains(&position) => Ok(()),
            1 => Err(Error::Illegal(
                "There is only one card to draw. Pick 1.".into(),
            )),
            cards => Err(Error::Illegal(format!(
                "There are {cards} cards to draw from. Pick 1 to {cards}."
            ))),
        }
    }

    /// Whoever is drawn from next.
    pub fn source(&self) -> &Holding {
        &self.seats[self.next_draw().1]
    }
}

impl OldMaid {
    /// Adds a card to a hand, or lays it down with its match.
    fn receive(&mut self, seat: usize, card: Card) -> Option<[Card; 2]> {
        let hand = &mut self.hands[seat];
        let Some(place) = hand.iter().position(|held| held.rank() == card.rank()) else {
            hand.push(card);
            return None;
        };
        let pair = [hand.remove(place), card];
        self.pairs[seat].push(pair);
        Some(pair)
    }
}

impl Game for OldMaid {
    const ID: &'static str = "old-maid";
    const NAME: &'static str = "Old Maid";
    const OPTIONS: &'static [OptionSpec] = &[OptionSpec::new(
        "players",
        Kind::Number(2, 4),
        "3",
        "How many play, you among them",
    )];
    const FIXED_DEAL: Option<Flag> = Some(DECK_FLAG);

    type Move = Pick;
    type View = View;

    fn deal(setup: &Setup) -> Result<Self> {
        let players = setup.settings.number("players")?;
        let cards = Deck::packs(1)
            .into_iter()
            .filter(|&card| card != REMOVED)
            .collect();
        let mut game = Self {
            seed: setup.seed,
            hands: vec![Vec::new(); players],
            pairs: vec![Vec::new(); players],
            draws: Vec::new(),
        };
        for (seat, hand) in Deck::new(cards, setup)?
            .deal_round(players)
            .into_iter()
            .enumerate()
        {
            for card in hand {
                game.receive(seat, card);
            }
        }
        Ok(game)
    }

    fn to_move(&self) -> Option<Seat> {
        let view = self.view(Seat::FIRST);
        view.loser().is_none().then(|| Seat(view.next_draw().0))
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let (loser, _) = self.view(seat).loser()?;
        Some(Outcome::won_if(loser != seat.0))
    }

    fn play(&self, &Pick(position): &Pick) -> Result<Self> {
        let view = self.view(Seat::FIRST);
        view.check(position)?;
        let (by, from) = view.next_draw();
        let mut next = self.clone();
        Chance::new(self.seed, 1 + self.draws.len() as u64).shuffle(&mut next.hands[from]);
        let card = next.hands[from].remove(position - 1);
        let pair = next.receive(by, card);
        next.draws.push(Draw {
            by,
            from,
            card: Some(card),
            pair,
        });
        Ok(next)
    }

    fn view(&self, Seat(seat): Seat) -> View {
        let holding = |(hand, pairs): (&Vec<_>, &Vec<_>)| Holding {
            cards: hand.len(),
            pairs: pairs.clone(),
        };
        let seen = |draw: &Draw| Draw {
            card: draw.card.filter(|_| draw.by == seat || draw.from == seat),
            ..*draw
        };
        let mut hand = self.hands.get(seat).cloned().unwrap_or_default();
        hand.sort_by_key(|card| Aces::High.place(card.rank()));
        View {
            seats: self.hands.iter().zip(&self.pairs).map(holding).collect(),
            hand,
            draws: self.draws.iter().map(seen).collect(),
            old_maid: if let [last] = self.hands.concat()[..] {
                Some(last)
            } else {
                None
            },
        }
    }

    fn legal_moves(view: &View) -> Vec<Pick> {
        let cards = view.check_in_play().map_or(0, |()| view.source().cards);
        (1..=cards).map(Pick).collect()
    }
}

impl Coach for OldMaid {
    const HAS_DECISIONS: bool = false;

    fn position(query: &Query) -> Result<View> {
        Ok(Self::deal(&Setup::new(query.settings.clone(), 0))?.view(Seat::FIRST))
    }

    fn advise(view: &View, _stop: &Stop) -> Result<Advice<Pick>> {
        view.check_in_play()?;
        let still_in = view.seats.iter().filter(|seat| seat.cards > 0).count();
        let reason = "Old Maid is pure chance: a hand is shuffled before you draw, so any card is as good as another.";
        let is_out = view.hand.is_empty();
        let worth = if is_out {
            Worth::exact(1.0)
        } else {
            Worth::estimate(1.0 - 1.0 / still_in as f64)
        };
        Ok(Advice::forced(Pick(1), worth, reason))
    }

    fn weigh(view: &View, &Pick(position): &Pick, stop: &Stop) -> Result<Worth> {
        view.check(position)?;
        Ok(Self::advise(view, stop)?.worth)
    }
}

impl FromStr for Pick {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = |_| {
            Error::Notation(format!(
                "{} is not a card's position, such as 1.",
                quoted(text)
            ))
        };
        squeezed(text).parse().map(Self).map_err(refusal)
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
