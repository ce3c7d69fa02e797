use std::collections::{BTreeMap, HashSet};

use parlor_rules::{Kind, Settings, Setup};
use proptest::prelude::*;
use serde::Deserialize;

use super::*;
use crate::properties::{check, mutants};
use crate::session::Seating;
use crate::share::format::{self, Contents, Deal, Sender};
use crate::share::token::{LONGEST_TOKEN, Token};
use crate::share::{Challenge, LONGEST_MESSAGE, Scorecard, Unreadable};
use crate::text::{self, joined};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct Fixture {
    token: String,
    game: String,
    options: BTreeMap<String, String>,
    seed: String,
    fixed_deal: Option<String>,
    daily: Option<String>,
    sender: Sender,
    is_reply: bool,
    result: String,
    moves: Vec<String>,
}

fn fixtures() -> Vec<Fixture> {
    let text = include_str!("../../../tests/fixtures/token-1/tokens.toml");
    let mut file: BTreeMap<String, Vec<Fixture>> = toml::from_str(text).unwrap();
    file.remove("tokens").unwrap()
}

fn with_choices() -> impl Iterator<Item = &'static GameInfo> {
    catalog::games().iter().filter(|info| info.has_decisions)
}

fn any_value(kind: Kind, chance: &mut Chance) -> String {
    let mut within = |low: u32, high: u32| low + chance.below((high - low + 1) as usize) as u32;
    match kind {
        Kind::Flag => (within(0, 1) == 1).to_string(),
        Kind::Choice(words) => words[within(1, words.len() as u32) as usize - 1].into(),
        Kind::Number(low, high) => within(low, high).to_string(),
        Kind::Range(low, high) => {
            let low = within(low, high);
            format!("{low}-{}", within(low, high))
        }
        Kind::List(longest, high) => {
            joined((0..within(1, longest as u32)).map(|_| within(1, high)), ",")
        }
        Kind::WordOrSet(word, _) if within(0, 1) == 0 => word.into(),
        Kind::WordOrSet(_, high) => {
            joined((1..=high).filter(|&n| n == 1 || within(0, 2) == 0), ",")
        }
        Kind::Digits => joined((0..10).filter(|&n| n % 9 == 0 || within(0, 1) == 1), ""),
    }
}

/// A finished game of one person against the computer, with any value for every other option.
fn any_game(info: &'static GameInfo, seed: u64) -> Option<Record> {
    let mut chance = Chance::new(seed, 2);
    let mut settings = Settings::new(info.options);
    for spec in info.options {
        let value = any_value(spec.kind, &mut chance);
        settings.set(spec.name, &value).unwrap();
    }
    for (name, value) in Seating::solo_options(info) {
        settings.set(name, value).unwrap();
    }
    let seed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> chance.below(64);
    let record = Record::deal(info, settings, Some(seed), None).ok()?;
    Some(finish(Session::new(record, None), seed))
}

fn contents(game: &str, options: &[(&str, &str)], moves: &[&str]) -> Contents {
    let options = options
        .iter()
        .map(|&(name, value)| (name.into(), value.into()));
    Contents {
        game: game.into(),
        deal: Deal::Seeded {
            options: options.collect(),
            seed: 1,
            fixed: None,
        },
        sender: Sender::Unaided,
        answers: None,
        moves: moves.iter().map(|&chosen| chosen.into()).collect(),
    }
}

fn refusal(bytes: Vec<u8>) -> String {
    let token = Token::new(bytes).unwrap().to_string();
    Challenge::find(&token).err().unwrap().to_string()
}

#[test]
fn every_fixture_opens_whole_and_every_game_with_choices_has_one() {
    let mut missing: Vec<_> = with_choices().collect();
    for fixture in fixtures() {
        let challenge = Challenge::find(&fixture.token).unwrap();
        let record = challenge.record();
        let mut setup = Setup::new(
            Settings::new(info(&fixture.game).options),
            fixture.seed.parse().unwrap(),
        );
        setup.fixed_deal = fixture.fixed_deal;
        for (name, value) in &fixture.options {
            setup.settings.set(name, value).unwrap();
        }
        assert_eq!(record.game.setup(), &setup);
        assert_eq!(record.game.moves(), fixture.moves);
        assert_eq!(text::result(record.outcome()), fixture.result);
        assert_eq!(
            record.metadata.daily.map(|date| date.to_string()),
            fixture.daily
        );
        assert_eq!(challenge.sender(), fixture.sender);
        assert_eq!(challenge.is_reply(), fixture.is_reply);
        missing.retain(|&info| info != record.info);
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_token_gives_back_its_game_whatever_the_options() {
    for info in with_choices() {
        let mut changed = HashSet::new();
        for record in (0..150).filter_map(|seed| any_game(info, seed)) {
            let token = Challenge::of(&record).unwrap().token().to_string();
            let opened = Challenge::find(&token).unwrap().record().clone();
            let mut settings = record.game.setup().settings.clone();
            // A friend is not corrected without asking.
            if let Some(name) = info.correct_option {
                settings.set(name, "false").unwrap();
            }
            assert!(
                opened
                    .game
                    .setup()
                    .settings
                    .in_play()
                    .eq(settings.in_play())
            );
            assert_eq!(opened.game.setup().seed, record.game.setup().seed);
            assert_eq!(opened.game.moves(), record.game.moves());
            assert_eq!(opened.reports(usize::MAX), record.reports(usize::MAX));
            let built_in = Settings::new(info.options);
            let in_play = settings.in_play();
            let others = in_play.filter(|(spec, value)| built_in.get(spec.name) != Ok(value));
            changed.extend(others.map(|(spec, _)| spec.name));
        }
        let unsent = Seating::solo_options(info).count() + info.correct_option.iter().len();
        assert_eq!(changed.len() + unsent, info.options.len(), "{changed:?}");
    }
}

#[test]
fn a_fixed_deal_is_sent_however_it_was_typed() {
    for (record, moves) in [
        (fixed("code", &[], " 4 5 4 1 "), &["4541"][..]),
        (fixed("high-low", &[], "7♥, k♠\t2c"), &["h", "h"]),
    ] {
        let record = after(record, moves);
        let sent = Challenge::of(&record).unwrap();
        assert_eq!(sent.record().reports(9), record.reports(9));
    }
}

#[test]
fn a_default_game_takes_at_most_80_letters_and_digits() {
    let mut records = Vec::new();
    for info in with_choices().filter(|info| info.id != "blackjack") {
        for seed in 0..100 {
            let settings = Settings::new(info.options);
            let record = Record::deal(info, settings, Some(u64::MAX - seed), None).unwrap();
            records.push(finish(Session::new(record, None), seed));
        }
    }
    // The longest of all is the reply to a fixed code under the largest seed.
    let settings = Settings::new(info("code").options);
    let longest = Record::deal(info("code"), settings, Some(u64::MAX), Some("6665".into()));
    let mut longest = after(longest.unwrap(), &["6666"; 8]);
    longest.metadata.rival = Some(Challenge::of(&longest).unwrap().token().to_string());
    records.push(longest);
    for record in records {
        let token = Challenge::of(&record).unwrap().token().to_string();
        assert!(token.len() <= 80, "{token}");
        assert!(token.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    }
}

#[test]
fn only_a_finished_game_of_one_person_with_choices_makes_a_challenge() {
    let dealt = |id, options: &[_]| {
        Record::deal(info(id), info(id).settings(options).unwrap(), Some(1), None).unwrap()
    };
    assert!(Challenge::of(&dealt("nim", &[])).is_err());
    for record in [
        dealt("war", &[]),
        dealt("nim", &[("opponent", "human")]),
        dealt("code", &[("generator", "human")]),
        dealt("code", &[("cracker", "computer")]),
    ] {
        assert!(Challenge::of(&finish(Session::new(record, None), 1)).is_err());
    }
}

#[test]
fn a_token_is_found_as_people_pass_it_on() {
    for Fixture { token, .. } in fixtures() {
        let (start, end) = token.split_at(20);
        let wide = |mark: char| char::from_u32(mark as u32 + 0xfee0).unwrap();
        for message in [
            token.to_lowercase(),
            format!("Parlor daily\n🟩🟨 Nim · 88%\nparlor challenge {token}\nGood luck!"),
            format!("<https://example.org/plr/parlor.html#{token}>."),
            format!("\u{feff}“{token}”"),
            format!("{start}\r\n{end} and more"),
            format!("> {start}\n> {end}\n"),
            format!("https://example.org/#{start}%0D%0a{end}"),
            format!("P\nL{}", &token[2..]),
            format!("{start}\u{200b}\u{ad}{end}"),
            format!("{start}... {token} or {token}"),
            token.chars().map(wide).collect(),
        ] {
            let found = Token::find(&message).map(|found| found.to_string());
            assert_eq!(found.as_ref(), Ok(&token), "{message}");
        }
    }
}

#[test]
fn letters_that_meet_across_words_are_no_token() {
    assert_eq!(Token::find("help lrn"), Err(Unreadable::Absent));
}

#[test]
fn every_single_slip_and_every_cut_is_refused() {
    for Fixture { token, .. } in fixtures().into_iter().take(5) {
        for place in 0..token.len() {
            let (start, end) = token.split_at(place);
            let mut slips = vec![format!("{start}{}", &end[1..])];
            for mark in ('A'..='Z').chain('0'..='9') {
                slips.push(format!("{start}{mark}{}", &end[1..]));
                slips.push(format!("{start}{}{mark}{}", &end[..1], &end[1..]));
            }
            let swapped = end
                .get(1..2)
                .map(|next| [start, next, &end[..1], &end[2..]]);
            slips.extend(swapped.map(|parts| parts.concat()));
            // A letter before a whole token is part of the message.
            for slip in slips.iter().filter(|slip| !slip.ends_with(&token)) {
                assert!(Token::find(slip).is_err(), "{slip}");
            }
            let why = match place {
                ..3 => Unreadable::Absent,
                _ => Unreadable::CutShort,
            };
            assert_eq!(Token::find(start), Err(why));
        }
    }
}

#[test]
fn damaged_text_is_refused_or_gives_the_same_token() {
    for Fixture { token, .. } in fixtures() {
        check(500, mutants(&token), |bytes| {
            if let Ok(found) = Challenge::find(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(found.token().to_string(), token);
            }
        });
    }
}

#[test]
fn random_text_is_refused() {
    let texts = prop_oneof![".{0,200}", "(PLR[A-Z2-7]{0,60} ?){1,4}"];
    check(5000, texts, |text| assert!(Challenge::find(&text).is_err()));
}

#[test]
fn forged_contents_are_refused_or_are_a_finished_game_that_can_be_shown() {
    for Fixture { token, .. } in fixtures() {
        let original = Token::find(&token).unwrap().bytes().to_vec();
        let edits = prop::collection::vec((0..original.len(), any::<u8>()), 1..3);
        check(400, edits, |edits| {
            let mut bytes = original.clone();
            for (place, byte) in edits {
                bytes[place] = byte;
            }
            if let Ok(forged) = Challenge::find(&Token::new(bytes).unwrap().to_string()) {
                let record = forged.record();
                assert!(record.outcome().is_some() && record.seating == Seating::Solo);
                let is_quick = record.info.id != "code";
                assert!(!is_quick || !Scorecard::new(record, &review(record)).result.is_empty());
            }
        });
    }
}

#[test]
fn a_token_that_breaks_the_rules_is_refused_with_the_cause() {
    let pile = [("pile", "2")];
    let daily = |game, deal| Contents {
        deal,
        ..contents(game, &[], &[])
    };
    for (contents, cause) in [
        (contents("chess", &[], &[]), "game \"chess\" is unknown"),
        (contents("nim", &[("fog", "on")], &[]), "\"fog = on\""),
        (contents("nim", &[("pile", "0")], &[]), "\"pile = 0\""),
        (contents("nim", &pile, &["2"]), "break the rules"),
        (contents("nim", &pile, &["1", "1", "1"]), "break the rules"),
        (contents("nim", &pile, &["1"]), "not a finished game"),
        (
            contents("nim", &[pile[0], ("opponent", "human")], &["1", "1"]),
            "of one person",
        ),
        (daily("nim", Deal::Daily(2026, 2, 30)), "no such daily"),
        (daily("war", Deal::Daily(2026, 2, 1)), "no such daily"),
    ] {
        let why = refusal(format::write(&contents).unwrap());
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_later_format_is_told_from_a_slip() {
    assert!(refusal(vec![2, 9, 9, 9, 9]).contains("format 2, from a newer version"));
    let whole = format::write(&contents("nim", &[("pile", "2")], &["1", "1"])).unwrap();
    assert!(Challenge::find(&Token::new(whole.clone()).unwrap().to_string()).is_ok());
    assert!(refusal([whole, vec![0]].concat()).contains("holds no game"));
}

#[test]
fn what_is_past_a_limit_or_ambiguous_is_refused() {
    let longest = Token::new(vec![7; 4992]).unwrap();
    assert_eq!(longest.to_string().len(), LONGEST_TOKEN);
    assert_eq!(Token::find(&longest.to_string()), Ok(longest));
    assert_eq!(Token::new(vec![7; 4993]), None);

    let [first, second] = [0, 1].map(|index| fixtures().swap_remove(index).token);
    let padded = |length: usize| first.clone() + &" ".repeat(length - first.len());
    assert!(Token::find(&padded(LONGEST_MESSAGE)).is_ok());
    assert_eq!(
        Token::find(&padded(LONGEST_MESSAGE + 1)),
        Err(Unreadable::TooLong)
    );
    assert_eq!(
        Token::find(&format!("{first} {second}")),
        Err(Unreadable::Several)
    );
}
