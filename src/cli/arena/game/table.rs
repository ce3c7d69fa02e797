//! The report for people.

use super::feedback::add_slips;
use super::results::Results;
use crate::arena::{Marked, Score, in_figures};
use crate::cli::arena::grading::verdict;
use crate::cli::arena::page::{Names, Page};
use crate::text::counted;

const PERFECT: &str = "Perfect play";
const CARELESS: &str = "Careless play";

pub fn page(results: &Results, pass: Option<f64>) -> Page {
    let mut page = Page::default();
    page.line(&results.title());
    page.line("");
    page.lines.extend(standings(results, pass));
    for bot in &results.bots {
        add_troubles(&mut page, &bot.score);
    }
    if let [only] = &results.bots[..]
        && !only.score.worst.is_empty()
    {
        page.heading("The costliest moves");
        add_slips(&mut page, &only.score);
    }
    page
}

fn standings(results: &Results, pass: Option<f64>) -> Vec<String> {
    let submissions = results.bots.iter().map(|bot| &bot.score.submission);
    let names = Names::new(submissions, CARELESS.len());
    let has_guesses = results.perfect.score.guesses.is_some();
    let row = |name: &str, [mark, error, given_up, won, guesses, faults]: [&str; 6]| {
        let name = names.padded(name);
        let guesses = if has_guesses {
            format!("  {guesses:>14}")
        } else {
            String::new()
        };
        format!("{name}  {mark:>5} {error:<7}  {given_up:>8}  {won:>6}{guesses}  {faults:>6}")
    };
    let marked =
        |name: &str, player: &Marked| row(name, figures(player).each_ref().map(String::as_str));

    let headings = ["Mark", "", "Given up", "Won", "Guesses (mean)", "Faults"];
    let mut lines = vec![row("Bot", headings)];
    for bot in &results.bots {
        lines.push(marked(&bot.score.submission.label(), bot) + verdict(bot.mark, pass));
    }
    lines.push(marked(PERFECT, &results.perfect));
    if results.careless > 0.0 {
        let given_up = format!("{:.3}", results.careless);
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

fn add_troubles(page: &mut Page, score: &Score) {
    let notes = score.notes();
    let name = score.submission.label();
    page.heading(&match score.faults {
        _ if notes.is_empty() && score.first_trouble().is_none() => return,
        _ if !score.has_run() => format!("{name} could not be run."),
        0 => format!("{name} made no fault."),
        count => format!("{name} made {}.", counted(count, "fault")),
    });
    if let Some(first) = score.first_trouble() {
        page.fault(first);
    }
    notes.iter().for_each(|note| page.paragraph(note));
}
