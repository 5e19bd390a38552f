//! The two networks, on the CPU. Each text is run alone, so that its numbers do not depend on any other.

use std::collections::HashMap;

use candle_core::{Module, Tensor};
use candle_nn::Linear;
use tokenizers::Tokenizer;

use super::{
    encoder::{Config, Encoder, Weights},
    location::Files,
};

pub(super) type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// sentence-transformers reads this many tokens of all-MiniLM-L6-v2 at once.
const EMBEDDING_WINDOW: usize = 256;

pub(super) trait Network: Sized + Send + Sync {
    /// Its key under `models` in the settings.
    const ROLE: &str;

    fn load(files: Files) -> Fallible<Self>;
}

struct Vocabulary {
    tokenizer: Tokenizer,
    open: u32,
    close: u32,
}

impl Vocabulary {
    fn load(json: &[u8]) -> Fallible<Self> {
        let mut tokenizer = Tokenizer::from_bytes(json)?;
        tokenizer.with_padding(None).with_truncation(None)?;
        // A "[SEP]" in a user's text is text.
        tokenizer.set_encode_special_tokens(true);
        match *tokenizer.encode("", true)?.get_ids() {
            [open, close] => Ok(Self { tokenizer, open, close }),
            _ => Err("its tokenizer does not put one mark before a text and one after".into()),
        }
    }

    /// The tokens of `text` in even pieces of at most `most`. There is always one.
    fn pieces(&self, text: &str, most: usize) -> Fallible<Vec<Vec<u32>>> {
        let encoding = self.tokenizer.encode_fast(text, false)?;
        let ids = encoding.get_ids();
        if ids.is_empty() {
            return Ok(vec![Vec::new()]);
        }
        Ok(ids.chunks(ids.len().div_ceil(ids.len().div_ceil(most.max(1)))).map(<[u32]>::to_vec).collect())
    }

    fn input(&self, texts: &[&[u32]]) -> Vec<u32> {
        let closed = texts.iter().flat_map(|ids| ids.iter().chain([&self.close]));
        [&self.open].into_iter().chain(closed).copied().collect()
    }
}

fn open(files: Files, model_type: &str) -> Fallible<(Config, Weights, Vocabulary)> {
    let config: Config = serde_json::from_slice(&files.config).map_err(|cause| format!("config.json: {cause}"))?;
    if config.model_type != model_type {
        return Err(format!("its `model_type` is {}, and must be {model_type}", config.model_type).into());
    }
    let weights = Weights::new(&files.weights, &config).map_err(|cause| format!("model.safetensors: {cause}"))?;
    drop(files.weights);
    Ok((config, weights, Vocabulary::load(&files.tokenizer).map_err(|cause| format!("tokenizer.json: {cause}"))?))
}

pub(super) struct Embedder {
    vocabulary: Vocabulary,
    encoder: Encoder,
    window: usize,
}

impl Network for Embedder {
    const ROLE: &str = "embedding";

    fn load(files: Files) -> Fallible<Self> {
        let (config, weights, vocabulary) = open(files, "bert")?;
        let window = config.max_position_embeddings.min(EMBEDDING_WINDOW);
        Ok(Self { vocabulary, encoder: Encoder::load(&weights, &config)?, window })
    }
}

impl Embedder {
    /// The mean of every token's vector, over as many windows as the text needs, scaled to length 1.
    pub fn embed(&self, text: &str) -> Fallible<Vec<f32>> {
        let mut sums = Vec::new();
        for piece in self.vocabulary.pieces(text, self.window.saturating_sub(2))? {
            let ids = self.vocabulary.input(&[&piece]);
            sums.push(self.encoder.encode(&ids, ids.len())?.sum_keepdim(0)?);
        }
        let sum = Tensor::cat(&sums, 0)?.sum(0)?;
        Ok(sum.broadcast_div(&sum.sqr()?.sum_all()?.sqrt()?)?.to_vec1()?)
    }
}

pub(super) struct Entailer {
    vocabulary: Vocabulary,
    encoder: Encoder,
    pooler: Linear,
    classifier: Linear,
    /// Where entailment, neutral and contradiction are among the outputs, which differs between models.
    outputs: Vec<usize>,
    window: usize,
}

impl Network for Entailer {
    const ROLE: &str = "entailment";

    fn load(files: Files) -> Fallible<Self> {
        let (config, weights, vocabulary) = open(files, "deberta-v2")?;
        let labels: HashMap<String, usize> =
            config.label2id.iter().map(|(label, &id)| (label.to_lowercase(), id)).collect();
        let outputs = ["entailment", "neutral", "contradiction"].map(|label| labels.get(label).copied());
        Ok(Self {
            outputs: outputs
                .into_iter()
                .collect::<Option<_>>()
                .ok_or("its `label2id` lacks entailment, neutral or contradiction")?,
            vocabulary,
            encoder: Encoder::load(&weights, &config)?,
            pooler: weights.linear("pooler.dense")?,
            classifier: weights.linear("classifier")?,
            window: config.max_position_embeddings,
        })
    }
}

impl Entailer {
    /// The three logits. Of texts too long for one window, the worst piece of the hypothesis counts, against its best
    /// piece of the premise.
    pub fn entail(&self, premise: &str, hypothesis: &str) -> Fallible<Vec<f32>> {
        let by_support = |a: &Vec<f32>, b: &Vec<f32>| (a[0] - a[1].max(a[2])).total_cmp(&(b[0] - b[1].max(b[2])));
        let mut best = Vec::new();
        for claim in self.vocabulary.pieces(hypothesis, self.window / 2)? {
            let pieces = self.vocabulary.pieces(premise, self.window.saturating_sub(claim.len() + 3))?;
            let readings = pieces.iter().map(|evidence| self.logits(evidence, &claim)).collect::<Fallible<Vec<_>>>()?;
            best.extend(readings.into_iter().max_by(by_support));
        }
        Ok(best.into_iter().min_by(by_support).unwrap_or_default())
    }

    fn logits(&self, premise: &[u32], hypothesis: &[u32]) -> Fallible<Vec<f32>> {
        let first = self.encoder.encode(&self.vocabulary.input(&[premise, hypothesis]), 1)?;
        let logits: Vec<f32> =
            self.classifier.forward(&self.pooler.forward(&first)?.gelu_erf()?)?.squeeze(0)?.to_vec1()?;
        Ok(self
            .outputs
            .iter()
            .map(|&at| logits.get(at).copied())
            .collect::<Option<_>>()
            .ok_or("it has too few outputs")?)
    }
}
