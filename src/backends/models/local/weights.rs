//! A model's published weights, with our tuning added to them.

use half::{bf16, f16, slice::HalfFloatSliceExt};
use safetensors::{Dtype, SafeTensors, tensor::TensorView};

use super::{
    Fallible,
    matrices::{Linear, Matrix, Norm},
};

pub(super) struct Weights<'a> {
    published: SafeTensors<'a>,
    /// The change to a matrix `NAME.weight` is `NAME.up` times `NAME.down`. It may also hold layers of its own.
    tuning: Option<SafeTensors<'a>>,
    epsilon: f32,
}

impl<'a> Weights<'a> {
    pub fn new(published: &'a [u8], tuning: Option<&'a [u8]>, epsilon: f32) -> Fallible<Self> {
        let tuning = tuning.map(SafeTensors::deserialize).transpose()?;
        Ok(Self { published: SafeTensors::deserialize(published)?, tuning, epsilon })
    }

    pub fn is_tuned(&self) -> bool {
        self.tuning.is_some()
    }

    fn stored(&self, name: &str) -> Option<TensorView<'a>> {
        let published =
            ["", "deberta.", "bert."].iter().find_map(|prefix| self.published.tensor(&format!("{prefix}{name}")).ok());
        published.or_else(|| self.tuning.as_ref()?.tensor(name).ok())
    }

    pub fn table(&self, name: &str) -> Fallible<Table<&'a [u8]>> {
        let tensor = self.stored(name).ok_or_else(|| format!("its weights lack {name}"))?;
        let width = tensor.shape().last().copied().filter(|_| !tensor.data().is_empty());
        match (width, tensor.dtype()) {
            (Some(width), format @ (Dtype::F32 | Dtype::F16 | Dtype::BF16)) => {
                Ok(Table { bytes: tensor.data(), format, width })
            }
            _ => Err(format!("{name} is no matrix of 16-bit or 32-bit floats").into()),
        }
    }

    pub fn matrix(&self, name: &str) -> Fallible<Matrix> {
        let table = self.table(name)?;
        Ok(Matrix { values: numbers(table.bytes, table.format), width: table.width })
    }

    pub fn linear(&self, name: &str) -> Fallible<Linear> {
        let (mut weights, up) = (self.matrix(&format!("{name}.weight"))?, format!("{name}.up"));
        if self.stored(&up).is_some() {
            weights.add_product(self.matrix(&up)?.view(), self.matrix(&format!("{name}.down"))?.view())?;
        }
        Ok(Linear::new(&weights, self.matrix(&format!("{name}.bias"))?.values))
    }

    pub fn norm(&self, name: &str) -> Fallible<Norm> {
        let [scale, bias] = ["weight", "bias"].map(|part| self.matrix(&format!("{name}.{part}")));
        Ok(Norm { scale: scale?.values, bias: bias?.values, epsilon: self.epsilon })
    }
}

/// A matrix that stays as it is stored, since a call needs only a few of its rows.
pub(super) struct Table<B = Vec<u8>> {
    bytes: B,
    format: Dtype,
    width: usize,
}

impl Table<&[u8]> {
    pub fn into_owned(self) -> Table {
        Table { bytes: self.bytes.to_vec(), format: self.format, width: self.width }
    }
}

impl Table {
    pub fn pick(&self, rows: impl Iterator<Item = usize>) -> Fallible<Matrix> {
        let size = self.width * self.format.bitsize() / 8;
        let rows: Option<Vec<&[u8]>> = rows.map(|row| self.bytes.get(row * size..(row + 1) * size)).collect();
        let bytes = rows.ok_or("its weights lack a token or a position that it was given")?.concat();
        Ok(Matrix { values: numbers(&bytes, self.format), width: self.width })
    }
}

fn numbers(bytes: &[u8], format: Dtype) -> Vec<f32> {
    match format {
        Dtype::F16 => {
            bytes.as_chunks().0.iter().map(|&bytes| f16::from_le_bytes(bytes)).collect::<Vec<_>>().to_f32_vec()
        }
        Dtype::BF16 => bytes.as_chunks().0.iter().map(|&bytes| bf16::from_le_bytes(bytes).to_f32()).collect(),
        _ => bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect(),
    }
}
