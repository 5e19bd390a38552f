//! The two networks, on the CPU.

use std::collections::HashMap;

use tokenizers::Tokenizer;

use super::{
    Fallible,
    encoder::{Config, Encoder, Input},
    matrices::{Linear, Matrix},
    model_files::Files,
    weights::Weights,
};
use crate::types::{Entailment, Pair};

/// The blame of a word that the model was not shown.
const BLAMELESS: f32 = -20.0;

/// sentence-transformers reads this many tokens of all-MiniLM-L6-v2 at once.
const EMBEDDING_WINDOW: usize = 256;
/// Beyond so many tokens, a batch no longer fits the processor's caches.
const BATCH_TOKENS: usize = 640;

pub(super) trait Network: Sized + Send + Sync {
    fn load(files: &Files, tuning: Option<&[u8]>) -> Fallible<Self>;
}

struct Vocabulary {
    tokenizer: Tokenizer,
    open: u32,
    close: u32,
}

#[derive(Clone, Copy)]
struct Token {
    id: u32,
    /// In bytes. Its start may be the space before it.
    end: usize,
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
    fn pieces(&self, text: &str, most: usize) -> Fallible<Vec<Vec<Token>>> {
        let encoding = self.tokenizer.encode(text, false)?;
        let tokens: Vec<Token> =
            encoding.get_ids().iter().zip(encoding.get_offsets()).map(|(&id, &(_, end))| Token { id, end }).collect();
        if tokens.is_empty() {
            return Ok(vec![Vec::new()]);
        }
        Ok(tokens.chunks(tokens.len().div_ceil(tokens.len().div_ceil(most.max(1)))).map(<[Token]>::to_vec).collect())
    }

    fn ids(&self, texts: &[&[Token]]) -> Vec<u32> {
        let closed = texts.iter().flat_map(|tokens| tokens.iter().map(|token| token.id).chain([self.close]));
        [self.open].into_iter().chain(closed).collect()
    }
}

fn open<'a>(
    files: &'a Files,
    tuning: Option<&'a [u8]>,
    model_type: &str,
) -> Fallible<(Config, Weights<'a>, Vocabulary)> {
    let config: Config = serde_json::from_slice(&files.config).map_err(|cause| format!("config.json: {cause}"))?;
    if config.model_type != model_type {
        return Err(format!("its `model_type` is {}, and must be {model_type}", config.model_type).into());
    }
    let weights = Weights::new(&files.weights, tuning, config.layer_norm_eps)
        .map_err(|cause| format!("model.safetensors: {cause}"))?;
    Ok((config, weights, Vocabulary::load(&files.tokenizer).map_err(|cause| format!("tokenizer.json: {cause}"))?))
}

fn encode_in_batches(encoder: &Encoder, mut inputs: &[Input]) -> Fallible<Vec<Matrix>> {
    let mut encoded = Vec::new();
    while !inputs.is_empty() {
        let mut tokens = 0;
        let fits = |input: &&Input| {
            tokens += input.ids.len();
            tokens <= BATCH_TOKENS
        };
        let (batch, rest) = inputs.split_at(inputs.iter().take_while(fits).count().max(1));
        // Entering the pool of threads once costs less than entering it for each multiplication.
        encoded.extend(rayon::scope(|_| encoder.encode(batch))?);
        inputs = rest;
    }
    Ok(encoded)
}

pub(super) struct Embedder {
    vocabulary: Vocabulary,
    encoder: Encoder,
    window: usize,
}

impl Network for Embedder {
    fn load(files: &Files, tuning: Option<&[u8]>) -> Fallible<Self> {
        let (config, weights, vocabulary) = open(files, tuning, "bert")?;
        let window = config.max_position_embeddings.min(EMBEDDING_WINDOW);
        Ok(Self { vocabulary, encoder: Encoder::load(&weights, &config)?, window })
    }
}

impl Embedder {
    /// The mean of every token's vector, over as many windows as the text needs, scaled to length 1.
    pub fn embed(&self, text: &str) -> Fallible<Vec<f32>> {
        let mut sum = Vec::new();
        for piece in self.vocabulary.pieces(text, self.window.saturating_sub(2))? {
            let ids = self.vocabulary.ids(&[&piece]);
            for vectors in encode_in_batches(&self.encoder, &[Input { wanted: (0..ids.len()).collect(), ids }])? {
                sum.resize(vectors.width, 0.0);
                for vector in vectors.values.chunks_exact(vectors.width) {
                    sum.iter_mut().zip(vector).for_each(|(sum, number)| *sum += number);
                }
            }
        }
        let length = sum.iter().map(|number| number * number).sum::<f32>().sqrt();
        Ok(sum.iter().map(|number| number / length).collect())
    }
}

pub(super) struct Entailer {
    vocabulary: Vocabulary,
    encoder: Encoder,
    pooler: Linear,
    classifier: Linear,
    /// A tuning adds this, which scores each token of the hypothesis.
    blame: Option<Linear>,
    /// Where entailment, neutral and contradiction are among the outputs, which differs between models.
    outputs: Vec<usize>,
    window: usize,
}

impl Network for Entailer {
    fn load(files: &Files, tuning: Option<&[u8]>) -> Fallible<Self> {
        let (config, weights, vocabulary) = open(files, tuning, "deberta-v2")?;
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
            blame: weights.is_tuned().then(|| weights.linear("blame")).transpose()?,
            window: config.max_position_embeddings,
        })
    }
}

/// A piece of a hypothesis, and against how many pieces of its premise it is read.
struct Piece {
    tokens: Vec<Token>,
    readings: usize,
}

impl Entailer {
    /// Of texts too long for one window, the worst piece of the hypothesis counts, against its best piece of the premise.
    pub fn entail(&self, pairs: &[&Pair]) -> Fallible<Vec<Entailment>> {
        let mut inputs = Vec::new();
        let pieces = pairs.iter().map(|pair| self.divide(pair, &mut inputs)).collect::<Fallible<Vec<_>>>()?;
        let mut encoded = encode_in_batches(&self.encoder, &inputs)?.into_iter();
        let by_doubt = |a: &Entailment, b: &Entailment| a.doubt().total_cmp(&b.doubt());
        let mut results = Vec::new();
        for (pair, pieces) in pairs.iter().zip(pieces) {
            let mut best = Vec::new();
            for Piece { tokens, readings } in pieces {
                let readings = encoded.by_ref().take(readings).map(|vectors| self.read(&vectors, &tokens, pair));
                best.extend(readings.collect::<Fallible<Vec<_>>>()?.into_iter().min_by(by_doubt));
            }
            results.extend(best.into_iter().max_by(by_doubt));
        }
        Ok(results)
    }

    fn divide(&self, pair: &Pair, inputs: &mut Vec<Input>) -> Fallible<Vec<Piece>> {
        let divide = |tokens: Vec<Token>| {
            let premises = self.vocabulary.pieces(&pair.premise, self.window.saturating_sub(tokens.len() + 3))?;
            for premise in &premises {
                let ids = self.vocabulary.ids(&[premise, &tokens]);
                inputs.push(Input { wanted: [0].into_iter().chain(premise.len() + 2..ids.len()).collect(), ids });
            }
            Ok(Piece { tokens, readings: premises.len() })
        };
        self.vocabulary.pieces(&pair.hypothesis, self.window / 2)?.into_iter().map(divide).collect()
    }

    /// `vectors` are those of the opening mark, and then of the `tokens` of the hypothesis.
    fn read(&self, vectors: &Matrix, tokens: &[Token], pair: &Pair) -> Fallible<Entailment> {
        let logits = self.classifier.apply(&self.pooler.apply(&vectors.pick([0]))?.gelu())?.values;
        let logits: Option<Vec<f32>> = self.outputs.iter().map(|&at| logits.get(at).copied()).collect();
        let Some(&[entailed, neutral, contradicted]) = logits.as_deref() else {
            return Err("it has too few outputs".into());
        };
        let mut blame = Vec::new();
        if let Some(layer) = &self.blame {
            let words = pair.words();
            blame.resize(words.len(), BLAMELESS);
            for (token, &own) in tokens.iter().zip(&layer.apply(vectors)?.values[1..]) {
                if let Some(word) = blame.get_mut(words.partition_point(|word| word.end < token.end)) {
                    *word = word.max(own);
                }
            }
        }
        Ok(Entailment { entailed, neutral, contradicted, blame })
    }
}
