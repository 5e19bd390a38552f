//! Reads a call, and refuses a wrong one at the token that is wrong.

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::{
    Error, Expr, ExprLit, ExprUnary, Ident, Lit, LitStr, Result, Token, UnOp,
    parse::{Parse, ParseStream},
    spanned::Spanned,
};

use crate::signature::{Kind, SIGNATURES, Signature};

pub struct Call {
    pub krate: TokenTree,
    pub signature: &'static Signature,
    pub arguments: Vec<Argument>,
    /// A format string and its arguments.
    pub message: Option<TokenStream>,
}

pub struct Argument {
    pub name: Ident,
    pub kind: Kind,
    pub value: Expr,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> Result<Self> {
        let krate = input.parse()?;
        let (_, check, _): (Token![;], Ident, Token![;]) = (input.parse()?, input.parse()?, input.parse()?);
        let signature = SIGNATURES
            .iter()
            .find(|signature| check == signature.name)
            .ok_or_else(|| Error::new(check.span(), "no such assertion"))?;
        let mut call = Self { krate, signature, arguments: Vec::new(), message: None };
        for &(name, kind) in signature.positional {
            if input.is_empty() || is_option(input) {
                return Err(Error::new(
                    input.span(),
                    format!("missing the {name}: the call is `{}`", signature.usage()),
                ));
            }
            call.arguments.push(Argument { name: Ident::new(name, Span::call_site()), kind, value: value(input)? });
        }
        while is_option(input) {
            let argument = call.option(input)?;
            call.arguments.push(argument);
        }
        if !input.is_empty() {
            call.message = Some(message(input, signature)?);
        }
        if signature.check.is_none()
            && call.arguments.iter().all(|argument| matches!(argument.kind, Kind::Answer | Kind::References))
        {
            return Err(Error::new(
                Span::call_site(),
                "there is nothing to check; add an option such as `max_chars = 500`",
            ));
        }
        Ok(call)
    }
}

impl Call {
    fn option(&self, input: ParseStream) -> Result<Argument> {
        let (name, _): (Ident, Token![=]) = (input.parse()?, input.parse()?);
        let Some(&(_, kind)) = self.signature.options.iter().find(|(known, _)| name == known) else {
            return Err(unknown_option(&name, self.signature));
        };
        if self.arguments.iter().any(|argument| argument.name == name) {
            return Err(Error::new(name.span(), format!("`{name}` is given twice")));
        }
        let value = value(input)?;
        if kind == Kind::Fraction && literal_number(&value).is_some_and(|number| !(0.0..=1.0).contains(&number)) {
            return Err(Error::new_spanned(&value, format!("`{name}` must be from 0 to 1")));
        }
        Ok(Argument { name, kind, value })
    }
}

fn is_option(input: ParseStream) -> bool {
    input.peek(Ident) && input.peek2(Token![=]) && !input.peek2(Token![==])
}

/// An expression and the comma after it.
fn value(input: ParseStream) -> Result<Expr> {
    let value = input.parse()?;
    if !input.is_empty() {
        input.parse::<Token![,]>()?;
    }
    Ok(value)
}

fn message(input: ParseStream, signature: &Signature) -> Result<TokenStream> {
    let ahead = input.fork();
    let first = value(&ahead)?;
    let is_format = input.peek(LitStr) || matches!(first, Expr::Macro(_) | Expr::Group(_));
    if !is_format {
        let usage = signature.usage();
        return Err(Error::new(
            first.span(),
            format!("expected `option = value` or a message in quotes after `{usage}`"),
        ));
    }
    // `format_args!` would take a late option for one of its own named arguments.
    while !ahead.is_empty() {
        let name = is_option(&ahead).then(|| ahead.fork().parse::<Ident>()).transpose()?;
        let is_formatted = |name: &Ident| quote::quote!(#first).to_string().contains(&format!("{{{name}"));
        if let Some(name) =
            name.filter(|name| signature.options.iter().any(|(known, _)| name == known) && !is_formatted(name))
        {
            return Err(Error::new(name.span(), format!("`{name}` must come before the message")));
        }
        value(&ahead)?;
    }
    input.parse()
}

fn unknown_option(name: &Ident, signature: &Signature) -> Error {
    let known: Vec<&str> = signature.options.iter().map(|&(known, _)| known).collect();
    let nearest = known.iter().map(|known| (strsim::osa_distance(&name.to_string(), known), known)).min();
    let help = match nearest {
        Some((..=2, near)) => format!("did you mean `{near}`?"),
        _ => format!("expected one of `{}`", known.join("`, `")),
    };
    Error::new(name.span(), format!("unknown option `{name}`; {help}"))
}

fn literal_number(value: &Expr) -> Option<f64> {
    match value {
        Expr::Lit(ExprLit { lit: Lit::Float(number), .. }) => number.base10_parse().ok(),
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse().ok(),
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => literal_number(expr).map(|number| -number),
        Expr::Paren(inner) => literal_number(&inner.expr),
        Expr::Group(inner) => literal_number(&inner.expr),
        _ => None,
    }
}
