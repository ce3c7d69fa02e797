use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::{Date, date};
use parlor_rules::{Outcome, Settings, Stop, Turn};
use tempfile::TempDir;

use super::{Library, Store, open, record};
use crate::games::{self, Cabinet};
use crate::mutation::mutants;
use crate::sitting::{Practice, Sitting};
use crate::{encoding, files};

const TODAY: Date = date(2026, 1, 31);
const TOMORROW: Date = date(2026, 2, 1);

/// A store in a folder of its own.
struct Saved {
    folder: TempDir,
    store: Store,
}

impl Saved {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::at(Some(folder.path().into())), folder }
    }

    fn play(&self, sitting: &mut Sitting, moves: &[&str]) {
        for chosen in moves {
            sitting.play(chosen).unwrap();
            self.save(sitting);
        }
    }

    /// Makes a move in a game that another arcade has moved in.
    fn branch(&self, sitting: &mut Sitting, chosen: &str) {
        sitting.play(chosen).unwrap();
        assert!(self.store.save(sitting).unwrap().contains("practice copy"));
    }

    fn save(&self, sitting: &mut Sitting) {
        assert_eq!(self.store.save(sitting), None);
    }

    /// Plays on to the end, the person's moves being the coach's.
    fn finish(&self, sitting: &mut Sitting) {
        while sitting.outcome().is_none() {
            let chosen = match sitting.game().turn() {
                Turn::Computer => sitting.game().computer_move(&Stop::new()).unwrap(),
                _ => sitting.game().advise(&Stop::new()).unwrap().best,
            };
            self.play(sitting, &[&chosen]);
        }
    }

    fn library(&self) -> Library {
        self.store.graded_library()
    }

    fn daily(&self, date: Date, today: Date) -> Sitting {
        self.library().daily(cabinet("nim"), date, today).unwrap()
    }

    /// Each saved game's moves and whether it is practice, sorted.
    fn lines_of_play(&self) -> Vec<(String, Option<Practice>)> {
        let line = |entry: &super::Entry| (entry.moves().collect::<Vec<_>>().join(" "), entry.practice);
        let mut lines: Vec<_> = self.library().entries.iter().map(line).collect();
        lines.sort_by(|a, b| a.0.cmp(&b.0));
        lines
    }
}

fn cabinet(id: &str) -> &'static Cabinet {
    games::find(id).unwrap()
}

fn deal(id: &str, options: &[(&str, &str)]) -> Sitting {
    let mut settings = Settings::new(cabinet(id).options);
    options.iter().for_each(|(name, value)| settings.set(name, value).unwrap());
    Sitting::deal(cabinet(id), settings, None, None).unwrap()
}

fn nim(pile: &str) -> Sitting {
    deal("nim", &[("pile", pile)])
}

fn path_of(sitting: &Sitting) -> PathBuf {
    sitting.filed.as_ref().unwrap().path.clone()
}

fn fixtures() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|item| item.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap().replace("\r\n", "\n")).collect()
}

#[test]
fn every_fixture_opens_whole_and_every_game_has_one() {
    let mut missing: Vec<_> = games::GAMES.iter().collect();
    for text in fixtures() {
        let sitting = record::read(&text).unwrap();
        assert_eq!(record::write(&sitting).unwrap(), text);
        missing.retain(|&cabinet| cabinet != sitting.cabinet);
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_record_cut_at_any_byte_is_refused() {
    for text in fixtures() {
        for end in 0..text.trim_end().len() {
            let why = record::read(&text[..end]).err().unwrap_or_else(|| panic!("opened {}", &text[..end]));
            assert!(why.to_string().contains("cut short"), "{why}");
        }
    }
}

#[test]
fn an_edited_record_is_refused_with_the_cause() {
    let text = fixtures().into_iter().find(|text| text.contains("pile = 15")).unwrap();
    let edits = [
        ("format = 1", "format = 2", "from a newer version"),
        ("format = 1\ngame = \"nim\"", "format = 2\ngame = 7", "from a newer version"),
        ("format = 1", "format = 0", "there is no format 0"),
        ("\"nim\"", "\"chess\"", "there is no game \"chess\""),
        ("pile = 15", "pile = 0", "its options are not allowed"),
        ("seed = \"1\"", "seed = \"-1\"", "its seed is not a number"),
        ("seed = \"1\"", "seed = one", "line 4"),
        ("\"5\"", "\"7\"", "move 2 is illegal"),
        ("\"1\"]", "\"1\", \"1\"]", "move 8 is illegal"),
        ("\"5\"", "\"sealed:x\"", "a sealed value is damaged"),
        ("\"lost\"", "\"won\"", "its result does not match"),
        ("luck = 0.0", "luck = nan", "grades are out of range"),
        ("luck = 0.0", "accuracy = 101, luck = 0.0", "grades are out of range"),
        ("played = \"2", "played = \"x", "played is not a time"),
    ];
    for (old, new, cause) in edits {
        let why = record::read(&text.replacen(old, new, 1)).err().expect(new).to_string();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_damaged_record_is_refused_or_is_a_legal_game() {
    let mut opened = 0;
    for text in fixtures() {
        for bytes in mutants(text.as_bytes(), 1000) {
            let Ok(sitting) = record::read(&encoding::decode(&bytes).0) else { continue };
            let again = record::read(&record::write(&sitting).unwrap()).unwrap();
            assert_eq!((again.game().moves(), &again.facts), (sitting.game().moves(), &sitting.facts));
            opened += 1;
        }
    }
    assert!(opened > 100, "only {opened} reached the rules");
}

#[test]
fn the_largest_seed_survives() {
    let settings = Settings::new(cabinet("war").options);
    let text = record::write(&Sitting::deal(cabinet("war"), settings, Some(u64::MAX), None).unwrap());
    assert_eq!(record::read(&text.unwrap()).unwrap().game().setup().seed, u64::MAX);
}

#[test]
fn a_secret_is_sealed_until_the_game_is_over() {
    let (saved, secret) = (Saved::new(), "98765987");
    let mut typed = deal("code", &[("digits", "5-9"), ("length", "8"), ("generator", "human")]);
    let settings = typed.game().setup().settings.clone();
    let mut fixed = Sitting::deal(cabinet("code"), settings, None, Some(secret.into())).unwrap();
    saved.play(&mut typed, &[secret]);
    for sitting in [&mut typed, &mut fixed] {
        saved.play(sitting, &["55555555"]);
        assert!(!fs::read_to_string(path_of(sitting)).unwrap().contains(secret));
    }
    assert!(saved.lines_of_play().iter().all(|(moves, _)| moves == "55555555"));
    for path in [path_of(&typed), path_of(&fixed)] {
        let mut resumed = open(&path).unwrap();
        saved.play(&mut resumed, &[secret]);
        assert_eq!(resumed.outcome(), Some(Outcome::Won));
        assert!(!fs::read_to_string(path).unwrap().contains("sealed"));
    }
}

#[test]
fn a_fixed_deal_is_practice_even_if_the_record_does_not_say_so() {
    let text = fixtures().into_iter().find(|text| text.contains("fixed-deal =")).unwrap();
    let sitting = record::read(&text.replace("practice = \"fixed-deal\"\n", "")).unwrap();
    assert_eq!(sitting.facts.practice, Some(Practice::FixedDeal));
}

#[test]
fn a_game_has_a_file_only_while_it_has_a_human_move() {
    let saved = Saved::new();
    let mut sitting = deal("nim", &[("pile", "20"), ("first", "computer")]);
    saved.play(&mut sitting, &["5"]);
    assert_eq!(saved.lines_of_play(), []);
    saved.play(&mut sitting, &["1"]);
    assert_eq!(saved.lines_of_play(), [("5 1".into(), None)]);
    sitting.undo().unwrap();
    saved.save(&mut sitting);
    assert_eq!(fs::read_dir(&saved.folder).unwrap().count(), 0);
    saved.play(&mut sitting, &["2"]);
    assert_eq!(saved.lines_of_play(), [("5 2".into(), Some(Practice::Undo))]);
}

#[test]
fn two_resumes_of_one_game_keep_both_lines_of_play() {
    let (saved, mut first) = (Saved::new(), nim("20"));
    saved.play(&mut first, &["1", "4"]);
    let mut second = open(&path_of(&first)).unwrap();
    saved.play(&mut second, &["2"]);
    saved.branch(&mut first, "3");
    saved.play(&mut second, &["6"]);
    saved.play(&mut first, &["5"]);
    assert_eq!(saved.lines_of_play(), [("1 4 2 6".into(), None), ("1 4 3 5".into(), Some(Practice::Copy))]);
}

#[test]
fn an_undo_does_not_delete_what_another_arcade_has_played() {
    let (saved, mut first) = (Saved::new(), nim("20"));
    saved.play(&mut first, &["1", "4"]);
    saved.play(&mut open(&path_of(&first)).unwrap(), &["2"]);
    first.undo().unwrap();
    saved.save(&mut first);
    assert_eq!(saved.lines_of_play(), [("1 4 2".into(), None)]);
}

#[test]
fn a_result_stands_after_an_undo_or_a_takeover() {
    let (saved, mut sitting) = (Saved::new(), nim("4"));
    saved.play(&mut sitting, &["2", "1", "1"]);
    saved.play(&mut sitting.taken_over(0), &["1"]);
    sitting.undo().unwrap();
    saved.save(&mut sitting);
    let copy = Some(Practice::Copy);
    assert_eq!(saved.lines_of_play(), [("1".into(), copy), ("2 1".into(), copy), ("2 1 1".into(), None)]);
}

#[test]
fn grades_that_were_never_written_are_added_on_reading() {
    let (saved, mut sitting) = (Saved::new(), nim("12"));
    saved.finish(&mut sitting);
    assert_eq!(open(&path_of(&sitting)).unwrap().facts.grades, None);
    assert_eq!(saved.library().entries[0].accuracy, Some(100.0));
    assert_eq!(open(&path_of(&sitting)).unwrap().facts.grades.unwrap().accuracy, Some(100.0));
}

#[test]
fn a_daily_finished_after_midnight_counts_for_the_day_it_was_dealt() {
    let saved = Saved::new();
    let mut sitting = saved.daily(TODAY, TODAY);
    sitting.facts.started = "2026-01-31T23:59:00Z".parse().unwrap();
    saved.finish(&mut sitting);
    (sitting.facts.played, sitting.unsaved) = ("2026-02-01T00:01:00Z".parse().unwrap(), true);
    saved.save(&mut sitting);
    let library = saved.library();
    assert_eq!([library.dailies_done(TODAY), library.dailies_done(TOMORROW)], [1, 0]);
    assert_eq!(library.daily_streak(TOMORROW), 1);
    let next = saved.daily(TOMORROW, TOMORROW);
    assert_eq!((next.facts.attempt(), next.game().moves()), (Some(TOMORROW), vec![]));
}

#[test]
fn a_begun_daily_is_resumed_even_on_a_later_day() {
    let saved = Saved::new();
    saved.play(&mut saved.daily(TODAY, TODAY), &["1"]);
    for today in [TODAY, TOMORROW] {
        let resumed = saved.daily(TODAY, today);
        assert_eq!((resumed.game().moves().len(), resumed.facts.practice), (1, None));
    }
}

#[test]
fn an_undone_daily_is_not_dealt_again_as_new() {
    let saved = Saved::new();
    let mut sitting = saved.daily(TODAY, TODAY);
    saved.play(&mut sitting, &["1"]);
    sitting.undo().unwrap();
    saved.save(&mut sitting);
    assert_eq!(saved.daily(TODAY, TODAY).facts.practice, Some(Practice::Undo));
}

#[test]
fn a_daily_begun_in_two_arcades_counts_once() {
    let saved = Saved::new();
    let (mut first, mut second) = (saved.daily(TODAY, TODAY), saved.daily(TODAY, TODAY));
    saved.play(&mut first, &["1"]);
    saved.branch(&mut second, "2");
    assert_eq!(saved.lines_of_play(), [("1".into(), None), ("2".into(), Some(Practice::Copy))]);
}

#[test]
fn the_statistics_follow_each_change_to_the_library() {
    let (saved, mut sitting) = (Saved::new(), nim("4"));
    let mut library = saved.library();
    let figures =
        |library: &Library| (library.stats(cabinet("nim")).played, library.stats(cabinet("nim")).accuracy());
    assert_eq!(figures(&library), (0, None));
    saved.play(&mut sitting, &["1", "1", "1", "1"]);
    library.put(&sitting);
    assert_eq!(figures(&library), (1, None));
    library.add_grades(&saved.store.grade_late(library.ungraded(), &Stop::new()));
    assert_eq!(figures(&library), (1, Some(100.0)));
    library.remove(&path_of(&sitting));
    assert_eq!(figures(&library), (0, None));
}

#[test]
fn the_daily_streak_counts_days_in_a_row_finished_unaided() {
    let (saved, day) = (Saved::new(), |number| date(2026, 1, number));
    for number in 1..=5 {
        let today = if number == 1 { TODAY } else { day(number) };
        let mut sitting = saved.daily(day(number), today);
        if number == 3 {
            sitting.note_hint();
        }
        saved.finish(&mut sitting);
    }
    let library = saved.library();
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(|number| library.daily_streak(day(number))), [0, 1, 1, 1, 2, 2, 0]);
    assert_eq!([1, 3].map(|number| library.dailies_done(day(number))), [0, 1]);
}

#[test]
fn a_loss_ends_a_streak_and_practice_counts_only_as_played() {
    let saved = Saved::new();
    // Best play wins a pile of 2 and loses one of 3.
    let games =
        [("2", false), ("2", false), ("3", true), ("2", false), ("3", false), ("2", true), ("2", false)];
    for (number, (pile, helped)) in (0..).zip(games) {
        let mut sitting = nim(pile);
        if helped {
            sitting.note_hint();
        }
        saved.finish(&mut sitting);
        (sitting.facts.played, sitting.unsaved) = (jiff::Timestamp::from_second(number).unwrap(), true);
        saved.save(&mut sitting);
    }
    saved.play(&mut nim("20"), &["1"]);
    let stats = saved.library().stats(cabinet("nim")).clone();
    assert_eq!([stats.played, stats.won, stats.streak, stats.best_streak], [7, 4, 1, 3]);
}

#[test]
fn a_draw_ends_a_streak() {
    let saved = Saved::new();
    let mut settings = Settings::new(cabinet("blackjack").options);
    settings.set("hands", "1").unwrap();
    for deck in ["10H,10S,10C,9D", "10H,10S,10C,10D"] {
        let mut sitting =
            Sitting::deal(cabinet("blackjack"), settings.clone(), None, Some(deck.into())).unwrap();
        saved.play(&mut sitting, &["bet 10", "stand"]);
    }
    let mut library = saved.library();
    library.entries.sort_by_key(|entry| entry.outcome == Some(Outcome::Won));
    library.entries.iter_mut().for_each(|entry| entry.practice = None);
    let stats = library.stats(cabinet("blackjack")).clone();
    assert_eq!(
        (stats.outcomes.clone(), stats.streak, stats.best_streak),
        (vec![Outcome::Won, Outcome::Drawn], 0, 1)
    );
}

#[test]
fn a_game_between_two_people_is_in_the_history_but_not_the_statistics() {
    let saved = Saved::new();
    saved.play(&mut deal("code", &[("generator", "human")]), &["1234", "1234"]);
    let library = saved.library();
    assert_eq!((library.entries.len(), library.stats(cabinet("code")).played), (1, 0));
}

#[test]
fn a_large_folder_loads_newest_first_around_the_files_that_are_no_games() {
    let (saved, mut sitting) = (Saved::new(), nim("20"));
    let write = |name: &str, text: &str| fs::write(saved.folder.path().join(name), text).unwrap();
    for second in 0..300 {
        sitting.facts.played = jiff::Timestamp::from_second(second).unwrap();
        write(&format!("{second}.toml"), &record::write(&sitting).unwrap());
    }
    for name in ["config.toml", "notes.txt", "._0.toml", "cut.toml"] {
        write(name, "");
    }
    write("huge.toml", &(record::write(&sitting).unwrap() + &"#".repeat(files::LARGEST as usize)));
    fs::create_dir(saved.folder.path().join("folder.toml")).unwrap();
    let library = saved.library();
    assert!(library.entries.iter().map(|entry| entry.played.as_second()).eq((0..300).rev()));
    let [cut, huge] = &library.warnings[..] else { panic!("{:?}", library.warnings) };
    assert!(cut.contains("cut.toml: it is cut short") && huge.contains("huge.toml: it is larger than 1 MiB"));
}

#[test]
fn a_save_that_failed_is_told_once_and_made_good_later() {
    let saved = Saved::new();
    let folder = saved.folder.path().join("games");
    fs::write(&folder, "in the way").unwrap();
    let (store, mut sitting) = (Store::at(Some(folder.clone())), nim("20"));
    sitting.play("1").unwrap();
    assert!(store.save(&mut sitting).unwrap().ends_with("games: not a directory."));
    assert_eq!((store.save(&mut sitting), sitting.unsaved), (None, true));
    fs::remove_file(folder).unwrap();
    assert_eq!((store.save(&mut sitting), sitting.unsaved), (None, false));
    assert_eq!(store.library(&Stop::new()).entries.len(), 1);
}
