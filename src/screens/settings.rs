//! The defaults, written to the config file as they are changed.

use parlor_rules::Setup;

use super::{Heading, Help, Screen, Step};
use crate::app::Context;
use crate::games;
use crate::input::{Input, Key, wrapped};
use crate::text::escaped;
use crate::widgets::{Area, Canvas, Form, Hint, Note};

const ABOUT: &str = include_str!("../../assets/help/settings.txt");
const KEYS: &[(&str, &str)] = &[
    ("↑↓", "Pick a section, or an option in it"),
    ("→ Enter", "Go into the section"),
    ("←→", "Change the option"),
    ("0-9", "Type a number or a list, or toggle a digit"),
];

pub struct SettingsScreen {
    section: usize,
    form: Form,
    /// Whether every change has reached the file; `None` until there is one.
    all_saved: Option<bool>,
}

fn section_name(table: &str) -> &'static str {
    games::find(table).map_or("Display", |cabinet| cabinet.name)
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        Self { section: 0, form: Form::new(context.config.ui().clone(), true), all_saved: None }
    }

    fn turn_to(&mut self, section: usize, context: &Context) {
        (self.section, self.form) = (section, Form::new(context.config.tables()[section].1.clone(), true));
    }

    fn edit(&mut self, change: impl FnOnce(&mut Form) -> parlor_rules::Result<()>, context: &mut Context) {
        if let Err(why) = change(&mut self.form).map_err(Into::into).and_then(|()| self.keep(context)) {
            context.refuse(why);
        }
    }

    /// Options that cannot work together stay on the screen until they can.
    fn keep(&mut self, context: &mut Context) -> anyhow::Result<()> {
        let ((table, old), wanted) = (&context.config.tables()[self.section], self.form.settings());
        if old == wanted {
            return Ok(());
        }
        let (table, trial) = (*table, Setup::new(wanted.clone(), 0));
        if let Some(Err(why)) = games::find(table).map(|cabinet| cabinet.deal(trial)) {
            anyhow::bail!("Not saved yet. {why}");
        }
        let written = context.config.change(table, wanted);
        context.restyle();
        self.all_saved = Some(written.is_ok() && self.all_saved != Some(false));
        written
    }
}

impl Screen for SettingsScreen {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let input = input.in_menu();
        let in_sections = self.form.current().is_none();
        let section = match (input, input.down()) {
            (Input::Pick(Form::OWN_PICKS, section), _) => Some(section),
            (_, Some(step)) if in_sections => {
                Some(wrapped(self.section, step, context.config.tables().len()))
            }
            _ => None,
        };
        let change = |form: &mut Form| match input {
            _ if section.is_some() => form.commit(),
            Input::Key(Key::Enter | Key::Right) if in_sections => form.input(Input::Key(Key::Down)),
            Input::Key(Key::Enter) => form.commit(),
            _ => form.input(input),
        };
        self.edit(change, context);
        section.into_iter().for_each(|section| self.turn_to(section, context));
        Step::Stay
    }

    fn cancel(&mut self, context: &mut Context) -> bool {
        if self.form.current().is_none() {
            return false;
        }
        self.edit(Form::commit, context);
        self.turn_to(self.section, context);
        true
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let is_pending = *self.form.settings() != context.config.tables()[self.section].1;
        let status = self
            .all_saved
            .filter(|_| !is_pending)
            .map_or("", |all| if all { "saved" } else { "not all saved" });
        Heading::new("Settings", "the defaults", status)
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (theme, tables) = (canvas.theme, context.config.tables());
        let (left, right) = area.centered(96, 26).split_left(if area.width >= 76 { 24 } else { 19 }, 0);
        let sections = canvas.panel(left, "Sections", theme.strong).inset(-1, 0);
        let pitch = if sections.height > 2 * tables.len() as i32 { 2 } else { 1 };
        for (index, (table, _)) in tables.iter().enumerate() {
            let (row, open) = (sections.row(1 + pitch * index as i32), index == self.section);
            let on_row = canvas.list_row(
                row,
                open && self.form.current().is_none(),
                Input::Pick(Form::OWN_PICKS, index),
            );
            canvas.put(
                row.x + 2,
                row.y,
                section_name(table),
                on_row(if open { theme.accent } else { theme.text }),
            );
        }
        let inside = canvas.panel(right, section_name(tables[self.section].0), theme.strong);
        let place = context
            .config
            .source
            .path()
            .map(|path| escaped(&format!("Changes are saved in {}", path.display())));
        let place =
            [Note::new(place.unwrap_or("There is no home folder to save changes in.".into()), theme.dim)];
        let (rest, foot) = inside.split_bottom(Note::height(&place, inside.width).min(3));
        let (options, words) = rest.split_top(1).1.split_bottom(4);
        self.form.draw(canvas, options.centered(44, options.height));
        let note = match (context.refusal(), self.form.explanation()) {
            (Some(why), _) => Note::new(why, theme.bad),
            (None, explanation) => Note::new(explanation.unwrap_or_default(), theme.text),
        };
        canvas.centered_notes(words, &[note]);
        canvas.centered_notes(foot, &place);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        match self.form.current() {
            None => vec![Hint::keys("↑↓", "section"), Hint::enter("open").or('→')],
            Some(_) => self.form.hints(),
        }
    }

    fn help(&self) -> Option<Help> {
        Help::new("Settings", ABOUT, KEYS, &[])
    }

    fn leave(mut self: Box<Self>, context: &mut Context) {
        self.edit(Form::commit, context);
    }

    fn shows_refusals(&self) -> bool {
        true
    }
}
