//! The languages whose source files Parlor runs.

use std::collections::HashSet;
use std::path::Path;

use crate::host::encoding;
use crate::text::has_word;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    JavaScript,
}

const ALL: [Language; 3] = [Language::Python, Language::Java, Language::JavaScript];

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        ALL.into_iter()
            .find(|language| ending.eq_ignore_ascii_case(language.ending()))
    }

    /// The language that a program such as `python3.12` or `java.exe` runs.
    pub fn run_by(program: &Path) -> Option<Self> {
        let name = program.file_name()?.to_str()?.trim_end_matches(".exe");
        match name.trim_end_matches(|mark: char| mark.is_ascii_digit() || mark == '.') {
            "python" | "pypy" => Some(Self::Python),
            "java" => Some(Self::Java),
            "node" | "nodejs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn ending(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Java => "java",
            Self::JavaScript => "js",
        }
    }

    /// What must be installed to run it.
    pub fn needs(self) -> &'static str {
        match self {
            Self::Python => "Python 3.9 or later",
            Self::Java => "a Java JDK, 11 or later",
            Self::JavaScript => "Node.js",
        }
    }

    /// The names that its interpreter goes by, the likeliest first.
    pub fn interpreters(self) -> &'static [&'static str] {
        match self {
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Java => &["java"],
            Self::JavaScript => &["node"],
        }
    }

    /// The endings of the files that a source may name without theirs.
    pub fn module_endings(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py"],
            Self::Java => &["java"],
            Self::JavaScript => &["js", "cjs", "json"],
        }
    }

    /// Whether a source reads standard input, as every bot must.
    pub fn reads_input(self, source: &str) -> bool {
        let signs: &[&str] = match self {
            Self::Python => &["stdin", "input(", "open(0", "read(0"],
            Self::Java => &["System.in", "IO.readln"],
            Self::JavaScript => &["stdin", "readFileSync(0", "readSync(0"],
        };
        code_lines(source).any(|line| signs.iter().any(|sign| has_word(line, sign)))
    }

    /// Whether running a source would do anything, or only define things for another to use.
    pub fn starts_by_itself(self, source: &str) -> bool {
        let mut lines = code_lines(source);
        match self {
            Self::Python => lines.any(is_python_statement),
            Self::Java => lines.any(|line| has_word(line, "void") && has_word(line, "main")),
            Self::JavaScript => {
                source.contains("require.main")
                    || !lines.any(|line| has_word(line, "exports") || line.starts_with("export "))
            }
        }
    }

    /// Whether a source prompts a person, and makes nothing of the `key=value` words for a bot.
    pub fn is_for_a_person(self, source: &str) -> bool {
        const OF_A_BOT: [&str; 5] = ["\"=\"", "'='", "=\")", "=')", "=("];
        let prompts: &[&str] = match self {
            Self::Python => &["input(\"", "input('", "input(f"],
            Self::Java => &["System.out.print(", "nextInt()"],
            Self::JavaScript => &["question("],
        };
        let has = |sign: &&str| code_lines(source).any(|line| line.contains(sign));
        prompts.iter().any(has) && !OF_A_BOT.iter().any(has)
    }

    /// The words among which are the names of the other sources that this one uses.
    pub fn imports(self, source: &str) -> impl Iterator<Item = &str> {
        let may_import = move |line: &&str| {
            self == Self::Java || has_word(line, "import") || has_word(line, "require")
        };
        // A copy of Bot.java has the class Bot too, whatever its own name.
        let after_class = source.split("class ").skip(1);
        let own: HashSet<&str> = after_class.filter_map(|rest| words(rest).next()).collect();
        let all = code_lines(source).filter(may_import).flat_map(words);
        all.filter(move |word| !own.contains(word))
    }

    /// A source as its interpreter can read it. PowerShell's `>` saves UTF-16, Notepad may add a
    /// byte-order mark, and an old editor leaves Latin-1 in a comment.
    pub fn cleaned(self, source: Vec<u8>) -> Vec<u8> {
        if self == Self::Python && names_its_encoding(&source) {
            source
        } else {
            encoding::decode(&source).into()
        }
    }
}

/// The lines that are not comments.
pub fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let is_code = |line: &&str| !line.trim_start().starts_with(['#', '/', '*']);
    source.lines().filter(is_code)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|mark: char| !mark.is_alphanumeric() && mark != '_');
    words.filter(|word| !word.is_empty())
}

/// A loop, a test or a call at the left margin.
fn is_python_statement(line: &str) -> bool {
    let is_name = |mark: char| mark.is_alphanumeric() || mark == '_' || mark == '.';
    let (word, rest) = line.split_at(line.find(|mark| !is_name(mark)).unwrap_or(line.len()));
    ["for", "while", "if", "try", "with"].contains(&word)
        || !word.is_empty() && rest.starts_with('(')
}

/// A file's name without the `.txt` that Notepad or TextEdit has put after a source's own ending.
pub fn without_txt(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((source, ending))
            if ending.eq_ignore_ascii_case("txt") && Language::of(source.as_ref()).is_some() =>
        {
            source
        }
        _ => name,
    }
}

/// By a comment in its first two lines, as PEP 263 has it.
fn names_its_encoding(source: &[u8]) -> bool {
    source.split(|&byte| byte == b'\n').take(2).any(|line| {
        let line = String::from_utf8_lossy(line);
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    })
}
