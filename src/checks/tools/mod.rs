mod arguments;
mod matching;

use std::sync::Arc;

use super::{Change, Check, CheckResult, Finding, FindingKind, Spec, Surroundings, Type, built_in, counted};
use crate::{
    backends::Backends,
    types::{Entry, Error, Node, Options, Result, Sample, ToolCall},
};

/// The agent called the right tools, with the right arguments. It needs at least one option.
///
/// ```
/// use groundcheck::{Check, Sample, ToolCall, Tools};
///
/// let call = ToolCall::new("get_order").with_arguments(r#"{"id": "A-48213"}"#);
/// let sample = Sample::new("It has shipped.").with_query("Where is A-48231?").with_tool_calls([call]);
///
/// assert!(Tools::new().calls(["get_order"]).check(&sample)?.passed());
/// assert!(!Tools::new().grounded_arguments(true).check(&sample)?.passed());
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Tools {
    calls: Option<Vec<ToolCall>>,
    order: CallOrder,
    forbidden: Vec<String>,
    max_calls: Option<usize>,
    grounded_arguments: bool,
    grounded_names: Vec<String>,
}

/// How the calls that [`Tools`] expects must lie among those that were made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CallOrder {
    /// In any order, beside any others.
    #[default]
    Any,
    /// In this order. Other calls may lie between.
    InOrder,
    /// In this order, and no others.
    Exact,
}

const ORDERS: &[&str] = &["any", "in_order", "exact"];

pub(super) const SPEC: Spec = Spec {
    name: "tools",
    about: "The agent called the right tools, with the right arguments.",
    options: &[
        ("calls", Type::Calls, "The calls that it must make: each a name, or a name with some of its arguments."),
        ("order", Type::Choice(ORDERS), "How those calls must lie among the others: `any`."),
        ("forbidden", Type::Texts, "Tools that it must not call."),
        ("max_calls", Type::Count, "The most calls."),
        ("grounded_arguments", Type::FlagOrTexts, "Require that it invents no argument, or none of these."),
    ],
    build,
};

fn build(options: &Options, _: &Surroundings) -> Result<Arc<dyn Check>> {
    let order = |node: &Node, key: &str| match &*node.text(key)? {
        "any" => Ok(CallOrder::Any),
        "in_order" => Ok(CallOrder::InOrder),
        "exact" => Ok(CallOrder::Exact),
        other => Err(Error::unknown("order", other, ORDERS)),
    };
    let grounded =
        |node: &Node, key: &str| node.flag(key).map(|all| (all, Vec::new())).or_else(|_| Ok((false, node.texts(key)?)));
    let (grounded_arguments, grounded_names) = options.read("grounded_arguments", grounded)?.unwrap_or_default();
    let tools = Tools {
        calls: options.read("calls", |calls, _| calls.one_or_many().iter().map(expected_call).collect())?,
        order: options.read("order", order)?.unwrap_or_default(),
        forbidden: options.texts("forbidden")?.unwrap_or_default(),
        max_calls: options.count("max_calls")?,
        grounded_arguments,
        grounded_names,
    };
    tools.validate()?;
    Ok(Arc::new(tools))
}

fn expected_call(node: &Node) -> Result<ToolCall> {
    let call = node.as_text().map_or_else(|| ToolCall::read(node), |name| Ok(ToolCall::new(&**name)))?;
    // An argument that is written beside the name would be required of nothing.
    let known = [&["name", "function"], ToolCall::ARGUMENT_KEYS].concat();
    let ignored = ["id", "type", "description", "reasoning", "output", "result"];
    let stray = node
        .as_map()
        .unwrap_or_default()
        .iter()
        .filter(|entry| !entry.value.is_null() && !ignored.contains(&&*entry.key));
    Entry::all_known(&stray.cloned().collect::<Vec<_>>(), "key of an expected call", &known)
        .map_err(|error| error.with_help("write `{name: get_order, arguments: {id: 7}}`"))?;
    expected_arguments(&call).map_err(|error| error.at(node.get("arguments").unwrap_or(node).at))?;
    Ok(call)
}

fn expected_arguments(call: &ToolCall) -> Result<matching::Arguments> {
    call.parsed_arguments().map_err(|cause| {
        Error::new(format!("the expected arguments of `{}` are not a JSON object: {cause}", call.name()))
    })
}

impl Tools {
    /// With no option yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds calls that the agent must make, as names or as [`ToolCall`]s. Arguments that one leaves out are free.
    pub fn calls(mut self, calls: impl IntoIterator<Item = impl Into<ToolCall>>) -> Self {
        self.calls.get_or_insert_default().extend(calls.into_iter().map(Into::into));
        self
    }

    /// How those calls must lie among the others.
    pub fn order(self, order: CallOrder) -> Self {
        Self { order, ..self }
    }

    /// Adds tools that the agent must not call.
    pub fn forbidden(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.forbidden.extend(names.into_iter().map(Into::into));
        self
    }

    /// The most calls.
    pub fn max_calls(self, max: usize) -> Self {
        Self { max_calls: Some(max), ..self }
    }

    /// Requires that each argument with a digit, an address or a link was given to the agent: in the conversation, the
    /// passages or the result of an earlier call.
    pub fn grounded_arguments(self, grounded_arguments: bool) -> Self {
        Self { grounded_arguments, ..self }
    }

    /// Requires the same of every word and number in the arguments with these names.
    pub fn grounded_arguments_named(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.grounded_names.extend(names.into_iter().map(Into::into));
        self
    }

    fn validate(&self) -> Result<()> {
        let has_calls = self.calls.as_ref().is_some_and(|calls| !calls.is_empty() || self.order == CallOrder::Exact);
        let has_limit = !self.forbidden.is_empty() || self.max_calls.is_some();
        let (message, help) = match self.calls {
            Some(_) if !has_calls => {
                ("`calls` is empty, so it requires nothing", "add `order: exact` to require that no call is made")
            }
            None if self.order != CallOrder::Any => {
                ("`order` needs `calls`", "list the calls that must come in this order")
            }
            _ if has_calls || has_limit || self.grounded_arguments || !self.grounded_names.is_empty() => return Ok(()),
            _ => (
                "`tools` has no option, so there is nothing to check",
                "give it `calls`, `forbidden`, `max_calls` or `grounded_arguments`",
            ),
        };
        Err(Error::new(message).with_help(help))
    }

    /// What is wrong with each call by itself, with its position.
    fn faults(&self, sample: &Sample, made: &[ToolCall]) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (at, call) in made.iter().enumerate() {
            let fault = |kind, message| Fault { call: Some(at), finding: Finding::about(kind, message, &shown(call)) };
            if self.forbidden.iter().any(|name| name == call.name()) {
                faults.push(fault(FindingKind::UnexpectedCall, format!("`{}` is forbidden", call.name())));
            }
            if let Some(max) = self.max_calls.filter(|&max| at == max) {
                let message = format!("the agent made {}, and may make at most {max}", counted(made.len(), "call"));
                faults.push(fault(FindingKind::UnexpectedCall, message));
            }
            if let Err(cause) = call.parsed_arguments() {
                faults.push(fault(
                    FindingKind::InvalidJson,
                    format!("the arguments of `{}` are not a JSON object: {cause}", call.name()),
                ));
            }
        }
        if self.grounded_arguments || !self.grounded_names.is_empty() {
            faults.extend(arguments::invented(sample, made, self.grounded_arguments, &self.grounded_names));
        }
        faults
    }
}

struct Fault {
    /// The position of the call that is to blame, if it was made.
    call: Option<usize>,
    finding: Finding,
}

fn shown(call: &ToolCall) -> String {
    match call.parsed_arguments() {
        Ok(arguments) if arguments.is_empty() => call.name().to_owned(),
        Ok(arguments) => {
            let members = arguments.iter().map(|(key, value)| format!("{key}: {value}"));
            format!("{}({})", call.name(), members.collect::<Vec<_>>().join(", "))
        }
        Err(_) => format!("{}({})", call.name(), call.arguments()),
    }
}

impl Check for Tools {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        self.validate()?;
        let (expected, made) = (self.calls.as_deref().unwrap_or_default(), sample.tool_calls()?);
        arguments::none_misspelt(&self.grounded_names, made)?;
        let matching = matching::Matching::of(expected, made, self.order)?;
        let faults: Vec<Fault> = matching.faults().into_iter().chain(self.faults(sample, made)).collect();
        let mut result = match &faults[..] {
            [] => CheckResult::pass(SPEC.name, format!("the agent made {}, as expected", counted(made.len(), "call"))),
            [only] => CheckResult::fail(SPEC.name, &only.finding.message),
            several => CheckResult::fail(SPEC.name, format!("the calls have {}", counted(several.len(), "fault"))),
        };
        let is_unwanted = |at| faults.iter().any(|fault| fault.call == Some(at));
        let lacking = |at| matching.lacking_before(at).map(|call| (Change::Lacking, shown(call)));
        for (at, call) in made.iter().enumerate() {
            result.display.lines.extend(lacking(at));
            result.display.lines.push((if is_unwanted(at) { Change::Unwanted } else { Change::Kept }, shown(call)));
        }
        result.display.lines.extend(lacking(made.len()));
        Ok(result.with_count("calls", made.len()).with_findings(faults.into_iter().map(|fault| fault.finding)))
    }
}
