//! A class's work as course sites hand it over.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::text;
use crate::player::Player;

/// A bot that needs only a shell. It always takes one marble, or else plays as it should.
#[cfg(unix)]
pub const CARELESS: &str = "#!/bin/sh\nwhile read line; do echo 1; done\n";
#[cfg(unix)]
pub const RIGHT: &str =
    "#!/bin/sh\nwhile read line; do case $line in *heaps=6*) echo 3;; *) echo 1;; esac; done\n";
/// Games in which those two get 0 and 100.
pub const NIM: &str = "nim --pile 6 --games 2";

pub fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The rows of a report, by their names.
pub fn rows(report: &str) -> BTreeMap<String, Value> {
    let report: Value = serde_json::from_str(report).unwrap();
    let rows = report["bots"].as_array().unwrap().iter();
    rows.map(|row| (text(&row["name"]).into(), row.clone()))
        .collect()
}

impl Player {
    pub(super) fn class(&self, paths: &str) -> BTreeMap<String, Value> {
        rows(&self.graded(&format!("{NIM} {paths} --json")).done())
    }

    /// The same files as the zip `class.zip` and the folder `class`.
    fn download(&self, files: &[(&str, impl AsRef<[u8]>)]) {
        self.write("work/class.zip", zip(files));
        for (name, bytes) in files {
            self.write(&format!("work/class/{name}"), bytes);
        }
    }

    /// Each row as `name id late mark`, which the zip and the folder must agree on.
    #[cfg(unix)]
    fn marks(&self) -> Vec<String> {
        let [zipped, unzipped] = ["class.zip", "class"].map(|path| {
            let brief = |(name, row): (String, Value)| {
                format!("{name} {} {} {}", row["id"], row["late"], row["mark"])
            };
            self.class(path).into_iter().map(brief).collect::<Vec<_>>()
        });
        assert_eq!(zipped, unzipped);
        zipped
    }
}

#[cfg(unix)]
#[test]
fn canvas_has_a_row_for_each_student_and_the_latest_upload_counts() {
    let player = Player::new();
    let zipped = zip(&[("hw/bot", RIGHT), ("__MACOSX/hw/._bot", "#!")]);
    player.download(&[
        ("doejane_4021_88213_bot", RIGHT.as_bytes()),
        ("doejane_4021_88214_notes.txt", b""),
        ("roerick_LATE_4022_99_bot.sh", CARELESS.as_bytes()),
        ("roerick_LATE_4022_100_bot-1.sh", RIGHT.as_bytes()),
        ("李明_4023_88216_hw.ZIP", &zipped),
        ("poeann_4024_link.html", b"<a>"),
        ("LATE_anon_aB3x9_88217_bot", CARELESS.as_bytes()),
    ]);
    assert_eq!(
        player.marks(),
        [
            r#"anon_aB3x9 "aB3x9" true 0.0"#,
            r#"doejane "4021" false 100.0"#,
            r#"poeann "4024" false 0.0"#,
            r#"roerick "4022" true 100.0"#,
            r#"李明 "4023" false 100.0"#,
        ]
    );
}

#[cfg(unix)]
#[test]
fn moodle_has_a_row_for_each_student_in_folders_or_flat() {
    let player = Player::new();
    player.download(&[
        ("Ana Cruz_5120_assignsubmission_file/deep/bot", RIGHT),
        (
            "Ana Cruz_5120_assignsubmission_onlinetext/onlinetext.html",
            "",
        ),
        ("Bo Li_5121_assignsubmission_file_/bot", CARELESS),
        ("Bo Li_5121_assignsubmission_file_/bot (1)", RIGHT),
        ("Cy Oh_5122_assignsubmission_file_my_bot", RIGHT),
        (
            "Di Wu_5123_assignsubmission_onlinetext_/onlinetext.html",
            "",
        ),
        (". Sari_5124_assignsubmission_file/.DS_Store", ""),
    ]);
    assert_eq!(
        player.marks(),
        [
            r#". Sari "5124" false 0.0"#,
            r#"Ana Cruz "5120" false 100.0"#,
            r#"Bo Li "5121" false 100.0"#,
            r#"Cy Oh "5122" false 100.0"#,
            r#"Di Wu "5123" false 0.0"#,
        ]
    );
}

#[cfg(unix)]
#[test]
fn each_repository_is_a_student_inside_whatever_folder_is_around_them() {
    let player = Player::new();
    player.download(&[
        ("hw3-submissions/hw3-ada/.git/hooks/update", CARELESS),
        ("hw3-submissions/hw3-ada/src/main/bot", RIGHT),
        ("hw3-submissions/hw3-bob/.git/HEAD", ""),
        ("hw3-submissions/hw3-bob/README.md", ""),
    ]);
    assert_eq!(
        player.marks(),
        ["hw3-ada null false 100.0", "hw3-bob null false 0.0"]
    );
    let named = player.class("class/hw3-submissions/hw3-ada class/hw3-submissions/hw3-bob");
    assert_eq!(
        [&named["hw3-ada"]["mark"], &named["hw3-bob"]["mark"]],
        [100.0, 0.0]
    );
}

#[test]
fn work_that_cannot_be_run_gets_a_row_that_says_why() {
    let player = Player::new();
    let cases = [
        ("two", "unclear which file to run: a.py or b.java"),
        (
            "compiled",
            "no .py, .java or .js file in it, only Bot.class.",
        ),
        (
            "rar",
            "only hw.rar. Hand in the source file itself, alone or in a zip.",
        ),
        ("drafts", "run: draft/main.py or final/main.py"),
        (
            "pictures",
            "only IMG_20261014_101500_1.jpg and IMG_20261015_101500_1.jpg.",
        ),
        ("copied", "run: Bot.java or Old.java"),
        ("empty", "There is no file in it."),
    ];
    player.download(&[
        ("two/a.py", "print(input())"),
        ("two/b.java", "void main() { System.in }"),
        ("compiled/Bot.class", ""),
        ("rar/hw.rar", ""),
        ("empty/.keep", ""),
        ("copied/Bot.java", "class Bot { void main() { System.in } }"),
        (
            "copied/Old.java",
            "class Bot { void main() { new Bot(System.in) } }",
        ),
        ("drafts/draft/main.py", "print(input())"),
        ("drafts/draft/plan/move.py", "MOVE = 1"),
        ("drafts/final/main.py", "print(input())"),
        ("drafts/final/plan/move.py", "MOVE = 3"),
        ("pictures/IMG_20261014_101500_1.jpg", ""),
        ("pictures/IMG_20261015_101500_1.jpg", ""),
    ]);
    for path in ["class", "class.zip"] {
        let rows = player.class(path);
        assert_eq!(rows.len(), cases.len());
        for (name, why) in cases {
            let row = &rows[name];
            assert!(
                row["mark"] == 0.0 && text(&row["first_fault"]).contains(why),
                "{row:#}"
            );
        }
    }
}

#[test]
fn namesakes_keep_their_own_rows() {
    let player = Player::new();
    player.download(&[
        ("lisam_7_1_a.pdf", ""),
        ("lisam_8_2_a.pdf", ""),
        ("hw_3_2_ada/a", ""),
        ("hw_3_2_bob/a", ""),
    ]);
    let sheet = player.graded(&format!("{NIM} class.zip --csv")).done();
    let names: Vec<_> = sheet
        .lines()
        .filter_map(|row| row.split(',').next())
        .collect();
    assert_eq!(
        names,
        ["name", "hw_3_2_ada", "hw_3_2_bob", "lisam", "lisam"]
    );
}

#[test]
fn sections_are_one_class_whether_given_apart_or_in_one_folder() {
    let player = Player::new();
    player.write(
        "work/all/one.zip",
        zip(&[("ada_1_text.html", ""), ("bob_2_text.html", "")]),
    );
    player.write(
        "work/all/two.zip",
        zip(&[("bob_2_text.html", ""), ("cy_3_text.html", "")]),
    );
    for paths in ["all", "all/one.zip all/two.zip"] {
        assert!(player.class(paths).keys().eq(["ada", "bob", "cy"]));
    }
}

#[cfg(unix)]
#[test]
fn a_students_own_zip_or_project_is_not_taken_for_a_class() {
    let player = Player::new();
    player.download(&[("src/bot", RIGHT), ("docs/plan.md", "")]);
    let report = player.graded(&format!("{NIM} class.zip --json"));
    assert_eq!(
        rows(&report.warned("one student's project"))["class"]["mark"],
        100.0
    );
    player.write(
        "work/mine.zip",
        zip(&[("code/bot", RIGHT), ("docs/plan.md", "")]),
    );
    assert!(player.class("mine.zip").keys().eq(["code", "docs"]));
    assert_eq!(player.class("mine.zip --single")["mine"]["mark"], 100.0);
}

#[test]
fn the_teachers_own_folders_are_no_students() {
    let player = Player::new();
    player.download(&[("ada/a", ""), ("bob/a", ""), ("data/a", ""), ("kept/a", "")]);
    let rows = player.class("class --with class/data --save class/kept");
    assert!(rows.keys().eq(["ada", "bob"]));
}

#[cfg(unix)]
#[test]
fn a_class_with_a_folder_called_src_is_still_a_class() {
    let player = Player::new();
    player.download(&[("ada/bot", RIGHT), ("bob/bot", RIGHT), ("src/bot", RIGHT)]);
    assert!(player.class("class").keys().eq(["ada", "bob", "src"]));
}

#[test]
fn files_that_may_only_look_like_one_students_are_named_in_a_warning() {
    let player = Player::new();
    player.download(&[
        ("hw_3_1001_ann.py", "print(input())"),
        ("hw_3_1002_bob.py", "print(input(), 2)"),
    ]);
    let run = player.graded(&format!("{NIM} class"));
    run.warned("rename them: hw_3_1001_ann.py, hw_3_1002_bob.py");
}

#[test]
fn among_several_paths_a_bad_zip_gets_a_row() {
    let player = Player::new();
    player.write("work/ada.zip", "no zip");
    player.write("work/bob.zip", zip(&[("hw/a.py/notes", "")]));
    let rows = player.class("ada.zip bob.zip");
    assert!(
        text(&rows["ada"]["first_fault"]).contains("damaged"),
        "{rows:?}"
    );
}
