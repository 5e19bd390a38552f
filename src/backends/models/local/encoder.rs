//! The encoder of BERT and of DeBERTa-v3, which differ only in how they see position.

use std::{collections::HashMap, ops::Range};

use rten_simd::SimdOp;

use rten_vecmath::Softmax;
use serde::Deserialize;

use super::{
    Fallible,
    matrices::{Linear, Matrix, Norm},
    weights::{Table, Weights},
};

/// In so many layers at the top, a tuned model updates only the tokens that are wanted. It was trained so.
const TUNED_PARTIAL_LAYERS: usize = 2;

/// What we read of `config.json`.
#[derive(Deserialize)]
pub(super) struct Config {
    pub model_type: String,
    pub max_position_embeddings: usize,
    #[serde(default)]
    pub label2id: HashMap<String, usize>,
    pub layer_norm_eps: f32,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    hidden_act: String,
    #[serde(default)]
    position_buckets: isize,
    #[serde(default)]
    share_att_key: bool,
    #[serde(default)]
    conv_kernel_size: usize,
    position_biased_input: Option<bool>,
}

/// A text to encode.
pub(super) struct Input {
    pub ids: Vec<u32>,
    /// The positions of the tokens whose vectors are wanted.
    pub wanted: Vec<usize>,
}

pub(super) struct Encoder {
    words: Table,
    positions: Positions,
    norm: Norm,
    layers: Vec<Layer>,
    partial_layers: usize,
}

enum Positions {
    /// BERT adds a vector for each place, and one for the first segment.
    Absolute { places: Table, segments: Matrix },
    /// DeBERTa scores each pair of tokens by the bucket of their distance.
    Relative { buckets: usize, longest: usize },
}

struct Layer {
    heads: usize,
    query: Linear,
    key: Linear,
    value: Linear,
    /// The query and the key of each bucket. They are the same for every text.
    buckets: Option<[Matrix; 2]>,
    attended: Linear,
    attended_norm: Norm,
    widened: Linear,
    narrowed: Linear,
    norm: Norm,
}

/// One of the texts that lie end to end in a matrix.
struct Text {
    /// Its rows.
    tokens: Range<usize>,
    /// The positions in it of the tokens to update.
    asking: Vec<usize>,
    /// The bucket of each distance, from the most negative.
    distances: Vec<usize>,
}

impl Encoder {
    pub fn load(weights: &Weights, config: &Config) -> Fallible<Self> {
        let is_v3 = config.position_buckets > 1
            && config.share_att_key
            && config.conv_kernel_size == 0
            && config.position_biased_input == Some(false);
        let (positions, buckets) = match &*config.model_type {
            _ if config.hidden_act != "gelu" || config.num_attention_heads == 0 => {
                return Err("its layers are of another kind".into());
            }
            "bert" => {
                let places = weights.table("embeddings.position_embeddings.weight")?.into_owned();
                let segments = weights.matrix("embeddings.token_type_embeddings.weight")?;
                (Positions::Absolute { places, segments }, None)
            }
            _ if is_v3 => {
                let (buckets, longest) = (config.position_buckets as usize, config.max_position_embeddings);
                let vectors =
                    weights.norm("encoder.LayerNorm")?.apply(weights.matrix("encoder.rel_embeddings.weight")?)?;
                if vectors.rows() != 2 * buckets {
                    return Err("its weights do not fit its `position_buckets`".into());
                }
                (Positions::Relative { buckets, longest }, Some(vectors))
            }
            _ => return Err("it is neither BERT nor DeBERTa-v3".into()),
        };
        let layer = |index| {
            Layer::load(weights, &format!("encoder.layer.{index}"), config.num_attention_heads, buckets.as_ref())
        };
        Ok(Self {
            words: weights.table("embeddings.word_embeddings.weight")?.into_owned(),
            positions,
            norm: weights.norm("embeddings.LayerNorm")?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<Fallible<_>>()?,
            partial_layers: if weights.is_tuned() { TUNED_PARTIAL_LAYERS } else { 1 },
        })
    }

    /// For each input, a row for each token that it wants.
    ///
    /// The inputs lie end to end, so that each weight is read once for all and nothing is spent on padding. No number of
    /// one input depends on another.
    pub fn encode(&self, inputs: &[Input]) -> Fallible<Vec<Matrix>> {
        let mut texts: Vec<Text> = Vec::new();
        for Input { ids, .. } in inputs {
            let start = texts.last().map_or(0, |last| last.tokens.end);
            let (tokens, asking) = (start..start + ids.len(), (0..ids.len()).collect());
            texts.push(Text { tokens, asking, distances: self.distances(ids.len()) });
        }
        let mut states = self.embed(inputs)?;
        let (whole, partial) = self.layers.split_at(self.layers.len().saturating_sub(self.partial_layers));
        for layer in whole {
            states = layer.forward(states.clone(), &states, &texts)?;
        }
        texts.iter_mut().zip(inputs).for_each(|(text, input)| text.asking.clone_from(&input.wanted));
        let rows = |text: &Text| text.asking.iter().map(|at| text.tokens.start + at).collect::<Vec<_>>();
        let asking: Vec<usize> = texts.iter().flat_map(rows).collect();
        for layer in partial {
            let next = layer.forward(states.pick(asking.iter().copied()), &states, &texts)?;
            asking.iter().enumerate().for_each(|(at, &row)| states.row_mut(row).copy_from_slice(next.row(at)));
        }
        Ok(texts.iter().map(|text| states.pick(rows(text))).collect())
    }

    fn embed(&self, inputs: &[Input]) -> Fallible<Matrix> {
        let mut states = self.words.pick(inputs.iter().flat_map(|input| &input.ids).map(|&id| id as usize))?;
        if let Positions::Absolute { places, segments } = &self.positions {
            let places = places.pick(inputs.iter().flat_map(|input| 0..input.ids.len()))?;
            let added = places.values.iter().zip(segments.row(0).iter().cycle());
            states.values.iter_mut().zip(added).for_each(|(state, (place, segment))| *state += place + segment);
        }
        self.norm.apply(states)
    }

    fn distances(&self, length: usize) -> Vec<usize> {
        let Positions::Relative { buckets, longest } = self.positions else { return Vec::new() };
        (1 - length as isize..length as isize).map(|distance| bucket(distance, buckets, longest)).collect()
    }
}

/// Near distances have a bucket each, and far ones share by their logarithm.
fn bucket(distance: isize, buckets: usize, longest: usize) -> usize {
    let (near, far) = ((buckets / 2) as f32, distance.unsigned_abs() as f32);
    let steps = match far <= near {
        true => far,
        false => ((far / near).ln() / ((longest as f32 - 1.0) / near).ln() * (near - 1.0)).ceil() + near,
    };
    ((buckets as f32 + steps * distance.signum() as f32) as usize).min(2 * buckets - 1)
}

impl Layer {
    fn load(weights: &Weights, name: &str, heads: usize, buckets: Option<&Matrix>) -> Fallible<Self> {
        let suffix = if buckets.is_some() { "_proj" } else { "" };
        let projection = |part| weights.linear(&format!("{name}.attention.self.{part}{suffix}"));
        let (query, key) = (projection("query")?, projection("key")?);
        let project = |buckets| Fallible::Ok([query.apply(buckets)?, key.apply(buckets)?]);
        Ok(Self {
            heads,
            buckets: buckets.map(project).transpose()?,
            query,
            key,
            value: projection("value")?,
            attended: weights.linear(&format!("{name}.attention.output.dense"))?,
            attended_norm: weights.norm(&format!("{name}.attention.output.LayerNorm"))?,
            widened: weights.linear(&format!("{name}.intermediate.dense"))?,
            narrowed: weights.linear(&format!("{name}.output.dense"))?,
            norm: weights.norm(&format!("{name}.output.LayerNorm"))?,
        })
    }

    /// The next states of the `asking` tokens, which attend to all `states` of their own text.
    fn forward(&self, asking: Matrix, states: &Matrix, texts: &[Text]) -> Fallible<Matrix> {
        let (queries, keys, values) = (self.query.apply(&asking)?, self.key.apply(states)?, self.value.apply(states)?);
        if !queries.width.is_multiple_of(self.heads) || [keys.width, values.width] != [queries.width; 2] {
            return Err("its weights do not fit its `num_attention_heads`".into());
        }
        let (mut gathered, size) = (Matrix::zeros(asking.rows(), values.width), queries.width / self.heads);
        let mut rows = 0..0;
        for text in texts {
            rows = rows.end..rows.end + text.asking.len();
            for head in (0..self.heads).map(|head| head * size..(head + 1) * size) {
                let attention = self.attention(&queries, rows.clone(), &keys, text, head.clone())?;
                let own = Matrix::product(attention.view(), values.view().slice((text.tokens.clone(), head.clone())))?;
                for (at, row) in rows.clone().enumerate() {
                    gathered.row_mut(row)[head.clone()].copy_from_slice(own.row(at));
                }
            }
        }
        let attended = self.attended_norm.apply(self.attended.add_to(&gathered, asking)?)?;
        let widened = self.widened.apply(&attended)?.gelu();
        self.norm.apply(self.narrowed.add_to(&widened, attended)?)
    }

    /// How much each of the `rows` of `queries` attends to each token of the text, in the columns of one head.
    fn attention(
        &self,
        queries: &Matrix,
        rows: Range<usize>,
        keys: &Matrix,
        text: &Text,
        head: Range<usize>,
    ) -> Fallible<Matrix> {
        let (queries, keys) = (queries.view(), keys.view());
        let (queries, keys) = (queries.slice((rows, head.clone())), keys.slice((text.tokens.clone(), head.clone())));
        let (mut scores, mut terms) = (Matrix::product(queries, keys.transposed())?, 1);
        // A query also meets the key of its distance to each token, and that token's key meets the distance's query.
        if let Some([bucket_queries, bucket_keys]) = &self.buckets {
            let reached = text.distances[0]..text.distances[text.distances.len() - 1] + 1;
            let against = |tokens, buckets: &Matrix| {
                Matrix::product(tokens, buckets.view().slice((reached.clone(), head.clone())).transposed())
            };
            let (of_queries, of_keys) = (against(queries, bucket_keys)?, against(keys, bucket_queries)?);
            for (row, &position) in text.asking.iter().enumerate() {
                let (own, buckets) = (of_queries.row(row), text.distances[position..][..scores.width].iter().rev());
                let each = scores.row_mut(row).iter_mut().zip(buckets).zip(of_keys.values.chunks_exact(of_keys.width));
                for ((score, bucket), theirs) in each {
                    *score += own[bucket - reached.start] + theirs[bucket - reached.start];
                }
            }
            terms = 3;
        }
        let scale = ((terms * head.len()) as f32).sqrt().recip();
        for row in scores.values.chunks_exact_mut(scores.width) {
            row.iter_mut().for_each(|score| *score *= scale);
            Softmax::new_mut(row).dispatch();
        }
        Ok(scores)
    }
}
