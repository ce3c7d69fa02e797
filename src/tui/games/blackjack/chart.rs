//! The strategy chart, in colour.

use parlor_rules::blackjack::{Chart, HouseRules, Row as Hand, Section, UpCard};
use ratatui::prelude::*;
use ratatui::widgets::{Cell, Row, Table};

use crate::catalog::blackjack::{CHART, CHART_FALLBACK, CHART_LEGEND, INFO, chart_letters, edge};
use crate::host::job::Job;
use crate::keys::Action;
use crate::text::{capitalized, counted};
use crate::tui::input::{Clickable, Input, Target, wrapped};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, inset, part, row, split_left, split_top};
use crate::tui::widgets::{Felt, KeyHint, Note, Notes, Theme, label};

const ABOUT: &str = include_str!("../../../../assets/help/chart.txt");
const KEYS: FixedKeys = &[
    ("↑↓", "Pick a hand, to read its rule"),
    ("←→", "Hard hands, soft hands or pairs"),
    ("Enter", "Drill the hands that you have missed"),
];
const LABEL_WIDTH: u16 = 6;
/// The pegs that lend their colours to the moves, in the legend's order. Hitting, the usual move, has none.
const COLOURS: [Option<u8>; 5] = [None, Some(2), Some(3), Some(4), Some(1)];
const MISSED_PEG: u8 = 5;
/// What the three sections need to be seen at once.
const WHOLE: Size = Size::new(76, 21);

pub struct ChartScreen {
    rules: HouseRules,
    chart: Option<Job<Chart>>,
    /// The names of the decisions that the player has missed.
    missed: Option<Job<Vec<String>>>,
    hands: Vec<Hand>,
    /// An index into `hands`.
    cursor: usize,
    in_play: Option<(Hand, UpCard)>,
}

impl ChartScreen {
    pub fn new(rules: HouseRules, in_play: Option<(Hand, UpCard)>) -> Self {
        let hands: Vec<Hand> = Section::ALL.into_iter().flat_map(Section::rows).collect();
        let cursor = in_play.and_then(|(own, _)| hands.iter().position(|&hand| hand == own));
        Self {
            rules,
            chart: None,
            missed: None,
            cursor: cursor.unwrap_or(0),
            hands,
            in_play,
        }
    }

    fn chart(&self) -> Option<&Chart> {
        self.chart.as_ref()?.answer()
    }

    fn missed(&self) -> &[String] {
        let found = self.missed.as_ref().and_then(Job::answer);
        found.map_or(&[], Vec::as_slice)
    }

    /// A hand in play is not left for a drill.
    fn offers_drill(&self) -> bool {
        self.in_play.is_none() && !self.missed().is_empty()
    }

    fn is_missed(&self, chart: &Chart, hand: Hand, up: UpCard) -> bool {
        let missed = self.missed();
        let mut decisions = chart.decisions(hand, up);
        !missed.is_empty() && decisions.any(|decision| missed.contains(&decision.to_string()))
    }

    fn first_of(&self, section: Section) -> usize {
        let is_earlier = |hand: &&Hand| hand.section() != section;
        self.hands.iter().take_while(is_earlier).count()
    }

    fn render_section(
        &self,
        section: Section,
        area: Rect,
        buf: &mut Buffer,
        theme: &Theme,
        clickable: &mut Clickable,
    ) {
        let Some(chart) = self.chart() else { return };
        let width = (area.width - LABEL_WIDTH) / 10;
        let marked = if theme.filled {
            theme.on_peg(6)
        } else {
            theme.selected
        };
        let cell = |hand: Hand, up: UpCard| {
            let letters = chart_letters(chart.moves(hand, up));
            let (text, style) = if self.in_play == Some((hand, up)) {
                let has_room = width > letters.len() as u16 + 1;
                let close = if has_room { "◂" } else { "" };
                (format!("▸{letters}{close}"), marked)
            } else if self.is_missed(chart, hand, up) {
                (format!("✗{letters:<2}"), missed_style(theme))
            } else {
                (format!(" {letters:<2}"), colour(&letters, theme))
            };
            Cell::from(Line::from(text).centered()).style(style)
        };
        let line = |hand: Hand| {
            let name = match section {
                Section::Pairs => format!("{0},{0}", hand.label()),
                _ => hand.label(),
            };
            let head = match hand == self.hands[self.cursor] {
                true => Line::styled(format!("▸{name} "), theme.accent),
                false => Line::styled(format!("{name} "), theme.text),
            };
            let cells = UpCard::ALL.map(|up| cell(hand, up));
            Row::new([head.right_aligned().into()].into_iter().chain(cells))
        };
        let title = Line::styled(capitalized(&section.to_string()), theme.strong);
        let in_play = self.in_play.filter(|(hand, _)| hand.section() == section);
        let ups = UpCard::ALL.map(|up| {
            let is_up = in_play.is_some_and(|(_, own)| own == up);
            let style = if is_up { theme.accent } else { theme.dim };
            label(format!("{up:>2} "), style)
        });
        let widths = [LABEL_WIDTH].into_iter().chain([width; 10]);
        let table = Table::new(section.rows().into_iter().map(line), widths)
            .header(Row::new([title].into_iter().chain(ups)));
        Widget::render(table.column_spacing(0), area, buf);
        for index in 0..section.rows().len() {
            let target = Target::Row(self.first_of(section) + index);
            clickable.add(row(area, 1 + index as u16), target);
        }
    }

    fn render_words(&self, area: Rect, buf: &mut Buffer, theme: &Theme) {
        let hand = self.hands[self.cursor];
        let rule = self.chart().map(|chart| chart.rule(hand));
        let is_allowed = |&(letter, _): &(&str, _)| letter != "R" || self.rules.surrender();
        let mut legend = vec![Line::default()];
        let plays = CHART_LEGEND.into_iter().filter(is_allowed);
        let plays = plays.map(|(letter, play)| (letter, play, colour(letter, theme)));
        let miss = ("✗", "missed", missed_style(theme));
        for (letter, play, style) in plays.chain((!self.missed().is_empty()).then_some(miss)) {
            let entry = [
                Span::styled(format!(" {letter} "), style),
                Span::styled(format!(" {play} "), theme.dim),
            ];
            match legend.last_mut() {
                Some(line) if line.width() + play.len() + 4 <= area.width.into() => {
                    line.extend(entry)
                }
                _ => legend.push(Line::from_iter(entry)),
            }
        }
        let [top, rest] = split_top(area, legend.len() as u16);
        Text::from(legend).render(top, buf);
        let rule = Note::new(rule.unwrap_or("Working it out...".into()), theme.strong);
        let notes = [Note::new(CHART_FALLBACK, theme.dim), Note::gap(), rule];
        Notes::new(&notes, rest.width).render(rest, buf);
    }
}

fn missed_style(theme: &Theme) -> Style {
    if theme.filled {
        theme.on_peg(MISSED_PEG)
    } else {
        theme.strong.reversed()
    }
}

fn colour(letters: &str, theme: &Theme) -> Style {
    let place = CHART_LEGEND
        .iter()
        .position(|(letter, _)| letters.starts_with(letter));
    match place.and_then(|place| COLOURS[place]) {
        None => theme.button,
        Some(peg) if theme.filled => theme.on_peg(peg),
        Some(peg) => theme.digit(peg),
    }
}

impl Screen for ChartScreen {
    fn actions(&self) -> Vec<Action> {
        self.in_play.map(|_| CHART).into_iter().collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        if input == Input::ENTER && context.is_doubled {
            return Step::Stay;
        } else if input == Input::ENTER && self.offers_drill() {
            self.missed = None;
            return Step::drill(&INFO, self.rules.settings());
        }
        if matches!(input, Input::ENTER | Input::Action(CHART)) {
            return Step::Back;
        }
        input.selects(&mut self.cursor, self.hands.len());
        if let Some(step) = input.in_menu().across() {
            let section = self.hands[self.cursor].section();
            let now = Section::ALL.iter().position(|&each| each == section);
            let next = wrapped(now.unwrap_or(0), step, Section::ALL.len());
            self.cursor = self.first_of(Section::ALL[next]);
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        let rules = self.rules;
        self.chart
            .get_or_insert_with(|| context.jobs.spawn(move |_| Chart::remembered(rules)));
        self.missed
            .get_or_insert_with(|| context.misses(&INFO, rules.settings()));
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        let rules = self.rules;
        let soft_17 = if rules.hits_soft_17() {
            "hits"
        } else {
            "stands on"
        };
        let decks = counted(rules.decks(), "deck");
        let dealer = if rules.peeks() {
            "dealer"
        } else {
            "no hole card,"
        };
        let detail = format!("{decks}, {dealer} {soft_17} soft 17");
        let status = self.chart().map(edge).unwrap_or_default();
        Heading::new("Strategy chart", detail, status)
    }

    fn render(
        &mut self,
        mut area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        if area.width < WHOLE.width || area.height < WHOLE.height {
            let [grid, words] = split_left(centered(inset(area, 1, 0), 80, 16), LABEL_WIDTH + 30);
            let section = self.hands[self.cursor].section();
            self.render_section(section, grid, buf, theme, clickable);
            return self.render_words(part(words, 2, 0, words.width, words.height), buf, theme);
        }
        if area.height >= WHOLE.height + 6 {
            area = Felt(theme).open(area, buf);
        }
        let gap = u16::from(area.height > WHOLE.height + 1);
        let width = LABEL_WIDTH + 10 * ((area.width / 2 - LABEL_WIDTH - 2) / 10).min(5);
        let whole = centered(area, 2 * width + 4, 27);
        let [left, right] = whole.layout(&Layout::horizontal([width; 2]).spacing(4));
        let [hard, words] = left
            .layout(&Layout::vertical([Constraint::Length(16), Constraint::Fill(1)]).spacing(gap));
        let [soft, pairs] = right.layout(&Layout::vertical([9, 11]).spacing(1));
        for (section, place) in Section::ALL.into_iter().zip([hard, soft, pairs]) {
            self.render_section(section, place, buf, theme, clickable);
        }
        self.render_words(words, buf, theme);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let drill = KeyHint::enter("drill your misses");
        let mut hints = Vec::from_iter(self.offers_drill().then_some(drill));
        hints.push(KeyHint::keys("↑↓", "hand"));
        hints.push(KeyHint::keys("←→", "hard, soft, pairs"));
        hints
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Strategy chart", ABOUT, KEYS)
    }
}
