//! Tells each page of a course, and asks for what it waits for.

use anyhow::Result;

use crate::cli::plain::Plain;
use crate::cli::progress;
use crate::text::{Voice, capitalized};
use crate::training::{Button, Command, Course, Page, Plan, Scene, Tone, Waits};

const COMMANDS: &str = "Other commands: skip, board, help, quit.";

impl Plain {
    /// Runs a course to its end and, on a terminal, as many more as the player likes.
    pub fn follow(&self, plan: Box<dyn Plan>) -> Result<()> {
        let mut course = Course::new(plan, self.store.clone(), self.voice());
        let mut obey = |mut command| progress::finish(|stop| course.step(&mut command, stop));
        if self.is_conversation() {
            self.say(&format!("Type your answers. {COMMANDS}"))?;
        }
        let mut page = obey(Command::Press(Button::Next))?;
        self.tell(&page)?;
        while let Some(command) = self.command_for(&page)? {
            let is_answer = matches!(command, Command::Answer(_));
            match obey(command) {
                Ok(next) => {
                    page = next;
                    self.tell(&page)?;
                }
                Err(why) if is_answer => self.refuse(why)?,
                Err(why) => return Err(why.into()),
            }
        }
        self.warn();
        Ok(())
    }

    fn tell(&self, page: &Page) -> Result<()> {
        if let Scene::Board(position) = &page.scene
            && position.has_moved
        {
            if !page.is_verdict() {
                return Ok(self.report(&position.seen)?);
            }
            // The rest of a report is the result, which the page words itself.
            let report = position.seen.report(Voice::Written);
            self.say_all(&report[..report.len().min(1)])?;
        }
        if !page.is_verdict() && !page.is_repeated {
            let game = page.scene.info().map(|info| format!(" {}.", info.name));
            let game = game.unwrap_or_default();
            self.say(&format!(
                "{}, {}.{game} {}.",
                page.title, page.status, page.label
            ))?;
            self.say_scene(page)?;
        }
        self.say_lines(page, |tone| tone == Tone::Task || !page.is_repeated)
    }

    fn say_lines(&self, page: &Page, is_wanted: impl Fn(Tone) -> bool) -> Result<()> {
        let wanted = page.lines.iter().filter(|(tone, _)| is_wanted(*tone));
        let lines: Vec<String> = wanted.map(|(_, line)| line.clone()).collect();
        Ok(self.say_all(&lines)?)
    }

    fn say_scene(&self, page: &Page) -> Result<()> {
        let lines = match &page.scene {
            Scene::Board(position) => position.seen.describe(),
            Scene::Cards(_, cards) => {
                let names: Vec<String> = cards.iter().map(ToString::to_string).collect();
                vec![format!("The cards: {}.", names.join(", "))]
            }
            Scene::Banner(_) => Vec::new(),
        };
        Ok(self.say_all(&lines)?)
    }

    /// `None` if the player leaves. Nothing waits for a bare Enter.
    fn command_for(&self, page: &Page) -> Result<Option<Command>> {
        let prompt = match (&page.waits, &page.scene) {
            (Waits::Computer, _) => return Ok(Some(Command::Reply)),
            (Waits::Button(buttons), _) => return Ok(self.press(buttons)?.map(Command::Press)),
            (Waits::Choice(choices), _) => format!("Answer one of {}:", choices.join(", ")),
            (Waits::Ready, _) => "Press Enter to go on:".into(),
            (Waits::Move, Scene::Board(position)) => position.seen.prompt(self.voice()),
            (Waits::Move, _) => return Ok(None),
        };
        while let Some(line) = self.ask(&prompt)? {
            match line.as_str() {
                "skip" | "give up" => return Ok(Some(Command::Press(page.skip.clone()))),
                "board" => {
                    self.say_scene(page)?;
                    self.say_lines(page, |_| true)?;
                }
                "" | "next" if page.waits == Waits::Ready => {
                    return Ok(Some(Command::Press(Button::Next)));
                }
                _ if page.waits == Waits::Ready => self.say(COMMANDS)?,
                "" | "help" | "?" | "hint" | "nudge" => {
                    let info = page.scene.info().filter(|_| page.waits == Waits::Move);
                    let how = info.map_or("Type one of the answers.", |info| info.notation);
                    self.say(&self.voice().render(how))?;
                    self.say(COMMANDS)?;
                }
                _ => return Ok(Some(Command::Answer(line))),
            }
        }
        Ok(None)
    }

    /// What leads elsewhere is asked about, and a pipe is never led there.
    fn press(&self, buttons: &[Button]) -> Result<Option<Button>> {
        for button in buttons {
            let is_pressed = match button {
                Button::Leave => None,
                Button::Sequel(_) | Button::Lesson if !self.is_conversation() => Some(false),
                Button::Sequel(_) | Button::Lesson => self.agrees(&capitalized(button.label()))?,
                _ => Some(true),
            };
            if is_pressed != Some(false) {
                return Ok(is_pressed.map(|_| button.clone()));
            }
        }
        Ok(None)
    }
}
