//! A game's options, before it is dealt.

use super::{Heading, Help, Screen, Step};
use crate::app::Context;
use crate::games::Cabinet;
use crate::input::{Input, Key};
use crate::sitting::Sitting;
use crate::widgets::{Area, Canvas, Form, Hint, Note};

const KEYS: &[(&str, &str)] = &[
    ("Enter", "Start the game"),
    ("↑↓", "Pick an option"),
    ("←→", "Change it"),
    ("0-9", "Type a number or a list, or toggle a digit"),
];

pub struct SetUp {
    cabinet: &'static Cabinet,
    form: Form,
}

impl SetUp {
    pub fn new(cabinet: &'static Cabinet, context: &Context) -> Self {
        Self { cabinet, form: Form::new(context.config.game(cabinet), false) }
    }

    fn deal(&self) -> parlor_rules::Result<Sitting> {
        Sitting::deal(self.cabinet, self.form.settings().clone(), None, None)
    }
}

impl Screen for SetUp {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        if input == Input::Key(Key::Enter) {
            return Step::play(self.form.commit().and_then(|()| self.deal()), context);
        }
        // Options that cannot work together are pointed out at once, and may be on the way to ones that can.
        match self.form.input(input.in_menu()).and_then(|()| self.deal()) {
            Ok(_) => Step::Stay,
            Err(why) => Step::refused(why, context),
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        Heading::new(self.cabinet.name, "new game", "")
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let theme = canvas.theme;
        let whole = area.centered(116, 30);
        let (left, picture) = whole
            .split_left(if whole.width >= 76 { 42 + (whole.width - 80).max(0) / 5 } else { whole.width }, 0);
        if picture.width > 0 {
            canvas.on_felt(picture, |canvas, felt| {
                let [scene, blurb] = felt.stack([(felt.height - 6).min(14), 4], 1);
                (self.cabinet.preview)(canvas, scene);
                canvas.centered_notes(blurb.inset(2, 0), &[Note::new(self.cabinet.blurb, theme.text)]);
            });
        }
        let inside = canvas.panel(left, "Options", theme.strong);
        let spaced = 2 * self.form.height() - 1;
        let rows = if spaced + 7 <= inside.height { spaced } else { self.form.height() };
        let [options, start, words] =
            inside.centered(44, inside.height).split_top(1).1.stack([rows, 1, 3], 2);
        self.form.draw(canvas, options);
        canvas.buttons(
            start,
            &[("Start".into(), Input::Key(Key::Enter))],
            self.form.current().is_none().then_some(0),
        );
        let note = match (context.refusal(), self.form.explanation()) {
            (Some(why), _) => Note::new(why, theme.bad),
            (None, Some(explanation)) => Note::new(explanation, theme.dim),
            (None, None) => {
                Note::new("These options are for this game. Settings changes the defaults.", theme.dim)
            }
        };
        canvas.centered_notes(words, &[note]);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        [vec![Hint::enter("start")], self.form.hints()].concat()
    }

    fn help(&self) -> Option<Help> {
        Help::new(self.cabinet.name, self.cabinet.rules, KEYS, &[])
    }

    fn shows_refusals(&self) -> bool {
        true
    }
}
