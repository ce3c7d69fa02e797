//! Zips as systems write them, and as they go wrong.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::downloads::{NIM, rows, zip};
use super::text;
use crate::player::Player;

/// The places of a field in a file's own header and in the zip's list, from their signatures.
const FLAGS: [usize; 2] = [6, 8];
const METHOD: [usize; 2] = [8, 10];
const SIZE: [usize; 2] = [22, 24];
const NAME: [usize; 2] = [30, 46];

/// A zip of one file, with these bytes over one of its fields.
fn patched(name: &str, field: [usize; 2], bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip(&[(name, "some text")]);
    for (signature, offset) in [b"PK\x03\x04", b"PK\x01\x02"].into_iter().zip(field) {
        let start = offset + zip.windows(4).position(|each| each == signature).unwrap();
        zip[start..start + bytes.len()].copy_from_slice(bytes);
    }
    zip
}

fn bad_zips() -> Vec<(Vec<u8>, &'static str)> {
    let mut cut = zip(&[("bot.py", "")]);
    cut.truncate(40);
    let mut flipped = zip(&[("bot.py", "some text")]);
    flipped[38] ^= 1;
    vec![
        (Vec::new(), "damaged or cut short"),
        (cut, "damaged or cut short"),
        (flipped, "it is damaged"),
        (patched("bot.py", SIZE, &[2, 0, 0, 0]), "damaged"),
        (
            patched("bot.py", SIZE, &[0, 0, 0, 0xf0]),
            "it unpacks to more than",
        ),
        (patched("bot.py", FLAGS, &[1]), "it needs a password"),
        (patched("bot.py", METHOD, &[14]), "packed in a way"),
        (patched("__/bot.py", NAME, b".."), "outside its own folder"),
        (
            patched("a/______bot.py", NAME, b"a\\..\\..\\"),
            "outside its own folder",
        ),
        (patched("_bot.py", NAME, b"/"), "outside its own folder"),
        (
            patched("___bot.py", NAME, b"C:\\"),
            "outside its own folder",
        ),
    ]
}

#[test]
fn a_bad_download_is_refused_and_nothing_is_written() {
    for (bytes, why) in bad_zips() {
        let player = Player::new();
        player.write("work/class.zip", bytes);
        player.graded("nim class.zip --out pages").failed(2, why);
        assert_eq!(player.path("work").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_students_bad_zip_costs_only_that_student() {
    let mut bad = bad_zips();
    let nested = (0..4).fold(Vec::new(), |inner, _| zip(&[("in.zip", inner)]));
    bad.push((nested, "more than 4 zips inside each other"));
    bad.push((zip(&[(&"a/".repeat(40), "")]), "nested too deeply"));
    let names: Vec<String> = (0..=2_500)
        .map(|number| format!("{number}/a/b/c"))
        .collect();
    let many: Vec<_> = names.iter().map(|name| (name.as_str(), "")).collect();
    bad.push((zip(&many), "more than 10000 files"));
    let names: Vec<String> = (1..=bad.len())
        .map(|id| format!("s{id}_{id}_1{id}_hw.zip"))
        .collect();
    let files = names
        .iter()
        .zip(&bad)
        .map(|(name, (bytes, _))| (name.as_str(), bytes));
    let player = Player::new();
    player.write("work/class.zip", zip(&files.collect::<Vec<_>>()));
    let rows = player.class("class.zip");
    for (id, (_, why)) in (1..).zip(bad) {
        let row = &rows[&format!("s{id}")];
        assert!(
            text(&row["first_fault"]).contains(why),
            "no {why} in {row:#}"
        );
    }
}

#[test]
fn a_link_in_a_zip_is_not_followed() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    zip.add_symlink("eve/bot.py", "../ada/bot.py", options)
        .unwrap();
    zip.start_file("ada/notes", options).unwrap();
    zip.write_all(b"packed").unwrap();
    let player = Player::new();
    player.write("work/class.zip", zip.finish().unwrap().into_inner());
    assert!(text(&player.class("class.zip")["eve"]["first_fault"]).contains("bot.py is a link"));
}

#[test]
fn names_are_read_as_macos_and_windows_write_them() {
    let player = Player::new();
    let name = |bytes: Vec<u8>| {
        player.write("work/class.zip", bytes);
        let run = player.graded(&format!("{NIM} class.zip --json"));
        (rows(&run.output).into_keys().next().unwrap(), run.errors)
    };
    for (written, read) in [
        ("Zoe\u{308}", "Zoë"),
        ("Nguye\u{302}\u{303}n", "Nguy\u{1ec5}n"),
        ("Ёлка", "Ёлка"),
        ("\u{1112}\u{1161}\u{11ab}", "\u{d55c}"),
        ("ليلى", "ليلى"),
    ] {
        let file = format!("{written}/a");
        // macOS leaves out the flag that marks UTF-8.
        for bytes in [zip(&[(&file, "")]), patched(&file, FLAGS, &[0, 0])] {
            assert_eq!(name(bytes), (read.into(), String::new()));
        }
    }
    let (western, warning) = name(patched("Jose/a", NAME, b"Jos\x82\\"));
    assert!(
        western == "José" && warning.contains("which alphabet"),
        "{western} {warning}"
    );
}

#[cfg(unix)]
#[test]
fn a_name_that_the_system_cannot_have_stops_nobody() {
    let player = Player::new();
    let long = format!("ada/{}.txt", "é".repeat(200));
    let files = [
        ("ada/bot", super::downloads::RIGHT),
        (&long, ""),
        ("ada/a", ""),
        ("ada/a/b", ""),
        ("ada/\0", ""),
    ];
    player.write("work/class.zip", zip(&files));
    assert_eq!(player.class("class.zip --single")["class"]["mark"], 100.0);
}
