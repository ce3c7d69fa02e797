use crate::cards::{Card, Deck};
use crate::{Chance, Result, Setup};

/// The cards to come, those on the table and those of earlier hands.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Shoe {
    seed: u64,
    shuffles: u64,
    /// Whether it was shuffled within the hand now being played.
    pub(super) ran_out: bool,
    deck: Deck,
    on_table: Vec<Card>,
    discards: Vec<Card>,
}

impl Shoe {
    pub(super) fn new(decks: usize, setup: &Setup) -> Result<Self> {
        let deck = Deck::new(Deck::packs(decks), setup)?;
        Ok(Self {
            seed: setup.seed,
            shuffles: 0,
            ran_out: false,
            deck,
            on_table: Vec::new(),
            discards: Vec::new(),
        })
    }

    pub(super) fn draw(&mut self) -> Card {
        if self.deck.cards().len() == 0 {
            self.ran_out = true;
            self.shuffle();
        }
        let card = self.deck.draw().expect("five hands cannot hold a whole deck");
        self.on_table.push(card);
        card
    }

    /// Clears the table, and shuffles if three quarters are dealt. Says whether it shuffled.
    pub(super) fn end_hand(&mut self) -> bool {
        self.ran_out = false;
        self.discards.append(&mut self.on_table);
        let spent = self.discards.len() >= 3 * self.deck.cards().len();
        if spent {
            self.shuffle();
        }
        spent
    }

    pub(super) fn to_come(&self) -> impl Iterator<Item = Card> {
        self.deck.cards()
    }

    fn shuffle(&mut self) {
        self.shuffles += 1;
        let cards = self.deck.cards().chain(self.discards.drain(..)).collect();
        self.deck = Deck::shuffled(cards, &mut Chance::new(self.seed, self.shuffles));
    }
}
