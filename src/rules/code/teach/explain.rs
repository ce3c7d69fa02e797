//! Puts steps into words: why, and then what follows.

use super::facts::{
    Claims, FIRSTS, Facts, Kind, about_digit, about_place, claim, count, digits_of, each,
    first_copies,
};
use super::phrases::{agreeing, clauses, number, ordinal, places, spelled};
use super::proof::Step;
use super::rules::{Board, Finding, Rule, Tally};
use crate::code::View;
use crate::wording::{capitalized, listed};

/// A line for each step. A case takes a few, and those inside it start with "Then".
pub(super) fn lines(view: &View, board: &Board, steps: &[Step]) -> Vec<String> {
    let mut writer = Writer {
        view,
        board,
        facts: board.start,
        has_defined_finds: false,
    };
    let mut lines = Vec::new();
    for step in steps {
        let Some(finding @ Finding::News(news)) = board.take(step, &writer.facts) else {
            continue;
        };
        let so = view.say_facts(news);
        match step {
            Step::Simple { rule, .. } => {
                lines.push(capitalized(&sentence(&writer.why(*rule, finding), &so)));
            }
            Step::Case { supposed, steps } => lines.extend(writer.case(*supposed, steps, &so)),
        }
        writer.facts = board.after(writer.facts, news);
    }
    lines
}

fn sentence(why: &str, so: &str) -> String {
    let joint = if why.contains([',', ':']) {
        ". So"
    } else {
        ", so"
    };
    format!("{why}{joint} {so}.")
}

struct Writer<'a> {
    view: &'a View,
    board: &'a Board<'a>,
    /// What the lines so far have shown.
    facts: Facts,
    has_defined_finds: bool,
}

impl Writer<'_> {
    fn case(&mut self, supposed: Facts, steps: &[Step], so: &str) -> Vec<String> {
        let outside = self.facts;
        self.facts = self.board.after(outside, supposed);
        let mut lines = vec![format!("Suppose {}.", self.view.say_facts(supposed))];
        for step in steps {
            let Step::Simple { rule, .. } = step else {
                continue;
            };
            match self.board.take(step, &self.facts) {
                Some(finding @ Finding::News(news)) => {
                    let why = self.why(*rule, finding);
                    let so = self.view.say_facts(news);
                    lines.push(format!("Then {}", sentence(&why, &so)));
                    self.facts = self.board.after(self.facts, news);
                }
                Some(clash) => {
                    let why = self.why(*rule, clash);
                    lines.push(format!("But {why}. That cannot be, so {so}."));
                    break;
                }
                None => {}
            }
        }
        self.facts = outside;
        lines
    }

    fn why(&mut self, rule: Rule, finding: Finding) -> String {
        match rule {
            Rule::Count(Tally::Found(clue)) => self.found(clue, finding),
            Rule::Count(Tally::Correct(clue)) => self.correct(clue, finding),
            Rule::Count(Tally::Length) => self.length(finding),
            Rule::Count(tally @ Tally::Missed(clue)) => {
                let finds = format!("{} finds", self.view.say_clue(clue));
                self.missed(tally, &finds, finding)
            }
            Rule::Count(tally @ Tally::MissedByBoth(a, b)) => {
                let both = [a, b].map(|clue| self.view.say_clue(clue));
                let find = format!("{} together find", listed(&both, "and"));
                self.missed(tally, &find, finding)
            }
            Rule::Close(clue) => self.close(clue, finding),
            Rule::Digit(digit) => self.digit(digit, finding),
            Rule::Place(place) => self.place(place, finding),
            Rule::UsedUp(digit) => self.used_up(digit),
            Rule::Compare(kind, a, b) => self.compare(kind, a, b),
        }
    }

    /// What "finds" means, the first time that it is used.
    fn definition(&mut self) -> &'static str {
        match std::mem::replace(&mut self.has_defined_finds, true) {
            true => "",
            false => " (close plus correct)",
        }
    }

    fn found(&mut self, clue: usize, finding: Finding) -> String {
        let name = self.view.say_clue(clue);
        let (tried, total) = self.board.claims(Tally::Found(clue));
        let present = tried & self.facts.copies.yes;
        let absent = tried & self.facts.copies.no;
        let found = self.view.say_found(present);
        if total == 0 {
            return match present {
                0 => format!("{name} has nothing close or correct"),
                _ => format!("{name} has nothing close or correct, and it would find {found}"),
            };
        }
        let digits = format!("{}{}", spelled(total, "digit"), self.definition());
        if is_excess(finding) {
            let only = format!("{name} finds only {digits}");
            let Finding::News(news) = finding else {
                return format!("{only}, and it would find {found}");
            };
            let extra = self.view.say_copies(earliest(news.copies.no), "or");
            return match count(present) {
                0 => format!("{only}, and {extra} would make too many"),
                known if known == total => format!("{only}, which must be {found}"),
                _ => format!("{only}, and with {found}, {extra} would make too many"),
            };
        }
        let finds = format!("{name} finds {digits}");
        let lacking = self.view.say_facts(Facts::new(Kind::Copies, 0, absent));
        let Finding::News(news) = finding else {
            return format!("{finds}, and too few would be left, as {lacking}");
        };
        let open = self.facts.copies.open(tried);
        let fewer = |digit| match each(news.copies.yes & about_digit(digit)).last() {
            Some((_, copy @ 1..)) => format!("only {}", self.view.say_several(digit, copy)),
            _ => format!("no {}", self.view.write_digit(digit)),
        };
        let fewer: Vec<String> = digits_of(news.copies.yes).map(fewer).collect();
        let too_few = format!("with {} it would find too few", listed(&fewer, "or"));
        let takes_all_left = open == news.copies.yes || digits_of(open).count() == 1;
        match (absent, takes_all_left) {
            (0, _) if total == count(tried) => format!("{name} finds all {digits}"),
            (0, true) if present == 0 => finds,
            (0, true) => format!("{finds}, and so far we have only {found}"),
            (0, false) => format!("{finds}, and {too_few}"),
            (_, true) => format!("{finds}, but {lacking}"),
            (_, false) => format!("{finds}, but {lacking}: {too_few}"),
        }
    }

    fn correct(&self, clue: usize, finding: Finding) -> String {
        let name = self.view.say_clue(clue);
        let (tried, total) = self.board.claims(Tally::Correct(clue));
        let right = self.view.say_in_place(tried & self.facts.places.yes);
        let only = match total {
            0 => "none correct".into(),
            _ => format!("only {} correct", number(total)),
        };
        let has = format!("{name} has {} correct", number(total));
        let left = tried & !self.facts.places.no;
        let pattern = self.view.say_pattern(left);
        let cause = self.cause(tried & !left);
        match finding {
            Finding::TooMany => format!("{name} has {only}, and {right} would be correct"),
            Finding::TooFew if left == 0 => format!("{has}, and none could be: {cause}"),
            Finding::TooFew => format!("{has}, and only {pattern} could be: {cause}"),
            _ if total == 0 => format!("{name} has {only}"),
            _ if is_excess(finding) => format!("{name} has {only}, which must be {right}"),
            _ if left == tried => has,
            _ => format!("{has}, but {cause}, which leaves {pattern}"),
        }
    }

    /// The plainest known facts that keep these digits from these places.
    fn cause(&self, ruled_out: Claims) -> String {
        let Facts { copies, places } = self.facts;
        let mut plain = Facts::default();
        let mut taken = 0;
        let mut used = 0;
        for (digit, place) in each(ruled_out) {
            if copies.no & claim(digit, 0) != 0 {
                plain.copies.no |= claim(digit, 0);
            } else if places.yes & about_place(place) != 0 {
                taken |= claim(digit, place);
            } else if !self.board.space.repeats() && places.yes & about_digit(digit) != 0 {
                used |= claim(digit, place);
            } else {
                plain.places.no |= claim(digit, place);
            }
        }
        let mut parts = self.view.fact_clauses(plain);
        parts.extend(self.view.say_are(used, "already placed"));
        parts.extend(say_taken(taken));
        clauses(&parts)
    }

    fn length(&self, finding: Finding) -> String {
        let digits = spelled(self.board.space.length(), "digit");
        let found = self.view.say_found(self.facts.copies.yes);
        let left = !self.facts.copies.no;
        let supply = self.supply(left);
        match finding {
            Finding::TooMany => format!("the code has only {digits}, and it would need {found}"),
            _ if is_excess(finding) => format!("all {digits} are known: {found}"),
            _ if left == 0 => "every digit would be out".into(),
            _ => format!("the code needs {digits}, and all that is left is {supply}"),
        }
    }

    /// What there is to choose from: `one 1 and any number of 4s`.
    fn supply(&self, copies: Claims) -> String {
        let last = self.board.space.length() - 1;
        let name = |digit: u8| {
            let own = copies & about_digit(digit);
            let name = self.view.write_digit(digit);
            match (own & FIRSTS != 0, own & claim(digit, last) != 0) {
                _ if !self.board.space.repeats() => name.to_string(),
                (true, true) => format!("{name}s"),
                (true, false) => self.view.say_several(digit, count(own)),
                (false, true) => format!("more {name}s"),
                (false, false) => self.view.say_found(own),
            }
        };
        let mut digits: Vec<u8> = digits_of(copies).collect();
        digits.sort_by_key(|&digit| count(copies & about_digit(digit)));
        listed(&digits.into_iter().map(name).collect::<Vec<_>>(), "and")
    }

    fn missed(&mut self, tally: Tally, finds: &str, finding: Finding) -> String {
        let (outside, rest) = self.board.claims(tally);
        let length = self.board.space.length();
        let share = match rest {
            0 => "all".into(),
            _ if rest == length => "none of the".into(),
            _ => format!("{} of the", number(length - rest)),
        };
        let digits = spelled(length, "digit");
        let finds = format!("{finds} {share} {digits}{}", self.definition());
        let found = self.view.say_found(outside & self.facts.copies.yes);
        let left = outside & !self.facts.copies.no;
        let supply = self.supply(left);
        let missed = format!("the {} not found", number(rest));
        match finding {
            Finding::TooMany => format!("{finds}, and that would leave out {found}"),
            Finding::TooFew if left == 0 => {
                format!("{finds}, and nothing would be left for {missed}")
            }
            Finding::TooFew => format!("{finds}, and only {supply} would be left for {missed}"),
            _ if rest == 0 => finds,
            _ if is_excess(finding) => format!("{finds}, and {missed} must be {found}"),
            _ => format!("{finds}, and {missed} must come from {supply}"),
        }
    }

    fn close(&self, clue: usize, finding: Finding) -> String {
        let name = self.view.say_clue(clue);
        let given = usize::from(self.board.clues[clue].1.close);
        let close = self.board.surely_close(clue, &self.facts);
        let close = self.view.say_found(close);
        let has = match given {
            0 => format!("{name} has none close"),
            _ => format!("{name} has only {} close", number(given)),
        };
        let Finding::News(news) = finding else {
            return format!("{has}, and {close} would be close");
        };
        let has = match given {
            0 => has,
            _ => format!("{has}, {close}"),
        };
        let about = digits_of(news.places.yes | news.copies.no)
            .fold(0, |all, digit| all | about_digit(digit));
        if news.places.yes != 0 {
            let present = about & self.board.tried(Kind::Copies, clue) & self.facts.copies.yes;
            let present = self.view.say_facts(Facts::new(Kind::Copies, present, 0));
            return format!("{present}, but {has}");
        }
        if let Some(digit) = digits_of(news.places.no).next() {
            let most = count(about_digit(digit) & !self.facts.copies.no);
            return format!(
                "{has}, and the code has at most {}: {} anywhere else would be close",
                self.view.say_several(digit, most),
                self.view.write_digit(digit)
            );
        }
        let misplaced = about & self.board.tried(Kind::Places, clue) & self.facts.places.no;
        let extra = self.view.say_copies(earliest(news.copies.no), "or");
        let too = if given > 0 { " too" } else { "" };
        let cause = self.cause(misplaced);
        format!("{has}, but {cause}: {extra} anywhere else would be close{too}")
    }

    fn digit(&self, digit: u8, finding: Finding) -> String {
        let name = self.view.write_digit(digit).to_string();
        let closed = about_digit(digit) & self.facts.places.no & !self.board.start.places.no;
        let is_taken = |&(_, place): &(u8, usize)| self.facts.places.yes & about_place(place) != 0;
        let taken = each(closed)
            .filter(is_taken)
            .fold(0, |all, (_, place)| all | claim(digit, place));
        let barred = closed & !taken;
        let copies = self.facts.copies.yes & about_digit(digit);
        let found = self.view.say_found(copies);
        let mut parts = Vec::new();
        if barred != 0 {
            let is_found = count(copies) == 1 && !is_excess(finding);
            let subject = if is_found { "it" } else { &name };
            parts.push(format!("{subject} is not {}", places(barred, "or")));
        }
        parts.extend(say_taken(taken));
        let cause = clauses(&parts);
        match finding {
            _ if is_excess(finding) => {
                let room = count(about_digit(digit) & !self.facts.places.no);
                match room {
                    0 if taken == 0 => format!("{name} has been ruled out of every place"),
                    0 => format!("{cause}, which leaves it no place"),
                    _ => format!("{cause}, which leaves it {}", spelled(room, "place")),
                }
            }
            Finding::News(_) if closed == 0 => format!("the code is all {name}s"),
            Finding::News(news) if barred == 0 => {
                let are = agreeing(count(news.places.yes), "is", "are");
                let unplaced =
                    copies & !first_copies(digit, count(copies) - count(news.places.yes));
                let room = spelled(count(unplaced), "place");
                let unplaced = self.view.say_found(unplaced);
                format!("only {room} {are} left for {unplaced}")
            }
            Finding::News(_) => format!("{found} must go somewhere, but {cause}"),
            _ if count(copies) == 1 => format!("{found} would have nowhere to go: {cause}"),
            _ => format!("there would be no room for {found}: {cause}"),
        }
    }

    fn place(&self, place: usize, finding: Finding) -> String {
        let ruled_out = about_place(place) & self.facts.places.no & !self.board.start.places.no;
        let cause = self.cause(ruled_out);
        let place = ordinal(place);
        match finding {
            Finding::News(_) => format!("only one digit is left for the {place} place, as {cause}"),
            _ => format!("no digit would be left for the {place} place: {cause}"),
        }
    }

    fn used_up(&self, digit: u8) -> String {
        let most = count(about_digit(digit) & !self.facts.copies.no);
        let most = self.view.say_several(digit, most);
        let placed = Facts::new(Kind::Places, about_digit(digit) & self.facts.places.yes, 0);
        let placed = self.view.say_facts(placed);
        format!("the code has at most {most}, and {placed}")
    }

    fn compare(&mut self, kind: Kind, a: usize, b: usize) -> String {
        let unsettled = |clue| self.board.unsettled(kind, clue, &self.facts);
        let (lesser, low) = unsettled(a).unwrap_or_default();
        let (greater, high) = unsettled(b).unwrap_or_default();
        let is_whole = lesser == self.board.tried(kind, a) && greater == self.board.tried(kind, b);
        let say = |claims| match kind {
            Kind::Copies => self.view.say_copies(claims, "and"),
            Kind::Places => self.view.say_pattern(claims),
        };
        let side = |clue: usize, claims, total| {
            let name = self.view.say_clue(clue);
            let many = number(total);
            match (kind, claims == self.board.tried(kind, clue)) {
                (Kind::Copies, true) => format!("{name} finds {}", spelled(total, "digit")),
                (Kind::Copies, false) => format!("{name} finds {many} of {}", say(claims)),
                (Kind::Places, true) => format!("{name} has {many} correct"),
                (Kind::Places, false) => format!("{name} has {many} correct in {}", say(claims)),
            }
        };
        let mut sides = [side(a, lesser, low), side(b, greater, high)];
        let added = greater & !lesser;
        let dropped = lesser & !greater;
        let gain = number(high - low);
        let change = if added == 0 {
            sides.reverse();
            format!("adding {} gains nothing", say(dropped))
        } else if dropped == 0 {
            format!("adding {} gains {gain}", say(added))
        } else {
            format!("changing {} to {} gains {gain}", say(dropped), say(added))
        };
        let aside = if is_whole {
            ""
        } else {
            "apart from what is settled, "
        };
        let definition = match kind {
            Kind::Copies => self.definition(),
            Kind::Places => "",
        };
        let [first, second] = sides;
        format!("{aside}{first}{definition}, and {second}: {change}")
    }
}

/// `the first and third places are taken`, unless there are no claims.
fn say_taken(claims: Claims) -> Option<String> {
    let named = places(claims, "and");
    let taken = each(claims).fold(0, |all, (_, place)| all | claim(0, place));
    let are = agreeing(count(taken), "place is", "places are");
    (claims != 0).then(|| format!("the {named} {are} taken"))
}

/// The first of each digit's run of `copies`.
fn earliest(copies: Claims) -> Claims {
    copies & !(copies << 1 & !FIRSTS)
}

/// Whether a tally is full or overfull, and not short.
fn is_excess(finding: Finding) -> bool {
    match finding {
        Finding::News(news) => news.copies.yes | news.places.yes == 0,
        Finding::TooMany => true,
        Finding::TooFew => false,
    }
}
