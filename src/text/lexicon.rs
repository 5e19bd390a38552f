//! What is known about a single word: its stem, its classes and how much it tells.

use std::{borrow::Cow, cell::RefCell, hash::BuildHasher, rc::Rc, sync::LazyLock};

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{lists, numerals};

/// Stands for a stem or a value. Equal keys mean the same word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(u64);

impl Key {
    pub fn of(thing: impl std::hash::Hash) -> Self {
        Self(FxBuildHasher.hash_one(thing))
    }
}

macro_rules! classes {
    ($($class:ident = $section:literal,)*) => {
        /// A section of `words/classes.txt`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Class {
            $($class,)*
            /// In any list of `numerals`.
            Numeral,
        }

        const SECTIONS: &[(&str, Class)] = &[$(($section, Class::$class)),*];
    };
}

classes! {
    FunctionEn = "function.en",
    FunctionDe = "function.de",
    FunctionEs = "function.es",
    FunctionFr = "function.fr",
    FunctionPt = "function.pt",
    FunctionUnspaced = "function.unspaced",
    NegatorEn = "negator.en",
    NegatorDe = "negator.de",
    NegatorEs = "negator.es",
    NegatorFr = "negator.fr",
    NegatorPt = "negator.pt",
    NegatorUnspaced = "negator.unspaced",
    Denying = "denying",
    Auxiliary = "auxiliary",
    Copula = "copula",
    Article = "article",
    Preposition = "preposition",
    Coordinator = "coordinator",
    ClauseOpener = "clause_opener",
    Contrast = "contrast",
    Condition = "condition",
    Pronoun = "pronoun",
    Subject = "subject",
    Symmetric = "symmetric",
    Abbreviation = "abbreviation",
    Version = "version",
    Unprefixed = "unprefixed",
    NamingField = "naming_field",
    True = "true",
    False = "false",
    Unknown = "unknown",
    Framing = "framing",
    Hedge = "hedge",
    HarmlessPair = "harmless_pair",
    Pointer = "pointer",
    Domain = "domain",
    Elided = "elided",
    Clitic = "clitic",
    Cue = "cue",
    UnitModifier = "unit_modifier",
    Pairing = "pairing",
    Periphrastic = "periphrastic",
    Bibliography = "bibliography",
    Alternative = "alternative",
    Embedding = "embedding",
    Light = "light",
    Direction = "direction",
    Qualifier = "qualifier",
    Duration = "duration",
    RangeOpener = "range_opener",
    BeforeDay = "before_day",
    Consequence = "consequence",
    Reason = "reason",
    Factive = "factive",
    Interrogative = "interrogative",
    FirstPerson = "first_person",
    SecondPerson = "second_person",
    Hearsay = "hearsay",
    SumField = "sum_field",
    TimeField = "time_field",
    StatusField = "status_field",
    Status = "status",
    Failure = "failure",
Pending = "pending",
ErrorField = "error_field",
CodeField = "code_field",
MessageField = "message_field",
ShareField = "share_field",
Attempt = "attempt",
    FlagWord = "flag_word",
    Problem = "problem",
Adverb = "adverb",
    Success = "success",
    Exception = "exception",

    ActionField = "action_field",
    Participle = "participle",
    Prospect = "prospect",
    Extension = "extension",
    Locator = "locator",
    Deed = "deed",
    Lookup = "lookup",
}

impl Class {
    fn bit(self) -> u128 {
        1 << self as u32
    }
}

/// A language with word lists. Chinese and Japanese are recognised by script and need no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    pub function: Class,
    pub negator: Class,
}

impl Language {
    /// How many of a text's first words tell its language.
    pub const WORDS_READ: usize = 400;
    pub const ENGLISH: Self = Self { function: Class::FunctionEn, negator: Class::NegatorEn };
    pub const GERMAN: Self = Self { function: Class::FunctionDe, negator: Class::NegatorDe };
    const OTHERS: [Self; 4] = [
        Self::GERMAN,
        Self { function: Class::FunctionEs, negator: Class::NegatorEs },
        Self { function: Class::FunctionFr, negator: Class::NegatorFr },
        Self { function: Class::FunctionPt, negator: Class::NegatorPt },
    ];

    /// The language with the most function words among `words`. Ties go to English.
    pub fn detect<'w>(words: impl Iterator<Item = &'w Word>) -> Self {
        let classes: Vec<u128> = words.take(Self::WORDS_READ).map(|word| word.classes).collect();
        let votes = |language: Self| {
            let own = language.function.bit() | language.negator.bit();
            classes.iter().filter(|&classes| classes & own != 0).count()
        };
        Self::OTHERS.into_iter().chain([Self::ENGLISH]).max_by_key(|&language| votes(language)).unwrap_or(Self::ENGLISH)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Word {
    pub key: Key,
    /// Shared by words that start alike, such as "approve" and "approbation".
    pub family: Key,
    /// From near 0 for the commonest words to 1 for rare ones.
    pub weight: f32,
    /// The word is "un-" or "non-" plus the word that `key` stands for.
    pub denied: bool,
    /// The word that this one makes with the one before, as in "Wi-Fi" and "TakeOut".
    pub compound: Option<Key>,
    /// Its entries in `words/numbers.txt`.
    pub(super) numbers: Option<&'static numerals::Numbers>,
    classes: u128,
}

/// Keeps the cache of a long-lived thread small whatever it is fed.
const CACHED_WORDS: usize = 50_000;
const FAMILY_LETTERS: usize = 5;
const MAX_STEMMED_BYTES: usize = 40;

thread_local! {
    static CACHE: RefCell<FxHashMap<Key, Rc<Word>>> = RefCell::default();
    static BLANK: Rc<Word> = Rc::default();
}

impl Word {
    /// Looks up a word that has been through [`fold`](super::fold). It is shared, which halves the size of an analysed text.
    pub fn of(folded: &str) -> Rc<Self> {
        let spelling = Key::of(folded);
        CACHE.with_borrow_mut(|cache| {
            if let Some(word) = cache.get(&spelling) {
                return Rc::clone(word);
            }
            if cache.len() >= CACHED_WORDS {
                cache.clear();
            }
            Rc::clone(cache.entry(spelling).or_insert(Rc::new(LEXICON.describe(folded))))
        })
    }

    /// For a token that is no word.
    pub fn blank() -> Rc<Self> {
        BLANK.with(Rc::clone)
    }

    /// Something that matches only itself, such as a URL.
    pub fn exact(key: Key) -> Self {
        Self { key, family: key, weight: 1.0, ..Self::default() }
    }

    pub fn in_family(self, family: &str) -> Self {
        Self { family: Key::of(family), ..self }
    }

    pub fn is(&self, class: Class) -> bool {
        self.classes & class.bit() != 0
    }

    /// Whether `folded` is listed under `class`, without stemming or caching it.
    pub fn listed(folded: &str, class: Class) -> bool {
        LEXICON.classes.get(folded).is_some_and(|classes| classes & class.bit() != 0)
    }

    pub fn stem(folded: &str) -> Cow<'_, str> {
        LEXICON.stem(folded)
    }
}

struct Lexicon {
    stemmer: Stemmer,
    classes: FxHashMap<&'static str, u128>,
    /// Classes that cover every inflection of a listed word.
    stem_classes: FxHashMap<Key, u128>,
    base_forms: FxHashMap<&'static str, &'static str>,
    weights: FxHashMap<&'static str, f32>,
    unspaced_negators: Vec<&'static str>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::load);

impl Lexicon {
    fn load() -> Self {
        let mut lexicon = Self {
            stemmer: Stemmer::create(Algorithm::English),
            classes: FxHashMap::default(),
            stem_classes: FxHashMap::default(),
            base_forms: FxHashMap::default(),
            weights: FxHashMap::default(),
            unspaced_negators: Vec::new(),
        };
        for (_, line) in lists::entries(include_str!("words/irregular.txt")) {
            let (base, forms) = line.split_once(' ').unwrap_or_default();
            lexicon.base_forms.extend(forms.split(' ').map(|form| (form, base)));
        }
        for (_, weight, stem) in lists::numbered(include_str!("words/frequency.txt")) {
            lexicon.weights.insert(stem, weight as f32);
        }
        for (section, line) in lists::entries(include_str!("words/classes.txt")) {
            let (_, class) = SECTIONS.iter().find(|(name, _)| *name == section).expect("a bundled section is known");
            line.split(' ').for_each(|word| lexicon.add(word, *class));
        }
        lexicon
    }

    fn add(&mut self, word: &'static str, class: Class) {
        *self.classes.entry(word).or_default() |= class.bit();
        match class {
            // "basically" frames, and "basic" does not.
            Class::Framing | Class::Unprefixed if !word.ends_with("ly") => {
                *self.stem_classes.entry(Key::of(&*self.stem(word))).or_default() |= class.bit();
            }
            Class::NegatorUnspaced => self.unspaced_negators.push(word),
            _ => {}
        }
    }

    fn stem<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let base = self.base_forms.get(word).copied().unwrap_or(word);
        if base.is_ascii() && base.len() <= MAX_STEMMED_BYTES { self.stemmer.stem(base) } else { base.into() }
    }

    fn describe(&self, word: &str) -> Word {
        let mut stem = self.stem(word);
        let mut classes = self.classes.get(word).copied().unwrap_or(0);
        classes |= self.stem_classes.get(&Key::of(&*stem)).copied().unwrap_or(0);
        if numerals::knows(word) {
            classes |= Class::Numeral.bit();
        }
        // Japanese endings come as one run of kana, with the negator somewhere inside.
        if word.starts_with(super::tokens::is_hiragana) {
            let negates = self.unspaced_negators.iter().any(|negator| word.contains(negator));
            classes |= if negates { Class::NegatorUnspaced } else { Class::FunctionUnspaced }.bit();
        }
        let denied_stem = self.denied_stem(word).filter(|_| classes & Class::Unprefixed.bit() == 0);
        let denied = denied_stem.is_some();
        stem = denied_stem.unwrap_or(stem);
        let family = stem.char_indices().nth(FAMILY_LETTERS).map_or(&*stem, |(end, _)| &stem[..end]);
        let weight = self.weights.get(&*stem).copied().unwrap_or(1.0);
        Word {
            key: Key::of(&*stem),
            family: Key::of(family),
            weight,
            denied,
            compound: None,
            numbers: numerals::numbers(word),
            classes,
        }
    }

    /// The stem of "available" for "unavailable".
    fn denied_stem<'a>(&self, word: &'a str) -> Option<Cow<'a, str>> {
        let rest = word.strip_prefix("non").or_else(|| word.strip_prefix("un"))?;
        let stem = self.stem(rest);
        let is_word = self.weights.contains_key(&*stem) || rest.ends_with("able");
        (rest.len() >= 4 && is_word && !word.starts_with("under")).then_some(stem)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_ascii_words_of_ordinary_length_are_stemmed() {
        assert_eq!(Word::stem("boats"), "boat");
        for word in ["smørrebrøds", "boats".repeat(9).as_str()] {
            assert_eq!(Word::stem(word), word);
        }
    }
}
