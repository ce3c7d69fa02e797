use parlor_rules::old_maid::{OldMaid, View};

use crate::catalog::listed::{Listed, Sample};

impl Listed for OldMaid {
    const BLURB: &str =
        "Draw from your neighbour and lay down pairs. Do not be left with the odd queen.";
    const RULES: &str = include_str!("../../../assets/rules/old-maid.txt");
    const NOTATION: &str = "Type the position of the card to draw, such as 1.";
    const QUESTIONS: &[&str] = &["players"];
    const SOLVE_EXAMPLES: &[&str] = &["solve old-maid"];
    const NOT_FOR_SOLVE: &[&str] = &["players"];
    const SAMPLE: Sample = Sample {
        options: &[("players", "4")],
        fixed_deal: Some("QS,2C,3C,4C,9H"),
        moves: &[],
    };

    fn ending(view: &View) -> String {
        match view.loser() {
            Some((0, queen)) => format!("You are left with {queen}."),
            Some((seat, queen)) => format!("{} is left with {queen}.", view.seats()[seat].name),
            None => String::new(),
        }
    }
}
