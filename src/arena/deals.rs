//! The deals of a contest. They depend only on the options and the seed.

use std::collections::BTreeMap;
use std::f64::consts::GOLDEN_RATIO;
use std::fmt;
use std::str::FromStr;

use anyhow::Result;
use parlor_rules::{Chance, Seat, Settings, Setup, Stop};

use crate::catalog::{AnyGame, AnyView, GameInfo, Situation};
use crate::host::{BadInput, drawn_seed};
use crate::session::{Next, Record, Session};

pub const MOST_GAMES: usize = 100_000;
/// Options that give no winnable deal in this many are taken to have none.
const MOST_DRAWS: usize = 10_000;
/// Past this many deals, luck evens out by itself.
const MOST_BALANCED: usize = 10_000;
/// Every opening has been seen once none is new in this many draws for each.
const DRAWS_PER_OPENING: usize = 16;
/// How many deals of an opening there are to choose from.
const CHOICES: usize = 10;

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

/// Draws deals that can be won, where the options allow.
struct Dealer<'a> {
    info: &'static GameInfo,
    settings: &'a Settings,
    chance: Chance,
    draws: usize,
    /// How much more often than is usual perfect play has met each situation in the deals so far.
    excess: BTreeMap<Situation, f64>,
}

impl fmt::Display for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::All => write!(f, "all"),
        }
    }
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

impl Deal {
    pub fn session(&self, info: &'static GameInfo, settings: &Settings) -> Result<Session> {
        let record = Record::deal(info, settings.clone(), Some(self.seed), self.fixed.clone())?;
        Ok(Session::new(record, None))
    }

    /// Plays it to its end, with `choose` in the bot's seat.
    pub fn play_out(
        &self,
        info: &'static GameInfo,
        settings: &Settings,
        mut choose: impl FnMut(&dyn AnyView) -> Result<String>,
    ) -> Result<()> {
        let mut session = self.session(info, settings)?;
        loop {
            match session.next() {
                Next::Over => return Ok(()),
                Next::Computer(reply) => session.accept(&reply(&Stop::new())?)?,
                Next::Person { .. } => {
                    let view = session.record().seen().view;
                    session.play(&view.automatic().map_or_else(|| choose(&*view), Ok)?)?;
                }
            }
        }
    }
}

pub fn draw(
    info: &'static GameInfo,
    settings: &Settings,
    games: Games,
    seed: u64,
) -> Result<Vec<Deal>> {
    let mut chance = Chance::new(seed, 0);
    match games {
        Games::Count(count) => {
            let dealer = Dealer {
                info,
                settings,
                chance,
                draws: MOST_DRAWS,
                excess: BTreeMap::new(),
            };
            let deal = |seed| Deal { seed, fixed: None };
            Ok(dealer.seeds(count)?.into_iter().map(deal).collect())
        }
        Games::All => {
            let every_deal = info
                .bots
                .as_ref()
                .and_then(|bots| bots.every_deal)
                .ok_or_else(|| {
                    BadInput("This game has too many deals for --games all. Give a number.".into())
                })?;
            let mut secrets = every_deal(settings, MOST_GAMES)?;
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

impl Dealer<'_> {
    /// In a game with openings, each comes once before any comes again.
    fn seeds(mut self, count: usize) -> Result<Vec<u64>> {
        let is_balanced = opening(&*self.deal(0)?).is_some();
        let mut seeds = Vec::with_capacity(count);
        while is_balanced && seeds.len() < count.min(MOST_BALANCED) {
            for choices in self.by_opening()?.iter().take(count - seeds.len()) {
                seeds.push(self.evenest(choices)?);
            }
        }
        while seeds.len() < count {
            seeds.push(self.next_game()?.setup().seed);
        }
        Ok(seeds)
    }

    fn deal(&self, seed: u64) -> Result<Box<dyn AnyGame>> {
        Ok(self.info.deal(Setup::new(self.settings.clone(), seed))?)
    }

    fn next_game(&mut self) -> Result<Box<dyn AnyGame>> {
        let mut draws = 0;
        loop {
            let seed = drawn_seed(&mut self.chance);
            let game = self.deal(seed)?;
            draws += 1;
            if game.is_winnable() {
                return Ok(game);
            } else if draws == self.draws {
                self.draws = 1;
                return Ok(game);
            }
        }
    }

    /// Some seeds for each opening. The first few openings already span them all, since a slow bot
    /// plays no more.
    fn by_opening(&mut self) -> Result<Vec<Vec<u64>>> {
        let mut groups: BTreeMap<_, Vec<u64>> = BTreeMap::new();
        let mut since_new = 0;
        while since_new <= DRAWS_PER_OPENING * (groups.len() + 1) {
            let game = self.next_game()?;
            let group = groups.entry(opening(&*game)).or_default();
            since_new = if group.is_empty() { 0 } else { since_new + 1 };
            if group.len() < CHOICES {
                group.push(game.setup().seed);
            }
        }
        // Steps of the golden ratio around a circle spread any number of points evenly.
        let start = self.chance.below(1 << 20) as f64 / f64::from(1 << 20);
        let point = |turn: &usize| (start + *turn as f64 * GOLDEN_RATIO).fract();
        let mut turns: Vec<usize> = (0..groups.len()).collect();
        turns.sort_by(|a, b| point(a).total_cmp(&point(b)));
        let by_turn: BTreeMap<_, _> = turns.into_iter().zip(groups.into_values()).collect();
        Ok(by_turn.into_values().collect())
    }

    /// The seed whose later cards or replies best even out those of the deals before it.
    fn evenest(&mut self, seeds: &[u64]) -> Result<u64> {
        let mut games = Vec::new();
        for &seed in seeds {
            let mut met = Vec::new();
            Deal { seed, fixed: None }.play_out(self.info, self.settings, |view| {
                met.extend(view.situation());
                Ok(view.arena_best(&Stop::new())?.0)
            })?;
            games.push((seed, met));
        }
        for &situation in games.iter().flat_map(|(_, met)| met) {
            *self.excess.entry(situation).or_default() -= 1.0 / seeds.len() as f64;
        }
        // What a game adds to the sum of the squares of the excesses.
        let unevenness = |met: &[Situation]| -> f64 {
            met.iter().map(|each| 2.0 * self.excess[each] + 1.0).sum()
        };
        let (seed, met) = games
            .into_iter()
            .min_by(|a, b| unevenness(&a.1).total_cmp(&unevenness(&b.1)))
            .expect("an opening has a seed");
        for situation in met {
            *self.excess.entry(situation).or_default() += 1.0;
        }
        Ok(seed)
    }
}

fn opening(game: &dyn AnyGame) -> Option<Situation> {
    game.view(Seat::FIRST).situation()
}
