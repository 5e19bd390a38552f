//! The arithmetic of the networks, on matrices that are stored row by row.

use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::{Matrix as View, prelude::*};
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Sum, SumSquareSub};

use super::Fallible;

thread_local! {
    static MULTIPLIER: GemmExecutor = GemmExecutor::new();
}

#[derive(Clone)]
pub(super) struct Matrix {
    pub values: Vec<f32>,
    pub width: usize,
}

impl Matrix {
    pub fn zeros(rows: usize, width: usize) -> Self {
        Self { values: vec![0.0; rows * width], width }
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.width..][..self.width]
    }

    pub fn pick(&self, rows: impl IntoIterator<Item = usize>) -> Self {
        Self { values: rows.into_iter().map(|row| self.row(row)).collect::<Vec<_>>().concat(), width: self.width }
    }

    pub fn view(&self) -> View<'_, f32> {
        View::from_data([self.rows(), self.width], &self.values[..])
    }

    pub fn gelu(mut self) -> Self {
        Gelu {}.map_mut(&mut self.values);
        self
    }

    /// Adds the product of `left` and `right`, whose shape it must have.
    pub fn add_product(&mut self, left: View<f32>, right: View<f32>) -> Fallible<()> {
        multiply(
            &mut self.values,
            left,
            GemmInputB::Unpacked(right),
            GemmOptions { beta: 1.0, ..GemmOptions::default() },
        )
    }

    pub fn product(left: View<f32>, right: View<f32>) -> Fallible<Self> {
        let mut product = Self::zeros(left.size(0), right.size(1));
        multiply(&mut product.values, left, GemmInputB::Unpacked(right), GemmOptions::default()).map(|()| product)
    }
}

fn multiply(
    out: &mut [f32],
    left: View<f32>,
    right: GemmInputB<f32>,
    options: GemmOptions<f32, f32, f32>,
) -> Fallible<()> {
    let result = MULTIPLIER.with(|multiplier| multiplier.gemm(out, GemmInputA::Unpacked(left), right, options));
    Ok(result.map_err(|cause| format!("its weights do not fit together: {cause}"))?)
}

pub(super) struct Linear {
    /// Laid out once as the multiplication reads it.
    weights: PackedBMatrix<f32>,
    bias: Vec<f32>,
}

impl Linear {
    /// `weights` has a row for each output.
    pub fn new(weights: &Matrix, bias: Vec<f32>) -> Self {
        Self { weights: MULTIPLIER.with(|multiplier| multiplier.prepack_b(weights.view().transposed())), bias }
    }

    pub fn apply(&self, input: &Matrix) -> Fallible<Matrix> {
        self.write(input, Matrix::zeros(input.rows(), self.bias.len()), 0.0)
    }

    pub fn add_to(&self, input: &Matrix, sum: Matrix) -> Fallible<Matrix> {
        self.write(input, sum, 1.0)
    }

    fn write(&self, input: &Matrix, mut out: Matrix, beta: f32) -> Fallible<Matrix> {
        let options = GemmOptions { beta, bias: Some(BiasVector::Row(&self.bias)), ..GemmOptions::default() };
        multiply(&mut out.values, input.view(), GemmInputB::Packed(&self.weights), options).map(|()| out)
    }
}

pub(super) struct Norm {
    pub scale: Vec<f32>,
    pub bias: Vec<f32>,
    pub epsilon: f32,
}

impl Norm {
    pub fn apply(&self, mut states: Matrix) -> Fallible<Matrix> {
        if [self.scale.len(), self.bias.len()] != [states.width; 2] {
            return Err("its weights do not fit together".into());
        }
        for row in states.values.chunks_exact_mut(states.width) {
            let mean = Sum::new(row).dispatch() / row.len() as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / row.len() as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.scale),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(row, options).dispatch();
        }
        Ok(states)
    }
}
