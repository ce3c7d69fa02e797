//! The options of a game, before it is dealt or its tool is opened.

use ratatui::prelude::*;

use super::Play;
use super::preview::Preview;
use crate::catalog::GameInfo;
use crate::session::Record;
use crate::tui::games::{self, Tool};
use crate::tui::input::{Clickable, Input, Target};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, inset, split_bottom, split_left, stack};
use crate::tui::widgets::{Buttons, Felt, Form, KeyHint, Note, Notes, Panel};

const KEYS: FixedKeys = &[
    ("Enter", "Start the game"),
    ("↑↓", "Pick an option"),
    ("←→", "Change it, or pick a button"),
    ("0-9", "Type a number or a list, or toggle a digit"),
];
const FOR_THIS_GAME: &str = "These options are for this time. Settings changes the defaults.";

pub struct NewGame {
    info: &'static GameInfo,
    /// The game's tool, while its button is the one picked.
    tool: Option<&'static Tool>,
    form: Form,
    preview: Preview,
}

impl NewGame {
    pub fn new(info: &'static GameInfo, context: &Context) -> Self {
        let mut preview = Preview::default();
        preview.show(info, None);
        Self {
            info,
            tool: None,
            form: Form::new(context.config.game(info), info.wording),
            preview,
        }
    }

    fn start(&mut self, context: &mut Context) -> parlor_rules::Result<Step> {
        self.form.commit()?;
        match self.tool {
            Some(tool) => (tool.open)(self.form.settings(), context),
            None => Ok(Play::start(self.deal(), context)),
        }
    }

    fn deal(&self) -> parlor_rules::Result<Record> {
        Record::deal(self.info, self.form.settings().clone(), None, None)
    }
}

impl Screen for NewGame {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let is_on_buttons = self.form.current().is_none();
        match input {
            Input::Click(Target::Button(index)) => {
                self.tool = games::tool(self.info).filter(|_| index > 0)
            }
            _ if is_on_buttons && input.in_menu().across().is_some() => {
                self.tool = self.tool.xor(games::tool(self.info))
            }
            _ => {}
        }
        if matches!(input, Input::ENTER | Input::Click(Target::Button(_))) {
            return self
                .start(context)
                .unwrap_or_else(|why| Step::refused(why, context));
        }
        // Options that cannot work together are pointed out at once, and may be on the way to ones that can.
        match self.form.input(input.in_menu()).and_then(|()| self.deal()) {
            Ok(_) => Step::Stay,
            Err(why) => Step::refused(why, context),
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        Heading::new(self.info.name, "new game", "")
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let whole = centered(area, 124, 34);
        let width = match whole.width {
            76.. => 42 + whole.width.saturating_sub(80) / 5,
            all => all,
        };
        let [left, picture] = split_left(whole, width);
        if !picture.is_empty() {
            let [scene, blurb] = split_bottom(Felt(theme).open(picture, buf), 5);
            self.preview.render(scene, buf, theme);
            let words = self.tool.map_or(self.info.blurb, |tool| tool.blurb);
            Notes::render_centered(&[Note::new(words, theme.text)], inset(blurb, 2, 0), buf);
        }
        let inside = Panel::new("Options", theme.strong, theme).open(left, buf);
        let spaced = 2 * self.form.height() - 1;
        let rows = if spaced + 6 <= inside.height {
            spaced
        } else {
            self.form.height()
        };
        let [options, start, words] = stack(centered(inside, 46, inside.height), [rows, 1, 3], 2);
        self.form.render(options, buf, theme, clickable);
        let chosen = self
            .form
            .current()
            .is_none()
            .then_some(self.tool.is_some().into());
        let tool = games::tool(self.info).map(|tool| tool.name);
        Buttons::indexed(["Start"].into_iter().chain(tool), chosen, theme)
            .render(start, buf, clickable);
        let note = match (context.refusal(), self.form.explanation()) {
            (Some(why), _) => Note::new(why, theme.bad),
            (None, words) => Note::new(words.unwrap_or(FOR_THIS_GAME.into()), theme.dim),
        };
        Notes::render_centered(&[note], words, buf);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let enter = self
            .tool
            .map_or("start".into(), |tool| tool.name.to_lowercase());
        let has_choice = self.form.current().is_none() && games::tool(self.info).is_some();
        let mut hints = vec![KeyHint::enter(enter)];
        hints.extend(has_choice.then(|| KeyHint::keys("←→", "choose")));
        hints.extend(self.form.key_hints());
        hints
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::of_game(self.info, KEYS)
    }

    fn belongs_to_a_game(&self) -> bool {
        true
    }

    fn shows_refusals(&self) -> bool {
        true
    }
}
