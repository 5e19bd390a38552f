//! Writes the code for a call.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{format_ident, quote, quote_spanned};
use syn::{Expr, ExprLit, Ident, Lit, spanned::Spanned};

use crate::{
    parse::{Argument, Call},
    signature::Kind,
};

pub fn assertion(call: &Call) -> TokenStream {
    let krate = &call.krate;
    // These names cannot be seen by the user's expressions, nor hide the user's own.
    let local = |name: &str| Ident::new(name, Span::mixed_site());
    let locals: Vec<Ident> = (0..call.arguments.len()).map(|index| local(&format!("argument{index}"))).collect();
    let values = call.arguments.iter().map(|argument| converted(argument, krate));
    let (mut answer, mut fields, mut options) = (TokenStream::new(), TokenStream::new(), Vec::new());
    for (Argument { name, kind, .. }, local) in call.arguments.iter().zip(&locals) {
        let setter = format_ident!("with_{name}");
        match kind {
            Kind::Answer => answer = quote!(#local),
            Kind::Context | Kind::Text => fields.extend(quote!(.#setter(#local))),
            Kind::References => fields.extend(quote!(.with_references(#local))),
            _ => options.push((name, local)),
        }
    }
    let (checks, failure) = (checks(call, &options), local("failure"));
    let sources = call
        .arguments
        .iter()
        .map(|Argument { name, value, .. }| quote!((::core::stringify!(#name), ::core::stringify!(#value))));
    let message = match &call.message {
        Some(message) => quote!(::core::option::Option::Some(::core::format_args!(#message))),
        None => quote!(::core::option::Option::None),
    };
    quote! {{
        #(let #locals = #values;)*
        let #failure = #krate::__private::evaluate(&[#(&#checks),*], &#krate::Sample::new(#answer) #fields);
        if let ::core::option::Option::Some(#failure) = #failure {
            #krate::__private::fail(#failure, &[#(#sources),*], #message);
        }
    }}
}

/// One expression for each check. Options of one check are gathered on its builder.
fn checks(call: &Call, options: &[(&Ident, &Ident)]) -> Vec<TokenStream> {
    let mut builders: Vec<(&str, TokenStream)> =
        call.signature.check.map(|check| (check, quote!(new()))).into_iter().collect();
    for (name, value) in options {
        let (check, is_constructor) = match (call.signature.check, name.to_string().as_str()) {
            (Some(check), _) => (check, false),
            (_, "min_rouge") => ("Rouge", true),
            (_, "min_bleu") => ("Bleu", true),
            (_, "min_semantic") => ("Semantic", true),
            (_, "contains") => ("Contains", true),
            (_, "excludes") => ("Excludes", true),
            (_, "max_grade" | "min_ease") => ("Readability", false),
            _ => ("Length", false),
        };
        match builders.iter_mut().find(|(known, _)| *known == check) {
            Some((_, builder)) => builder.extend(quote!(.#name(#value))),
            None => {
                builders.push((check, if is_constructor { quote!(new(#value)) } else { quote!(new().#name(#value)) }))
            }
        }
    }
    let krate = &call.krate;
    builders
        .into_iter()
        .map(|(check, builder)| (format_ident!("{check}"), builder))
        .map(|(check, builder)| quote!(#krate::#check::#builder))
        .collect()
}

/// An owned value made from a borrow of the user's expression.
fn converted(Argument { kind, value, .. }: &Argument, krate: &TokenTree) -> TokenStream {
    let borrowed = borrow(value);
    match kind {
        Kind::Answer => quote!(#krate::ToResponse::to_response(#borrowed)),
        Kind::Context => passages(value, krate),
        Kind::Text => quote!(::std::string::String::from(::core::convert::AsRef::<str>::as_ref(#borrowed))),
        Kind::Fraction | Kind::Number => quote!(::core::convert::Into::<f64>::into(#value)),
        Kind::Texts | Kind::References => {
            let passages = passages(value, krate);
            quote!(#krate::__private::texts(#passages))
        }
        Kind::Groups => match value {
            Expr::Array(groups) => {
                let groups = groups.elems.iter().map(|group| passages(group, krate));
                quote!([#(#groups),*].map(#krate::__private::texts))
            }
            _ => {
                quote!((#value).iter().map(#krate::ToContext::to_context).map(#krate::__private::texts).collect::<::std::vec::Vec<_>>())
            }
        },
        Kind::Method => match value {
            Expr::Lit(ExprLit { lit: Lit::Str(name), .. })
                if !name.value().is_empty() && name.value().bytes().all(|byte| byte.is_ascii_lowercase()) =>
            {
                let variant = Ident::new(&(name.value()[..1].to_uppercase() + &name.value()[1..]), name.span());
                quote!(#krate::Method::#variant)
            }
            _ => quote!(#value),
        },
        Kind::Plain => quote!(#value),
    }
}

/// The items of `[a, b]` are borrowed one by one, so they are not moved and need not have one type.
fn passages(value: &Expr, krate: &TokenTree) -> TokenStream {
    let items: Vec<TokenStream> = match value {
        Expr::Array(array) => array.elems.iter().map(borrow).collect(),
        Expr::Group(inner) => return passages(&inner.expr, krate),
        one => vec![borrow(one)],
    };
    quote!(<[::std::vec::Vec<#krate::Passage>]>::concat(&[#(#krate::ToContext::to_context(#items)),*]))
}

/// Spanned so that a type error points at the argument.
fn borrow(value: &Expr) -> TokenStream {
    quote_spanned!(value.span()=> &(#value))
}
