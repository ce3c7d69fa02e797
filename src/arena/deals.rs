//! The deals of a contest. They depend only on the options and the seed.

use std::str::FromStr;

use anyhow::Result;
use parlor_rules::{Chance, Settings, Setup};

use super::referee::Referee;
use crate::os::{BadInput, drawn_seed};

pub const MOST_GAMES: usize = 100_000;
/// Options that give no winnable deal in this many are taken to have none.
const MOST_DRAWS: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Games {
    Count(usize),
    /// Every secret once.
    All,
}

pub struct Deal {
    pub seed: u64,
    pub fixed: Option<String>,
}

impl FromStr for Games {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse() {
            Ok(count @ 1..=MOST_GAMES) => Ok(Self::Count(count)),
            _ if text.trim().eq_ignore_ascii_case("all") => Ok(Self::All),
            _ => Err(format!("give a number from 1 to {MOST_GAMES}, or all")),
        }
    }
}

pub fn draw(
    referee: &dyn Referee,
    settings: &Settings,
    games: Games,
    seed: u64,
) -> Result<Vec<Deal>> {
    let mut chance = Chance::new(seed, 0);
    match games {
        Games::Count(count) => winnable(referee, settings, count, &mut chance),
        Games::All => {
            let mut secrets = referee.secrets(settings)?.ok_or_else(|| {
                BadInput("This game has too many deals for --games all. Give a number.".into())
            })?;
            // In order, the number of the round would give the secret away.
            chance.shuffle(&mut secrets);
            let deal = |secret| Deal {
                seed,
                fixed: Some(secret),
            };
            Ok(secrets.into_iter().map(deal).collect())
        }
    }
}

fn winnable(
    referee: &dyn Referee,
    settings: &Settings,
    count: usize,
    chance: &mut Chance,
) -> Result<Vec<Deal>> {
    let mut setup = Setup::new(settings.clone(), 0);
    let mut deals = Vec::with_capacity(count);
    let mut draws = MOST_DRAWS;
    for _ in 0..count {
        let mut is_found = false;
        for _ in 0..draws {
            setup.seed = drawn_seed(chance);
            is_found = referee.is_winnable(&setup)?;
            if is_found {
                break;
            }
        }
        if !is_found {
            draws = 1;
        }
        deals.push(Deal {
            seed: setup.seed,
            fixed: None,
        });
    }
    Ok(deals)
}
