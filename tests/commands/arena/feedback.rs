//! `--out`.

use std::collections::BTreeMap;
use std::fs;

use super::downloads::{NIM, zip};
use crate::player::Player;

fn written(player: &Player) -> BTreeMap<String, String> {
    let files = fs::read_dir(player.path("work/out")).unwrap().flatten();
    let read = |file: fs::DirEntry| {
        let name = file.file_name().into_string().unwrap();
        (name, fs::read_to_string(file.path()).unwrap())
    };
    files.map(read).collect()
}

#[cfg(unix)]
#[test]
fn each_page_tells_what_to_mend_first_and_of_nobody_else() {
    use super::downloads::{CARELESS, RIGHT};

    let player = Player::new();
    let zero = CARELESS.replace("echo 1", "echo 0");
    let files = [
        ("adams_1_11_bot", RIGHT),
        ("brown_LATE_2_12_bot", CARELESS),
        ("clark_3_13_bot", &zero),
        ("davis_4_text.html", ""),
    ];
    player.write("work/class.zip", zip(&files));
    let table = player
        .graded(&format!("{NIM} class.zip --seed 7 --out out"))
        .done();
    assert!(
        table.contains("brown (2, late)") && table.contains("4 pages"),
        "{table}"
    );
    let mut pages = written(&player);
    let sheet = pages.remove("marks.csv").unwrap();
    let printed = player
        .graded(&format!("{NIM} class.zip --seed 7 --csv"))
        .done();
    assert_eq!(sheet, format!("\u{feff}{printed}"));
    let told = [
        ("adams_1.txt", "Mark: 100.0 of 100", "nothing to mend"),
        (
            "brown_2.txt",
            "first: your costliest moves",
            "It answered 1. Best was 3.",
        ),
        ("clark_3.txt", "first: 2 faults", "The bot answered \"0\""),
        (
            "davis_4.txt",
            "first: your work could not be run",
            "only text.html",
        ),
    ];
    assert_eq!(pages.len(), told.len());
    for (file, heading, advice) in told {
        let page = &pages[file];
        assert!(page.contains(heading) && page.contains(advice), "{page}");
        assert!(
            page.contains("--seed 7 --games 2") && !page.contains("class.zip"),
            "{page}"
        );
        let named = told.iter().filter(|(other, ..)| page.contains(&other[..5]));
        assert_eq!(named.count(), 1, "{page}");
    }
}

#[test]
fn a_second_run_replaces_nothing_and_numbers_all_its_files_alike() {
    let player = Player::new();
    player.write("work/class.zip", zip(&[("ada/a", ""), ("bob/a", "")]));
    player.write("work/out/bob.txt", "mine");
    player
        .graded(&format!("{NIM} class.zip --out out"))
        .warned("end in -2");
    let files = written(&player);
    assert!(
        files
            .keys()
            .eq(["ada-2.txt", "bob-2.txt", "bob.txt", "marks-2.csv"])
    );
    assert_eq!(files["bob.txt"], "mine");
}

#[test]
fn nothing_is_written_into_the_download() {
    let player = Player::new();
    player.write("work/class/ada/a", "");
    for out in ["class", "class/new/out", "new/../class/out"] {
        player
            .graded(&format!("nim class --out {out}"))
            .failed(2, "which is being graded");
    }
    assert_eq!(player.path("work/class").read_dir().unwrap().count(), 1);
}

#[test]
fn a_name_stays_text_in_a_files_name_the_sheet_and_the_table() {
    let player = Player::new();
    let names = [
        "=1+1/a",
        "-rf/a",
        "$(x) `y`/a",
        "a\x1b[2J\n\u{202e}/a",
        "Con/a",
        "ADA/a",
        "ada/a",
        "प्रिया/a",
    ];
    player.write("work/class.zip", zip(&names.map(|name| (name, ""))));
    for task in [NIM, "code-board"] {
        let table = player.graded(&format!("{task} class.zip --out out")).done();
        let files = written(&player);
        let stems = files.keys().map(|name| name.trim_end_matches(".txt"));
        let plain = [
            "ADA",
            "Con_",
            "_1_1",
            "__x___y_",
            "_rf",
            "a__2J__",
            "ada-2",
            "marks.csv",
            "प्रिया",
        ];
        assert!(stems.eq(plain), "{:?}", files.keys());
        assert!(files["marks.csv"].contains("\n'=1+1,"), "{files:?}");
        for text in files.values().chain([&table]) {
            assert!(
                !text.contains(['\x1b', '\u{202e}']) && !text.contains("[2J\n"),
                "{text}"
            );
        }
        fs::remove_dir_all(player.path("work/out")).unwrap();
    }
}
