//! Chains rules into a line of reasoning, tries cases where they run out, and cuts what is not needed.
//!
//! A step holds its rule and not its conclusion, which is drawn afresh from the steps before it.
//! So steps can be dropped freely, and those that are left never lean on one that is gone.

use std::cmp::Reverse;

use super::facts::{FIRSTS, Facts, Kind, count};
use super::rules::{Board, Finding, Rule, Tally};

/// The most steps from a supposition to its clash, which a person has to hold in mind.
const LONGEST_CASE: usize = 4;
/// How many of the cases that settle the most are compared for length.
const CASES_COMPARED: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Step {
    /// A rule, less those of its conclusions that nothing needs.
    Simple { rule: Rule, unsaid: Facts },
    /// A supposition, and the steps from it to a clash.
    Case { supposed: Facts, steps: Vec<Step> },
}

/// Where some steps are meant to lead.
#[derive(Clone, Copy)]
enum Goal {
    Know(Facts),
    Clash,
}

impl Step {
    fn of(rule: Rule) -> Self {
        Self::Simple {
            rule,
            unsaid: Facts::default(),
        }
    }

    pub fn is_case(&self) -> bool {
        matches!(self, Self::Case { .. })
    }
}

/// How many steps there are, with those inside cases.
pub(super) fn length(steps: &[Step]) -> usize {
    let own = |step: &Step| match step {
        Step::Simple { .. } => 1,
        Step::Case { steps, .. } => 1 + steps.len(),
    };
    steps.iter().map(own).sum()
}

impl Board<'_> {
    /// Takes the plainest step there is, again and again, with at most `cases` cases.
    pub fn reason(&self, mut cases: usize) -> (Vec<Step>, Facts) {
        let plain = self.plain_rules();
        let rules = [plain.clone(), self.pair_rules()].concat();
        let mut facts = self.start;
        let mut steps = Vec::new();
        while !self.is_solved(&facts) {
            let simple = rules
                .iter()
                .find(|&&rule| self.apply(rule, &facts).is_some());
            let step = match simple {
                Some(&rule) => Some(Step::of(rule)),
                None if cases > 0 => {
                    cases -= 1;
                    self.best_case(&plain, &facts)
                }
                None => None,
            };
            let Some(step) = step else { break };
            let Some(Finding::News(news)) = self.take(&step, &facts) else {
                break;
            };
            facts = self.after(facts, news);
            steps.push(step);
        }
        (steps, facts)
    }

    pub fn is_solved(&self, facts: &Facts) -> bool {
        count(facts.places.yes) == self.space.length()
    }

    pub fn after(&self, mut facts: Facts, news: Facts) -> Facts {
        facts.learn(news, self.space.repeats());
        facts
    }

    /// What `step` finds, if it finds anything new.
    pub fn take(&self, step: &Step, facts: &Facts) -> Option<Finding> {
        match step {
            Step::Simple { rule, unsaid } => match self.apply(*rule, facts)? {
                Finding::News(news) => Some(news.without(*unsaid))
                    .filter(|news| !news.is_empty())
                    .map(Finding::News),
                clash => Some(clash),
            },
            Step::Case { supposed, steps } => {
                let is_open = !facts.includes(*supposed) && !facts.includes(supposed.denied());
                (is_open && self.reaches(self.after(*facts, *supposed), steps, Goal::Clash))
                    .then(|| Finding::News(supposed.denied()))
            }
        }
    }

    /// Applies `rules` until they find nothing more, noting each that does. `None` for a clash.
    pub fn exhaust(
        &self,
        rules: &[Rule],
        mut facts: Facts,
        mut note: impl FnMut(Rule),
    ) -> Option<Facts> {
        let mut idle = 0;
        for &rule in rules.iter().cycle() {
            idle += 1;
            if let Some(finding) = self.apply(rule, &facts) {
                note(rule);
                let Finding::News(news) = finding else {
                    return None;
                };
                facts = self.after(facts, news);
                idle = 0;
            } else if idle >= rules.len() {
                break;
            }
        }
        Some(facts)
    }

    /// Only those of `steps` that are needed to learn `goal`.
    pub fn needed(&self, steps: Vec<Step>, goal: Facts) -> Vec<Step> {
        self.pruned(self.start, steps, Goal::Know(goal))
    }

    /// The same steps as they are best told: each clue with none correct waits until it is used, and
    /// no step rules out what `goal` has no use for.
    pub fn tidied(&self, mut steps: Vec<Step>, goal: Facts) -> Vec<Step> {
        let can_wait = |step: &Step| {
            matches!(step, Step::Simple { rule: Rule::Count(Tally::Correct(clue)), .. }
                if self.clues[*clue].1.correct == 0)
        };
        // Short of the code, all that a step finds is worth knowing, and none waits for another.
        if self.is_solved(&goal) {
            for start in (0..steps.len()).rev() {
                for index in start..steps.len() - 1 {
                    if !can_wait(&steps[index]) {
                        break;
                    }
                    steps.swap(index, index + 1);
                    if !self.reaches(self.start, &steps, Goal::Know(goal)) {
                        steps.swap(index, index + 1);
                        break;
                    }
                }
            }
            steps = self.needed(steps, goal);
        }
        self.trimmed(self.start, steps, Goal::Know(goal))
    }

    fn best_case(&self, rules: &[Rule], facts: &Facts) -> Option<Step> {
        let copies = facts.copies.open(self.notable);
        let places = facts.places.open(!0);
        let suppositions =
            Facts::new(Kind::Copies, copies, copies).with(Facts::new(Kind::Places, places, 0));
        let mut refuted = Vec::new();
        for supposed in suppositions.singly() {
            let mut used = Vec::new();
            if self
                .exhaust(rules, self.after(*facts, supposed), |rule| used.push(rule))
                .is_none()
            {
                let then = self.exhaust(rules, self.after(*facts, supposed.denied()), |_| ())?;
                refuted.push((then.size() - facts.size(), supposed, used));
            }
        }
        refuted.sort_by_key(|(gain, _, used)| (Reverse(*gain), used.len()));
        let shortened = |(gain, supposed, used): (usize, Facts, Vec<Rule>)| {
            let steps = used.into_iter().map(Step::of).collect();
            let steps = self.pruned(self.after(*facts, supposed), steps, Goal::Clash);
            (steps.len() <= LONGEST_CASE).then_some((gain, supposed, steps))
        };
        refuted
            .into_iter()
            .filter_map(shortened)
            .take(CASES_COMPARED)
            .min_by_key(|(gain, _, steps)| Reverse(100 * gain / steps.len()))
            .map(|(_, supposed, steps)| Step::Case { supposed, steps })
    }

    fn reaches<'s>(
        &self,
        mut facts: Facts,
        steps: impl IntoIterator<Item = &'s Step>,
        goal: Goal,
    ) -> bool {
        for step in steps {
            match self.take(step, &facts) {
                Some(Finding::News(news)) => facts = self.after(facts, news),
                Some(_) => return matches!(goal, Goal::Clash),
                None => {}
            }
        }
        matches!(goal, Goal::Know(wanted) if facts.includes(wanted))
    }

    /// What is known before each of `steps`.
    fn stages(&self, mut facts: Facts, steps: &[Step]) -> Vec<Facts> {
        let before = |step| {
            let before = facts;
            if let Some(Finding::News(news)) = self.take(step, &facts) {
                facts = self.after(facts, news);
            }
            before
        };
        steps.iter().map(before).collect()
    }

    fn pruned(&self, facts: Facts, mut steps: Vec<Step>, goal: Goal) -> Vec<Step> {
        for (index, before) in self.stages(facts, &steps).into_iter().enumerate().rev() {
            if self.reaches(before, &steps[index + 1..], goal) {
                steps.remove(index);
            }
        }
        steps
    }

    fn trimmed(&self, mut facts: Facts, mut steps: Vec<Step>, goal: Goal) -> Vec<Step> {
        for index in 0..steps.len() {
            let Some(Finding::News(mut news)) = self.take(&steps[index], &facts) else {
                continue;
            };
            let (step, later) = steps[index..]
                .split_first_mut()
                .expect("the index is in range");
            match step {
                Step::Simple { unsaid, .. } => {
                    // That a digit is out is always worth saying.
                    let mut minor = news.without(Facts::new(Kind::Copies, !0, FIRSTS));
                    minor.places.yes = 0;
                    for fact in minor.singly().into_iter().rev() {
                        if self.reaches(self.after(facts, news.without(fact)), &*later, goal) {
                            news = news.without(fact);
                            *unsaid = unsaid.with(fact);
                        }
                    }
                }
                Step::Case { supposed, steps } => {
                    let inside = self.after(facts, *supposed);
                    let needed = self.pruned(inside, std::mem::take(steps), Goal::Clash);
                    *steps = self.trimmed(inside, needed, Goal::Clash);
                }
            }
            facts = self.after(facts, news);
        }
        steps
    }
}
