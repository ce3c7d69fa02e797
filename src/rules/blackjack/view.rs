use super::counts::Counts;
use super::hand::Hand;
use super::{Action, HiLo, HouseRules, MOST_HANDS, Payout, Row, SMALLEST_BET, UpCard};
use crate::cards::Card;
use crate::game::check_in_play;
use crate::{Error, Outcome, Result, Settings};

/// What the player may know. Between hands, the last one is still on the table.
#[derive(Debug, Clone, PartialEq)]
pub struct View {
    pub(super) rules: HouseRules,
    pub(super) limit: usize,
    pub(super) starting_chips: u64,
    pub(super) chips: u64,
    pub(super) played: usize,
    pub(super) phase: Phase,
    pub(super) bet: u32,
    pub(super) insured: bool,
    pub(super) dealer: Vec<Card>,
    pub(super) hands: Vec<Hand>,
    pub(super) last: Option<Action>,
    pub(super) shuffled: bool,
    /// The cards not seen since the shuffle, any hole card among them.
    pub(super) unseen: Counts,
    /// Whether the shoe ran out within this hand, after the hole card was dealt.
    pub(super) ran_out: bool,
    /// Each settled hand's winnings over its bet, summed.
    pub(super) bets_won: f64,
    pub(super) origin: Origin,
}

/// Where the hand came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Dealt,
    /// Someone wrote its cards.
    Cards,
    /// It stands for a total that someone wrote.
    Total,
}

/// What the player is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// A bet; or nothing, if the game is over.
    Betting,
    /// Whether to insure.
    Insurance,
    /// A play for the hand with this index.
    Playing(usize),
}

impl View {
    pub(super) fn new(settings: &Settings) -> Result<Self> {
        let rules = HouseRules::new(settings)?;
        let chips = settings.number("chips")? as u64;
        Ok(Self {
            rules,
            limit: settings.number("hands")?,
            starting_chips: chips,
            chips,
            played: 0,
            phase: Phase::Betting,
            bet: SMALLEST_BET,
            insured: false,
            dealer: Vec::new(),
            hands: Vec::new(),
            last: None,
            shuffled: false,
            unseen: Counts::of_decks(rules.decks),
            ran_out: false,
            bets_won: 0.0,
            origin: Origin::Dealt,
        })
    }

    /// What the player is asked for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The table's rules.
    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    /// How many cards of each value, from aces to tens, have not been seen since the shuffle. The
    /// hole card is among them.
    pub fn unseen(&self) -> [u32; 10] {
        self.unseen.0.map(u32::from)
    }

    /// The Hi-Lo count of every card seen since the shuffle.
    pub fn count(&self) -> HiLo {
        HiLo::of(self.unseen)
    }

    /// The hand that the player is asked about, whether to play it or to insure it.
    pub fn hand_in_play(&self) -> Option<&Hand> {
        match self.phase {
            Phase::Betting => None,
            Phase::Insurance => self.hands.first(),
            Phase::Playing(index) => self.hands.get(index),
        }
    }

    /// Where the hand in play is on the [`Chart`](super::Chart). A 21 is not on it, nor is a hard 20
    /// of three cards or more, or a split ace.
    pub fn chart_cell(&self) -> Option<(Row, UpCard)> {
        let hand = self.hand_in_play().filter(|hand| !hand.is_split_ace())?;
        let can_split = self.against_play(hand, Action::Split).is_none();
        Some((Row::of(hand, can_split)?, UpCard::of(self.dealer[0])))
    }

    /// The chips not at stake.
    pub fn chips(&self) -> u64 {
        self.chips
    }

    /// The chips at the start of the game.
    pub fn starting_chips(&self) -> u64 {
        self.starting_chips
    }

    /// How many hands have been settled.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How many hands the game has.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// The last bet made, or the smallest before any.
    pub fn bet(&self) -> u32 {
        self.bet
    }

    /// The largest bet that the chips allow.
    pub fn largest_bet(&self) -> u32 {
        u32::try_from(self.chips).unwrap_or(u32::MAX) / SMALLEST_BET * SMALLEST_BET
    }

    /// The dealer's cards that are face up.
    pub fn dealer(&self) -> &[Card] {
        &self.dealer
    }

    /// The player's hands. A split hand gets its second card when its turn comes.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    /// The move that led here.
    pub fn last_action(&self) -> Option<Action> {
        self.last
    }

    /// Whether the shoe was shuffled after the last hand.
    pub fn just_shuffled(&self) -> bool {
        self.shuffled
    }

    /// What insurance won, or lost if negative, if it was taken on the hand now on the table. With
    /// no hole card, it is not decided until the hand is.
    pub fn insurance(&self) -> Option<i64> {
        let bet = i64::from(self.bet);
        let winnings = if self.dealer_has_blackjack() {
            bet
        } else {
            -bet / 2
        };
        let is_decided = self.rules.peeks || self.dealer.len() > 1;
        (self.insured && is_decided).then_some(winnings)
    }

    /// Whether the dealer has turned up a blackjack.
    pub fn dealer_has_blackjack(&self) -> bool {
        super::hand::is_natural(&self.dealer)
    }

    /// The choices that are legal now. Bets are not listed.
    pub fn choices(&self) -> Vec<Action> {
        Action::PLAYS
            .into_iter()
            .chain([Action::Insure, Action::Decline])
            .filter(|&action| self.check(action).is_ok())
            .collect()
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let over =
            self.phase == Phase::Betting && (self.played == self.limit || self.largest_bet() == 0);
        over.then(|| Outcome::of_scores(self.chips, self.starting_chips))
    }

    pub(super) fn check(&self, action: Action) -> Result<()> {
        check_in_play(self.outcome())?;
        let refusal = match (self.phase, action) {
            (Phase::Betting, Action::Bet(chips))
                if chips == 0 || !chips.is_multiple_of(SMALLEST_BET) =>
            {
                Some(format!(
                    "Bets are in tens, from {SMALLEST_BET} to {}.",
                    self.largest_bet()
                ))
            }
            (Phase::Betting, Action::Bet(chips)) => self.short_of(chips.into(), "That bet"),
            (Phase::Betting, _) => Some("Place a bet first.".into()),
            (Phase::Insurance, Action::EvenMoney) if !self.hands[0].is_blackjack() => {
                Some("Even money is for a blackjack of your own. Insure or decline.".into())
            }
            (Phase::Insurance, Action::EvenMoney) if self.rules.pays != Payout::ThreeToTwo => Some(
                "There is no even money where blackjack pays 6 to 5. Insure or decline.".into(),
            ),
            (Phase::Insurance, Action::Insure | Action::EvenMoney) => {
                self.short_of((self.bet / 2).into(), "Insurance")
            }
            (Phase::Insurance, Action::Decline) => None,
            (Phase::Insurance, _) => {
                Some("The dealer offers insurance first: insure or decline.".into())
            }
            (Phase::Playing(index), _) => self.against_play(&self.hands[index], action),
        };
        refusal.map_or(Ok(()), |why| Err(Error::Illegal(why)))
    }

    pub(super) fn has_choices(&self, hand: &Hand) -> bool {
        [Action::Hit, Action::Split]
            .into_iter()
            .any(|action| self.against_play(hand, action).is_none())
    }

    fn against_play(&self, hand: &Hand, action: Action) -> Option<String> {
        let why = match (action, &hand.cards[..]) {
            (Action::Bet(_), _) => "The bet is placed: play the hand.",
            (Action::Insure | Action::EvenMoney | Action::Decline, _) => {
                "Insurance is offered only before play, under an ace."
            }
            (Action::Stand, _) => return None,
            _ if hand.total().points() >= 21 => "A hand of 21 stands.",
            _ if hand.is_split_ace() && !(action == Action::Split && self.rules.resplit_aces) => {
                "A split ace gets only one card."
            }
            (Action::Hit, _) => return None,
            (Action::Surrender, _) if !self.rules.surrender => "This table has no surrender.",
            (Action::Surrender, [_, _]) if !hand.split => return None,
            (Action::Surrender, _) => "You can surrender only as your first play.",
            (Action::Double, [_, _]) if hand.split && !self.rules.double_after_split => {
                "This table has no doubling after a split."
            }
            (Action::Double, [_, _]) if !self.rules.doubling.allows(hand.total()) => {
                let totals = self.rules.doubling;
                return Some(format!("This table doubles only a hard {totals}."));
            }
            (Action::Double, [_, _]) => return self.short_of(hand.stake, "Doubling"),
            (Action::Double, _) => "Only a hand of two cards can be doubled.",
            (Action::Split, _) if hand.pair().is_some() && self.hands.len() < MOST_HANDS => {
                return self.short_of(hand.stake, "Splitting");
            }
            (Action::Split, _) if hand.pair().is_some() => {
                "Four hands is the most that splits can make."
            }
            (Action::Split, _) => "Only two cards of equal value can be split.",
        };
        Some(why.into())
    }

    fn short_of(&self, cost: u64, what: &str) -> Option<String> {
        (cost > self.chips)
            .then(|| format!("{what} takes {cost} chips, and you have {}.", self.chips))
    }
}
