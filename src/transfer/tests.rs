use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use parlor_rules::Stop;
use proptest::prelude::*;
use proptest::sample::Index;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::import::Report;
use super::{export, import};
use crate::catalog;
use crate::host::job;
use crate::properties::check;
use crate::store::{Scope, Store};
use crate::training::Tracker;

const CODE: &str = include_str!("../../tests/fixtures/format-1/code.toml");
const NIM: &str = include_str!("../../tests/fixtures/format-1/nim.toml");
const PROGRESS: &str = include_str!("../../tests/fixtures/training-1/progress.json");

struct Home {
    folder: TempDir,
    store: Store,
}

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        for (name, text) in files {
            let path = data.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let store = Store::at(data);
        Self { folder, store }
    }

    fn load(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Result<Report, String> {
        let steps = import(&self.store, name, bytes.into());
        job::finish(steps, &Stop::new()).map_err(|why| why.to_string())
    }

    fn says(&self, files: &[(&str, &str)]) -> String {
        self.load("a.zip", zipped(files)).unwrap().to_string()
    }

    /// Every file, in the data folder or beside it.
    fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let all = walkdir::WalkDir::new(&self.folder).sort_by_file_name();
        let files = all.into_iter().map(|item| item.unwrap().into_path());
        let read = |path: PathBuf| {
            let name = path.strip_prefix(&self.folder).unwrap().into();
            Some((name, fs::read(path).ok()?))
        };
        let is_lock = |path: &PathBuf| path.ends_with(".parlor.lock");
        files
            .filter(|path| !is_lock(path))
            .filter_map(read)
            .collect()
    }
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn progress(lesson: &str, solved: u32) -> String {
    let game = format!(r#"{{ "answered": {solved}, "solved": {solved} }}"#);
    format!(r#"{{ "format": 1, "lessons": ["{lesson}"], "games": {{ "nim": {game} }} }}"#)
}

#[test]
fn a_folder_arrives_whole_and_a_second_time_adds_nothing() {
    let commented = format!("# my best\r\n{CODE}");
    let from = Home::with(&[
        ("1-code.toml", &commented),
        ("2-nim.toml", NIM),
        ("config.toml", "[nim]"),
        ("training/progress.json", PROGRESS),
    ]);
    let zip = export(&from.store).unwrap();
    let to = Home::with(&[]);
    let first = to.load("a.zip", zip.clone()).unwrap();
    assert_eq!(first.to_string(), "Loaded 2 games and your training.");
    assert_eq!(to.files()[..2], from.files()[..2]);
    let training = |home: &Home| Tracker::open(home.store.clone()).progress().clone();
    assert_eq!(training(&to), training(&from));

    let before = to.files();
    let second = to.load("a.zip", zip).unwrap().to_string();
    assert_eq!(second, "Nothing new was loaded. You already had 2 games.");
    assert_eq!((before.len(), to.files()), (3, before));
}

#[test]
fn a_name_that_is_taken_costs_neither_game() {
    let home = Home::with(&[("1.toml", CODE)]);
    assert_eq!(home.says(&[("1.toml", NIM)]), "Loaded 1 game.");
    assert!(home.says(&[("1.toml", NIM)]).starts_with("Nothing new"));
    let mut kept: Vec<_> = home.files().into_iter().map(|file| file.1).collect();
    kept.sort();
    assert_eq!(kept, [CODE.as_bytes(), NIM.as_bytes()]);
}

#[test]
fn a_game_is_loaded_only_if_it_adds_a_move_or_help() {
    let begun = |moves: &str| {
        let start = CODE.split("result").next().unwrap();
        format!("{start}result = \"unfinished\"\nmoves = [{moves}]\n")
    };
    let two = begun(r#""1123", "2445""#);
    let cases = [
        (begun(r#""1123""#), 0),
        (two.replace('\n', "\r\n"), 0),
        (format!("help = [\"hint\"]\n{two}"), 1),
        (begun(r#""1123", "6666""#), 1),
        (CODE.into(), 1),
    ];
    for (record, added) in cases {
        let home = Home::with(&[("1.toml", &two)]);
        let report = home.load("game.toml", &*record).unwrap();
        assert_eq!(
            (report.games.len(), home.files().len()),
            (added, 1 + added),
            "{record}"
        );
    }
}

#[test]
fn training_is_merged_into_the_one_file() {
    let home = Home::with(&[("training/progress.json", &progress("here", 3))]);
    let answer =
        r#"{ "format": 1, "changes": [{ "answer": { "game": "nim", "is-right": true } }] }"#;
    let files = [
        ("training/progress.json", &*progress("there", 5)),
        ("training/waiting-1.json", answer),
    ];
    assert_eq!(home.says(&files), "Loaded your training.");
    assert_eq!(home.says(&files), "Nothing new was loaded.");
    let [(_, bytes)] = &home.files()[..] else {
        panic!("not one file");
    };
    let saved: serde_json::Value = serde_json::from_slice(bytes).unwrap();
    assert_eq!(saved["lessons"], serde_json::json!(["here", "there"]));
    let tracker = Tracker::open(home.store.clone());
    assert_eq!(tracker.progress().solved(&catalog::nim::INFO), 6);
}

#[test]
fn a_folder_loads_however_it_was_zipped_and_no_name_leads_outside() {
    for name in [
        "parlor/1.toml",
        "parlor\\1.toml",
        "../../1.toml",
        "/1.toml",
        "C:1.toml",
        "con.TOML",
        "1\x1b[2J é.toml",
    ] {
        let home = Home::with(&[]);
        let beside = [("__MACOSX/._1.toml", "\0"), ("config.toml", "[nim]")];
        let said = home.says(&[beside[0], beside[1], (name, NIM)]);
        assert_eq!(said, "Loaded 1 game.", "{name}");
        let [(path, _)] = &home.files()[..] else {
            panic!("not one file");
        };
        let name = path.strip_prefix("data").unwrap().to_str().unwrap();
        assert!(name == "1.toml" || name.ends_with("-nim.toml"), "{name}");
    }
}

#[test]
fn a_bad_file_in_a_zip_is_named_and_the_rest_load() {
    let home = Home::with(&[]);
    let zip = zipped(&[
        ("later.toml", &NIM.replace("format = 1", "format = 2")),
        ("large.toml", &"#".repeat(2 << 20)),
        ("progress.json", "{ \"format\": 2 }"),
        ("1.toml", CODE),
    ]);
    let report = home.load("a.zip", zip).unwrap();
    assert_eq!(report.to_string(), "Loaded 1 game.");
    assert_eq!(
        report.faults,
        [
            "Left out later.toml: it is in format 2, from a newer version of Parlor.",
            "Left out large.toml: it is larger than 1 MiB.",
            "Left out progress.json: it is in format 2, from a newer version of Parlor.",
        ]
    );
}

#[test]
fn what_cannot_be_loaded_says_why_and_changes_nothing() {
    let zip = zipped(&[("1.toml", NIM)]);
    let listing = zip.windows(4).position(|mark| mark == b"PK\x01\x02");
    let with = |offset: usize, byte: u8| {
        let mut changed = zip.clone();
        changed[listing.unwrap() + offset] = byte;
        changed
    };
    let cases = [
        (
            "a.zip",
            zip[..zip.len() - 9].into(),
            "is damaged or cut short",
        ),
        ("a.zip", Vec::new(), "is damaged or cut short"),
        ("a.zip", zipped(&[("a.txt", "")]), "holds no games"),
        ("a.zip", with(8, 1), "needs a password"),
        ("a.zip", with(10, 12), "is packed in a way"),
        (
            "a.png",
            b"\x89PNG\r\n\x1a\n\0".into(),
            "is no zip and no saved game",
        ),
        ("a.zip", with(27, 0x7f), "unpacks to more than 128 MiB"),
        ("a.toml", NIM[..60].into(), "is cut short"),
        ("a.toml", vec![b'#'; 2 << 20], "is larger than 1 MiB"),
    ];
    let home = Home::with(&[("1.toml", CODE)]);
    let before = home.files();
    for (name, bytes, why) in cases {
        let said = home.load(name, bytes).unwrap_err();
        assert!(
            said.starts_with(&format!("Cannot load {name}: it {why}")),
            "{said}"
        );
        assert_eq!(home.files(), before);
    }
}

#[test]
fn a_load_that_cannot_finish_is_taken_back() {
    let home = Home::with(&[("1.toml", CODE), ("training", "in the way")]);
    let before = home.files();
    let zip = zipped(&[("2.toml", NIM), ("progress.json", PROGRESS)]);
    let said = home.load("a.zip", zip).unwrap_err();
    assert!(said.ends_with("so nothing was loaded."), "{said}");
    assert_eq!(home.files(), before);
}

#[test]
fn a_damaged_zip_never_gives_another_game() {
    let zip = zipped(&[("1.toml", CODE), ("2.toml", NIM)]);
    check(300, any::<[(Index, u8); 2]>(), |edits| {
        let mut damaged = zip.clone();
        for (place, byte) in edits {
            *place.get_mut(&mut damaged) = byte;
        }
        let home = Home::with(&[]);
        let _ = home.load("a.zip", damaged);
        for (_, bytes) in home.files() {
            assert!(bytes == CODE.as_bytes() || bytes == NIM.as_bytes());
        }
        assert_eq!(
            home.store.library(Scope::All).entries().len(),
            home.files().len()
        );
    });
}
