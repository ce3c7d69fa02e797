mod chart;
mod count;
mod puzzles;
mod teaching;

use parlor_rules::blackjack::{Action, Blackjack, Phase, View};
use parlor_rules::cards::Card;
use parlor_rules::{Chance, Coach, Game, Seat, Stop};

use crate::blackjack::{at_the_bottom_of_the_shoe, stacked};
use crate::support::*;

/// Expected returns the slow way: the hole card is dealt first, and every order of draws is tried.
#[derive(Clone, Copy)]
struct Twin {
    /// By value, from 1 for aces; the hole card is among them.
    unseen: [f64; 11],
    up: usize,
    hits_soft_17: bool,
}

fn pips(card: &Card) -> usize {
    card.rank().number().min(10).into()
}

/// The points of a hand, and whether it is soft.
fn points(hand: &[usize]) -> (usize, bool) {
    let hard: usize = hand.iter().sum();
    if hand.contains(&1) && hard <= 11 {
        (hard + 10, true)
    } else {
        (hard, false)
    }
}

impl Twin {
    fn without(mut self, value: usize) -> Self {
        self.unseen[value] -= 1.0;
        self
    }

    /// The mean of `worth` over the next card, among those that are `possible`.
    fn mean(self, possible: impl Fn(usize) -> bool, worth: impl Fn(usize) -> f64) -> f64 {
        let values = (1..=10).filter(|&value| self.unseen[value] > 0.0 && possible(value));
        let all: f64 = values.clone().map(|value| self.unseen[value]).sum();
        values
            .map(|value| self.unseen[value] / all * worth(value))
            .sum()
    }

    fn over_hole(self, worth: impl Fn(usize) -> f64) -> f64 {
        self.mean(|hole| points(&[self.up, hole]).0 != 21, worth)
    }

    fn dealer_plays(self, dealer: &[usize], against: usize) -> f64 {
        match points(dealer) {
            (22.., _) => 1.0,
            (total, soft) if total > 17 || total == 17 && !(soft && self.hits_soft_17) => {
                f64::from(against.cmp(&total) as i8)
            }
            _ => self.mean(
                |_| true,
                |next| {
                    self.without(next)
                        .dealer_plays(&[dealer, &[next]].concat(), against)
                },
            ),
        }
    }

    fn stand(self, hand: &[usize]) -> f64 {
        match points(hand).0 {
            22.. => -1.0,
            total => {
                self.over_hole(|hole| self.without(hole).dealer_plays(&[self.up, hole], total))
            }
        }
    }

    fn draw(self, hand: &[usize], then: fn(Self, &[usize]) -> f64) -> f64 {
        let chance = |next| {
            self.over_hole(|hole| {
                self.without(hole)
                    .mean(|_| true, |each| f64::from(each == next))
            })
        };
        let possible = (1..=10).filter(|&next| chance(next) > 0.0);
        possible
            .map(|next| chance(next) * then(self.without(next), &[hand, &[next]].concat()))
            .sum()
    }

    fn play_on(self, hand: &[usize]) -> f64 {
        let stand = self.stand(hand);
        if points(hand).0 < 21 {
            stand.max(self.draw(hand, Self::play_on))
        } else {
            stand
        }
    }

    fn worth(self, hand: &[usize], action: Action) -> f64 {
        match action {
            Action::Stand => self.stand(hand),
            Action::Hit => self.draw(hand, Self::play_on),
            Action::Surrender => -0.5,
            _ => 2.0 * self.draw(hand, Self::stand),
        }
    }
}

fn on_table(view: &View) -> impl Iterator<Item = usize> {
    view.hands()
        .iter()
        .flat_map(|hand| hand.cards())
        .chain(view.dealer())
        .map(pips)
}

#[test]
fn the_published_values_are_reproduced() {
    for (decks, up, hand, published) in [
        ("decks=1", "A", "6 5", [0.172946, -0.634013, 0.240259]),
        ("decks=6", "10", "10 6", [-0.534676, -0.540954, -1.069351]),
    ] {
        let advice = solve::<Blackjack>(decks, Some(up), hand).unwrap();
        assert_eq!(
            spaced(advice.moves.iter().map(|(action, _)| action)),
            "hit stand double"
        );
        for ((_, worth), published) in advice.moves.iter().zip(published) {
            assert_near(worth.value, published);
            assert!(worth.exact);
        }
    }
}

#[test]
fn deep_in_the_shoe_the_coach_agrees_with_a_plain_twin() {
    let mut compared = 0;
    for (seed, soft_17) in [(1, "stand"), (2, "hit")] {
        let mut game = seeded::<Blackjack>(
            &format!("decks=1 hands=100 chips=10000 soft-17={soft_17} surrender=true"),
            seed,
        );
        let fresh = [0.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 16.0];
        let mut twin = Twin {
            unseen: fresh,
            up: 0,
            hits_soft_17: soft_17 == "hit",
        };
        let mut chance = Chance::new(seed, 0);
        while game.state().to_move() == Some(Seat::FIRST) {
            let view = game.state().view(Seat::FIRST);
            if let Phase::Playing(index) = view.phase() {
                let twin = on_table(&view).fold(
                    Twin {
                        up: pips(&view.dealer()[0]),
                        ..twin
                    },
                    Twin::without,
                );
                let hand: Vec<usize> = view.hands()[index].cards().iter().map(pips).collect();
                let quick = hand.iter().sum::<usize>() >= 11;
                for (action, worth) in advice(&game)
                    .moves
                    .into_iter()
                    .filter(|(_, worth)| quick && worth.exact)
                {
                    assert_near(worth.value, twin.worth(&hand, action));
                    compared += 1;
                }
            } else if view.just_shuffled() {
                twin.unseen = fresh;
            } else if view.phase() == Phase::Betting {
                twin = on_table(&view).fold(twin, Twin::without);
            }
            game.play(Blackjack::random_move(&view, &mut chance).unwrap())
                .unwrap();
        }
    }
    assert!(compared > 300);
}

#[test]
fn splits_follow_the_book_and_are_marked_as_estimates() {
    for (up, pair, best) in [
        ("10", "8 8", "split"),
        ("A", "A A", "split"),
        ("4", "2 2", "split"),
        ("8", "2 2", "hit"),
        ("7", "9 9", "stand"),
        ("8", "9 9", "split"),
        ("6", "K 10", "stand"),
        ("6", "5 5", "double"),
    ] {
        let advice = solve::<Blackjack>("", Some(up), pair).unwrap();
        assert_eq!(advice.best.to_string(), best, "{pair} against {up}");
        assert!(
            advice
                .moves
                .iter()
                .all(|(action, worth)| worth.exact == (*action != Action::Split))
        );
    }
}

#[test]
fn insurance_is_advised_only_when_tens_are_over_a_third() {
    let fresh = advice(&stacked("decks=1", "9 A 9 K", "bet10"));
    assert_eq!(
        (fresh.best, fresh.moves[1].0),
        (Action::Decline, Action::Insure)
    );
    assert_near(fresh.moves[1].1.value, 16.0 / 49.0 - 33.0 / 49.0 / 2.0);
    let rich = advice(&stacked("decks=1", "8 9 8 9  9 A 9 K", "bet10 stand bet10"));
    assert_eq!(rich.best, Action::Insure);
    assert_near(rich.worth.value, 16.0 / 45.0 - 29.0 / 45.0 / 2.0);
}

#[test]
fn lost_insurance_is_banked_at_once() {
    let banked =
        |moves| Blackjack::banked(&stacked("", "9 A 9 6", moves).state().view(Seat::FIRST));
    assert_eq!(
        [
            banked("bet20"),
            banked("bet20 insure"),
            banked("bet20 insure stand")
        ],
        [0.0, -0.5, 0.5]
    );
}

#[test]
fn values_are_estimates_around_a_shoe_that_runs_out() {
    let mut game = at_the_bottom_of_the_shoe();
    for note in [
        "The shoe may run out",
        "The shoe ran out",
        "The shoe ran out",
    ] {
        let advice = advice(&game);
        assert!(
            advice
                .moves
                .iter()
                .all(|(_, worth)| !worth.exact && worth.value.abs() <= 2.0)
        );
        assert!(advice.notes[0].starts_with(note));
        play(&mut game, "stand");
    }
}

#[test]
fn a_move_that_is_not_legal_has_no_worth() {
    for (moves, action) in [
        ("", Action::Hit),
        ("", Action::Bet(15)),
        ("bet10", Action::Insure),
    ] {
        let view = stacked("chips=10", "9 A 9 K", moves)
            .state()
            .view(Seat::FIRST);
        assert!(
            Blackjack::weigh(&view, &action, &Stop::new()).is_err(),
            "{action}"
        );
    }
}

#[test]
fn a_written_position_needs_an_up_card_and_a_live_hand() {
    let why = |up, hand| reason(solve::<Blackjack>("decks=1", up, hand));
    assert!(why(None, "10 6").starts_with("Give the dealer's one up card"));
    assert!(why(Some("10 6"), "10 6").starts_with("Give the dealer's one up card"));
    assert!(why(Some("10"), "6").starts_with("Give two or more cards"));
    assert_eq!(
        why(Some("10"), "10 6 6"),
        "That hand is over 21, so it is already bust."
    );
    assert_eq!(
        why(Some("A"), "A A A A"),
        "The deck has only 4 cards of rank A."
    );
    assert_eq!(
        solve::<Blackjack>("", Some("10"), "A K")
            .unwrap()
            .worth
            .value,
        1.5
    );
}
