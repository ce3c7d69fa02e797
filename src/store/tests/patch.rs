//! What Parlor does not know in a record, it keeps.

use super::*;
use crate::host::encoding;
use crate::keys::Help;
use crate::properties::{check, mutants};
use crate::store::format::{fields, read, write};
use crate::store::patch::patched;

fn annotated(text: &str) -> String {
    let text = text.replace("result =", "mood = 'tense'  # why not\nresult =");
    format!("# Ann's game, for £5\n{text}\n[notes]\nmoves = 3\n")
}

fn fixed_code() -> Record {
    let settings = info("code").settings(&[]).unwrap();
    Record::deal(info("code"), settings, None, Some("2222".into())).unwrap()
}

#[test]
fn adding_grades_changes_no_other_byte_however_the_file_was_saved() {
    let forms: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.chars().map(|mark| mark as u8).collect(),
        |text| {
            let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
            units.flat_map(u16::to_le_bytes).collect()
        },
    ];
    for form in forms {
        let saved = Saved::new();
        let session = saved.finish(nim("12"));
        fs::write(path_of(&session), form(&annotated(&text_of(&session)))).unwrap();
        saved.library();
        let graded = write(&reopened(&session)).unwrap();
        assert!(graded.contains("grades = "));
        assert_eq!(
            fs::read(path_of(&session)).unwrap(),
            form(&annotated(&graded))
        );
    }
}

#[test]
fn playing_on_keeps_comments_and_unknown_keys_even_when_every_move_is_undone() {
    let saved = Saved::new();
    let begun = saved.play(fixed_code(), &["1111"]);
    fs::write(path_of(&begun), annotated(&text_of(&begun))).unwrap();
    let mut session = saved.play(reopened(&begun), &[]);
    let steps: [fn(&mut Session); 5] = [
        |session| session.keep_marks(vec![2]),
        |session| session.undo().unwrap(),
        |session| session.note_help(Help::Nudge),
        |session| session.keep_marks(Vec::new()),
        |session| play(session, &["2222"]),
    ];
    for step in steps {
        step(&mut session);
        let text = text_of(&session);
        let plain = write(session.record()).unwrap();
        assert_eq!(write(&reopened(&session)).unwrap(), plain);
        assert_eq!(text.len(), annotated(&plain).len(), "{text}");
    }
}

#[test]
fn comments_among_the_moves_stay() {
    let saved = Saved::new();
    let begun = saved.play(nim("20"), &["1", "4"]);
    let commented = "[\n  '1' # oops, too few\n  , \"4\", # of course\n]";
    let text = text_of(&begun).replace("[\"1\", \"4\"]", commented);
    fs::write(path_of(&begun), text).unwrap();
    let mut session = saved.play(reopened(&begun), &["2", "6"]);
    assert!(text_of(&session).ends_with("  , \"4\", \"2\", \"6\", # of course\n]\n"));
    session.undo().unwrap();
    session.undo().unwrap();
    play(&mut session, &["5"]);
    let text = text_of(&session);
    assert!(text.contains("# oops, too few") && text.contains("# of course"));
    assert_eq!(saved.lines_of_play(), [("5".into(), UNDONE)]);
}

#[test]
fn grades_that_no_longer_hold_go_however_they_are_laid_out() {
    for grades in [
        "grades = { luck = 0.0, verdicts = [] }\n",
        "grades.luck = 0.0\n  grades.verdicts = []\n",
        "[ grades ]\nluck = 0.0\nverdicts = []\n[grades.mine]\na.b = 1\n",
    ] {
        let saved = Saved::new();
        let begun = saved.play(nim("20"), &["1", "4"]);
        let text = format!("{}# keep\nmine = 1\n{grades}", text_of(&begun));
        fs::write(path_of(&begun), text).unwrap();
        let session = saved.play(reopened(&begun), &["2"]);
        let plain = write(session.record()).unwrap();
        assert_eq!(text_of(&session), plain + "# keep\nmine = 1\n");
    }
}

#[test]
fn a_file_that_only_parlor_wrote_stays_as_parlor_writes_it() {
    let saved = Saved::new();
    let mut session = saved.play(nim("20"), &["1", "4"]);
    session.note_help(Help::Nudge);
    session.keep_marks(vec![1]);
    assert_eq!(text_of(&session), write(session.record()).unwrap());
    session.keep_marks(Vec::new());
    assert_eq!(text_of(&session), write(session.record()).unwrap());
}

#[test]
fn any_record_that_opens_can_be_patched_to_its_next_state() {
    let original = annotated(include_str!(
        "../../../tests/fixtures/version-0.2/code.toml"
    ));
    let original = original.replace("moves = [", "moves = [ # a, b\n");
    let opened = std::cell::Cell::new(0);
    check(3000, mutants(&original), |bytes| {
        let Ok(mut record) = read(&encoding::decode(&bytes)) else {
            return;
        };
        record.game = record.game.rewound(record.last_own_move().unwrap_or(0));
        record.metadata.grades = None;
        record.metadata.marks.clear();
        let bytes = patched(&bytes, &fields(&record).unwrap()).unwrap();
        let again = read(&encoding::decode(&bytes)).unwrap();
        assert_eq!(write(&again).unwrap(), write(&record).unwrap());
        opened.update(|count| count + 1);
    });
    assert!(opened.get() > 100, "only {opened:?} opened");
}
