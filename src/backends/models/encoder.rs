//! The encoder of BERT and of DeBERTa-v3, which differ only in how they see position.
//!
//! candle-transformers has both, but its DeBERTa projects all 512 position vectors again in every layer of every call.
//! Here that is done once, at loading.

use std::collections::HashMap;

use candle_core::{DType, Device, Module, Result, Tensor, bail};
use candle_nn::{LayerNorm, Linear, ops::softmax_last_dim};
use serde::Deserialize;

/// What we read of `config.json`.
#[derive(Deserialize)]
pub(super) struct Config {
    pub model_type: String,
    pub max_position_embeddings: usize,
    #[serde(default)]
    pub label2id: HashMap<String, usize>,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    layer_norm_eps: f64,
    hidden_act: String,
    #[serde(default)]
    position_buckets: isize,
    #[serde(default)]
    share_att_key: bool,
    #[serde(default)]
    conv_kernel_size: usize,
    position_biased_input: Option<bool>,
}

pub(super) struct Weights {
    tensors: HashMap<String, Tensor>,
    epsilon: f64,
}

impl Weights {
    pub fn new(safetensors: &[u8], config: &Config) -> Result<Self> {
        let tensors = candle_core::safetensors::load_buffer(safetensors, &Device::Cpu)?.into_iter();
        let unprefixed = |name: String| name.trim_start_matches("deberta.").trim_start_matches("bert.").to_owned();
        Ok(Self {
            tensors: tensors.map(|(name, tensor)| (unprefixed(name), tensor)).collect(),
            epsilon: config.layer_norm_eps,
        })
    }

    fn stored(&self, name: &str) -> Result<Tensor> {
        self.tensors.get(name).cloned().ok_or_else(|| candle_core::Error::msg(format!("its weights lack {name}")))
    }

    fn get(&self, name: &str, part: &str) -> Result<Tensor> {
        self.stored(&format!("{name}.{part}"))?.to_dtype(DType::F32)
    }

    pub fn linear(&self, name: &str) -> Result<Linear> {
        // Laid out by column, which is how the multiplication reads it.
        Ok(Linear::new(self.get(name, "weight")?.t()?.contiguous()?.t()?, Some(self.get(name, "bias")?)))
    }

    fn norm(&self, name: &str) -> Result<LayerNorm> {
        Ok(LayerNorm::new(self.get(name, "weight")?, self.get(name, "bias")?, self.epsilon))
    }
}

pub(super) struct Encoder {
    /// In the type it is stored in, since a call needs only a few of its rows.
    words: Tensor,
    positions: Positions,
    norm: LayerNorm,
    layers: Vec<Layer>,
}

enum Positions {
    /// BERT adds a vector for each place.
    Absolute(Tensor),
    /// DeBERTa scores each pair of tokens by the bucket of their distance.
    Relative { buckets: usize, longest: usize },
}

struct Layer {
    heads: usize,
    query: Linear,
    key: Linear,
    value: Linear,
    /// The query and the key of each bucket, by head.
    buckets: Option<[Tensor; 2]>,
    attended: Linear,
    attended_norm: LayerNorm,
    widened: Linear,
    narrowed: Linear,
    norm: LayerNorm,
}

impl Encoder {
    pub fn load(weights: &Weights, config: &Config) -> Result<Self> {
        let is_v3 = config.position_buckets > 1
            && config.share_att_key
            && config.conv_kernel_size == 0
            && config.position_biased_input == Some(false);
        let (positions, buckets) = match &*config.model_type {
            _ if config.hidden_act != "gelu" || config.num_attention_heads == 0 => {
                bail!("its layers are of another kind")
            }
            "bert" => {
                let first_segment = weights.get("embeddings.token_type_embeddings", "weight")?.get(0)?;
                (
                    Positions::Absolute(
                        weights.get("embeddings.position_embeddings", "weight")?.broadcast_add(&first_segment)?,
                    ),
                    None,
                )
            }
            _ if is_v3 => (
                Positions::Relative {
                    buckets: config.position_buckets as usize,
                    longest: config.max_position_embeddings,
                },
                Some(weights.norm("encoder.LayerNorm")?.forward(&weights.get("encoder.rel_embeddings", "weight")?)?),
            ),
            _ => bail!("it is neither BERT nor DeBERTa-v3"),
        };
        let layer = |index| {
            Layer::load(weights, &format!("encoder.layer.{index}"), config.num_attention_heads, buckets.as_ref())
        };
        Ok(Self {
            words: weights.stored("embeddings.word_embeddings.weight")?,
            positions,
            norm: weights.norm("embeddings.LayerNorm")?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<Result<_>>()?,
        })
    }

    /// A vector for each of the first `wanted` tokens.
    pub fn encode(&self, ids: &[u32], wanted: usize) -> Result<Tensor> {
        let mut states = self.words.index_select(&Tensor::new(ids, &Device::Cpu)?, 0)?.to_dtype(DType::F32)?;
        let mut distances = Vec::new();
        match &self.positions {
            Positions::Absolute(places) => states = (states + places.narrow(0, 0, ids.len())?)?,
            &Positions::Relative { buckets, longest } => {
                let reach = ids.len() as isize - 1;
                distances.extend((-reach..=reach).map(|distance| bucket(distance, buckets, longest)));
            }
        }
        states = self.norm.forward(&states)?;
        for (layer, number) in self.layers.iter().zip(1..) {
            states =
                layer.forward(&states, if number == self.layers.len() { wanted } else { ids.len() }, &distances)?;
        }
        Ok(states)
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

fn by_head(vectors: &Tensor, heads: usize) -> Result<Tensor> {
    vectors.reshape((vectors.dim(0)?, heads, ()))?.transpose(0, 1)?.contiguous()
}

impl Layer {
    fn load(weights: &Weights, name: &str, heads: usize, buckets: Option<&Tensor>) -> Result<Self> {
        let suffix = if buckets.is_some() { "_proj" } else { "" };
        let projection = |part| weights.linear(&format!("{name}.attention.self.{part}{suffix}"));
        let (query, key) = (projection("query")?, projection("key")?);
        let project =
            |buckets| Result::Ok([by_head(&query.forward(buckets)?, heads)?, by_head(&key.forward(buckets)?, heads)?]);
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

    /// The next states of the first `rows` tokens. `distances` has the bucket of each distance, from the most negative.
    fn forward(&self, states: &Tensor, rows: usize, distances: &[usize]) -> Result<Tensor> {
        let asking = states.narrow(0, 0, rows)?;
        let queries = by_head(&self.query.forward(&asking)?, self.heads)?;
        let keys = by_head(&self.key.forward(states)?, self.heads)?;
        let (mut scores, mut terms) = (queries.matmul(&keys.t()?)?, 1);
        if let Some(buckets) = &self.buckets {
            (scores, terms) = ((scores + scores_by_distance(&queries, &keys, buckets, distances)?)?, 3);
        }
        let attention = softmax_last_dim(&(scores / ((terms * keys.dim(2)?) as f64).sqrt())?)?;
        let gathered = attention.matmul(&by_head(&self.value.forward(states)?, self.heads)?)?;
        let attended = self.attended.forward(&gathered.transpose(0, 1)?.reshape((rows, ()))?)?;
        let states = self.attended_norm.forward(&(attended + asking)?)?;
        self.norm.forward(&(self.narrowed.forward(&gelu(&self.widened.forward(&states)?)?)? + states)?)
    }
}

/// Each query against the key of its distance to each token, plus that token's key against the distance's query.
fn scores_by_distance(queries: &Tensor, keys: &Tensor, buckets: &[Tensor; 2], distances: &[usize]) -> Result<Tensor> {
    let ((heads, rows, _), columns) = (queries.dims3()?, keys.dim(1)?);
    let (first, count) = (distances[0], distances[distances.len() - 1] - distances[0] + 1);
    let against = |tokens: &Tensor, buckets: &Tensor| -> Result<Vec<f32>> {
        tokens.matmul(&buckets.narrow(1, first, count)?.contiguous()?.t()?)?.flatten_all()?.to_vec1()
    };
    let (of_queries, of_keys) = (against(queries, &buckets[1])?, against(keys, &buckets[0])?);
    let mut scores = Vec::with_capacity(heads * rows * columns);
    for (head, row) in (0..heads).flat_map(|head| (0..rows).map(move |row| (head, row))) {
        scores.extend((0..columns).map(|column| {
            let bucket = distances[row + columns - 1 - column] - first;
            of_queries[(head * rows + row) * count + bucket] + of_keys[(head * columns + column) * count + bucket]
        }));
    }
    Tensor::from_vec(scores, (heads, rows, columns), &Device::Cpu)
}

/// By formula 7.1.28 of Abramowitz and Stegun, which is within 3e-7 of erf. It has no branch, so it vectorises.
fn gelu(values: &Tensor) -> Result<Tensor> {
    let mut numbers: Vec<f32> = values.flatten_all()?.to_vec1()?;
    for number in &mut numbers {
        let x = number.abs() * std::f32::consts::FRAC_1_SQRT_2;
        let higher = 0.009_270_527 + x * (0.000_152_014_3 + x * (0.000_276_567_2 + x * 0.000_043_063_8));
        let sum = 1.0 + x * (0.070_523_08 + x * (0.042_282_01 + x * higher));
        *number = 0.5 * (*number + number.abs() * (1.0 - sum.powi(-16)));
    }
    Tensor::from_vec(numbers, values.shape(), &Device::Cpu)
}
