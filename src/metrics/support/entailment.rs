//! An entailment model's opinion of a claim, combined with what the words show.

use serde::{Deserialize, Serialize};

use super::{Assessed, Assessment, Scorer, premise::premise, surroundings::Qualities};
use crate::{
    text::{Term, lists},
    types::{Entailment, Pair, Result, Span},
};

/// Beyond these log-odds, more certainty says nothing more.
const SUREST: f32 = 8.0;
const SUREST_OF_WORDS: f32 = 5.0;
/// A word is blamed if its log-odds are within this of the worst word's.
const BLAME_RANGE: f32 = 1.0;

/// What the weights in `entailment.txt` combine.
pub(crate) const INPUTS: [&str; 6] = ["bias", "words", "sure", "not_entailed", "contradicted", "blame"];

/// What the model and the words together make of a claim. Recordings hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Opinion {
    /// The log-odds that the claim does not stand.
    pub doubt: f32,
    /// The model's probability that the evidence says otherwise.
    pub contradiction: f32,
    /// The first and the last byte, plus one, of each run of words that the model blames.
    pub blamed: Vec<[usize; 2]>,
}

impl Assessed<'_> {
    pub fn fitted_doubt(&self) -> f32 {
        Scorer::pool(self.parts().map(Assessment::fitted_doubt))
    }

    fn is_sure(&self) -> bool {
        self.parts().any(|part| part.sure().next().is_some())
    }

    /// Whether a model could add anything to what the words show.
    pub fn can_be_asked(&self) -> bool {
        let alignment = &self.claim.alignment;
        self.parts().any(|part| !part.words.is_empty())
            && !alignment.claim.is_excused()
            && !alignment.evidence.units.is_empty()
    }

    /// The words see no fault in a wrong "yes" or "no", nor in a sentence that is copied without its condition.
    pub fn is_always_asked(&self) -> bool {
        let alignment = &self.claim.alignment;
        let restricts = |terms: &[Term]| Qualities::all(terms.iter().map(Qualities::of)).restricts();
        let drops_condition = alignment.best.is_some_and(|unit| restricts(alignment.evidence.terms(unit)));
        self.parts().any(|part| part.alignment.claim.reply.is_some())
            || (drops_condition && !restricts(&alignment.claim.terms))
    }

    /// The claim after its lead-in, and its evidence before the query, as a tuned model has learnt to read them.
    pub fn pair(&self) -> Pair {
        let alignment = &self.claim.alignment;
        let query = alignment.claim.query.ending();
        let (evidence, (lead, text)) = (premise(alignment), alignment.claim.text_in_context());
        Pair {
            premise: if query.is_empty() { evidence } else { format!("{evidence} User: {query}") },
            hypothesis: format!("{lead} {text}").trim().to_owned(),
        }
    }

    /// In the order of [`INPUTS`].
    pub fn inputs(&self, heard: &Entailment) -> [f32; INPUTS.len()] {
        let blame = heard.blame.iter().copied().reduce(f32::max).unwrap_or_default();
        let [doubt, contradiction, blame] =
            [heard.doubt(), heard.contradiction(), blame].map(|odds| odds.clamp(-SUREST, SUREST) / SUREST);
        let words = self.fitted_doubt().clamp(-SUREST_OF_WORDS, SUREST_OF_WORDS);
        [1.0, words, f32::from(self.is_sure()), doubt, contradiction, blame]
    }

    /// Finds the model's worst words in the claim as it is written.
    fn blamed(&self, pair: &Pair, blame: &[f32]) -> Vec<[usize; 2]> {
        let claim = &self.claim.alignment.claim;
        let lead = claim.text_in_context().0.split_whitespace().count();
        let (mut placed, mut from) = (Vec::new(), claim.span.start);
        for (word, &blame) in pair.words().into_iter().zip(blame).skip(lead) {
            let word = word.of(&pair.hypothesis).trim_matches(|c: char| ".,;:!?()\"".contains(c));
            if let Some(offset) = claim.document.text[from..claim.span.end].find(word).filter(|_| !word.is_empty()) {
                placed.push((Span::new(from + offset, from + offset + word.len()), blame));
                from += offset + word.len();
            }
        }
        let worst = placed.iter().map(|&(_, blame)| blame).fold(f32::NEG_INFINITY, f32::max);
        let is_blamed = |&(_, blame): &(Span, f32)| blame >= (worst - BLAME_RANGE).min(0.0);
        let runs = placed.chunk_by(|a, b| is_blamed(a) == is_blamed(b)).filter(|run| is_blamed(&run[0]));
        runs.map(|run| [run[0].0.start, run[run.len() - 1].0.end]).collect()
    }
}

/// How one model is asked on behalf of one check, and how its answers are weighed.
pub(crate) struct Combination {
    is_tuned: bool,
    /// Its section of `entailment.txt`.
    figures: Vec<(&'static str, f32)>,
}

impl Combination {
    pub fn new(tuning: Option<&str>, scorer: &Scorer) -> Self {
        let section = format!("{}.{}", tuning.unwrap_or("untuned"), scorer.name);
        let own = lists::numbered(include_str!("entailment.txt")).filter(|(name, ..)| *name == section);
        Self { is_tuned: tuning.is_some(), figures: own.map(|(_, figure, name)| (name, figure as f32)).collect() }
    }

    fn figure(&self, name: &str) -> Option<f32> {
        self.figures.iter().find(|(known, _)| *known == name).map(|&(_, figure)| figure)
    }

    /// For each claim that the words leave in doubt, the combined opinion. `entail` asks the model.
    pub fn opinions(
        &self,
        claims: &[Assessed],
        entail: impl Fn(&[Pair]) -> Result<Vec<Entailment>>,
    ) -> Result<Vec<Option<Opinion>>> {
        let asked = claims.iter().enumerate().filter_map(|(at, claim)| Some((at, self.pair(claim)?)));
        let (places, pairs): (Vec<usize>, Vec<Pair>) = asked.unzip();
        let mut opinions = vec![None; claims.len()];
        for ((at, pair), heard) in places.into_iter().zip(&pairs).zip(entail(&pairs)?) {
            opinions[at] = Some(self.opinion(&claims[at], pair, &heard));
        }
        Ok(opinions)
    }

    fn pair(&self, assessed: &Assessed) -> Option<Pair> {
        let is_plain = self.figure("ask_from").is_some_and(|least| assessed.fitted_doubt() < least);
        if !assessed.can_be_asked() || (is_plain && !assessed.is_always_asked()) {
            return None;
        }
        if self.is_tuned {
            return Some(assessed.pair());
        }
        // A model as it is published reads only whole sentences, and is not trusted against an exact finding.
        let alignment = &assessed.claim.alignment;
        (alignment.claim.stands_alone() && !assessed.is_sure())
            .then(|| Pair { premise: premise(alignment), hypothesis: alignment.claim.text() })
    }

    fn opinion(&self, assessed: &Assessed, pair: &Pair, heard: &Entailment) -> Opinion {
        let weighed = INPUTS
            .iter()
            .zip(assessed.inputs(heard))
            .map(|(name, input)| self.figure(name).unwrap_or_default() * input);
        // A published model is not shown the query, so it may not clear a "yes" or "no".
        let replies = assessed.opening.iter().filter(|_| !self.is_tuned).map(Assessment::doubt);
        // Rounded, so that a recording made on another processor is nearly always the same file.
        let rounded = |figure: f32| (figure * 1e3).round() / 1e3;
        Opinion {
            doubt: rounded(replies.fold(weighed.sum(), f32::max)),
            contradiction: rounded(1.0 / (1.0 + (-heard.contradiction()).exp())),
            blamed: assessed.blamed(pair, &heard.blame),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        metrics::support::{Claim, Evidence, Synonyms},
        text::{Document, Query, Statements},
    };

    const CONTEXT: &str = "The pool opens at 7. Members may bring a guest if they book ahead. The sauna is closed.";
    const INVENTED: &str = "The pool has heated towels, and a diving coach.";

    fn with_claims<T>(query: &str, answer: &str, read: impl FnOnce(&[Assessed]) -> T) -> T {
        let (source, answer) = (Document::source(CONTEXT), Document::answer(answer, &[]));
        let (query, synonyms) = (Query::of(query), Synonyms::default());
        let evidence = Evidence::new([(0, &*source)], &synonyms);
        let assess = |claim| Assessed::new(claim, |claim| Assessment::new(claim, &evidence, false));
        read(
            &Claim::all(&Statements::of(&answer, &query, |_| false), &query)
                .into_iter()
                .map(assess)
                .collect::<Vec<_>>(),
        )
    }

    /// The opinions when the model gives these logits for every claim.
    fn opinions(combination: &Combination, query: &str, answer: &str, heard: &Entailment) -> Vec<Option<Opinion>> {
        with_claims(query, answer, |claims| combination.opinions(claims, |pairs| Ok(vec![heard.clone(); pairs.len()])))
            .unwrap()
    }

    fn logits(entailed: f32, contradicted: f32, blame: &[f32]) -> Entailment {
        Entailment { entailed, neutral: 0.0, contradicted, blame: blame.to_vec() }
    }

    fn weighing(is_tuned: bool, figures: &[(&'static str, f32)]) -> Combination {
        Combination { is_tuned, figures: figures.to_vec() }
    }

    fn is_asked(combination: &Combination, query: &str, answer: &str) -> Vec<bool> {
        opinions(combination, query, answer, &logits(0.0, 0.0, &[])).iter().map(Option::is_some).collect()
    }

    #[test]
    fn a_tuned_model_is_asked_what_the_words_leave_in_doubt() {
        let answer = format!("The pool opens at 7. At 7 the pool is open. {INVENTED} The pool opens at 9.");
        assert_eq!(is_asked(&weighing(true, &[("ask_from", 0.0)]), "", &answer), [false, false, true, true]);
        assert_eq!(is_asked(&weighing(true, &[]), "", &answer), [false, true, true, true]);
    }

    #[test]
    fn a_reply_and_a_dropped_condition_are_asked_however_plain_they_look() {
        let seldom = weighing(true, &[("ask_from", 100.0)]);
        assert_eq!(is_asked(&seldom, "Is the sauna closed?", "Yes."), [true]);
        assert_eq!(is_asked(&seldom, "", "A member may bring a guest."), [true]);
        assert_eq!(is_asked(&seldom, "", INVENTED), [false]);
    }

    #[test]
    fn a_published_model_is_asked_neither_a_fragment_nor_an_exact_finding() {
        let published = weighing(false, &[]);
        assert_eq!(is_asked(&published, "", &format!("{INVENTED} The pool opens at 9.")), [true, false]);
        assert_eq!(is_asked(&published, "Is the pool heated?", "Yes."), [false]);
    }

    #[test]
    fn a_published_model_cannot_clear_a_wrong_reply() {
        let doubt = |is_tuned| {
            let (query, answer) = ("Is the pool heated by solar panels?", "Yes, and a guest is welcome to come along.");
            opinions(&weighing(is_tuned, &[("bias", -50.0)]), query, answer, &logits(9.0, 0.0, &[]))[0]
                .clone()
                .unwrap()
                .doubt
        };
        assert_eq!(doubt(true), -50.0);
        assert!(doubt(false) > -50.0);
    }

    #[test]
    fn inputs_are_scaled_and_capped() {
        let inputs = |answer, heard| with_claims("", answer, |claims| claims[0].inputs(&heard));
        let [bias, words, rest @ ..] = inputs("The pool opens at 7.", logits(30.0, 0.0, &[-9.0, -2.0]));
        assert_eq!((bias, words, rest), (1.0, -5.0, [0.0, -1.0, -1.0, -0.25]));
        assert_eq!(inputs("The pool opens at 9.", logits(0.0, 30.0, &[4.0]))[2..], [1.0, 1.0, 1.0, 0.5]);
    }

    #[test]
    fn an_opinion_is_the_weighted_sum_and_the_probability_of_a_contradiction() {
        let combination = weighing(true, &[("bias", 0.25), ("blame", 3.0)]);
        let opinion = opinions(&combination, "", INVENTED, &logits(0.0, 2.0, &[4.0])).remove(0).unwrap();
        assert_eq!((opinion.doubt, opinion.contradiction), (1.75, 0.787));
    }

    #[test]
    fn the_worst_words_are_found_in_the_answer_in_runs() {
        let answer = "The pool opens at 7. The pool has a coach, a sauna (heated) , and a pool.";
        let blamed = |blame: &[f32]| -> Vec<(usize, &str)> {
            let opinion = opinions(&weighing(true, &[]), "", answer, &logits(0.0, 0.0, blame)).remove(1).unwrap();
            opinion.blamed.iter().map(|&[start, end]| (start, &answer[start..end])).collect()
        };
        let mut blame = [-9.0; 12];
        (blame[4], blame[6], blame[7], blame[8], blame[11]) = (-4.5, -3.0, -3.5, 9.0, -3.0);
        assert_eq!(blamed(&blame), [(45, "sauna (heated"), (68, "pool")]);
        (blame[4], blame[5], blame[7]) = (0.5, -0.5, 6.0);
        assert_eq!(blamed(&blame), [(36, "coach"), (52, "heated")]);
    }

    #[test]
    fn each_tuning_has_fitted_weights_for_each_check() {
        for (tuning, scorer) in
            ["base", "small"].into_iter().flat_map(|name| [(name, Scorer::grounded()), (name, Scorer::preserved())])
        {
            let combination = Combination::new(Some(tuning), scorer);
            assert!(
                combination.figure("ask_from").and(combination.figure("not_entailed")).is_some(),
                "{tuning}.{}",
                scorer.name
            );
        }
    }
}
