use super::Span;

/// What an entailment model is asked.
#[derive(Clone, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Pair {
    pub premise: String,
    pub hypothesis: String,
}

impl Pair {
    /// The words of the hypothesis, as white space parts them.
    pub fn words(&self) -> Vec<Span> {
        self.hypothesis.split_whitespace().filter_map(|word| Span::locate(word, &self.hypothesis)).collect()
    }
}

/// An entailment model's logits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entailment {
    pub entailed: f32,
    pub neutral: f32,
    pub contradicted: f32,
    /// For each of the pair's words, the log-odds that it is at fault. Only a tuned model gives them.
    pub blame: Vec<f32>,
}

impl Entailment {
    /// The log-odds that the hypothesis does not follow.
    pub fn doubt(&self) -> f32 {
        log_sum(self.neutral, self.contradicted) - self.entailed
    }

    /// The log-odds that the premise says otherwise.
    pub fn contradiction(&self) -> f32 {
        self.contradicted - log_sum(self.neutral, self.entailed)
    }
}

fn log_sum(a: f32, b: f32) -> f32 {
    a.max(b) + (-(a - b).abs()).exp().ln_1p()
}
