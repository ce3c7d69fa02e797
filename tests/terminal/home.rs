//! A player's folders, which last as long as a test.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use serde::Deserialize;
use tempfile::TempDir;

use crate::pty::environment;
use crate::window::Window;

pub const CODE_GAME: &str = "parlor play code --code 4541";

#[derive(Clone)]
pub struct Home(Rc<TempDir>);

#[derive(Debug, Deserialize, PartialEq)]
pub struct Saved {
    pub game: String,
    pub result: String,
    pub moves: Vec<String>,
}

#[derive(Deserialize)]
struct History {
    games: Vec<Saved>,
}

/// Runs a shell's command line for a new player, at 80×24.
pub fn run(line: &str) -> Window {
    Home::new().run(line)
}

/// Guess the Code with the secret 4541, waiting for the first guess.
pub fn code_game() -> Window {
    let mut window = run(CODE_GAME);
    window.opens();
    window
}

impl Home {
    pub fn new() -> Self {
        Self(Rc::new(TempDir::new().unwrap()))
    }

    pub fn with_config(config: &str) -> Self {
        let home = Self::new();
        let folder = home.path().join("config/parlor");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("config.toml"), config).unwrap();
        home
    }

    pub fn without_animations() -> Self {
        Self::with_config("[ui]\nanimations = false")
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn data_folder(&self) -> PathBuf {
        self.path().join("games")
    }

    pub fn run(&self, line: &str) -> Window {
        Window::open(self, line, (80, 24))
    }

    /// Newest first. Every record must load.
    pub fn games(&self) -> Vec<Saved> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command
            .args(["history", "--json"])
            .env_clear()
            .envs(environment(self.path()));
        let output = command.current_dir(self.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        serde_json::from_slice::<History>(&output.stdout)
            .unwrap()
            .games
    }

    /// Both sides' moves in the latest game.
    pub fn moves(&self) -> Vec<String> {
        self.games()
            .into_iter()
            .next()
            .map(|game| game.moves)
            .unwrap_or_default()
    }
}
