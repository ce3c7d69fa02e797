//! What the page's script calls. `build`, beside this file, makes the page.
//!
//! The library is compiled to WebAssembly without `cli`, `arena` and `tty`. `host` then keeps files
//! in `localStorage`, the one store that answers before a frame is drawn, and queues jobs, latest
//! first. `host::IS_PAGE` chooses the few words and keys that differ. `tui/app/browser.rs` stands
//! in for the loop, and gives the script the rows that changed. The script paints colours, blocks
//! and lines on a canvas, in whole device pixels, and lays the letters over it as text. There are
//! no escape codes and no terminal emulator.

use wasm_bindgen::prelude::*;

use crate::config::{Config, Source};
use crate::keys::Key;
use crate::store::Store;
use crate::tui::Browser;
use crate::{catalog, transfer};

#[wasm_bindgen]
pub struct Arcade(Browser);

#[wasm_bindgen]
impl Arcade {
    /// `address` is the page's own, if a friend can open it.
    #[wasm_bindgen(constructor)]
    pub fn new(address: Option<String>) -> Self {
        // A panic then throws, and the script tells the player.
        std::panic::set_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into());
        }));
        catalog::offer(catalog::GAMES);
        let mut browser = Browser::new(config(), Store::locate());
        browser.context().address = address;
        Self(browser)
    }

    pub fn fit(&mut self, columns: u16, rows: u16, is_light: bool, is_calm: bool) {
        self.0.fit(columns, rows, is_light, is_calm);
    }

    /// Takes a key by the browser's name for it. False if the key is the browser's own.
    pub fn press(&mut self, name: &str) -> bool {
        let key = match name.parse::<char>() {
            Ok(mark) => Some(Key::of_char(mark)),
            Err(_) => Key::parse(name.trim_start_matches("Arrow")),
        };
        let key = key.filter(|key| !matches!(key, Key::Function(_)));
        key.map(|key| self.0.press(key)).is_some()
    }

    pub fn click(&mut self, column: u16, row: u16) {
        self.0.click(column, row);
    }

    pub fn scroll(&mut self, step: i32) {
        self.0.scroll(step);
    }

    pub fn paste(&mut self, text: String) {
        self.0.paste(text);
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, fragment: String) {
        self.0.follow_link(fragment);
    }

    pub fn tell(&mut self, text: &str) {
        self.0.context().tell(text);
    }

    pub fn refuse(&mut self, why: &str) {
        self.0.context().refuse(why);
    }

    /// Another tab may have played meanwhile.
    pub fn focus(&mut self) {
        self.0.context().saved.suspect_change();
    }

    pub fn zip(&mut self) -> Option<Vec<u8>> {
        self.0.zip()
    }

    #[wasm_bindgen(js_name = mostToRead)]
    pub fn most_to_read() -> f64 {
        transfer::MOST_TO_READ as f64
    }

    pub fn load(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.load(name, bytes);
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }

    /// A `Turn`, as JSON.
    pub fn turn(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.turn())?)
    }
}

/// Nobody could mend the stored settings by hand, so bad ones do not stop the page.
fn config() -> Config {
    let source = Source::find(None);
    Config::load_for_menu(source.clone()).unwrap_or_else(|_| {
        let mut config = Config::built_in(source);
        config
            .warnings
            .push("Your settings could not be read, so the usual ones apply.".into());
        config
    })
}
