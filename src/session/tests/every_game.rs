//! What must hold of each game in the list, however it is played.

use parlor_rules::{Chance, Error, Kind, Settings, Stop};

use crate::catalog::{self, GameInfo};
use crate::host::job;
use crate::session::{Next, Record, Session};
use crate::text::Voice;

const SEEDS: u64 = 12;

/// The built-in options for seed 0, and else a random value for each choice.
fn settings(info: &GameInfo, seed: u64) -> Settings {
    let mut settings = Settings::new(info.options);
    let mut chance = Chance::new(seed, 2);
    for spec in info.options.iter().filter(|_| seed > 0) {
        if let Kind::Choice(words) = spec.kind {
            settings
                .set(spec.name, chance.pick(words).unwrap())
                .unwrap();
        }
    }
    settings
}

/// Plays at random to the end, and gives the game as it stood after each move too.
fn played(info: &'static GameInfo, seed: u64) -> (Session, Vec<Record>) {
    let record = Record::deal(info, settings(info, seed), Some(seed), None).unwrap();
    let mut session = Session::new(record, None);
    let mut chance = Chance::new(seed, 1);
    let mut records = Vec::new();
    loop {
        records.push(session.record().clone());
        match session.next() {
            Next::Over => return (session, records),
            Next::Computer(reply) => session.accept(&reply(&Stop::new()).unwrap()),
            Next::Person { .. } => {
                session.play(&session.record().seen().any_move(&mut chance).unwrap())
            }
        }
        .unwrap();
    }
}

#[test]
fn every_game_has_all_that_its_description_says_it_has() {
    for info in catalog::games() {
        let needs = |is_wanted: bool, has: bool, what: &str| {
            assert!(has || !is_wanted, "{} lacks {what}", info.id);
        };
        needs(true, !info.blurb.is_empty(), "a blurb");
        needs(true, !info.rules.is_empty(), "its rules");
        needs(true, !info.notation.is_empty(), "its notation");
        needs(true, !info.solve_examples.is_empty(), "an example to solve");
        needs(true, Record::sample(info).is_ok(), "a legal sample");

        let teaching = info.teaching.unwrap_or_default();
        let lists = [
            info.questions,
            info.not_for_solve,
            teaching.puzzle_options,
            teaching.level_options,
        ];
        let singles = [
            info.start_option,
            info.correct_option,
            info.levels.map(|levels| levels.option),
        ];
        let singles = singles.into_iter().chain(info.seat_options).flatten();
        for name in lists.concat().into_iter().chain(singles) {
            let is_option = info.options.iter().any(|spec| spec.name == name);
            needs(true, is_option, &format!("the option {name}"));
        }

        let (session, records) = played(info, 0);
        let end = session.record().seen();
        let asked = || {
            records
                .iter()
                .filter(|record| record.is_choosing())
                .map(Record::seen)
        };
        let is_brief = ![end.result_in_brief(), end.last_move_in_brief()].contains(&String::new());
        needs(info.has_decisions, is_brief, "words for a scorecard");
        needs(info.histogram.is_some(), end.score().is_some(), "a score");
        let has_names = asked().all(|seen| !seen.position_name().is_empty());
        needs(info.is_taught(), has_names, "names for its positions");
        let has_lines = asked().all(|seen| !seen.bot_line().is_empty());
        needs(info.bots.is_some(), has_lines, "a line for bots");
        for &aid in info.aids {
            let answers = asked().map(|seen| seen.aid(aid, "1", &mut Vec::new()));
            let has_words = answers.flatten().any(|lines| !lines.is_empty());
            needs(true, has_words, &format!("words for {}", aid.name));
        }
    }
}

#[test]
fn every_game_is_told_in_plain_ascii() {
    for (info, seed) in each_game_and_seed() {
        let (session, records) = played(info, seed);
        let mut lines = vec![session.record().seen().ending()];
        for seen in records.iter().map(Record::seen) {
            lines.extend(seen.describe());
            for voice in [Voice::Written, Voice::Spoken] {
                lines.extend(seen.report(voice));
                lines.push(seen.prompt(voice));
            }
        }
        for line in lines {
            let is_plain = line.bytes().all(|byte| (b' '..=b'~').contains(&byte));
            assert!(is_plain && !line.is_empty(), "{line:?}");
        }
    }
}

#[test]
fn every_game_is_undone_to_each_turn_of_a_person_and_redone_to_its_end() {
    for (info, seed) in each_game_and_seed() {
        let (mut session, records) = played(info, seed);
        let moves = session.game().moves();
        assert_eq!(session.play(&moves[0]), Err(Error::GameOver));
        for earlier in records
            .iter()
            .rev()
            .filter(|record| record.asked().is_some())
        {
            session.undo().unwrap();
            assert_eq!(session.game().moves(), earlier.game.moves());
            assert_eq!(
                session.record().seen().describe(),
                earlier.seen().describe()
            );
        }
        assert!(session.undo().is_err());
        while session.redo().is_ok() {}
        assert_eq!(session.game().moves(), moves);
    }
}

#[test]
fn every_review_grades_the_open_moves_of_people_and_no_others() {
    for (info, seed) in each_game_and_seed() {
        let (session, _) = played(info, seed);
        let review = job::finish(session.review(), &Stop::new()).unwrap();
        let graded = review.moves.iter().map(|grade| grade.index);
        assert!(graded.eq(session.record().open_moves()), "{info:?} {seed}");
        assert!(review.luck.is_finite());
    }
}

fn each_game_and_seed() -> impl Iterator<Item = (&'static GameInfo, u64)> {
    let games = catalog::games().iter();
    games.flat_map(|info| (0..SEEDS).map(move |seed| (info, seed)))
}
