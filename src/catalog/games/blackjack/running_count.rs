//! Blackjack's drill: keeping the Hi-Lo count.

use parlor_rules::blackjack::HiLo;
use parlor_rules::cards::{Card, Deck};
use parlor_rules::{Chance, Level};

use crate::catalog::CardQuestion;
use crate::text::joined;

const CHOICES: usize = 5;
/// A whole deck counts 0, so these are kept out of it.
const HELD_BACK: i32 = 3;

pub fn deal(level: Level, seed: u64) -> CardQuestion {
    let level = usize::from(level.number());
    let mut chance = Chance::new(seed, 0);
    let mut cards = Deck::ordered().concat();
    chance.shuffle(&mut cards);
    cards.truncate(3 + 2 * level);
    let before = chance.below(2 * level - 1) as i32 - (level as i32 - 1);
    let after = before + cards.iter().copied().map(HiLo::tag).sum::<i32>();
    let lowest = after - chance.below(CHOICES) as i32;
    let steps = vec![
        group("Plus 1 each", &cards, 1),
        group("Minus 1 each", &cards, -1),
        format!(
            "That adds {}, and makes {}.",
            signed(after - before),
            signed(after)
        ),
    ];
    CardQuestion {
        task: format!(
            "The running count was {}, and then these cards came. What is it now?",
            signed(before)
        ),
        choices: (lowest..).take(CHOICES).map(signed).collect(),
        answer: signed(after),
        steps,
        cards,
    }
}

pub fn whole_deck(seed: u64) -> CardQuestion {
    let mut chance = Chance::new(seed, 0);
    let counts = Vec::from_iter(-HELD_BACK..=HELD_BACK);
    // Each answer is as likely as any other, so that none is a good guess.
    let answer = counts[chance.below(counts.len())];
    let mut cards = Deck::ordered().concat();
    let held_back = loop {
        chance.shuffle(&mut cards);
        let top = &cards[..HELD_BACK as usize];
        if top.iter().copied().map(HiLo::tag).sum::<i32>() == -answer {
            break joined(cards.drain(..HELD_BACK as usize), " ");
        }
    };
    CardQuestion {
        task: "With these last cards, what is the count?".into(),
        choices: counts.into_iter().map(signed).collect(),
        answer: signed(answer),
        steps: vec![format!(
            "A whole deck counts 0, and {held_back} were held back. So the rest count {}.",
            signed(answer)
        )],
        cards,
    }
}

fn group(name: &str, cards: &[Card], tag: i32) -> String {
    let alike = joined(cards.iter().filter(|&&card| HiLo::tag(card) == tag), " ");
    format!(
        "{name}: {}.",
        if alike.is_empty() { "none" } else { &alike }
    )
}

fn signed(count: i32) -> String {
    if count == 0 {
        "0".into()
    } else {
        format!("{count:+}")
    }
}
