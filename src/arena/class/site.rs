//! The names that course sites give to the work in a download. They follow Canvas's
//! `content_zipper.rb` and Moodle's `mod/assign/classes/downloader.php`.

/// A file or folder of one student's.
pub struct Upload<'a> {
    pub name: &'a str,
    pub id: Option<&'a str>,
    pub late: bool,
    /// Canvas's number for the file. A later upload has a higher one.
    pub number: Option<u64>,
    /// The student's own name for it. Moodle's folders have none.
    pub file: &'a str,
}

impl<'a> Upload<'a> {
    pub fn named(name: &'a str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::canvas(name))
    }

    /// `First Last_5120_assignsubmission_file`, and then perhaps `_` and a file's name.
    fn moodle(whole: &'a str) -> Option<Self> {
        let (student, rest) = whole.split_once("_assignsubmission_")?;
        // The default group has no number.
        let numbered = student.rsplit_once('_').filter(|(_, id)| is_number(id));
        Some(Self {
            name: numbered.map_or(student, |(name, _)| name),
            id: numbered.map(|(_, id)| id),
            late: false,
            number: None,
            file: rest.split_once('_').map_or("", |(_plugin, file)| file),
        })
    }

    /// `lastfirst_LATE_4021_88213_Bot.java`, where a name may have `_` in it, or be left out.
    fn canvas(whole: &'a str) -> Option<Self> {
        let words = whole.match_indices('_').map(|(place, _)| place + 1);
        let mut starts = std::iter::once(0).chain(words);
        starts.find_map(|start| Self::canvas_with_id_at(whole, start))
    }

    fn canvas_with_id_at(whole: &'a str, start: usize) -> Option<Self> {
        let (id, rest) = whole[start..].split_once('_')?;
        let (number, file) = match rest.split_once('_') {
            Some((number, file)) if is_number(number) => (Some(number.parse().ok()?), file),
            _ if ["text.html", "link.html"].contains(&rest) => (None, rest),
            _ => return None,
        };
        let before = whole[..start].trim_end_matches('_');
        if let Some(late @ ("" | "LATE_")) = before.strip_suffix("anon") {
            return Some(Self {
                name: &whole[late.len()..start + id.len()],
                id: Some(id),
                late: !late.is_empty(),
                number,
                file,
            });
        }
        // Canvas lowers a name's case, so only its own LATE has capitals.
        let late = before.strip_suffix("LATE").or(before.strip_suffix("_late"));
        let name = late.unwrap_or(before).trim_end_matches('_');
        let is_canvas = is_number(id) && !name.contains([' ', '.']);
        is_canvas.then_some(Self {
            name: if name.is_empty() { id } else { name },
            id: Some(id),
            late: late.is_some(),
            number,
            file,
        })
    }
}

/// With a leading zero it is more likely part of a date.
fn is_number(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name without the `-1` that Canvas adds when a student has used it before. After seven, Canvas
/// adds a UUID.
pub fn without_canvas_suffix(name: &str) -> String {
    const UUID: [usize; 5] = [8, 4, 4, 4, 12];
    let is_added = |words: &[&str]| match words {
        [count] => count.len() <= 2 && is_number(count),
        _ => words.iter().map(|word| word.len()).eq(UUID),
    };
    let plain = |part: &str| {
        let mut words: Vec<&str> = part.split('-').collect();
        while let Some(kept) = [UUID.len(), 1]
            .into_iter()
            .filter_map(|added| words.len().checked_sub(added))
            .find(|&kept| kept > 0 && is_added(&words[kept..]))
        {
            words.truncate(kept);
        }
        words.join("-")
    };
    // It is `bot-1.py.txt` in some versions, and `bot.py-1.txt` in others.
    name.split('.').map(plain).collect::<Vec<_>>().join(".")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> String {
        Upload::named(name).map_or(String::new(), |upload| {
            let id = upload.id.unwrap_or("-");
            format!("{}|{id}|{}|{}", upload.name, upload.late, upload.file)
        })
    }

    #[test]
    fn each_form_gives_its_student() {
        #[rustfmt::skip]
        let cases = [
            ("doejane_4021_88213_Bot.java", "doejane|4021|false|Bot.java"),
            ("doejane_LATE_4021_88213_my_1_2_bot.py", "doejane|4021|true|my_1_2_bot.py"),
            ("doejane_4021_88213_7_bot.py", "doejane|4021|false|7_bot.py"),
            ("van_dyke_4021_text.html", "van_dyke|4021|false|text.html"),
            ("李明_LATE_7_link.html", "李明|7|true|link.html"),
            ("anon_0aB9x_88213_Bot.java", "anon_0aB9x|0aB9x|false|Bot.java"),
            ("LATE_anon_aB3x9_text.html", "anon_aB3x9|aB3x9|true|text.html"),
            ("LATE_4021_88213_bot.py", "4021|4021|true|bot.py"),
            ("Ana de la Cruz_5120_assignsubmission_file", "Ana de la Cruz|5120|false|"),
            ("Ana Cruz_5120_assignsubmission_file_", "Ana Cruz|5120|false|"),
            ("Ana Cruz_5120_assignsubmission_file_my_bot.py", "Ana Cruz|5120|false|my_bot.py"),
            ("Ana Cruz_5120_assignsubmission_onlinetext_", "Ana Cruz|5120|false|"),
            ("Default group_assignsubmission_file", "Default group|-|false|"),
            ("up_to_31.py", ""),
            ("ada_2026_09_nim.py", ""),
            ("hw3-ada", ""),
        ];
        for (name, parts) in cases {
            assert_eq!(read(name), parts, "{name}");
        }
    }

    #[test]
    fn a_second_upload_has_the_name_of_the_first() {
        for (name, own) in [
            ("Bot-1.java", "Bot.java"),
            ("my-bot-2-11.py", "my-bot.py"),
            ("bot.py-1.txt", "bot.py.txt"),
            ("Bot-0b6c1f0e-5c1d-4a37-9d0e-8f6a2b7c4d11.java", "Bot.java"),
            ("piles-2026.txt", "piles-2026.txt"),
            ("1.py", "1.py"),
        ] {
            assert_eq!(without_canvas_suffix(name), own);
        }
    }
}
