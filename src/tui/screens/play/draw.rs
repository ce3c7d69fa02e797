//! How a game in play looks: the top line, the table and the key line.

use ratatui::prelude::*;

use super::coach::PROOF;
use super::{Phase, Play, SPINNER_STEP, side_by_side};
use crate::host::IS_PAGE;
use crate::keys::{AUTOPLAY, COACH, COPY, NEW, NUDGE, REDO, REVIEW, TAKE_HINT, UNDO};
use crate::session::Seating;
use crate::share::Challenge;
use crate::text::{escaped, joined};
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{Context, DrawState, Mode, Pace};
use crate::tui::screens::board_layout::{Banner, BoardLayout, MainPanel};
use crate::tui::screens::sharing::Sharing;
use crate::tui::widgets::cards::with_symbols;
use crate::tui::widgets::layout::{inset, split_bottom};
use crate::tui::widgets::{Confetti, KeyHint, Moves, Note, Notes, Theme};

const SPINNER: [&str; 4] = ["●··", "·●·", "··●", "·●·"];
const COMMAND_LABEL: &str = "Same deal: ";

impl Play {
    pub(super) fn detail(&self) -> String {
        let record = self.session.record();
        let metadata = &record.metadata;
        let outcome = record.outcome().filter(|_| self.is_over());
        let [first, second] = metadata.series.after(outcome).wins;
        let score =
            (record.seating == Seating::TwoPeople).then(|| format!("match {first}–{second}"));
        let daily = metadata.daily.map(|date| format!("daily {date}"));
        let challenge = metadata.rival.as_ref().map(|_| "challenge".into());
        let practice = metadata.why_practice().map(|_| "practice".into());
        let level = record.level().filter(|_| metadata.daily.is_none());
        let level = level.map(|level| format!("{level} computer"));
        let details = [score, level, daily, challenge, practice];
        joined(details.into_iter().flatten(), " · ")
    }

    pub(super) fn status(&self, context: &Context) -> String {
        let status = self.board.screen.status(&self.state(context));
        let elapsed = context.now.saturating_duration_since(self.pace.start);
        let step = elapsed.as_millis() / SPINNER_STEP.as_millis();
        let spinner = if context.animates() {
            SPINNER[step as usize % SPINNER.len()]
        } else {
            "..."
        };
        let activity = match (&self.phase, self.session.record().player()) {
            (Phase::Over(_), _) => return status,
            _ if self.autoplay => "autoplay".into(),
            (Phase::Computer(_), _) => format!("computer's turn {spinner}"),
            (Phase::Choosing, _) if self.coach.to_play > 0 => "asking the coach...".into(),
            (Phase::Choosing | Phase::Handover, Some(player)) => format!("Player {player}'s turn"),
            _ => return status,
        };
        format!("{activity}  {status}").trim_end().into()
    }

    pub(super) fn render_table(
        &mut self,
        mut area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        area = self.render_choices(area, buf, context, clickable);
        if let Phase::Over(ending) = &mut self.phase
            && let Some(scroll) = &mut ending.side_by_side
        {
            return side_by_side::render(ending.sharing.comparison(), scroll, area, buf, theme);
        }
        let record = self.session.record();
        let log = self.log.iter().map(|line| with_symbols(line, theme));
        let log: Vec<String> = log.collect();
        let mut table = BoardLayout::new(&self.board, self.state(context));
        table.refusal = context.refusal();
        table.side = self.board.screen.side_panel(&log, theme);
        if let Some(question) = &self.question {
            let [top, buttons] = split_bottom(area, 1);
            question.buttons(context).render(buttons, buf, clickable);
            table.main = Some(question.panel(context));
            table.side = None;
            table.render(top, buf, clickable);
            return;
        }
        if let Phase::Corrected(lines) = &self.phase {
            table.state.mode = Mode::Review;
            table.side = None;
            table.main = Some(correction_panel(lines, theme));
            table.render(area, buf, clickable);
            return clickable.add(area, Input::ENTER);
        }
        let Phase::Over(ending) = &self.phase else {
            let help_list = self.help_list.as_ref().map(|list| list.panel(context));
            table.main = help_list
                .or(self.coach.panel(&self.session, context))
                .or(self.secret_panel(context));
            let overflow = table.render(area, buf, clickable);
            if let Phase::Handover = self.phase {
                clickable.add(area, Input::ENTER);
            }
            if self.help_list.is_none() {
                self.coach.scroll.fit(overflow);
            }
            return;
        };
        // The ending says all that a log would.
        table.side.take_if(|side| !side.is_asked_for);
        table.main = Some(ending.panel(record, self.pace, context));
        table.moves = ending.review().map(|review| Moves {
            review,
            current: None,
            theme,
        });
        table.render(area, buf, &mut Clickable::default());
        if self.pace.is_moving(context) {
            let progress = self.pace.progress(context);
            Confetti { progress, theme }.render(inset(area, 1, 1), buf);
        }
    }

    pub(super) fn hints(&self, context: &Context) -> Vec<KeyHint> {
        let record = self.session.record();
        let decides = self.session.info().has_decisions;
        let is_over = self.is_over();
        // The board's keys stay up through the computer's turn, since a key cuts that short.
        let mut hints = match &self.phase {
            Phase::Over(ending) => {
                let label = ending.label(ending.chosen(record, context), context);
                let mut hints = vec![KeyHint::enter(label)];
                hints.extend(decides.then(|| KeyHint::keys("←→", "choose")));
                hints
            }
            _ if self.autoplay => return vec![KeyHint::action(AUTOPLAY, "stop")],
            _ if let Some(question) = &self.question => return question.key_hints(),
            _ if self.help_list.is_some() => {
                return vec![KeyHint::keys("↑↓", "pick"), KeyHint::enter("use it")];
            }
            Phase::Handover => return vec![KeyHint::enter("ready")],
            Phase::Corrected(_) => {
                let mut hints = vec![KeyHint::enter("go on")];
                hints.extend(self.board.screen.further_key_hints());
                hints.push(KeyHint::action(UNDO, "undo"));
                return hints;
            }
            _ => self.board_hints.clone(),
        };
        if is_over {
            if record.has_open_move() {
                hints.push(KeyHint::action(REVIEW, "review").essential());
            }
            if Sharing::offers(record) {
                hints.push(KeyHint::action(COPY, "copy"));
            }
        } else if !self.is_secret() {
            let coach = KeyHint::action(COACH, "coach").essential();
            hints.extend(match (decides, self.coach.is_open()) {
                (false, _) => [KeyHint::action(AUTOPLAY, "autoplay"), coach],
                (true, false) => [coach, KeyHint::action(NUDGE, "nudge")],
                (true, true) => [
                    KeyHint::action(TAKE_HINT, "play it").essential(),
                    KeyHint::action(COACH, "close"),
                ],
            });
            hints.extend(self.coach.hides_proof().then(|| KeyHint::key(PROOF, "why")));
        }
        hints.extend(self.board.screen.further_key_hints());
        if record.last_own_move().is_some() {
            hints.push(KeyHint::action(UNDO, "undo"));
        }
        if self.session.can_redo() {
            hints.push(KeyHint::action(REDO, "redo"));
        }
        if !is_over {
            hints.push(KeyHint::action(NEW, "new"));
        }
        hints
    }

    fn is_secret(&self) -> bool {
        let asked = self.session.record().asked();
        asked.is_some_and(|turn| turn.is_secret)
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    fn state<'a>(&'a self, context: &'a Context) -> DrawState<'a> {
        let pace = if self.is_over() {
            Pace::still(context)
        } else {
            self.pace
        };
        DrawState {
            coached: self.coach.is_telling(),
            ..DrawState::paced(pace, Mode::Live, context)
        }
    }

    /// What two people are told while one sets a secret, and when it is set.
    fn secret_panel(&self, context: &Context) -> Option<MainPanel> {
        let theme = &context.theme;
        let player = self.session.record().player()?;
        let (request, detail) = match self.phase {
            Phase::Handover => (
                format!("Hand the keyboard to Player {player}."),
                "The secret is set. Press Enter when you are ready.",
            ),
            _ if self.is_secret() => (
                format!("Player {player}, type your secret."),
                "Your friend looks away.",
            ),
            _ => return None,
        };
        let notes = vec![
            Note::new(request, theme.accent),
            Note::gap(),
            Note::new(detail, theme.text),
        ];
        let banner = Banner {
            word: format!("P{player}"),
            ink: Some(theme.accent),
            progress: 1.0,
        };
        Some(MainPanel {
            banner: Some(banner),
            ..MainPanel::new("", notes)
        })
    }

    /// Draws the buttons of a finished game, and gives the room above them.
    fn render_choices(
        &self,
        mut area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) -> Rect {
        let Phase::Over(ending) = &self.phase else {
            return area;
        };
        let record = self.session.record();
        let has_command = !IS_PAGE && !Challenge::suits(record);
        if has_command {
            area = self.render_command(area, buf, context);
        }
        let [rest, place] = split_bottom(area, if has_command { 1 } else { 2 });
        ending
            .buttons(record, context)
            .render(place, buf, clickable);
        rest
    }

    /// Draws the command along the bottom, clear of any border so that it can be selected, and gives the rest.
    fn render_command(&self, area: Rect, buf: &mut Buffer, context: &Context) -> Rect {
        let record = self.session.record();
        let command = escaped(&record.command(&context.config.game(record.info)));
        let width = area.width.saturating_sub(2);
        let has_room = COMMAND_LABEL.len() + command.len() <= width.into();
        let label = if has_room { COMMAND_LABEL } else { "" };
        let note = Note::new(format!("{label}{command}"), context.theme.dim);
        let lines = Notes::new(&[note], width);
        let [rest, place] = split_bottom(area, lines.height().min(3));
        lines.render(inset(place, 1, 0), buf);
        rest
    }
}

fn correction_panel(lines: &[String], theme: &Theme) -> MainPanel {
    let mut notes = Vec::new();
    for (line, style) in lines.iter().zip([theme.bad, theme.strong, theme.good]) {
        notes.extend([Note::new(line, style), Note::gap()]);
    }
    notes.push(Note::new("Enter plays on.", theme.dim));
    MainPanel::new("Not by the chart", notes)
}
