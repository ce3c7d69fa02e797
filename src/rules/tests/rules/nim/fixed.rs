//! One pile, of which a turn takes one of a few numbers.

use parlor_rules::nim::Nim;
use parlor_rules::wording::joined;
use parlor_rules::{Chance, Coach, Game, Level, Query, Settings, Stop};

use crate::support::*;

/// Whether each pile is lost, straight from the rules.
fn lost_piles(counts: &[u32], last_wins: bool) -> Vec<bool> {
    let mut lost = vec![last_wins];
    for pile in 1..=1000_usize {
        let mut left = counts.iter().flat_map(|&n| pile.checked_sub(n as usize));
        lost.push(!left.any(|size| lost[size]));
    }
    lost
}

fn pattern(options: &str) -> String {
    let mut advice = advice(&seeded::<Nim>(&format!("pile=50 {options}"), 0));
    let in_reason = advice.gist.split_once(". ").map(|(_, rest)| rest.into());
    advice.notes.pop().or(in_reason).unwrap()
}

#[test]
fn the_published_patterns_are_taught() {
    assert_eq!(
        pattern("take=1-3"),
        "The losing piles leave 1 when divided by 4."
    );
    assert_eq!(
        pattern("take=1,3,4 last=wins"),
        "The losing piles leave 0 or 2 when divided by 7."
    );
    assert_eq!(
        pattern("take=1-3 last=wins"),
        "The losing piles are the multiples of 4."
    );
}

#[test]
fn the_coach_the_computer_and_the_pattern_agree_with_the_rules() {
    let mut chance = Chance::new(1, 0);
    for _ in 0..300 {
        let largest = 1 + chance.below(20) as u32;
        let counts = Vec::from_iter((1..=largest).filter(|&n| n == 1 || chance.below(3) == 0));
        let last = *chance.pick(&["wins", "loses"]).unwrap();
        let lost = lost_piles(&counts, last == "wins");
        let rule = format!("take={} last={last}", joined(&counts, ","));
        for pile in [1, 2, 3, 1 + chance.below(40), 1 + chance.below(1000)] {
            let game = seeded::<Nim>(&format!("pile={pile} {rule}"), 0);
            let nim = game.state();
            let advice = advice(&game);
            let legal = Nim::legal_moves(nim);
            let allowed = counts.iter().copied().filter(|&n| n as usize <= pile);
            assert!(legal.iter().map(|take| take.count()).eq(allowed), "{rule}");
            assert_eq!(advice.worth.value == 0.0, lost[pile], "{pile} {rule}");
            for take in [advice.best, game.computer_move(&Stop::new()).unwrap()] {
                assert!(
                    lost[pile] || lost[pile - take.count() as usize],
                    "{pile} {rule}"
                );
            }
            assert!(Nim::reasoning(nim, &advice).concat().is_ascii());
        }
        let told = pattern(&rule);
        let numbers = told.split([' ', ',', '.']).flat_map(str::parse::<usize>);
        let mut numbers = Vec::from_iter(numbers);
        if told.contains("begin") {
            assert!(
                (0..).filter(|&pile| lost[pile]).take(4).eq(numbers),
                "{rule}"
            );
            continue;
        }
        let period = numbers.pop().unwrap();
        let start = if told.starts_with("From") {
            numbers.remove(0)
        } else {
            1
        };
        numbers.extend(told.contains("multiples").then_some(0));
        let by_pattern = (start..=1000).map(|pile| numbers.contains(&(pile % period)));
        assert!(
            by_pattern.eq(lost[start..].iter().copied()),
            "{rule}: {told}"
        );
    }
}

#[test]
fn a_rule_reads_the_same_however_it_is_written() {
    let read = |text: &str| {
        let mut settings = Settings::new(Nim::OPTIONS);
        settings.set("take", text).ok()?;
        Some(settings.get("take").unwrap().to_string())
    };
    for text in [
        "1-3",
        "1 - 3",
        "1\u{2013}3",
        "3,2,1",
        "[1, 2, 3]",
        "1 2 3",
        "1-2,3,3",
    ] {
        assert_eq!(read(text).as_deref(), Some("1-3"), "{text}");
    }
    assert_eq!(read("4, 1, 3").as_deref(), Some("1,3,4"));
    assert_eq!(read(" Half ").as_deref(), Some("half"));
    for text in ["", "2,3", "0-3", "1-21", "3-1", "1-", "134", "1-4000000000"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_take_that_is_not_allowed_is_told_what_is() {
    let refusal = |pile: u32, take: &str| {
        let game = seeded::<Nim>(&format!("pile={pile} take=1,3,4"), 0);
        let played = game.state().play(&take.parse().unwrap());
        played.unwrap_err().to_string()
    };
    assert_eq!(refusal(9, "2"), "You may not take 2. Take 1, 3 or 4.");
    assert_eq!(refusal(3, "4"), "The pile has only 3. Take 1 or 3.");
}

#[test]
fn puzzles_follow_the_rule_unless_it_leaves_nothing_to_choose() {
    for (counts, last) in [
        (&[1, 2][..], "loses"),
        (&[1, 3, 4], "wins"),
        (&[1, 20], "wins"),
    ] {
        let options = settings::<Nim>(&format!("take={} last={last}", joined(counts, ",")));
        let lost = lost_piles(counts, last == "wins");
        for (level, seed) in (2..=5).cycle().zip(0..40) {
            let puzzle = Nim::puzzle(&options, Level::new(level).unwrap(), seed).unwrap();
            let game = Nim::deal(&puzzle.setup).unwrap();
            let mut takes = Nim::legal_moves(&game);
            let choices = takes.len();
            takes.retain(|take| lost[(game.heaps()[0] - take.count()) as usize]);
            assert!(puzzle.answers == takes && (1..choices).contains(&takes.len()));
            let mut query = Query::new(settings::<Nim>(""), "");
            for pair in puzzle.position.chunks(2) {
                query.settings.set(&pair[0][2..], &pair[1]).unwrap();
            }
            assert_eq!(Nim::position(&query).unwrap(), game);
        }
    }
    assert!(Nim::puzzle(&settings::<Nim>("take=1,3,5"), Level::EASIEST, 0).is_err());
}
