use std::collections::HashSet;

use parlor_rules::cards::{Card, Deck};
use parlor_rules::old_maid::{OldMaid, Pick, View};
use parlor_rules::{Coach, Game, Outcome, Playthrough, Seat, Stop};

use crate::support::*;

/// Every view of a game in which everyone draws the first card.
fn views(players: usize, seed: u64) -> Vec<View> {
    let mut game = seeded::<OldMaid>(&format!("players={players}"), seed);
    while game.play(Pick(1)).is_ok() {}
    game.states().map(|state| state.view(Seat::FIRST)).collect()
}

fn many_games() -> impl Iterator<Item = Vec<View>> {
    (0..60).map(|seed| views(2 + seed as usize % 3, seed))
}

#[test]
fn all_cards_but_one_queen_go_down_in_pairs() {
    for views in many_games() {
        let end = views.last().unwrap();
        let (loser, queen) = end.loser().unwrap();
        let pairs: Vec<[Card; 2]> = end
            .seats()
            .iter()
            .flat_map(|seat| seat.pairs.clone())
            .collect();
        assert!(pairs.iter().all(|[a, b]| a.rank() == b.rank()));
        assert_eq!(
            pairs
                .as_flattened()
                .iter()
                .chain([&queen])
                .collect::<HashSet<_>>()
                .len(),
            51
        );
        assert_eq!(
            (queen.rank().to_string(), end.seats()[loser].cards),
            ("Q".into(), 1)
        );
    }
}

#[test]
fn each_draws_in_turn_from_the_next_who_has_cards() {
    for views in many_games() {
        let mut start = 0;
        for (view, draw) in views.iter().zip(views.last().unwrap().draws()) {
            let seats = (0..view.seats().len()).cycle().skip(start);
            let holders: Vec<usize> = seats
                .filter(|&seat| view.seats()[seat].cards > 0)
                .take(2)
                .collect();
            assert_eq!([draw.by, draw.from], holders[..]);
            assert_eq!(view.next_draw(), (draw.by, draw.from));
            start = draw.by + 1;
        }
    }
}

#[test]
fn each_seat_holds_no_pair_sees_only_its_own_cards_and_wins_unless_it_has_the_queen() {
    for (seed, seat) in (0..20).flat_map(|seed| (0..3).map(move |seat| (seed, seat))) {
        let mut game = seeded::<OldMaid>("players=3", seed);
        while game.play(Pick(1)).is_ok() {}
        for state in game.states() {
            let view = state.view(Seat(seat));
            let ranks: HashSet<_> = view.hand().iter().map(|card| card.rank()).collect();
            assert_eq!(ranks.len(), view.seats()[seat].cards);
            for draw in view.draws() {
                assert_eq!(draw.card.is_some(), draw.by == seat || draw.from == seat);
            }
            let is_over = view.loser().is_some();
            let outcome = is_over.then(|| Outcome::won_if(view.hand().is_empty()));
            assert_eq!(state.outcome(Seat(seat)), outcome);
            assert_eq!(
                state.to_move(),
                (!is_over).then(|| Seat(view.next_draw().0))
            );
        }
    }
}

#[test]
fn a_hand_is_shuffled_before_it_is_drawn_from() {
    let mut pack = Deck::ordered().as_flattened().to_vec();
    pack.retain(|card| card.to_string() != "QC");
    let first_draw = |seed| {
        let mut game = try_fixed::<OldMaid>("players=4", &spaced(&pack), seed).unwrap();
        play(&mut game, "1");
        game.state().view(Seat::FIRST).draws()[0].card
    };
    let held = fixed::<OldMaid>("players=4", &spaced(&pack), "")
        .state()
        .view(Seat::FIRST)
        .seats()[1]
        .cards;
    assert!(held > 1);
    assert_eq!((0..200).map(first_draw).collect::<HashSet<_>>().len(), held);
}

#[test]
fn a_deal_can_end_the_game() {
    // Dealt in turn, each card meets the one two places on, and the odd queen comes last.
    let suits = Deck::ordered();
    let by_rank = (0..13)
        .filter(|&rank| rank != 11)
        .flat_map(|rank| suits.map(|suit| suit[rank]));
    let game: Playthrough<OldMaid> = fixed("players=2", &(spaced(by_rank) + " QD QH QS"), "");
    let loser = game.state().view(Seat::FIRST).loser();
    assert_eq!(loser, Some((1, "QH".parse().unwrap())));
    assert_eq!(game.turn(), None);
}

#[test]
fn a_pick_must_be_in_the_hand() {
    let game = seeded::<OldMaid>("", 1);
    let view = game.state().view(Seat::FIRST);
    let held = view.seats()[1].cards;
    for pick in [0, held + 1] {
        assert!(refusal(&game, &pick.to_string()).ends_with(&format!("Pick 1 to {held}.")));
        assert!(OldMaid::weigh(&view, &Pick(pick), &Stop::new()).is_err());
    }
}

#[test]
fn a_person_who_is_out_is_sure_to_win() {
    let out = |view: &View| view.hand().is_empty() && view.loser().is_none();
    let view = many_games().flatten().find(out).unwrap();
    assert_eq!(
        OldMaid::advise(&view, &Stop::new()).unwrap().worth.value,
        1.0
    );
}
