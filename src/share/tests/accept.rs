use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::*;
use crate::keys::Help;
use crate::session::daily;
use crate::share::Challenge;
use crate::share::format::Sender;
use crate::store::{Library, Scope, Store};

const TODAY: Date = date(2026, 1, 31);
const TOMORROW: Date = date(2026, 2, 1);

struct Player {
    store: Store,
    _folder: TempDir,
}

impl Player {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            store: Store::at(folder.path().into()),
            _folder: folder,
        }
    }

    fn library(&self) -> Library {
        self.store.library(Scope::All)
    }

    fn accept(&self, challenge: &Challenge, today: Date) -> Session {
        let library = self.store.library(challenge.scope(today));
        let accepted = challenge.accept(&self.store, &library, today).unwrap();
        self.store.session(accepted.record)
    }

    fn daily(&self, today: Date) -> Session {
        let record = self.library().daily(info("code"), today, today).unwrap();
        self.store.session(record)
    }
}

fn of_daily(date: Date, seed: u64) -> Challenge {
    let record = daily::deal(info("code"), date, None).unwrap();
    Challenge::of(&finish(Session::new(record, None), seed)).unwrap()
}

fn sender_of(record: &Record) -> Sender {
    Challenge::of(record).unwrap().sender()
}

fn rival_moves(record: &Record) -> Vec<String> {
    Challenge::rival_of(record).unwrap().record().game.moves()
}

#[test]
fn a_challenge_is_practice_that_is_resumed_and_then_opened_again() {
    let sent = after(fixed("code", &[], "4541"), &["1111", "4541"]);
    let challenge = Challenge::of(&sent).unwrap();
    let friend = Player::new();
    let mut session = friend.accept(&challenge, TODAY);
    assert_eq!(
        session.record().metadata.why_practice(),
        Some("it is a challenge")
    );
    assert!(session.game().moves().is_empty());
    session.play("1234").unwrap();

    let mut session = friend.accept(&challenge, TODAY);
    assert_eq!(session.game().moves(), ["1234"]);
    session.play("4541").unwrap();
    assert_eq!(rival_moves(session.record()), ["1111", "4541"]);
    assert_eq!(friend.library().stats(info("code")).won, 0);

    let again = friend.accept(&challenge, TODAY);
    assert_eq!(again.game().moves(), ["1234", "4541"]);
    assert_eq!(friend.library().entries().len(), 1);
}

#[test]
fn a_second_try_at_a_deal_is_not_sent_as_unaided() {
    let player = Player::new();
    let first = after(fixed("code", &[], "4541"), &["1111", "4541"]);
    let own = Challenge::of(player.store.session(first).record()).unwrap();
    let mut again = player.accept(&own, TODAY);
    again.play("4541").unwrap();
    assert_eq!(sender_of(again.record()), Sender::Helped);

    let past = || player.library().daily(info("code"), TODAY, TOMORROW);
    for sender in [Sender::Unaided, Sender::Helped] {
        let finished = finish(player.store.session(past().unwrap()), 1);
        assert_eq!(sender_of(&finished), sender);
    }
}

#[test]
fn a_reply_to_someone_else_stands_beside_the_players_game_of_that_deal() {
    let sent = after(fixed("code", &[], "4541"), &["1111", "4541"]);
    let challenge = Challenge::of(&sent).unwrap();
    let [ann, ben] = [Player::new(), Player::new()];
    let own = finish(ann.accept(&challenge, TODAY), 1);
    let other = finish(ben.accept(&challenge, TODAY), 2);
    let opened = ann.accept(&Challenge::of(&other).unwrap(), TODAY);
    assert_eq!(opened.game().moves(), own.game.moves());
    assert_eq!(rival_moves(opened.record()), other.game.moves());
}

#[test]
fn a_players_own_token_does_not_take_the_place_of_a_friends() {
    let player = Player::new();
    let friend = of_daily(TODAY, 1);
    let own = finish(player.accept(&friend, TODAY), 2);
    player.accept(&Challenge::of(&own).unwrap(), TODAY);
    let saved = crate::store::open(own.path().unwrap()).unwrap();
    assert_eq!(rival_moves(&saved), friend.record().game.moves());
}

#[test]
fn a_dailys_seed_with_other_options_waits_until_that_daily_is_played() {
    let mut setup = info("code").daily(TODAY);
    setup.settings.set("guesses", "9").unwrap();
    let sent = Record::after(info("code"), setup, &[] as &[&str]).unwrap();
    let challenge = Challenge::of(&finish(Session::new(sent, None), 1)).unwrap();
    let friend = Player::new();
    let refused = challenge.accept(&friend.store, &friend.library(), TODAY);
    assert!(refused.is_err_and(|why| why.to_string().contains("would give away")));
    finish(friend.daily(TODAY), 2);
    assert!(friend.accept(&challenge, TODAY).game().moves().is_empty());
}

#[test]
fn a_hint_on_a_daily_that_is_to_come_spends_it() {
    let friend = Player::new();
    let mut early = friend.accept(&of_daily(TOMORROW, 1), TODAY);
    early.note_help(Help::Hint);
    assert!(!friend.daily(TOMORROW).record().metadata.counts());
}

#[test]
fn the_challenge_of_a_past_daily_is_kept_before_any_move() {
    let friend = Player::new();
    friend.accept(&of_daily(TODAY, 1), TOMORROW);
    assert!(matches!(friend.library().entries(), [only] if only.rival.is_some()));
}

#[test]
fn a_reply_opens_the_game_that_it_answers_and_for_anyone_else_a_new_one() {
    let sender = Player::new();
    let play = |moves| {
        sender
            .store
            .session(after(fixed("code", &[], "4541"), moves))
    };
    let sent = play(&["1111", "4541"]);
    play(&["2222", "4541"]);
    let mut answered = Player::new().accept(&Challenge::of(sent.record()).unwrap(), TODAY);
    answered.play("4541").unwrap();
    let reply = Challenge::of(answered.record()).unwrap();

    let opened = sender.accept(&reply, TODAY);
    assert_eq!(opened.game().moves(), ["1111", "4541"]);
    let saved = crate::store::open(sent.record().path().unwrap()).unwrap();
    assert_eq!(rival_moves(&saved), ["4541"]);
    assert!(!Challenge::of(&saved).unwrap().is_reply());
    assert!(
        Player::new()
            .accept(&reply, TODAY)
            .game()
            .moves()
            .is_empty()
    );
}

#[test]
fn a_code_that_was_set_is_the_friends_to_crack_and_its_reply_comes_back() {
    let sender = Player::new();
    let options = [("generator", "human"), ("cracker", "computer")];
    let settings = info("code").settings(&options).unwrap();
    let mut set = sender
        .store
        .session(Record::deal(info("code"), settings, None, None).unwrap());
    set.play("6152").unwrap();
    let set = finish(set, 0);
    let mut session = Player::new().accept(&Challenge::of(&set).unwrap(), TODAY);
    assert!(session.record().is_choosing());
    session.play("6152").unwrap();
    assert_eq!(rival_moves(session.record()), set.game.moves()[1..]);

    let opened = sender.accept(&Challenge::of(session.record()).unwrap(), TODAY);
    assert_eq!(opened.record().path(), set.path());
    assert_eq!(rival_moves(opened.record()), ["6152"]);
}

#[test]
fn todays_daily_is_the_players_own_whether_it_is_new_begun_or_finished() {
    let friend = Player::new();
    let first = of_daily(TODAY, 1);
    assert!(friend.accept(&first, TODAY).record().metadata.counts());
    let mut own = friend.daily(TODAY);
    assert_eq!(rival_moves(own.record()), first.record().game.moves());
    own.play("1111").unwrap();

    let begun = friend.accept(&of_daily(TODAY, 2), TODAY);
    assert_eq!(begun.game().moves(), ["1111"]);
    let finished = finish(begun, 3);
    let last = of_daily(TODAY, 4);
    let opened = friend.accept(&last, TODAY);
    assert_eq!(opened.game().moves(), finished.game.moves());
    assert_eq!(rival_moves(opened.record()), last.record().game.moves());
    let library = friend.library();
    assert!(matches!(library.entries(), [only] if only.counts()));
}

#[test]
fn a_daily_that_is_played_ahead_does_not_count_on_its_day_even_if_sent_by_its_seed() {
    let by_seed = Record::after(info("code"), info("code").daily(TOMORROW), &[] as &[&str]);
    let by_seed = finish(Session::new(by_seed.unwrap(), None), 1);
    for challenge in [of_daily(TOMORROW, 1), Challenge::of(&by_seed).unwrap()] {
        let friend = Player::new();
        let mut early = friend.accept(&challenge, TODAY);
        assert!(friend.library().entries().is_empty());
        early.play("1111").unwrap();
        let on_its_day = friend.daily(TOMORROW);
        assert!(!on_its_day.record().metadata.counts());
        assert_eq!(on_its_day.game().moves(), ["1111"]);
        assert!(Challenge::rival_of(on_its_day.record()).is_some());
    }
}

#[test]
fn a_rival_of_another_deal_or_version_is_not_compared() {
    let mut record = after(fixed("code", &[], "1111"), &["1111"]);
    for token in [of_daily(TODAY, 1).token().to_string(), "PLRAAAA".into()] {
        record.metadata.rival = Some(token);
        assert!(Challenge::rival_of(&record).is_none());
        assert!(!Challenge::of(&record).unwrap().is_reply());
    }
}
