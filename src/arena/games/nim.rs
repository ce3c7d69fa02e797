use std::collections::BTreeMap;

use parlor_rules::nim::{self, Variant};
use parlor_rules::{Chance, Coach, Game, Result, Settings, Setup, Stop};

use super::list;
use crate::arena::referee::{Protocol, Situation};

const RANDOM_GAMES: u64 = 200;
const MOST_EXTRA: usize = 6;

#[derive(Default)]
pub struct Nim;

impl Protocol for Nim {
    type Game = nim::Nim;

    const SEATS: &[(&str, &str)] = &[("opponent", "computer")];
    const CARELESS_GAMES: Option<usize> = Some(1000);
    const PYTHON_STARTER: &str = include_str!("../../../assets/starters/nim.py");
    const JAVA_STARTER: &str = include_str!("../../../assets/starters/nim.java");

    fn words(game: &nim::Nim) -> String {
        let rules = match game.variant() {
            Variant::Marbles => "variant=marbles last=loses",
            Variant::LastWins => "variant=classic last=wins",
            _ => "variant=classic last=loses",
        };
        format!(
            "{rules} heaps={} moves={}",
            list(game.heaps()),
            list(game.legal_takes())
        )
    }

    /// The heaps, as the digits of one number. Only a lone pile has more than 30 marbles.
    fn situation(game: &nim::Nim) -> Option<Situation> {
        let heaps = game.heaps().iter();
        Some(heaps.fold(0, |number, &heap| number * 31 + u64::from(heap)))
    }

    /// The smallest of the lost positions that random play comes to, such as a pile of 1.
    fn extra_positions(settings: &Settings) -> Result<Vec<nim::Nim>> {
        let stop = Stop::new();
        let mut chance = Chance::new(0, 0);
        let mut lost = BTreeMap::new();
        for seed in 0..RANDOM_GAMES {
            let mut game = nim::Nim::deal(&Setup::new(settings.clone(), seed))?;
            while game.turn().outcome().is_none() {
                if nim::Nim::advise(&game, &stop)?.worth.value == 0.0 {
                    let marbles: u32 = game.heaps().iter().sum();
                    lost.entry(marbles).or_insert_with(|| game.clone());
                }
                game = game.play(&nim::Nim::random_move(&game, &mut chance))?;
            }
        }
        Ok(lost.into_values().take(MOST_EXTRA).collect())
    }
}
