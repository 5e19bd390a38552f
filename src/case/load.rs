//! Turns case files into tests. Whatever cannot be read becomes a test that errors, and the rest still run.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap, hash_map},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Case, Test, WHOLE_FILE, columns, defaults,
    discover::{CaseFile, Format},
    exports,
    focus::Focus,
    implied, keys, params,
    parser::CaseParser,
    passage_files::PassageFiles,
    perturbations,
};
use crate::{
    checks::Registry,
    config::Columns,
    files,
    overrules::{ReviewFile, SharedEntry},
    syntax::{json, yaml},
    types::{Entry, Error, Field, JsonPointer, Node, Position, Result, Shape, limits},
};

/// The version of the case format, which a file may state under `version`.
pub(crate) const FORMAT_VERSION: usize = 1;
const FILE_KEYS: &[&str] = &["cases", "defaults", "version", "meta", "$schema"];

#[derive(Default)]
pub(crate) struct Loaded {
    pub tests: Vec<Test>,
    pub warnings: Vec<String>,
    /// The ids of the tests that a filter left out.
    pub left_out: Vec<String>,
    /// The `allow` entries of `defaults`.
    pub shared_allow: Vec<SharedEntry>,
    pub case_files: Vec<PathBuf>,
    pub passage_files: Vec<PathBuf>,
}

/// What reading a case needs besides its file.
#[derive(Default)]
pub(crate) struct Setup {
    pub registry: Registry,
    pub passage_folders: Vec<PathBuf>,
    pub columns: Vec<Columns>,
    pub has_target: bool,
}

pub(crate) fn load(found: &[CaseFile], setup: &Setup) -> Loaded {
    let passage_files = RefCell::<PassageFiles>::default();
    let files: Vec<_> = found.iter().map(|found| FileLoader::read(found, setup, &passage_files, None)).collect();
    let mut loaded = Loaded::default();
    for (found, file) in found.iter().zip(files) {
        // A JSON record that a case uses as its context may lie among the cases.
        if file.tests.iter().any(|test| test.case.is_ok())
            || !passage_files.borrow().holds(&found.path)
            || found.format.is_err()
        {
            loaded.case_files.extend((!file.tests.is_empty()).then(|| found.path.clone()));
            if loaded.tests.is_empty() {
                loaded.tests = file.tests;
            } else {
                loaded.tests.extend(file.tests);
            }
            loaded.warnings.extend(file.warnings);
            loaded.shared_allow.extend(file.shared_allow);
        }
    }
    loaded.passage_files = passage_files.take().into_paths();
    if let Some(first) = found.first().filter(|_| loaded.tests.is_empty()) {
        loaded.tests.push(Test::broken(&first.label, Error::new("no cases found, only reports")));
    }
    loaded
}

/// The test `name` of a file, read with as little of the rest as can be. `None` if that does not find it whole.
pub(crate) fn load_one(found: &CaseFile, name: &str, setup: &Setup) -> Option<Loaded> {
    let mut loaded = FileLoader::read(found, setup, &RefCell::default(), Some(&Focus::on(name)));
    loaded.tests.retain(|test| test.name == name && test.case.is_ok());
    (!loaded.tests.is_empty()).then_some(loaded)
}

fn is_our_output(document: &Node) -> bool {
    document.get("version").is_some()
        && ["summary", "checks", "reply", "baseline"].iter().any(|key| document.get(key).is_some())
}

struct FileLoader<'a> {
    label: Arc<str>,
    parser: CaseParser<'a>,
    /// Other tools write fields of their own, so only YAML refuses every unknown key.
    strict: bool,
    columns: Option<&'a Columns>,
    /// Their pointers that no row has had so far.
    unfound: Vec<(&'a str, &'a JsonPointer)>,
    defaults: Option<Result<Node>>,
    cases: usize,
    /// The bytes that `defaults` and `params` may still add.
    budget: params::Budget,
    is_focused: bool,
    /// It is a file of ours, such as a report, that lies among the cases.
    is_output: bool,
    lines_by_id: HashMap<String, u32>,
    foreign_keys: BTreeSet<Arc<str>>,
    /// The first `expect` or the like that is ignored where it stands, in a file that is not `strict`.
    misplaced: Option<Error>,
    tests: Vec<Test>,
}

impl<'a> FileLoader<'a> {
    fn read(
        found: &'a CaseFile,
        setup: &'a Setup,
        passage_files: &'a RefCell<PassageFiles>,
        focus: Option<&Focus>,
    ) -> Loaded {
        let columns =
            setup.columns.iter().find(|columns| found.format != Ok(Format::Yaml) && columns.covers(&found.label));
        let mut file = Self {
            label: found.label.as_str().into(),
            parser: CaseParser { setup, folder: found.path.parent().unwrap_or(Path::new("")), passage_files },
            strict: found.format == Ok(Format::Yaml),
            columns,
            unfound: columns.map(columns::optional).unwrap_or_default(),
            defaults: None,
            cases: 0,
            budget: params::Budget(limits::GROWTH),
            is_focused: focus.is_some(),
            is_output: false,
            lines_by_id: HashMap::new(),
            foreign_keys: BTreeSet::new(),
            misplaced: None,
            tests: Vec::new(),
        };
        if let Err(error) = file.add_all(found, focus) {
            file.add_fault(error);
        }
        if file.tests.is_empty() && !file.is_output {
            file.add_fault(
                Error::new(format!("no cases found in {}", file.label)).with_help("add a case, or remove the file"),
            );
        }
        if let Some((key, pointer)) = file.unfound.first().filter(|_| file.tests.iter().any(|test| test.case.is_ok())) {
            let message = format!("no row has anything at `{}`, where `columns` looks for `{key}`", pointer.as_str());
            file.add_fault(Error::new(message).with_help("mend the pointer, or give this file an entry without it"));
        }
        let keys: Vec<&str> = file.foreign_keys.iter().map(|key| &**key).collect();
        let warning = (!keys.is_empty())
            .then(|| format!("{}: unknown keys are kept under `meta`: {}", file.label, keys.join(", ")));
        let misplaced = file.misplaced.map(|error| {
            format!("{}:{}: {}", file.label, error.position().unwrap_or(Position::START).line, error.message())
        });
        let warnings = warning.into_iter().chain(misplaced).collect();
        let checks = file.defaults.iter().flatten().filter_map(|defaults| defaults.get("expect"));
        let is_shared = file.tests.len() > 1 || file.is_focused;
        let shared_allow =
            checks.filter(|_| is_shared).flat_map(|checks| SharedEntry::all(checks, &file.label)).collect();
        Loaded { tests: file.tests, warnings, shared_allow, ..Loaded::default() }
    }

    fn add_all(&mut self, found: &CaseFile, focus: Option<&Focus>) -> Result<()> {
        let format = found.format.clone()?;
        if format == Format::JsonLines {
            return self.add_lines(&found.path, focus);
        }
        let text = &files::read_text(&found.path)?;
        match format {
            Format::Yaml => {
                let documents = yaml::read(focus.and_then(|focus| focus.yaml(text)).as_deref().unwrap_or(text));
                if documents.first().is_some_and(ReviewFile::is_spelt_by) {
                    self.is_output = true;
                    return Ok(());
                }
                // The first defaults reach the documents before them too.
                self.defaults = documents
                    .iter()
                    .find_map(|document| document.get("defaults"))
                    .map(|defaults| self.checked_defaults(defaults));
                documents.into_iter().for_each(|document| self.add_document(document));
            }
            Format::Csv => {
                let mapped = self.columns.map(columns::first_steps).unwrap_or_default();
                super::csv::read(text, &mapped, self.parser.setup.has_target)?
                    .into_iter()
                    .for_each(|row| self.add_case(row));
            }
            _ if text.trim_ascii().is_empty() => {}
            _ => match json::read(text)? {
                document if is_our_output(&document) && found.is_named => {
                    return Err(Error::new("this is a file that groundcheck wrote, and holds no cases"));
                }
                document if is_our_output(&document) => self.is_output = true,
                document => self.add_document(document),
            },
        }
        Ok(())
    }

    fn add_lines(&mut self, path: &Path, focus: Option<&Focus>) -> Result<()> {
        let mut reader = files::stream(path)?;
        // Some tools give one JSON list this extension.
        if reader.fill_buf().is_ok_and(|start| start.trim_ascii_start().starts_with(b"[")) {
            let text = files::read_text(path)?;
            if text.trim_ascii_end().ends_with(']') {
                return json::read(&text).map(|list| self.add_document(list));
            }
        }
        // A line that holds several cases, or defaults, upsets the count of those after it.
        let is_plain = Cell::new(self.columns.is_none_or(|columns| columns.rows.is_none()));
        let wanted = |row: &str| {
            focus.is_none_or(|focus| {
                is_plain.set(
                    is_plain.get()
                        && !["\"cases\"", "\"defaults\"", "\"results\"", "estCases\""]
                            .iter()
                            .any(|key| row.contains(key)),
                );
                !is_plain.get() || focus.wants(row)
            })
        };
        json::read_lines(reader, wanted)
            .for_each(|row| if row.as_map().is_some() { self.add_document(row) } else { self.add_case(row) });
        Ok(())
    }

    fn add_document(&mut self, document: Node) {
        match document.shape {
            Shape::Null { .. } => {}
            Shape::Damaged(error) => self.add_fault(error),
            _ if let Some(pointer) = self.columns.and_then(|columns| columns.rows.as_ref()) => {
                match columns::rows(&document, pointer) {
                    Ok(rows) => rows.into_iter().for_each(|row| self.add_case(row)),
                    Err(error) => self.add_fault(error),
                }
            }
            Shape::List(cases) => cases.into_iter().for_each(|case| self.add_case(case)),
            _ if self.columns.is_some_and(|columns| !columns.maps_nothing()) => self.add_case(document),
            Shape::Map(entries) if entries.iter().any(|entry| matches!(&*entry.key, "cases" | "defaults")) => {
                if let Err(error) = self.add_suite(entries) {
                    self.add_fault(error);
                }
            }
            _ => match Some(&document).filter(|_| !self.strict).and_then(exports::rows) {
                Some(rows) => rows.into_iter().for_each(|row| self.add_case(row)),
                None => self.add_case(document),
            },
        }
    }

    fn add_suite(&mut self, entries: Vec<Entry>) -> Result<()> {
        let find = |key: &str| entries.iter().find(|entry| &*entry.key == key).map(|entry| &entry.value);
        if let Some(version) = find("version").filter(|version| version.count("version") != Ok(FORMAT_VERSION)) {
            return Err(version
                .expected("version", &FORMAT_VERSION.to_string())
                .with_help("a later version needs a later groundcheck"));
        }
        if let Some(defaults) = find("defaults").filter(|defaults| !defaults.is_null()) {
            self.defaults = Some(self.checked_defaults(defaults));
        }
        let misplaced = |error: Error| match entries
            .iter()
            .any(|entry| &*entry.key != "meta" && Field::names().contains(&&*entry.key))
        {
            true => error.with_help("a field of a case goes under a case in `cases`, or under `defaults`"),
            false => error,
        };
        let keys = Entry::all_known(&entries, "top-level key", FILE_KEYS)
            .map_err(misplaced)
            .and_then(|()| Entry::all_distinct(&entries));
        let keys = keys.and_then(|()| find("meta").map_or(Ok(()), Node::intact));
        let keys = keys.and_then(|()| {
            let registry = &self.parser.setup.registry;
            let placed = find("meta").map(|meta| keys::none_under(meta, "meta", &|key| find(key).is_some(), registry));
            self.weigh_placement(placed.unwrap_or(Ok(())))
        });
        if let Err(error) = keys {
            self.add_fault(error);
        }
        for entry in entries.into_iter().filter(|entry| &*entry.key == "cases") {
            let Shape::List(cases) = entry.value.shape else {
                return Err(entry.value.expected("cases", "a list").with_help("start each case with `- `"));
            };
            cases.into_iter().for_each(|case| self.add_case(case));
        }
        Ok(())
    }

    fn checked_defaults(&mut self, defaults: &Node) -> Result<Node> {
        defaults.intact()?;
        let entries = defaults.map("defaults")?;
        if self.strict {
            keys::known_fields(entries, &self.parser.setup.registry)?;
        }
        self.weigh_placement(keys::none_indented_too_far(defaults, &self.parser.setup.registry))?;
        defaults
            .get("expect")
            .filter(|expect| expect.as_text().is_none_or(|text| !text.contains("{{")))
            .map(|expect| expect.map("expect"))
            .transpose()?;
        Ok(defaults.clone())
    }

    /// Only in YAML can a misplaced key be a slip of indentation. Elsewhere it may be the file's own data, and is a warning.
    fn weigh_placement(&mut self, placed: Result<()>) -> Result<()> {
        match placed {
            Err(error) if !self.strict => _ = self.misplaced.get_or_insert(error),
            placed => placed?,
        }
        Ok(())
    }

    fn add_case(&mut self, mut node: Node) {
        self.cases += 1;
        if self.is_focused && node.is_null() {
            return;
        }
        let fallback = format!("case-{}", self.cases);
        let name_of = |node: &Node| {
            node.get("name").and_then(Node::as_text).map(|name| name.trim().to_owned()).filter(|name| !name.is_empty())
        };
        let rows = self.prepare(&mut node).and_then(|()| params::expand(&node, &mut self.budget));
        let given = name_of(&node);
        let name = given.clone().unwrap_or(fallback);
        match rows {
            Err(error) => {
                self.parser.note_files(&node);
                self.add(name, node.at, Err(error));
            }
            Ok(None) => self.add_with_perturbations(name, given.is_none().then_some(""), &node),
            Ok(Some(rows)) => {
                for (row, number) in rows.iter().zip(1..) {
                    let own = name_of(row);
                    let numbered = format!("{}[{number}]", own.as_ref().unwrap_or(&name));
                    self.add_with_perturbations(numbered, Some(&own.unwrap_or_default()), row);
                }
            }
        }
    }

    fn add_with_perturbations(&mut self, name: String, unnumbered: Option<&str>, node: &Node) {
        let shared_as = node.get("perturb").map(|_| format!("{}::{name}", self.label));
        let case = self.parser.case(node).map(|case| Arc::new(Case { shared_as, ..case }));
        self.add(name.clone(), node.at, case.inspect_err(|_| self.parser.note_files(node)));
        if let Some(test) = self.tests.last_mut() {
            test.unnumbered = unnumbered.map(Into::into);
        }
        let (Some(Ok(case)), Some(perturb)) = (self.tests.last().map(|test| test.case.clone()), node.get("perturb"))
        else {
            return;
        };
        for (suffix, at, perturbation) in perturbations::read(perturb, &self.parser) {
            self.add(
                format!("{name}::{suffix}"),
                at,
                perturbation.as_ref().map(|_| Arc::clone(&case)).map_err(Error::clone),
            );
            if let Some(test) = self.tests.last_mut() {
                test.perturbation = perturbation.ok().map(Box::new);
                test.unnumbered = unnumbered.map(|name| format!("{name}::{suffix}").into());
            }
        }
    }

    fn prepare(&mut self, node: &mut Node) -> Result<()> {
        node.intact()?;
        self.weigh_placement(keys::none_indented_too_far(node, &self.parser.setup.registry))?;
        let keys: Option<Vec<Arc<str>>> = node
            .as_map()
            .filter(|_| !self.strict)
            .map(|entries| entries.iter().map(|entry| Arc::clone(&entry.key)).collect());
        if let Some(columns) = self.columns {
            self.unfound.retain(|(_, pointer)| !columns::finds(pointer, node));
            *node = columns::apply(columns, node)?;
        }
        if !self.strict {
            exports::translate(node)?;
        }
        self.budget.0 += limits::GROWTH_FACTOR * node.weight();
        if let Some(defaults) = &self.defaults {
            let defaults = defaults.as_ref().map_err(Error::clone)?;
            self.budget.spend(defaults.weight())?;
            defaults::apply(node, defaults);
        }
        if !self.strict {
            self.foreign_keys.extend(exports::adapt(node, &self.parser.setup.registry, self.columns)?);
        }
        match keys.filter(|_| node.get("expect").or(node.get("turns")).is_none() && implied::checks(node).is_empty()) {
            Some(keys) => Err(Error::new(format!("this case has nothing to check; it has {}", keys::listed(keys.iter().map(|key| &**key)))).with_help(
                "add `expect`, or a `context` or `original` to check the answer against; if the row has them under other names, map those under `columns` in groundcheck.yaml",
            )),
            None => Ok(()),
        }
    }

    fn add_fault(&mut self, error: Error) {
        self.add(WHOLE_FILE.to_owned(), error.position().unwrap_or(Position::START), Err(error));
    }

    fn add(&mut self, name: String, at: Position, case: Result<Arc<Case>>) {
        let mut test = Test::new(&self.label, name, at, case.map_err(|error| error.at(at)));
        // A test runner would merge two tests of one name, so the second gets a name of its own to fail under.
        for attempt in 2.. {
            let first = match self.lines_by_id.entry(test.id.clone()) {
                hash_map::Entry::Vacant(free) => {
                    free.insert(at.line);
                    break;
                }
                hash_map::Entry::Occupied(taken) => *taken.get(),
            };
            let duplicate = Error::new(format!("duplicate name `{}`", test.name))
                .with_help(format!("the case on line {first} has it too; rename one"));
            let suffix =
                if attempt == 2 { format!("line {}", at.line) } else { format!("case {}", self.tests.len() + 1) };
            test =
                Test::new(&self.label, format!("{} ({suffix})", test.name), at, test.case.and(Err(duplicate.at(at))));
        }
        self.tests.push(test);
    }
}
