//! One try at counting down a deck against the clock, a few cards at a time.

use std::time::Duration;

use super::exercise::{Exercise, Work};
use crate::catalog::{CardQuestion, GameInfo};
use crate::host::clock::{self, Instant};

const AT_A_TIME: usize = 7;

pub struct Countdown {
    question: CardQuestion,
    /// How many of its cards have been shown.
    shown: usize,
    /// When the first of them were.
    pub started: Option<Instant>,
    is_ready: bool,
}

impl Countdown {
    pub fn new(question: CardQuestion) -> Self {
        Self {
            question,
            shown: 0,
            started: None,
            is_ready: false,
        }
    }

    /// A page to get ready on, then the cards, and with the last of them the question.
    pub fn next(&mut self, info: &'static GameInfo) -> Exercise {
        let look = |task, cards| Exercise::new(info, String::new(), task, Work::Look(cards));
        if !std::mem::replace(&mut self.is_ready, true) {
            return look("The clock starts with the first cards.".into(), Vec::new());
        }
        self.started.get_or_insert_with(clock::instant);
        let all = &self.question.cards;
        let cards = Vec::from_iter(all.iter().copied().skip(self.shown).take(AT_A_TIME));
        self.shown += cards.len();
        if self.shown < all.len() {
            let task = format!("Keep the count. {} cards to come.", all.len() - self.shown);
            return look(task, cards);
        }
        let question = CardQuestion {
            cards,
            ..self.question.clone()
        };
        Exercise::of_cards(info, String::new(), question)
    }
}

/// `31.2 seconds`.
pub fn in_seconds(time: Duration) -> String {
    format!("{:.1} seconds", time.as_secs_f64())
}
