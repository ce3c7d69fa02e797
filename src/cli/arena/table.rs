//! The report for people.

use std::path::PathBuf;

use parlor_rules::Settings;
use textwrap::core::display_width;

use super::Report;
use crate::arena::{Arena, Marked, Score, Slip, in_figures};
use crate::text::{self, counted, escaped};

const WIDTH: usize = 78;
const PERFECT: &str = "Perfect play";
const CARELESS: &str = "Careless play";

pub fn lines<'a>(
    report: &Report,
    arena: &Arena,
    pass: Option<f64>,
    saved: impl Iterator<Item = &'a PathBuf>,
) -> Vec<String> {
    let mut lines = vec![title(arena, report.perfect.score.games), String::new()];
    lines.extend(standings(report, pass));
    for bot in &report.bots {
        lines.extend(troubles(&bot.score));
    }
    if let [only] = &report.bots[..]
        && !only.score.worst.is_empty()
    {
        lines.extend([String::new(), "The costliest moves".into()]);
        lines.extend(only.score.worst.iter().zip(1..).flat_map(slip));
    }
    let saved: Vec<String> = saved
        .map(|path| format!("  {}", escaped(&path.to_string_lossy())))
        .collect();
    if !saved.is_empty() {
        lines.extend([String::new(), "Saved, for parlor review FILE:".into()]);
        lines.extend(saved);
    }
    lines
}

/// It names every option that is not the built-in one, since the config file may have set it.
fn title(arena: &Arena, games: usize) -> String {
    let built_in = Settings::new(arena.info.options);
    let mut title = format!("{}: {}", arena.info.name, counted(games, "game"));
    title += &format!(", seed {}", arena.seed);
    for (spec, value) in arena.settings.in_play() {
        if built_in.get(spec.name) != Ok(value) {
            title += &format!(", {} {value}", spec.name);
        }
    }
    title
}

fn standings(report: &Report, pass: Option<f64>) -> Vec<String> {
    let names = report.bots.iter().map(|bot| escaped(&bot.score.name));
    let widths = names.clone().map(|name| display_width(&name));
    let widest = widths.fold(CARELESS.len(), usize::max);
    let has_guesses = report.perfect.score.guesses.is_some();
    let row = |name: &str, [mark, error, given_up, won, guesses, faults]: [&str; 6]| {
        let gap = " ".repeat(widest - display_width(name));
        let guesses = if has_guesses {
            format!("  {guesses:>14}")
        } else {
            String::new()
        };
        format!("{name}{gap}  {mark:>5} {error:<7}  {given_up:>8}  {won:>6}{guesses}  {faults:>6}")
    };
    let marked =
        |name: &str, player: &Marked| row(name, figures(player).each_ref().map(String::as_str));

    let headings = ["Mark", "", "Given up", "Won", "Guesses (mean)", "Faults"];
    let mut lines = vec![row("Bot", headings)];
    for (bot, name) in report.bots.iter().zip(names) {
        let verdict = match pass {
            Some(mark) if bot.passes(mark) => "  pass",
            Some(_) => "  FAIL",
            None => "",
        };
        lines.push(marked(&name, bot) + verdict);
    }
    lines.push(marked(PERFECT, &report.perfect));
    if report.careless > 0.0 {
        let given_up = format!("{:.3}", report.careless);
        let careless = row(CARELESS, ["0.0", "", &given_up, "", "", ""]);
        lines.push(careless.trim_end().into());
    }
    lines
}

fn figures(player: &Marked) -> [String; 6] {
    let score = &player.score;
    let guesses = |total: usize| format!("{total} ({:.2})", total as f64 / score.games as f64);
    let error = |error: f64| format!("+- {error:.1}");
    [
        in_figures(player.mark),
        player.error.map(error).unwrap_or_default(),
        format!("{:.3}", player.given_up),
        score.won.to_string(),
        score.guesses.map(guesses).unwrap_or_default(),
        score.faults.to_string(),
    ]
}

fn troubles(score: &Score) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(first) = score.first_trouble() {
        let story = first.to_string();
        let mut parts = story.lines();
        lines.extend(wrapped(parts.next().unwrap_or_default(), "  "));
        lines.extend(parts.map(|line| format!("  {line}")));
    }
    lines.extend(score.notes().iter().flat_map(|note| wrapped(note, "  ")));
    let name = escaped(&score.name);
    let heading = match score.faults {
        _ if lines.is_empty() => return lines,
        0 => format!("{name} made no fault."),
        count => format!("{name} made {}.", counted(count, "fault")),
    };
    [vec![String::new(), heading], lines].concat()
}

fn slip((slip, number): (&Slip, usize)) -> Vec<String> {
    let grade = &slip.grade;
    let cost = text::cost(grade).unwrap_or_default();
    let mut lines = vec![
        String::new(),
        format!("{number}. {}", slip.question),
        format!(
            "   It answered {}. Best was {}. This cost {cost}.",
            grade.played, grade.best
        ),
    ];
    lines.extend(wrapped(&grade.why, "   "));
    lines.extend(slip.comments.iter().map(|comment| format!("   {comment}")));
    lines
}

fn wrapped(text: &str, indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(String::from).collect()
}
