/// An entailment model's logits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entailment {
    pub entailed: f32,
    pub neutral: f32,
    pub contradicted: f32,
}
