//! How a finished game looks: the result, its grades, and the command that deals it again.

use parlor_rules::{Outcome, Review};

use super::{Phase, Play};
use crate::app::Context;
use crate::input::{COPY, REVIEW};
use crate::screens::{prospects, side};
use crate::text;
use crate::widgets::{Area, Canvas, Note, cards, logo};

const COMMAND_LABEL: &str = "Same deal: ";
/// The notes that say who won and how, which the grades follow.
const OPENING_NOTES: usize = 2;
/// A column this tall has room for both the banner and a log.
const ROOMY: i32 = 18;

impl Play {
    /// Draws the result in the column, and gives what is left for an aside.
    pub(super) fn draw_ending(
        &self,
        canvas: &mut Canvas,
        mut column: Area,
        has_aside: bool,
        context: &Context,
    ) -> Area {
        let (theme, mut notes) = (canvas.theme, self.ending(context));
        if let Some(review) = self.graded() {
            let for_aside = if has_aside { side::SHORTEST_ASIDE } else { 0 };
            let spare = column.height - side::height(&notes, column) - for_aside;
            if spare >= prospects::LEAST_HEIGHT {
                let chart;
                (column, chart) = column.split_bottom(prospects::height(column).min(spare));
                canvas.inert(|canvas| prospects::draw(canvas, chart, review, self.sitting.outcome(), None));
            } else {
                let figures = [
                    format!("Accuracy {}", text::accuracy(review.accuracy)),
                    format!("{} {}", text::fortune(review), text::luck(review)),
                ];
                notes.splice(
                    OPENING_NOTES..OPENING_NOTES,
                    figures.map(|figure| Note::new(figure, theme.strong)),
                );
            }
        }
        let for_banner = if column.height >= ROOMY { logo::SMALL_HEIGHT + 2 } else { 0 };
        let (place, rest) = side::share(column, side::height(&notes, column) + for_banner, has_aside);
        let inside = canvas.panel(place, "Game over", theme.accent);
        let height = Note::height(&notes, inside.width);
        match self.sitting.outcome().filter(|_| self.sitting.game().is_solo() && !theme.ascii) {
            Some(outcome) if height + logo::SMALL_HEIGHT < inside.height => {
                let [banner, words] =
                    inside.stack([logo::SMALL_HEIGHT, height], i32::from(inside.height > height + 6));
                logo::banner(canvas, banner, outcome);
                canvas.centered_notes(words, &notes);
            }
            _ if height <= inside.height => canvas.centered_notes(inside, &notes),
            _ => canvas.notes(inside, &notes),
        }
        rest
    }

    /// The review of a finished game that had a decision in it, once it is in.
    fn graded(&self) -> Option<&Review> {
        let Phase::Over(Some(grading)) = &self.phase else { return None };
        grading.answer()?.as_ref().ok().filter(|review| review.accuracy.is_some())
    }

    fn ending(&self, context: &Context) -> Vec<Note> {
        let (theme, keys, outcome) = (&context.theme, &context.config.keys, self.sitting.outcome());
        let headline = self.table.headline().unwrap_or(match outcome {
            Some(Outcome::Won) => "You win!",
            Some(Outcome::Lost) => "You lose.",
            _ => "A draw.",
        });
        let style = if self.sitting.game().is_solo() { theme.outcome(outcome) } else { theme.strong };
        let mut notes = vec![
            Note::new(headline, style),
            Note::new(cards::with_symbols(&self.table.ending(), theme), theme.text),
        ];
        let chose = self.sitting.cabinet.has_decisions && self.sitting.game().has_open_move();
        if chose && outcome == Some(Outcome::Lost) {
            let invitation = format!("A slip, or just chance? Press {} for the review.", keys.key(REVIEW));
            notes.extend([Note::gap(), Note::new(invitation, theme.accent)]);
        }
        if let Some(summary) = self.sitting.summary() {
            notes.extend([Note::gap(), Note::new(format!("Press {} to copy:", keys.key(COPY)), theme.dim)]);
            notes.extend(summary.into_iter().map(|line| Note::new(line, theme.info)));
        }
        if let Some(practice) = self.sitting.facts.practice {
            notes.extend([Note::gap(), Note::new(format!("Practice: {}.", practice.reason()), theme.dim)]);
        }
        notes
    }

    /// Draws the command along the bottom, clear of any border so that it can be selected, and gives the rest.
    pub(super) fn draw_command(&self, canvas: &mut Canvas, area: Area, context: &Context) -> Area {
        let theme = canvas.theme;
        let command = text::escaped(&self.sitting.command(&context.config.game(self.sitting.cabinet)));
        let width = area.width - 2;
        let label = if (COMMAND_LABEL.len() + command.len()) as i32 <= width { COMMAND_LABEL } else { "" };
        let notes = [Note::new(format!("{label}{command}"), theme.info)];
        let (rest, place) = area.split_bottom(Note::height(&notes, width).min(3));
        canvas.notes(place.inset(1, 0), &notes);
        canvas.put(place.x + 1, place.y, label, theme.dim);
        rest
    }
}
