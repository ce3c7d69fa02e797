//! The key line of a game in play.

use parlor_rules::Turn;

use super::{Phase, Play};
use crate::input::{AUTOPLAY, COACH, COPY, NEW, REDO, REVIEW, TAKE_HINT, UNDO};
use crate::widgets::Hint;

impl Play {
    pub(super) fn key_hints(&self) -> Vec<Hint> {
        let (game, decides) = (self.sitting.game(), self.sitting.cabinet.has_decisions);
        let is_over = matches!(self.phase, Phase::Over(_));
        if self.autoplay && !is_over {
            return vec![Hint::action(AUTOPLAY, "stop")];
        }
        // The table's keys stay up through the computer's turn, since a key cuts that short.
        let mut hints = if is_over { vec![Hint::enter("play again")] } else { self.table_hints.clone() };
        let coached = !is_over && game.turn() != Turn::HumanInSecret;
        let others = [
            (is_over && game.has_open_move(), Hint::action(REVIEW, "review").essential()),
            (is_over, Hint::action(COPY, "copy")),
            (coached && !decides, Hint::action(AUTOPLAY, "autoplay")),
            (coached, Hint::action(COACH, "coach").essential()),
            (coached && decides && self.coach_open, Hint::action(TAKE_HINT, "take hint")),
            (game.has_human_move(), Hint::action(UNDO, "undo")),
            (game.can_redo(), Hint::action(REDO, "redo")),
            (!is_over, Hint::action(NEW, "new")),
        ];
        hints.extend(others.into_iter().filter_map(|(works, hint)| works.then_some(hint)));
        hints
    }
}
