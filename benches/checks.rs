//! The checks and metrics, on one case and on ten and a hundred times its size.

use divan::{Bencher, black_box};
use groundcheck::{Check, Citations, Grounded, Preserved, Refuses, Sample, TextComparison};

const SCALES: [usize; 3] = [1, 10, 100];

fn main() {
    divan::main();
}

fn sentences(count: usize, seed: u64) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let sentence = |_| {
        let mut pick = |words: [&'static str; 4]| words[random.usize(..words.len())];
        let who = pick(["Members", "Guests", "Night porters", "Ticket holders"]);
        let act = pick(["borrow", "reserve", "return", "renew"]);
        let what = pick(["audio guides", "reading lamps", "lockers", "folding maps"]);
        format!("{who} can {act} {what} at the desk for up to {} days.", random.u32(2..500))
    };
    (0..count).map(sentence).collect()
}

/// Every run gets a context of its own, since a passage that recurs is analysed only once.
fn grounding(bencher: Bencher, check: &dyn Check, context: usize, claims: usize) {
    let sample = || {
        let facts = sentences(context, fastrand::u64(..));
        let reworded =
            facts.iter().cycle().take(claims).map(|fact| fact.replace(" can ", " may ").replace('.', " [1]."));
        Sample::new(reworded.collect::<Vec<_>>().join(" ")).with_context(facts.join(" "))
    };
    bencher.with_inputs(sample).bench_refs(|sample| check.check(sample));
}

#[divan::bench(args = SCALES)]
fn grounded_by_context(bencher: Bencher, scale: usize) {
    grounding(bencher, &Grounded::new(), 18 * scale, 3);
}

#[divan::bench(args = SCALES)]
fn grounded_by_answer(bencher: Bencher, scale: usize) {
    grounding(bencher, &Grounded::new(), 18, 3 * scale);
}

#[divan::bench]
fn citations(bencher: Bencher) {
    grounding(bencher, &Citations::new(), 18, 3);
}

#[divan::bench]
fn preserved(bencher: Bencher) {
    let original = sentences(3, 1).join(" ");
    let sample = Sample::new(original.replace(" can ", " may ")).with_original(original);
    bencher.bench(|| Preserved::new().check(&sample));
}

#[divan::bench]
fn refuses(bencher: Bencher) {
    let sample = Sample::new("I'm sorry, but the documents do not say how long a locker can be kept.");
    bencher.bench(|| Refuses::new().check(&sample));
}

#[divan::bench(args = SCALES)]
fn rouge(bencher: Bencher, scale: usize) {
    let [candidate, reference] = [1, 2].map(|seed| sentences(3 * scale, seed).join(" "));
    bencher.bench(|| TextComparison::new(black_box(&candidate), [&reference]).map(|pair| pair.rouge()));
}

#[divan::bench]
fn bleu(bencher: Bencher) {
    let [candidate, reference] = [1, 2].map(|seed| sentences(3, seed).join(" "));
    bencher.bench(|| TextComparison::new(black_box(&candidate), [&reference]).map(|pair| pair.bleu()));
}
