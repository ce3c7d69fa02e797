mod transcript;

use std::collections::BTreeMap;

use parlor_rules::nim::{Nim, Take, Variant};
use parlor_rules::{Chance, Coach, Game, Result, Seat, Settings, Setup, Stop, wording};
pub use transcript::transcript;

use crate::catalog::info::{Levels, Sample};
use crate::catalog::teaching::{Played, Teaching, unordered};
use crate::catalog::{AnyView, Bots, Described, GameInfo, Name, Situation, Viewer};
use crate::keys::{Action, Key};
use crate::text::{self, Voice, counted, joined};

pub const TRANSCRIPT: Action =
    Action::giving_way("transcript", Key::Char('t'), "Show or hide the transcript");

pub const INFO: GameInfo = GameInfo {
    blurb: "Take marbles in turn, and leave the last one to the machine. There is a trick.",
    rules: include_str!("../../../../assets/rules/nim.txt"),
    notation: "Type how many to take, such as 3. With several heaps, type HEAP:COUNT, such as 2:3.",
    sample: Sample {
        options: &[("pile", "15")],
        fixed_deal: None,
        moves: &[],
    },
    questions: &["computer", "first"],
    wording: &[
        ("take=half", "up to half"),
        ("opponent=computer", "the computer"),
        ("opponent=human", "a friend"),
        ("first=human opponent=human", "Player 1"),
        ("first=computer opponent=human", "Player 2"),
        ("first=human", "you"),
        ("first=computer", "the computer"),
    ],
    solve_examples: &[
        "solve nim --pile 12",
        "solve nim --pile 21 --take 1-3",
        "solve nim --variant classic --heaps 3,4,5",
    ],
    not_for_solve: &["computer", "first", "opponent"],
    aids: &[TRANSCRIPT],
    seat_options: [None, Some("opponent")],
    start_option: Some("first"),
    levels: Some(Levels {
        option: "computer",
        names: &["random", "easy", "medium", "hard", "smart"],
        for_newcomers: "easy",
    }),
    has_daily: true,
    teaching: Some(Teaching {
        puzzle_options: &["take"],
        level_options: &["variant", "pile", "take", "heaps", "last"],
        ..Teaching::of(include_str!("../../../../assets/lessons/nim.toml"), compare)
    }),
    bots: Some(Bots {
        usual_games: 200,
        careless_games: Some(1000),
        python_starter: include_str!("../../../../assets/starters/nim.py"),
        java_starter: include_str!("../../../../assets/starters/nim.java"),
        every_deal: None,
        extra_positions: Some(lost_positions),
    }),
    ..GameInfo::of::<Nim>()
};

impl Described for Nim {
    type Game = Self;

    fn report(&self, viewer: Viewer, voice: Voice) -> Vec<String> {
        if voice == Voice::Written {
            return transcript::latest(self, viewer);
        }
        let Some((seat, take)) = self.last_take() else {
            let mut lines = self.describe(viewer);
            lines.extend(opponent(self, viewer));
            return lines;
        };
        let left = if self.variant().is_classic() {
            format!("heaps of {}", joined(self.heaps(), ", "))
        } else {
            self.heaps()[0].to_string()
        };
        let who = viewer.name(seat);
        match self.winner().map(|seat| viewer.name(seat)) {
            None => vec![format!("{who} took {}, leaving {left}.", take.in_words())],
            Some(Name::You) => vec![self.ending(viewer), "You win.".into()],
            Some(winner) => vec![self.ending(viewer), format!("{winner} wins.")],
        }
    }

    fn describe(&self, viewer: Viewer) -> Vec<String> {
        let told = |(&size, heap): (&u32, usize)| {
            let marbles = counted(size as usize, "marble");
            if self.variant().is_classic() {
                format!("Heap {heap} has {marbles}.")
            } else {
                format!("The pile has {marbles}.")
            }
        };
        let mut lines: Vec<String> = self.heaps().iter().zip(1..).map(told).collect();
        if let Variant::Fixed(allowed) = self.variant() {
            lines.push(format!("A turn takes {allowed}."));
        }
        lines.push(format!("Whoever takes the last one {}.", fate(self)));
        lines.extend(player(self, viewer).map(|number| format!("It is player {number}'s turn.")));
        lines
    }

    fn prompt(&self, viewer: Viewer, voice: Voice) -> String {
        let heaps = self.heaps();
        let most = self.most(0);
        let request = match (self.variant(), voice) {
            (Variant::Marbles, Voice::Written) => format!("Pile {}, take 1-{most}:", heaps[0]),
            (Variant::Marbles, Voice::Spoken) => format!(
                "The pile has {}. How many do you take, from 1 to {most}?",
                heaps[0]
            ),
            (Variant::Fixed(_), Voice::Written) => {
                let last = if self.variant().last_wins() {
                    " last wins,"
                } else {
                    ""
                };
                format!(
                    "Pile {},{last} take {}:",
                    heaps[0],
                    wording::set(&self.counts(0))
                )
            }
            (Variant::Fixed(_), Voice::Spoken) => format!(
                "The pile has {}. How many do you take: {}?",
                heaps[0],
                self.counts_in_words(0)
            ),
            (_, Voice::Written) => format!(
                "Heaps {}, last {}, take HEAP:COUNT:",
                joined(heaps, " "),
                fate(self)
            ),
            (_, Voice::Spoken) => format!(
                "The heaps have {}. Type a heap, a colon, and how many to take:",
                joined(heaps, ", ")
            ),
        };
        match player(self, viewer) {
            Some(number) => format!("Player {number}. {request}"),
            None => request,
        }
    }

    fn ending(&self, viewer: Viewer) -> String {
        let taker = self.last_take().map_or(Seat::FIRST, |(seat, _)| seat);
        format!("{} took the last marble.", viewer.name(taker))
    }

    fn move_in_words(&self, chosen: &str) -> String {
        chosen.parse().map_or(chosen.into(), Take::in_words)
    }

    fn aid(&self, _: Action, _: &str, viewer: Viewer, _: &mut Vec<u8>) -> Result<Vec<String>> {
        Ok(transcript(self, viewer))
    }

    fn last_move_in_brief(&self) -> String {
        let left = joined(self.heaps(), " ");
        let told = |(_, take): (Seat, Take)| format!("{}, leaving {left}", take.in_words());
        self.last_take().map(told).unwrap_or_default()
    }

    fn result_in_brief(&self) -> String {
        text::result(self.outcome(Seat::FIRST)).into()
    }

    fn position_name(&self) -> String {
        let heaps = self.heaps().iter().filter(|&&size| size > 0);
        let rule = match self.variant() {
            Variant::Fixed(allowed) => format!("{} {}", joined(allowed.counts(), ","), fate(self)),
            other => format!("{other:?}"),
        };
        format!("{rule} {}", unordered(heaps))
    }

    fn bot_line(&self) -> String {
        let (variant, take) = match self.variant() {
            Variant::Marbles => ("marbles", "half".into()),
            Variant::Fixed(allowed) => ("marbles", joined(allowed.counts(), ",")),
            _ => ("classic", "any".into()),
        };
        format!(
            "variant={variant} last={} heaps={} take={take} moves={}",
            fate(self),
            joined(self.heaps(), ","),
            joined(Self::legal_moves(self), ",")
        )
    }

    /// The heaps, as the digits of one number. Only a lone pile has more than 30 marbles.
    fn situation(&self) -> Option<Situation> {
        let heaps = self.heaps().iter();
        Some(heaps.fold(0, |number, &heap| number * 31 + u64::from(heap)))
    }
}

fn compare(games: &[Played], _stop: &Stop) -> Result<String> {
    let all = games.len();
    Ok(
        match games.iter().filter(|game| game.given_up > 0.0).count() {
            0 => "You never let a win slip, and nor does perfect play.".into(),
            slipped => {
                format!("You let a win slip in {slipped} of {all} games; perfect play never does.")
            }
        },
    )
}

/// What taking the last marble does.
pub fn fate(game: &Nim) -> &'static str {
    if game.variant().last_wins() {
        "wins"
    } else {
        "loses"
    }
}

/// How the computer plays, if it does.
pub fn opponent(game: &Nim, viewer: Viewer) -> Option<String> {
    let plays = viewer.name(Seat::SECOND) == Name::Computer;
    plays.then(|| format!("The computer plays {}.", game.skill().name()))
}

/// With two people, the number of the one who is to move.
pub fn player(game: &Nim, viewer: Viewer) -> Option<usize> {
    viewer.name(game.to_move()?).number()
}

/// The smallest of the lost positions that random play comes to, such as a pile of 1.
fn lost_positions(settings: &Settings, most: usize) -> Result<Vec<Box<dyn AnyView>>> {
    const RANDOM_GAMES: u64 = 200;
    let mut chance = Chance::new(0, 0);
    let mut lost = BTreeMap::new();
    for seed in 0..RANDOM_GAMES {
        let mut game = Nim::deal(&Setup::new(settings.clone(), seed))?;
        while game.to_move().is_some() {
            if Nim::advise(&game, &Stop::new())?.worth.value == 0.0 {
                let marbles: u32 = game.heaps().iter().sum();
                lost.entry(marbles)
                    .or_insert_with(|| Box::new(game.clone()) as _);
            }
            game = game.play(&Nim::random_move(&game, &mut chance)?)?;
        }
    }
    Ok(lost.into_values().take(most).collect())
}
