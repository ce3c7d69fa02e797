//! The defaults, written to the config file as they are changed.

use parlor_rules::Setup;
use ratatui::prelude::*;
use ratatui::widgets::Row;

use crate::catalog;
use crate::host::IS_PAGE;
use crate::keys::Key;
use crate::text::escaped;
use crate::tui::input::{Clickable, Input, Target, wrapped};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, split_left};
use crate::tui::widgets::{Form, KeyHint, Note, Notes, Panel, RowList};

const ABOUT: &str = if IS_PAGE {
    include_str!("../../../assets/help/settings-page.txt")
} else {
    include_str!("../../../assets/help/settings.txt")
};
const KEYS: FixedKeys = &[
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
    catalog::find(table).map_or("Display", |info| info.name)
}

fn form_for(section: usize, context: &Context) -> Form {
    let (table, settings) = &context.config.tables()[section];
    let wording = catalog::find(table).map_or(&[][..], |info| info.wording);
    Form::new(settings.clone(), wording).showing_all()
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        Self {
            section: 0,
            form: form_for(0, context),
            all_saved: None,
        }
    }

    fn turn_to(&mut self, section: usize, context: &mut Context) {
        self.edit(Form::commit, context);
        self.section = section;
        self.form = form_for(section, context);
    }

    fn edit(
        &mut self,
        change: impl FnOnce(&mut Form) -> parlor_rules::Result<()>,
        context: &mut Context,
    ) {
        let changed = change(&mut self.form).map_err(Into::into);
        if let Err(why) = changed.and_then(|()| self.keep(context)) {
            context.refuse(why);
        }
    }

    /// Options that cannot work together stay on the screen until they can.
    fn keep(&mut self, context: &mut Context) -> anyhow::Result<()> {
        let &(table, ref old) = &context.config.tables()[self.section];
        let wanted = self.form.settings();
        if old == wanted {
            return Ok(());
        }
        if let Some(Err(why)) =
            catalog::find(table).map(|info| info.deal(Setup::new(wanted.clone(), 0)))
        {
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
        let in_sections = self.form.current().is_none();
        match input.in_menu() {
            Input::Click(Target::Row(section)) => self.turn_to(section, context),
            input if in_sections && let Some(step) = input.down() => {
                let count = context.config.tables().len();
                self.turn_to(wrapped(self.section, step, count), context);
            }
            Input::Key(Key::Enter | Key::Right) if in_sections => {
                self.edit(|form| form.input(Key::Down.into()), context)
            }
            Input::ENTER => self.edit(Form::commit, context),
            input => self.edit(|form| form.input(input), context),
        }
        Step::Stay
    }

    fn cancel(&mut self, context: &mut Context) -> bool {
        let in_section = self.form.current().is_some();
        if in_section {
            self.turn_to(self.section, context);
        }
        in_section
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let is_pending = *self.form.settings() != context.config.tables()[self.section].1;
        let status = match self.all_saved.filter(|_| !is_pending) {
            Some(true) => "saved",
            Some(false) => "not all saved",
            None => "",
        };
        Heading::new("Settings", "the defaults", status)
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let tables = context.config.tables();
        let width = if area.width >= 76 { 24 } else { 19 };
        let [left, right] = split_left(centered(area, 96, 26), width);
        let row = |index: usize| {
            let is_open = index == self.section;
            let style = if is_open { theme.accent } else { theme.text };
            Row::new([section_name(tables[index].0)]).style(style)
        };
        let sections = RowList::new(tables.len(), row, &[Constraint::Fill(1)], theme).spread();
        let inside = Panel::new("Sections", theme.strong, theme).open_for_list(left, buf);
        sections
            .selected(self.form.current().is_none().then_some(self.section))
            .render(inside, buf, clickable);

        let inside =
            Panel::new(section_name(tables[self.section].0), theme.strong, theme).open(right, buf);
        let place = match context.config.source.path() {
            _ if IS_PAGE => "Settings are for this browser alone.".into(),
            Some(path) => escaped(&format!("Changes are saved in {}", path.display())),
            None => "There is no home folder to save changes in.".into(),
        };
        let place = Notes::centered(&[Note::new(place, theme.dim)], inside.width);
        let rows = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(3),
            Constraint::Length(place.height().min(3)),
        ]);
        let [options, words, foot] = inside.layout(&rows);
        self.form
            .render(centered(options, 46, options.height), buf, theme, clickable);
        let note = match context.refusal() {
            Some(why) => Note::new(why, theme.bad),
            None => Note::new(self.form.explanation().unwrap_or_default(), theme.text),
        };
        Notes::render_centered(&[note], words, buf);
        place.render(foot, buf);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        match self.form.current() {
            None => vec![
                KeyHint::keys("↑↓", "section"),
                KeyHint::enter("open").or('→'),
            ],
            Some(_) => self.form.key_hints(),
        }
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Settings", ABOUT, KEYS)
    }

    fn leave(mut self: Box<Self>, context: &mut Context) {
        self.edit(Form::commit, context);
    }

    fn shows_refusals(&self) -> bool {
        true
    }
}
