//! Choosing a benchmark's sections on the command line.

/// The sections that are named or, if none is, all of them.
pub fn chosen<T: Copy>(sections: &[(&'static str, T)]) -> Vec<(&'static str, T)> {
    let (flags, names): (Vec<String>, Vec<String>) = std::env::args()
        .skip(1)
        .partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs a benchmark too, but without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Vec::new();
    }
    let known: Vec<&str> = sections.iter().map(|(name, _)| *name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("{name} is not one of the sections {}.", known.join(", "));
        std::process::exit(1);
    }
    let is_wanted =
        |(name, _): &(&str, T)| names.is_empty() || names.iter().any(|wanted| wanted == name);
    sections.iter().copied().filter(is_wanted).collect()
}
