//! Work in Python and Java, as beginners write it. `.ci/starters` installs both and runs these.

use std::collections::BTreeMap;
use std::fs;

use serde::Deserialize;
use serde_json::Value;

use super::downloads::{rows, zip};
use super::text;
use crate::player::{Player, Run};

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Student {
    files: BTreeMap<String, String>,
    like: Option<String>,
    changes: Vec<(String, String)>,
    fails: BTreeMap<String, String>,
    notes: Vec<String>,
    fault: Option<String>,
}

impl Student {
    fn hand_in(&self, player: &Player, name: &str, class: &BTreeMap<String, Self>) {
        for (file, source) in &self.files {
            player.write(&format!("work/class/{name}/{file}"), source);
        }
        for (file, source) in self.like.iter().flat_map(|other| &class[other].files) {
            let mut source = source.clone();
            for (old, new) in &self.changes {
                assert!(source.contains(old), "{name} has no {old}");
                source = source.replace(old, new);
            }
            player.write(&format!("work/class/{name}/{file}"), source);
        }
    }

    fn assert_graded(&self, row: &Value) {
        if let Some(fault) = &self.fault {
            assert!(text(&row["first_fault"]).contains(fault), "{row:#}");
            return assert_eq!(row["mark"], 0.0);
        }
        let mut mark = 100.0;
        for check in row["checks"].as_array().unwrap() {
            let example = self.fails.get(text(&check["name"]));
            assert_eq!(check["passed"], example.is_none(), "{row:#}");
            if let Some(example) = example {
                assert!(text(&check["example"]).contains(example), "{row:#}");
                mark -= if check["name"] == "clues" { 40.0 } else { 10.0 };
            }
        }
        assert_eq!(row["mark"], mark, "{row:#}");
        let notes = row["notes"].as_array().unwrap();
        assert_eq!(notes.len(), self.notes.len(), "{row:#}");
        for (note, part) in notes.iter().zip(&self.notes) {
            assert!(text(note).contains(part), "{row:#}");
        }
    }
}

fn starter(player: &Player, words: &str) -> String {
    player.run(&format!("starter {words}")).done()
}

#[test]
#[ignore = "needs Python and Java"]
fn each_right_class_gets_full_marks_and_each_bug_its_smallest_example() {
    let class = include_str!("../../fixtures/students/code-board.toml").replace('\r', "");
    let class: BTreeMap<String, Student> = toml::from_str(&class).unwrap();
    let player = Player::new();
    for (name, student) in &class {
        student.hand_in(&player, name, &class);
    }
    let rows = rows(
        &player
            .graded("code-board class --json --out feedback")
            .done(),
    );
    assert!(rows.keys().eq(class.keys()));
    for (name, student) in &class {
        student.assert_graded(&rows[name]);
        let page = fs::read_to_string(player.path(&format!("work/feedback/{name}.txt"))).unwrap();
        let is_right = student.fails.is_empty() && student.fault.is_none();
        assert_eq!(page.contains("Mend this first"), !is_right, "{page}");
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn the_empty_starters_run_and_get_nothing() {
    let player = Player::new();
    player.write("work/class/ada.py", starter(&player, "code-board python"));
    player.write("work/class/Bob.java", starter(&player, "code-board java"));
    let rows = rows(&player.graded("code-board class --json").done());
    for name in ["ada", "Bob"] {
        let row = &rows[name];
        assert!(
            row["mark"] == 0.0 && row["first_fault"].is_null(),
            "{row:#}"
        );
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python and Java"]
fn a_class_is_confined_like_any_bot() {
    if !super::is_confined_or_skip("a student's class") {
        return;
    }
    let player = Player::new();
    let exam = player.write("work/exam.txt", "answers");
    let python = format!("class GuessTheCodeGame:\n  def __init__(self, code): open({exam:?})");
    let java = format!(
        "class GuessTheCodeGame {{ GuessTheCodeGame(int[] code) throws Exception {{ new java.io.FileReader({exam:?}); }} }}"
    );
    player.write("work/class/ada.py", python);
    player.write("work/class/Bob.java", java);
    for (flag, is_stopped) in [("", true), ("--trust", false)] {
        for row in rows(
            &player
                .graded(&format!("code-board class --json {flag}"))
                .done(),
        )
        .values()
        {
            let example = text(&row["checks"][0]["example"]);
            assert_eq!(
                example.contains("outside its own folder"),
                is_stopped,
                "{row:#}"
            );
        }
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn a_right_bot_gets_full_marks_however_it_is_split_and_named() {
    let player = Player::new();
    let python = starter(&player, "nim python");
    let with_move = |chosen: &str| python.replace("return moves[0]", &format!("return {chosen}"));
    let best = "def best(pile): return max(1, pile - max(n for n in (0, 1, 3, 7, 15, 31, 63) if n < pile and 2 * n >= pile or n == 0) if pile & (pile + 1) else 1)\n";
    let whole = format!("{best}{}", with_move("best(heaps[0])"));
    let importing = |line: &str| format!("{line}\n{}", with_move("best(heaps[0])"));
    let reading = |file: &str| {
        format!(
            "exec(open('{file}').read())\n{}",
            with_move("best(heaps[0])")
        )
    };
    let java = "package hw; import hw.util.Piles; public class Bot { public static void main(String[] words) {
        var input = new java.util.Scanner(System.in);
        while (input.hasNextLine()) System.out.println(Piles.best(Integer.parseInt(input.nextLine().split(\"heaps=| take\")[1]))); } }";
    let piles = "package hw.util; public class Piles { public static int best(int pile) {
        return (pile & (pile + 1)) == 0 ? 1 : pile - Integer.highestOneBit(pile) + 1; } }";
    let package = zip(&[
        ("hw/nimbot/__init__.py", ""),
        (
            "hw/nimbot/main.py",
            &importing("from .piles import best\nimport nimbot.piles"),
        ),
        ("hw/nimbot/piles.py", best),
        ("hw/test_main.py", "from nimbot import main\nprint(input())"),
        ("hw/venv/lib/site-packages/pip/main.py", "input()"),
        ("__MACOSX/hw/nimbot/._main.py", "input()"),
    ]);
    let eclipse = zip(&[
        ("HW\\src\\hw\\Bot.java", java),
        ("HW\\src\\hw\\util\\Piles.java", piles),
        ("HW\\src\\hw\\BotTest.java", "import org.junit.Test;"),
        ("HW\\bin\\hw\\Bot.class", "stale"),
    ]);
    let beside = zip(&[
        ("hw/src/bot.py", &*reading("best.txt")),
        ("hw/src/best.txt", best),
    ]);
    let above = zip(&[
        ("hw/src/bot.py", &*reading("data/best.txt")),
        ("hw/data/best.txt", best),
    ]);
    let split = zip(&[
        ("main.py", "import talk\ntalk.main()"),
        ("talk.py", whole.split("if __name__").next().unwrap()),
    ]);
    let template = zip(&[("bot.py", &python), ("mine.py", &whole)]);
    let files: [(&str, &[u8]); 14] = [
        ("above_1_10_hw.zip", &above),
        ("beside_2_11_hw.zip", &beside),
        ("eclipse_3_12_HW.zip", &eclipse),
        ("flat_4_13_Bot (1).java", java.as_bytes()),
        ("flat_4_14_Piles-1.java", piles.as_bytes()),
        (
            "helper_5_15_bot-2.py",
            importing("from piles import best").leak().as_bytes(),
        ),
        ("helper_5_16_piles-1.py", best.as_bytes()),
        ("notepad_6_17_bot.py.txt", whole.as_bytes()),
        ("package_7_18_hw.zip", &package),
        (
            "second_8_19_bot.py",
            python.replace("moves[0]", "0").leak().as_bytes(),
        ),
        ("second_8_20_bot-1.py", whole.as_bytes()),
        ("split_9_21_hw.zip", &split),
        ("template_10_22_hw.zip", &template),
        ("template_10_23_report.pdf", b"%PDF"),
    ];
    player.write("work/submissions.zip", zip(&files));
    let rows = rows(
        &player
            .graded("nim submissions.zip --games 20 --json")
            .done(),
    );
    assert_eq!(rows.len(), 10);
    for row in rows.values() {
        assert_eq!(row["mark"], 100.0, "{row:#}");
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn what_gives_way_to_the_students_own_bot_is_named() {
    let player = Player::new();
    let starter = starter(&player, "nim python");
    let own = starter.replace("moves[0]", "moves[-1]");
    let game = "while True: print(int(input('Take how many? ')))";
    let helper = "if __name__ == '__main__': print(input())";
    let files = [
        ("ada/bot.py", format!("# Name: Ada\n{starter}")),
        ("ada/nim_test.py", own.clone()),
        ("bob/bot.py", own.clone()),
        ("bob/play.py", format!("import bot\n{game}")),
        ("bob/tempCodeRunnerFile.py", "print(input())".into()),
        ("cy/bot.py", format!("import helper\n{own}")),
        ("cy/helper.py", helper.into()),
        ("di/bot.py", own.clone()),
        ("di/backup/bot.py", own.clone()),
        ("di/lost.txt", "7".into()),
        ("../lost.txt", "3".into()),
    ];
    for (file, source) in files {
        player.write(&format!("work/class/{file}"), source);
    }
    let rows = player.class("class --with lost.txt");
    for (name, file, note) in [
        (
            "ada",
            "nim_test.py",
            "bot.py was not run: it is the starter",
        ),
        ("bob", "bot.py", "play.py was not run: it asks a person"),
        ("cy", "bot.py", "helper.py was not run: another"),
        (
            "di",
            "bot.py",
            "also in backup/bot.py.\",\"Its own lost.txt was used",
        ),
    ] {
        let row = &rows[name];
        assert!(
            row["file"] == file && row["notes"].to_string().contains(note),
            "{row:#}"
        );
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn a_trace_names_only_the_students_own_files() {
    let player = Player::new();
    for name in ["ada", "bob"] {
        player.write(
            &format!("work/class/{name}/hw.zip"),
            zip(&[("bot.py", "import random\nrandom.randint(1, 0)")]),
        );
    }
    let row = &player.class("class")["ada"];
    let fault = text(&row["first_fault"]);
    assert!(
        fault.contains("bot.py\", line 2") && fault.contains("ValueError"),
        "{fault}"
    );
    assert_eq!(
        fault.matches("File \"hw").count(),
        fault.matches("File ").count(),
        "{fault}"
    );
    assert_eq!(row["file"], "hw.zip/bot.py");
}

#[test]
#[ignore = "needs Python and Java"]
fn the_command_on_a_page_repeats_the_run_whatever_the_students_config() {
    let games = [
        "code --digits 2-5 --length 3 --games all",
        "nim --games 9",
        "nim --take 1,3,4 --last wins --games 9",
        "nim --heaps 2,3 --games 9",
        "high-low --ties win --games 30",
        "blackjack --decks 2 --pays 6:5 --games 3",
    ];
    for (words, own) in games
        .into_iter()
        .zip(["my bot.py", "hw/bot.py"].into_iter().cycle())
    {
        let teacher = Player::new();
        let game = words.split(' ').next().unwrap();
        let source = starter(&teacher, &format!("{game} python"));
        let student = Player::new();
        student.configure(
            "[code]\nguesses = 3\n[nim]\nvariant = \"classic\"\n[high-low]\ncards = 3\n",
        );
        for (player, folder) in [(&teacher, "work/class/ada"), (&student, "work")] {
            player.write(&format!("{folder}/{own}"), &source);
            if own.contains('/') {
                player.write(&format!("{folder}/README.md"), "");
            }
        }
        let first = rows(
            &teacher
                .graded(&format!("{words} class --json --out pages"))
                .done(),
        );
        let page = fs::read_to_string(teacher.path("work/pages/ada.txt")).unwrap();
        let command = shlex::split(page.lines().last().unwrap()).unwrap();
        let mut again = student.contest(&command[2]);
        let again = rows(&Run::of(again.args(&command[3..]).arg("--json"), "").done());
        let again = again.values().next().unwrap();
        for field in ["games", "mark", "given_up", "worst"] {
            assert_eq!(again[field], first["ada"][field], "{page}");
        }
    }
}
