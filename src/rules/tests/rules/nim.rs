mod fixed;
mod opponents;
mod teaching;

use std::collections::{BTreeSet, HashMap};

use parlor_rules::nim::{Nim, Take};
use parlor_rules::{Chance, Coach, Game, Seat, Stop};

use crate::support::*;

/// Plain search over the rules as they are written, with none of the patterns.
struct BruteForce {
    at_most_half: bool,
    last_wins: bool,
    known: HashMap<Vec<u32>, bool>,
}

impl BruteForce {
    fn takes(&self, heaps: &[u32]) -> Vec<(usize, u32)> {
        let most = |size: u32| {
            if self.at_most_half && size > 1 {
                size / 2
            } else {
                size
            }
        };
        (0..heaps.len())
            .flat_map(|heap| (1..=most(heaps[heap])).map(move |count| (heap, count)))
            .collect()
    }

    fn take_wins(&mut self, heaps: &[u32], (heap, count): (usize, u32)) -> bool {
        let mut left = heaps.to_vec();
        left[heap] -= count;
        if left.iter().all(|&size| size == 0) {
            self.last_wins
        } else {
            !self.is_won(&left)
        }
    }

    fn is_won(&mut self, heaps: &[u32]) -> bool {
        if let Some(&won) = self.known.get(heaps) {
            return won;
        }
        let won = self
            .takes(heaps)
            .into_iter()
            .any(|take| self.take_wins(heaps, take));
        self.known.insert(heaps.to_vec(), won);
        won
    }

    fn check(&mut self, options: &str) {
        let game = seeded::<Nim>(options, 0);
        let stop = Stop::new();
        let nim = game.state();
        let advice = advice(&game);
        let won = self.is_won(nim.heaps());
        assert_eq!(
            (advice.worth.value, nim.is_winnable()),
            (f64::from(won), won),
            "{options}"
        );
        let smart =
            (0..3).map(|seed| Nim::computer_move(nim, &mut Chance::new(seed, 0), &stop).unwrap());
        for take in smart.chain([advice.best]) {
            assert!(nim.play(&take).is_ok(), "{options}");
            assert_eq!(
                self.take_wins(nim.heaps(), (take.heap(), take.count())),
                won,
                "{options}"
            );
        }
        for (heap, count) in self.takes(nim.heaps()) {
            let worth = Nim::weigh(nim, &nim.take(heap, count), &stop).unwrap();
            assert_eq!(
                worth.value,
                f64::from(self.take_wins(nim.heaps(), (heap, count))),
                "{options}"
            );
        }
    }
}

#[test]
fn smart_marbles_is_perfect_for_every_pile() {
    let mut search = BruteForce {
        at_most_half: true,
        last_wins: false,
        known: HashMap::new(),
    };
    (1..=1000).for_each(|pile| search.check(&format!("pile={pile}")));
    assert_eq!(
        spaced((1..=1000).filter(|&pile| !search.is_won(&[pile]))),
        "1 3 7 15 31 63 127 255 511"
    );
}

#[test]
fn smart_classic_is_perfect_whether_the_last_wins_or_loses() {
    for (last, last_wins) in [("loses", false), ("wins", true)] {
        let mut search = BruteForce {
            at_most_half: false,
            last_wins,
            known: HashMap::new(),
        };
        for number in 1..8_u32.pow(4) {
            let sizes = [512, 64, 8, 1].map(|unit| number / unit % 8);
            let heaps = spaced(sizes.iter().filter(|&&size| size > 0)).replace(' ', ",");
            search.check(&format!("variant=classic last={last} heaps={heaps}"));
        }
    }
}

#[test]
fn an_illegal_take_is_explained() {
    let marbles = seeded::<Nim>("pile=12", 0);
    assert_eq!(
        refusal(&marbles, "7"),
        "7 is more than half the pile. Take 1 to 6."
    );
    assert_eq!(
        refusal(&marbles, "0"),
        "A turn takes at least one marble. Take 1 to 6."
    );
    assert_eq!(
        refusal(&marbles, "1:2"),
        "There is only one pile. Take 1 to 6."
    );
    let mut classic = seeded::<Nim>("variant=classic", 0);
    play(&mut classic, "1:3");
    assert_eq!(refusal(&classic, "1:1"), "Heap 1 is empty.");
    assert_eq!(
        refusal(&classic, "2:5"),
        "Heap 2 has only 4 marbles. Take 1 to 4."
    );
    assert_eq!(
        refusal(&classic, "4:1"),
        "There is no heap 4: the last is 3."
    );
    assert_eq!(
        reason(try_fixed::<Nim>("", "7H", 0)),
        "The deal of Nim cannot be fixed."
    );
    assert_eq!(refusal(&classic, "0:1"), "Heaps are counted from 1.");
    assert_eq!(
        refusal(&classic, "2"),
        "Name the heap too, as HEAP:COUNT, such as 1:2."
    );
}

#[test]
fn with_no_plan_the_computer_makes_any_legal_take() {
    for options in ["pile=14 computer=random", "pile=15 computer=smart"] {
        let take = |seed| {
            seeded::<Nim>(options, seed)
                .computer_move(&Stop::new())
                .unwrap()
                .count()
        };
        assert_eq!(
            spaced((0..100).map(take).collect::<BTreeSet<_>>()),
            "1 2 3 4 5 6 7"
        );
    }
}

#[test]
fn the_pile_and_the_starter_are_drawn_from_their_whole_ranges() {
    let deal = |seed| {
        seeded::<Nim>("pile=10-12 first=random", seed)
            .state()
            .clone()
    };
    let deals: BTreeSet<_> = (0..100)
        .map(deal)
        .map(|nim| (nim.heaps()[0], nim.to_move() == Some(Seat::FIRST)))
        .collect();
    assert_eq!(
        deals,
        (10..=12)
            .flat_map(|pile| [(pile, false), (pile, true)])
            .collect()
    );
}

#[test]
fn the_coach_solves_written_positions() {
    assert_eq!(
        solve::<Nim>("pile=12", None, "").unwrap().best.to_string(),
        "5"
    );
    let advice = solve::<Nim>("", Some("3,0,5"), "").unwrap();
    assert_eq!(advice.best.to_string(), "3:2");
    assert_eq!(
        advice.notes,
        ["In binary the heaps are 011, 000, 101. Their nim-sum is 110."]
    );
    assert_eq!(
        reason(solve::<Nim>("", None, "")),
        "Give the size of the pile, such as --pile 12."
    );
    for heaps in ["0,0", "31", "", "1,1,1,1,1,1,1,1,1"] {
        assert!(reason(solve::<Nim>("", Some(heaps), "")).starts_with("heaps must be"));
    }
}

#[test]
fn a_take_is_read_as_people_write_it() {
    let read = |text: &str| text.parse::<Take>().map(|take| take.to_string());
    for text in [" 3 ", "+3", "Take 3", "3 marbles", "take 3 from the pile"] {
        assert_eq!(read(text).unwrap(), "3", "{text}");
    }
    for text in [
        "2 : 3",
        "3 from 2",
        "Take 3 marbles from heap 2",
        "heap 2, take 3",
        "HEAP2:3",
        "from row 2 take 3",
    ] {
        assert_eq!(read(text).unwrap(), "2:3", "{text}");
    }
    for text in ["2 3", "2,3"] {
        assert!(reason(read(text)).contains("two things. Write 2:3 to take 3 from heap 2"));
    }
    for text in ["", "take", "heap 2", "-3", "1:2:3", "3 from", "1.5"] {
        assert!(reason(read(text)).ends_with("is not a number of marbles to take."));
    }
}
