//! What the terminal can show, as far as the environment tells.

/// The locales that name no encoding and are not UTF-8, by glibc's list of supported locales.
const LEGACY_LOCALES: &str = include_str!("../../../assets/legacy-locales.txt");
/// In these languages GNU screen draws marks and box lines two cells wide.
const WIDE_IN_SCREEN: [&str; 3] = ["ja_", "ko_", "zh_"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Mono,
    Sixteen,
    Indexed,
    Full,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Abilities {
    /// Whether the cursor can be moved at all.
    pub full_screen: bool,
    pub depth: Depth,
    pub unicode: bool,
    pub no_color: bool,
    /// Whether a question about the background is safe; some consoles would print it, and
    /// that of Windows types the answer as keys.
    takes_queries: bool,
    /// What `COLORFGBG` says, for a terminal that does not answer.
    pub seems_light: bool,
    /// The terminal's own answer.
    pub background: Option<Rgb>,
}

impl Abilities {
    /// Those of the web page, whose background is told later.
    #[cfg(target_family = "wasm")]
    pub const PAGE: Self = Self {
        full_screen: true,
        depth: Depth::Full,
        unicode: true,
        no_color: false,
        takes_queries: false,
        seems_light: false,
        background: None,
    };

    pub fn detect() -> Self {
        Self::from_variables(crate::host::variable)
    }

    /// Whether the background can make a difference, now or after a change of settings.
    pub fn asks_for_background(&self) -> bool {
        self.takes_queries && !self.no_color
    }

    pub fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| Some(variable(name)?.to_lowercase()).filter(|value| !value.is_empty());
        let term = get("TERM").unwrap_or_default();
        let begins = |kind| term.starts_with(kind);
        let console = begins("linux") || begins("cons") || begins("vt") && !begins("vte");
        let rich = [
            "256",
            "direct",
            "kitty",
            "alacritty",
            "foot",
            "ghostty",
            "wezterm",
        ];
        let in_screen = get("STY").is_some() || term.starts_with("screen") && get("TMUX").is_none();
        let depth = match get("COLORTERM").as_deref() {
            _ if console && term.starts_with("vt") => Depth::Mono,
            _ if console => Depth::Sixteen,
            // GNU screen passes COLORTERM on from the terminal around it, but not the colours.
            Some("truecolor" | "24bit") if in_screen => Depth::Indexed,
            Some("truecolor" | "24bit") => Depth::Full,
            _ if term.is_empty() && cfg!(windows) => Depth::Full,
            _ if rich.iter().any(|kind| term.contains(kind)) => Depth::Indexed,
            _ => Depth::Sixteen,
        };
        // Containers often set no locale at all, on terminals that are perfectly modern.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get);
        let lines_up = |locale: &str| {
            !(in_screen && WIDE_IN_SCREEN.iter().any(|wide| locale.starts_with(wide)))
        };
        Self {
            full_screen: term != "dumb",
            depth,
            unicode: !console && locale.is_none_or(|locale| is_utf8(&locale) && lines_up(&locale)),
            no_color: get("NO_COLOR").is_some(),
            takes_queries: !console && !term.is_empty() && cfg!(unix),
            seems_light: get("COLORFGBG")
                .is_some_and(|pair| pair.ends_with(";7") || pair.ends_with(";15")),
            background: None,
        }
    }
}

/// `locale` is in lower case.
fn is_utf8(locale: &str) -> bool {
    let mut legacy = LEGACY_LOCALES.split_whitespace();
    if locale.contains('.') {
        locale.replace('-', "").contains("utf8")
    } else {
        !legacy.any(|name| name.eq_ignore_ascii_case(locale))
    }
}

impl Rgb {
    /// Relative luminance, as WCAG defines it.
    pub fn luminance(self) -> f64 {
        let linear = |level: u8| match f64::from(level) / 255.0 {
            level @ ..=0.04045 => level / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.0) + 0.7152 * linear(self.1) + 0.0722 * linear(self.2)
    }

    pub fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    /// The colour of an index from 16 up in the 256-colour palette.
    #[cfg(test)]
    pub fn indexed(index: u8) -> Self {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match index.saturating_sub(16) {
            cube @ ..216 => Self(level(cube / 36), level(cube / 6 % 6), level(cube % 6)),
            step => {
                let grey = 8 + 10 * (step - 216);
                Self(grey, grey, grey)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(variables: &[(&str, &str)]) -> Abilities {
        Abilities::from_variables(|name| {
            variables
                .iter()
                .find(|pair| pair.0 == name)
                .map(|pair| pair.1.into())
        })
    }

    #[test]
    fn depth_follows_the_variables() {
        assert_eq!(
            with(&[("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]).depth,
            Depth::Full
        );
        assert_eq!(with(&[("TERM", "xterm-256color")]).depth, Depth::Indexed);
        assert_eq!(with(&[("TERM", "xterm")]).depth, Depth::Sixteen);
        assert_eq!(
            with(&[("TERM", "linux"), ("COLORTERM", "truecolor")]).depth,
            Depth::Sixteen
        );
        assert_eq!(with(&[("TERM", "vt100")]).depth, Depth::Mono);
    }

    #[test]
    fn gnu_screen_has_256_colours_whatever_it_inherits() {
        let inherited = ("COLORTERM", "truecolor");
        for sign in [
            ("TERM", "screen"),
            ("TERM", "screen.xterm-256color"),
            ("STY", "1.pts-0"),
        ] {
            assert_eq!(with(&[sign, inherited]).depth, Depth::Indexed);
        }
        assert_eq!(
            with(&[("TERM", "screen"), ("TMUX", "1"), inherited]).depth,
            Depth::Full
        );
    }

    #[test]
    fn colours_have_their_published_values() {
        assert_eq!(
            [Rgb::indexed(117), Rgb::indexed(233)],
            [Rgb(135, 215, 255), Rgb(18, 18, 18)]
        );
        assert!((Rgb(118, 118, 118).contrast(Rgb(255, 255, 255)) - 4.54).abs() < 0.005);
    }

    #[test]
    fn a_locale_that_names_no_encoding_has_the_one_that_the_system_gives_it() {
        for locale in [
            "en_IN",
            "vi_VN",
            "sr_RS@latin",
            "be_BY@latin",
            "eo",
            "UTF-8",
        ] {
            assert!(with(&[("LANG", locale)]).unicode, "{locale}");
        }
        for locale in ["en_US", "de_DE@euro", "be_BY", "en_IN.ISO-8859-1"] {
            assert!(!with(&[("LANG", locale)]).unicode, "{locale}");
        }
    }

    #[test]
    fn gnu_screen_gets_ascii_where_it_would_draw_marks_two_cells_wide() {
        let screen = ("STY", "1.pts-0");
        for locale in ["ja_JP.UTF-8", "ko_KR.utf8", "zh_TW.UTF-8"] {
            assert!(!with(&[screen, ("LANG", locale)]).unicode);
            assert!(with(&[("TERM", "screen"), ("TMUX", "1"), ("LANG", locale)]).unicode);
        }
        assert!(with(&[screen, ("LANG", "en_GB.UTF-8")]).unicode);
    }

    #[test]
    fn the_first_locale_variable_decides_on_unicode() {
        assert!(with(&[("LANG", "de_DE.utf8")]).unicode);
        assert!(!with(&[("LANG", "C")]).unicode);
        assert!(!with(&[("LC_ALL", "POSIX"), ("LANG", "C.UTF-8")]).unicode);
    }
}
