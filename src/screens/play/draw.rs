//! How a game in play looks: the felt, with the coach or a log beside it.

use parlor_rules::{Advice, Result};

use super::{Phase, Play, SPINNER_STEP};
use crate::app::Context;
use crate::games::Stage;
use crate::input::TAKE_HINT;
use crate::screens::side;
use crate::text;
use crate::widgets::{Area, Canvas, Note, cards};

const SPINNER: [&str; 4] = ["●··", "·●·", "··●", "·●·"];

impl Play {
    pub(super) fn detail(&self) -> String {
        let facts = &self.sitting.facts;
        let daily = facts.daily.map(|date| format!("daily {date}"));
        daily.into_iter().chain(facts.practice.map(|_| "practice".into())).collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn status(&self, context: &Context) -> String {
        let status = self.table.status(self.stage(context));
        let step = context.now.saturating_duration_since(self.since).as_millis() / SPINNER_STEP.as_millis();
        let spinner = if context.animates() { SPINNER[step as usize % SPINNER.len()] } else { "..." };
        let activity = match self.phase {
            Phase::Over(_) => return status,
            _ if self.autoplay => format!("autoplay {spinner}"),
            Phase::Computer(_) => format!("computer's turn {spinner}"),
            Phase::Choosing { to_take: 1.., .. } => "asking the coach...".into(),
            _ => return status,
        };
        format!("{activity}  {status}").trim_end().into()
    }

    pub(super) fn draw_all(&self, canvas: &mut Canvas, mut area: Area, context: &Context) {
        let theme = canvas.theme;
        let is_over = matches!(self.phase, Phase::Over(_));
        if is_over {
            area = self.draw_command(canvas, area, context);
        }
        let log: Vec<String> = self.log.iter().map(|line| cards::with_symbols(line, theme)).collect();
        // A legend has done its work by the end; a log still has its last word to show.
        let aside = self.table.aside(&log, theme).filter(|aside| aside.follows || !is_over);
        let aside_width = aside.as_ref().map_or(0, |aside| side::width_for(aside, area));
        let (felt, mut column) = side::split(
            area,
            if is_over || self.coach_open { side::width(area).max(aside_width) } else { aside_width },
        );

        canvas.on_felt(felt, |canvas, felt| {
            let free_row = self.table.draw(canvas, felt, self.stage(context));
            if let Some(why) = context.refusal() {
                draw_refusal(canvas, felt, free_row, why);
            }
        });
        if is_over {
            column = self.draw_ending(canvas, column, aside.is_some(), context);
        } else if self.coach_open {
            let (notes, place);
            notes = self.coaching(context);
            (place, column) = side::share(column, side::height(&notes, column), aside.is_some());
            side::panel(canvas, place, "Coach", theme.accent, &notes);
        }
        if let Some(aside) = aside.filter(|_| column.width > 0 && column.height > 0) {
            side::aside(canvas, column, &aside);
        }
    }

    fn answer(&self) -> Option<&Result<Advice<String>>> {
        match &self.phase {
            Phase::Choosing { advice: Some(job), .. } if self.coach_open => job.answer(),
            _ => None,
        }
    }

    fn stage(&self, context: &Context) -> Stage<'_> {
        let shown = context.now.saturating_duration_since(self.since);
        let progress = match self.phase {
            Phase::Animating if shown < self.table.animation() => {
                shown.div_duration_f64(self.table.animation())
            }
            _ => 1.0,
        };
        Stage { progress, advice: self.answer().and_then(|answer| answer.as_ref().ok()), live: true }
    }

    fn coaching(&self, context: &Context) -> Vec<Note> {
        let theme = &context.theme;
        let advice = match (self.answer(), &self.phase) {
            (Some(Ok(advice)), _) => advice,
            (Some(Err(why)), _) => return vec![Note::new(why.to_string(), theme.dim)],
            (None, Phase::Computer(_)) => return vec![Note::new("Waiting for your turn.", theme.dim)],
            (None, _) => return vec![Note::new("Thinking...", theme.dim)],
        };
        let mut notes = Vec::new();
        if self.sitting.cabinet.has_decisions {
            let key = context.config.keys.key(TAKE_HINT);
            let best = format!("Best: {}{}", self.table.spoken(&advice.best), text::doubt(advice));
            notes.push(Note::new(best, theme.good));
            notes.extend([Note::new(format!("{key} plays it."), theme.dim), Note::gap()]);
        }
        notes.extend([Note::new(&advice.reason, theme.text), Note::gap()]);
        for (chosen, worth) in &advice.moves {
            let style = if *chosen == advice.best { theme.good } else { theme.text };
            notes.push(Note::new(
                format!("{chosen:<8}{}", text::worth(*worth, self.sitting.cabinet.unit)),
                style,
            ));
        }
        notes.extend(advice.notes.iter().map(|note| Note::new(note, theme.info)));
        notes.pop_if(|last| last.text.is_empty());
        notes
    }
}

fn draw_refusal(canvas: &mut Canvas, felt: Area, row: i32, why: &str) {
    let notes = [Note::new(why, canvas.theme.bad)];
    let height = Note::height(&notes, felt.width - 2);
    let place = Area::new(felt.x, row.min(felt.bottom() - height).max(felt.y), felt.width, height);
    let ground =
        if canvas.theme.filled { canvas.theme.text.bg(canvas.theme.felt) } else { canvas.theme.paper };
    canvas.fill(place, " ", ground);
    canvas.centered_notes(place.inset(1, 0), &notes);
}
