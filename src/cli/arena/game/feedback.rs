//! A student's own page on their bot.

use super::results::Results;
use crate::arena::{Marked, Score, Slip, in_figures};
use crate::cli::arena::page::Page;
use crate::text::{self, counted};
use crate::training::Lesson;

pub fn page(results: &Results, bot: &Marked) -> Page {
    let score = &bot.score;
    let mark = match bot.mark {
        Some(_) => format!("{} of 100", in_figures(bot.mark)),
        None => "none, since no choice mattered in these games".into(),
    };
    let mut page = Page::about(&score.submission, &results.title(), &mark);
    if score.has_run() {
        page.paragraph(&format!(
            "Careless play gets 0, and perfect play 100. The mark judges your moves, and not your luck. \
             Your bot won {} of {}, and perfect play {} of {}.",
            score.won,
            counted(score.games, "game"),
            results.perfect.score.won,
            results.perfect.score.games
        ));
    }
    match &score.first_fault {
        Some(fault) if !score.has_run() => page.not_run(fault),
        Some(fault) => {
            let faults = counted(score.faults, "fault");
            page.next_to_mend(&format!("{faults}, where it gave no legal move"));
            page.fault(fault);
        }
        None => {}
    }
    if !score.worst.is_empty() {
        page.next_to_mend("your costliest moves");
        page.paragraph("Each begins with the line that your bot was sent.");
        add_slips(&mut page, score);
    }
    let lesson_for = |slip: &Slip| Lesson::for_slip(results.arena.info, &slip.grade);
    if let Some(lesson) = score.worst.iter().find_map(lesson_for) {
        page.heading(&format!(
            "A short lesson teaches this: parlor learn {}",
            lesson.script.id
        ));
        page.paragraph(&lesson.script.rule);
    }
    if score.faults == 0 && score.worst.is_empty() {
        page.heading("There is nothing to mend: no fault, and no move that cost anything.");
    }
    let spare = score.first_trouble().filter(|_| score.faults == 0);
    let mut notes = score.notes();
    notes.extend(spare.map(|spare| spare.story.clone()));
    page.notes(&notes);
    page
}

pub fn add_slips(page: &mut Page, score: &Score) {
    const INDENT: &str = "   ";
    for (slip, number) in score.worst.iter().zip(1..) {
        let grade = &slip.grade;
        let cost = text::cost(grade).unwrap_or_default();
        page.heading(&format!("{number}. {}", slip.question));
        page.line(&format!(
            "{INDENT}It answered {}. Best was {}. This cost {cost}.",
            grade.played, grade.best
        ));
        page.indented(&grade.why, INDENT);
        for comment in &slip.comments {
            page.line(&format!("{INDENT}{comment}"));
        }
    }
}
