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
        let card = self
            .deck
            .draw()
            .expect("five hands cannot hold a whole deck");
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Settings;

    #[test]
    fn no_card_is_lost_or_made_by_a_shuffle() {
        let mut shoe = Shoe::new(1, &Setup::new(Settings::new(&[]), 0)).unwrap();
        let mut chance = Chance::new(1, 0);
        let mut ran_out = 0;
        for _ in 0..500 {
            let drawn: Vec<Card> = (0..4 + chance.below(30)).map(|_| shoe.draw()).collect();
            let all: Vec<Card> = shoe
                .to_come()
                .chain(drawn)
                .chain(shoe.discards.clone())
                .collect();
            assert!(all.len() == 52 && Deck::packs(1).iter().all(|card| all.contains(card)));
            ran_out += usize::from(shoe.ran_out);
            shoe.end_hand();
        }
        assert!(ran_out > 0);
    }
}
