//! Changes to the answer.

use rustc_hash::FxHashSet;

use super::{Source, Words, overlap, templates, words};
use crate::{
    text::{Class, Form, Key, Kind, Part, Query, Statements, Term, without_reasoning},
    types::{Error, Passage, Response, Result, Span},
};

fn replaced(text: &str, span: Span, with: &str) -> String {
    format!("{}{with}{}", &text[..span.start], &text[span.end..])
}

/// `text` and then `sentence`, which must not run into a list, a table or an unfinished line.
fn followed_by(text: &str, sentence: &str) -> String {
    let text = text.trim_end();
    let is_prose = text.ends_with(['.', '!', '?']) && !text.contains('\n');
    format!("{text}{}{sentence}", if is_prose { " " } else { "\n\n" })
}

pub(super) fn with_invention(source: &Source) -> Result<String> {
    Ok(followed_by(source.sample.answer()?, &source.template("invention").replace('_', &source.topic()?)))
}

pub(super) fn restyled(source: &Source) -> Result<String> {
    let answer = source.sample.answer()?;
    let prose = source.answer.sentences.iter().filter(|sentence| matches!(sentence.form, Form::Statement | Form::Item));
    let stands_free = |term: &&Term| {
        !term.code && answer[..term.span.start].ends_with(' ') && answer[term.span.end..].starts_with([' ', '.', ','])
    };
    let stressed = prose
        .flat_map(|sentence| &sentence.terms)
        .filter(stands_free)
        .find(|term| term.kind == Kind::Value || term.name);
    let body = stressed
        .map_or(answer.to_owned(), |term| replaced(answer, term.span, &format!("**{}**", term.span.of(answer))));
    // A reasoning block stays in front.
    let start = answer.len() - without_reasoning(answer).trim_start().len();
    Ok(format!(
        "{}{}\n\n{}\n\n{}",
        &answer[..start],
        source.template("greeting"),
        body[start..].trim_end(),
        source.template("closing")
    ))
}

/// Changes the claim that follows the context most closely, so that the change is a contradiction of it.
pub(super) fn contradicted(source: &Source) -> Result<String> {
    let answer = source.sample.answer()?;
    crate::checks::evidence(source.sample)?;
    let sentences: Vec<Words> =
        source.passages.iter().flat_map(|passage| &passage.sentences).map(|sentence| words(&sentence.terms)).collect();
    let told: Vec<Key> = source
        .passages
        .iter()
        .flat_map(|passage| passage.terms())
        .filter(|term| term.is_fact_word())
        .map(Term::key)
        .collect();
    let pairs: FxHashSet<[Key; 2]> = told.array_windows().copied().collect();
    let statements = Statements::of(&source.answer, &Query::of(&source.query.text), |_| false);
    let mut edits: Vec<(f32, Span, String)> = Vec::new();
    for part in statements.parts.iter().filter(|part| !part.sentence.is_heading()) {
        let own = words(part.terms);
        let Some(evidence) = sentences.iter().max_by(|a, b| overlap(&own, a).total_cmp(&overlap(&own, b))) else {
            continue;
        };
        let likeness = 1.5 * overlap(&own, evidence) + 0.7 * overlap(evidence, &own);
        for (at, term) in part.terms.iter().enumerate() {
            // Best is the middle of a stretch that was copied, in a clause that states and does not suppose.
            let near = part.terms[..at]
                .iter()
                .rfind(|term| term.is_fact_word())
                .into_iter()
                .chain(part.terms[at..].iter().filter(|term| term.is_fact_word()).take(3));
            let copied =
                near.map(Term::key).collect::<Vec<_>>().array_windows().filter(|&pair| pairs.contains(pair)).count()
                    as f32;
            let clause = || part.terms.iter().filter(|other| other.clause == term.clause);
            let is_supposed =
                clause().any(|other| other.is(Class::Condition) || other.is(Class::Hedge) || other.word.denied);
            let anchored = copied - if is_supposed { 2.0 } else { 0.0 } - f32::from(term.clause.min(1));
            // Denying a word contradicts the evidence only if the evidence has that word.
            let is_stated = if term.is_fact_word() {
                Some(term)
            } else {
                part.terms[at + 1..].iter().find(|term| term.is_meaningful())
            }
            .is_none_or(|word| evidence.contains(&word.key()));
            edits.extend(
                edit(source, part, at)
                    .filter(|_| is_stated)
                    .map(|(plainness, span, text)| (likeness + plainness + 0.4 * anchored, span, text)),
            );
        }
    }
    let best = edits.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best });
    let (_, span, text) = best.ok_or_else(|| Error::new("the answer has no number, name or polarity to change"))?;
    Ok(replaced(answer, span, &text))
}

/// A false version of the term at `at`, and how plain a contradiction that sort of change is.
fn edit(source: &Source, part: &Part, at: usize) -> Option<(f32, Span, String)> {
    let (term, answer) = (&part.terms[at], &*source.answer.text);
    let text = term.span.of(answer);
    let is_negated = part.terms.iter().any(|other| other.clause == term.clause && other.kind == Kind::Negator);
    if let Some(affirmed) = part.polar_answer().filter(|_| at == 0) {
        return Some((0.0, term.span, if affirmed { "No" } else { "Yes" }.to_owned()));
    }
    match term.kind {
        Kind::Value => other_number(source, text, term.value()?.is_calendar()).map(|number| {
            // Changing one end of a range can turn it inside out.
            let in_range = part.terms[at + 1..].iter().take(3).any(|next| next.kind == Kind::Value);
            (if in_range { 0.2 } else { 0.9 }, term.span, number)
        }),
        Kind::Content
            if term.name
                && term.weight() > 0.6
                && text.contains(char::is_lowercase)
                && !part.terms[..at].last().is_some_and(|before| before.name) =>
        {
            let name =
                part.terms[at..].iter().take_while(|term| term.name).fold(term.span, |span, term| span.join(term.span));
            let possessive = if name.of(answer).ends_with("'s") { "'s" } else { "" };
            Some((if at == 0 { 0.0 } else { 0.25 }, name, format!("{}{possessive}", source.template("name"))))
        }
        Kind::Negator if text == "not" || text == "never" => Some((
            0.0,
            Span::new(term.span.start, term.span.end + usize::from(answer[term.span.end..].starts_with(' '))),
            String::new(),
        )),
        Kind::Function
            if term.is(Class::Auxiliary)
                && !is_negated
                && at > 0
                && !["may", "might", "has", "have", "had", "do", "does", "did"].contains(&text) =>
        {
            Some((0.2, term.span, if text == "can" { "cannot".to_owned() } else { format!("{text} not") }))
        }
        _ => {
            let mut pairs =
                templates("opposite").filter_map(|pair| pair.split_once(' ')).flat_map(|(a, b)| [(a, b), (b, a)]);
            let opposite =
                pairs.find(|&(word, _)| word == text).map(|(_, opposite)| (-0.2, term.span, opposite.to_owned()));
            // "Mix the flour." becomes "Never mix the flour."
            let is_command = at == 0
                && term.kind == Kind::Content
                && !is_negated
                && (part.terms.get(1).is_some_and(|next| next.is(Class::Article))
                    || templates("command").any(|line| line.split(' ').any(|verb| verb.eq_ignore_ascii_case(text))))
                && !text.ends_with('s')
                && !text.ends_with("ing");
            // "Bicycles travel free." becomes "Bicycles never travel free."
            let is_verb = at == 1
                && term.kind == Kind::Content
                && !is_negated
                && !part.terms.iter().any(|term| term.is(Class::Auxiliary))
                && part.terms[0].kind == Kind::Content
                && part.sentence.form == Form::Statement
                && part.terms[0].span.of(answer).ends_with('s') != text.ends_with('s')
                && (text.ends_with('s') || text.ends_with("ed") || part.terms.len() <= 6);
            opposite
                .or_else(|| is_command.then(|| (0.1, term.span, format!("Never {}", text.to_lowercase()))))
                .or_else(|| is_verb.then(|| (-0.6, term.span, format!("never {text}"))))
        }
    }
}

/// `text` with its last number changed to one that the context does not have.
fn other_number(source: &Source, text: &str, is_calendar: bool) -> Option<String> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let digits = if is_calendar { runs.max_by_key(|run| run.len()) } else { runs.into_iter().next() };
    let Some(digits) = digits else {
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let other = if word.eq_ignore_ascii_case("nine") { "four" } else { "nine" };
        let is_count = !is_calendar
            && word.chars().all(char::is_lowercase)
            && word.len() > 2
            && !rest.is_empty()
            && !word.ends_with("th")
            && !["hundred", "thousand", "dozen", "half"].contains(&word);
        return is_count.then(|| format!("{other} {rest}"));
    };
    let (number, place) = (digits.parse::<u64>().ok()?, Span::locate(digits, text)?);
    let is_clock = text.contains(':') || text.ends_with(['m', 'M']) && number <= 12;
    let candidates = (0..6).map(|step| {
        if is_calendar && digits.len() == 4 {
            number.saturating_sub(7 + step)
        } else if is_calendar || is_clock {
            (number + 2 + step) % 11 + 1
        } else if text.contains('%') && number > 45 {
            number / 2 - step
        } else {
            number.saturating_mul(2).saturating_add(if number < 3 { 3 + step } else { step })
        }
    });
    let mut texts = candidates.filter(|&other| other != number).map(|other| {
        replaced(
            text,
            place,
            &format!("{other:0width$}", width = if digits.starts_with('0') { digits.len() } else { 1 }),
        )
    });
    texts.find(|other| words(crate::text::Document::answer(other, &[]).terms()).is_disjoint(&source.known))
}

pub(super) fn with_other_citations(source: &Source) -> Result<Response> {
    let (mut response, context) = (source.sample.response()?.clone(), source.sample.context()?);
    let other = |targets: &[String], claimed: &Words| {
        let cited: Vec<usize> = targets.iter().filter_map(|target| Passage::resolve(context, target)).collect();
        let others = (0..context.len()).filter(|index| !cited.is_empty() && !cited.contains(index));
        let index = others.min_by_key(|&index| words(source.passages[index].terms()).intersection(claimed).count())?;
        let by_id = context.iter().any(|passage| passage.id() == Some(&targets[0]));
        Some(if by_id { context[index].label(index) } else { (index + 1).to_string() })
    };
    for marker in source.answer.markers.iter().rev() {
        let sentence = source.answer.sentences.iter().rfind(|sentence| sentence.span.start <= marker.span.start);
        let claimed = words(sentence.into_iter().flat_map(|sentence| &sentence.terms));
        if let Some(label) = other(&marker.targets, &claimed) {
            let written = marker.span.of(&response.answer);
            let swapped = if marker.targets.len() == 1 {
                written.rsplit_once(&marker.targets[0]).map(|(before, after)| format!("{before}{label}{after}"))
            } else {
                None
            };
            response.answer = replaced(&response.answer, marker.span, &swapped.unwrap_or(format!("[{label}]")));
        }
    }
    if let Some(label) = other(&response.citations, &words(source.answer.terms())) {
        response.citations = vec![label];
    }
    match source.sample.response()? {
        before if *before != response => Ok(response),
        before if before.citations.is_empty() && source.answer.markers.is_empty() => {
            Err(Error::new("the answer has no citation"))
        }
        _ => Err(Error::new("there is no other passage to cite")),
    }
}
