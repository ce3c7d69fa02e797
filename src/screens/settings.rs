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
    ("↑↓", "Pick an option, or go back to the sections"),
    ("←→", "Change the option, or the section"),
    ("0-9", "Type a number or a list, or toggle a digit"),
    ("Enter", "Keep what was typed"),
];

pub struct SettingsScreen {
    section: usize,
    form: Form,
    saved: bool,
}

fn section_name(table: &str) -> &'static str {
    games::find(table).map_or("Display", |cabinet| cabinet.name)
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        Self { section: 0, form: Form::new(context.config.ui().clone(), true), saved: false }
    }

    fn turn_to(&mut self, section: usize, context: &Context) {
        (self.section, self.form) = (section, Form::new(context.config.tables()[section].1.clone(), true));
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
        self.saved = written.is_ok();
        written
    }
}

impl Screen for SettingsScreen {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let input = input.in_menu();
        let section = match (input, input.across()) {
            (Input::Pick(Form::OWN_PICKS, section), _) => Some(section),
            (_, Some(step)) if self.form.current().is_none() => {
                Some(wrapped(self.section, step, context.config.tables().len()))
            }
            _ => None,
        };
        let edited = match input {
            _ if section.is_some() => self.form.commit(),
            Input::Key(Key::Enter) if self.form.current().is_none() => self.form.input(Input::Key(Key::Down)),
            Input::Key(Key::Enter) => self.form.commit(),
            _ => self.form.input(input),
        };
        if let Err(why) = edited.map_err(Into::into).and_then(|()| self.keep(context)) {
            context.refuse(why);
        }
        section.into_iter().for_each(|section| self.turn_to(section, context));
        Step::Stay
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        Heading::new("Settings", "the defaults", if self.saved { "saved" } else { "" })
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
        self.form
            .current()
            .is_none()
            .then(|| Hint::keys("←→", "section"))
            .into_iter()
            .chain(self.form.hints())
            .collect()
    }

    fn help(&self) -> Option<Help> {
        Help::new("Settings", ABOUT, KEYS, &[])
    }

    fn leave(mut self: Box<Self>, context: &mut Context) {
        if let Err(why) = self.form.commit().map_err(Into::into).and_then(|()| self.keep(context)) {
            context.refuse(why);
        }
    }

    fn shows_refusals(&self) -> bool {
        true
    }
}
