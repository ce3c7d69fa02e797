use std::fs;
use std::path::Path;

use parlor_rules::Settings;

use super::{deal, info};
use crate::catalog;
use crate::host::encoding;
use crate::keys::Help;
use crate::properties::{check, mutants};
use crate::session::{Practice, Record, Series};
use crate::store::format::{read, write};

/// Records that earlier versions saved.
fn fixtures() -> Vec<String> {
    fixtures_in("format-1")
}

fn fixtures_in(name: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name);
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|item| item.unwrap().path())
        .collect();
    paths.sort();
    paths
        .iter()
        .map(|path| fs::read_to_string(path).unwrap().replace("\r\n", "\n"))
        .collect()
}

/// Written again, it is the same text, but that it may name more options.
fn assert_holds(record: &Record, text: &str) {
    let written = write(record).unwrap();
    assert_eq!(written.lines().count(), text.lines().count());
    for (new, old) in written.lines().zip(text.lines()) {
        match old.strip_prefix("options = {") {
            Some(options) => {
                let mut each = options.trim_end_matches(" }").split(',');
                assert!(each.all(|option| new.contains(option)), "{new}");
            }
            None => assert_eq!(new, old),
        }
    }
}

#[test]
fn every_fixture_opens_whole_and_every_game_has_one() {
    let mut missing: Vec<_> = catalog::games().iter().collect();
    for text in ["format-1", "version-0.2", "version-0.3"]
        .map(fixtures_in)
        .concat()
    {
        let record = read(&text).unwrap();
        assert_holds(&record, &text);
        missing.retain(|&info| info != record.info);
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_record_cut_at_any_byte_is_refused() {
    for text in fixtures() {
        for end in 0..text.trim_end().len() {
            let why = read(&text[..end])
                .err()
                .unwrap_or_else(|| panic!("opened {}", &text[..end]));
            assert!(why.to_string().contains("cut short"), "{why}");
        }
    }
}

#[test]
fn an_edited_record_is_refused_with_the_cause() {
    let text = fixtures()
        .into_iter()
        .find(|text| text.contains("pile = 15"))
        .unwrap();
    let edits = [
        ("format = 1", "format = 2", "from a newer version"),
        (
            "format = 1\ngame = \"nim\"",
            "format = 2\ngame = 7",
            "from a newer version",
        ),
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
        (
            "luck = 0.0",
            "accuracy = 101, luck = 0.0",
            "grades are out of range",
        ),
        ("played = \"2", "played = \"x", "played is not a time"),
        ("format = 1", "format = true", "format is not a number"),
        ("result =", "daily = 7\nresult =", "daily is not a date"),
        ("result =", "help = 7\nresult =", "help is not a list"),
        ("luck = 0.0", "luck = []", "grades is not"),
    ];
    for (old, new, cause) in edits {
        let why = read(&text.replacen(old, new, 1))
            .err()
            .expect(new)
            .to_string();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_damaged_record_is_refused_or_is_a_legal_game() {
    let opened = std::cell::Cell::new(0);
    for text in fixtures() {
        check(1000, mutants(&text), |bytes| {
            let Ok(record) = read(&encoding::decode(&bytes)) else {
                return;
            };
            let again = read(&write(&record).unwrap()).unwrap();
            assert_eq!(again.game.moves(), record.game.moves());
            assert_eq!(again.metadata, record.metadata);
            opened.update(|count| count + 1);
        });
    }
    assert!(opened.get() > 100, "only {opened:?} reached the rules");
}

#[test]
fn the_largest_seed_survives() {
    let settings = Settings::new(info("war").options);
    let record = Record::deal(info("war"), settings, Some(u64::MAX), None).unwrap();
    let again = read(&write(&record).unwrap()).unwrap();
    assert_eq!(again.game.setup().seed, u64::MAX);
}

#[test]
fn a_value_reads_the_same_with_quotes_or_without() {
    for text in fixtures() {
        let loose = |line: &str| match line.split_once(" = ") {
            Some(("format", _)) => "format = \"1\"\n".into(),
            Some(("seed" | "started" | "played" | "daily", _)) => line.replace('"', "") + "\n",
            _ => format!("{line}\n"),
        };
        let retyped: String = text.lines().map(loose).collect();
        assert_holds(&read(&retyped).unwrap(), &text);
    }
}

#[test]
fn a_record_reads_the_same_however_an_editor_saved_it() {
    for text in fixtures() {
        let id = read(&text).unwrap().info.id;
        for retyped in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace(" = ", "\u{a0}=\u{a0}"),
            text.replacen(id, &id.to_uppercase(), 1),
        ] {
            assert_holds(&read(&retyped).unwrap(), &text);
        }
    }
}

#[test]
fn help_marks_and_a_match_are_kept() {
    let mut record = deal("code", &[]);
    record.metadata.help = vec![Help::Nudge, Help::Undo];
    record.metadata.marks = vec![2, 5];
    record.metadata.series = Series {
        wins: [3, 1],
        swapped: true,
    };
    assert_eq!(
        read(&write(&record).unwrap()).unwrap().metadata,
        record.metadata
    );
}

#[test]
fn a_fixed_deal_is_practice_even_if_the_record_does_not_say_so() {
    let text = fixtures()
        .into_iter()
        .find(|text| text.contains("fixed-deal ="))
        .unwrap();
    let record = read(&text.replace("practice = \"fixed-deal\"\n", "")).unwrap();
    assert_eq!(record.metadata.practice, Some(Practice::FixedDeal));
}
