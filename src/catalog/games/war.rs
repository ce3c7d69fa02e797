use parlor_rules::war::{View, War};

use crate::catalog::listed::{Listed, Sample};

impl Listed for War {
    const BLURB: &str =
        "The higher card takes both, and a tie means war. Pure chance, and it can play itself.";
    const RULES: &str = include_str!("../../../assets/rules/war.txt");
    const NOTATION: &str = "Type flip, or just press Enter.";
    const QUESTIONS: &[&str] = &["rounds"];
    const SOLVE_EXAMPLES: &[&str] = &["solve war"];
    const NOT_FOR_SOLVE: &[&str] = &["rounds"];
    const SAMPLE: Sample = Sample {
        options: &[],
        fixed_deal: Some("AS,JH"),
        moves: &["flip"],
    };

    fn ending(view: &View) -> String {
        let [you, computer] = view.piles();
        format!(
            "After round {} you hold {you} of the cards, and the computer {computer}.",
            view.rounds()
        )
    }
}
