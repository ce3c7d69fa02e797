//! A running mean and its error, by Welford's method.

#[derive(Clone, Copy, Default)]
pub struct Mean {
    count: f64,
    mean: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        let change = value - self.mean;
        self.mean += change / self.count;
        self.squares += change * (value - self.mean);
    }

    pub fn value(self) -> Option<f64> {
        (self.count > 0.0).then_some(self.mean)
    }

    /// The standard error. One value gives none.
    pub fn error(self) -> Option<f64> {
        (self.count > 1.0).then(|| (self.squares / (self.count - 1.0) / self.count).sqrt())
    }
}

/// Equal figures reached by different sums come out equal.
pub fn rounded(figure: f64) -> f64 {
    (figure * 1e9).round() / 1e9
}
