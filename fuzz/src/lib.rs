//! The fuzz targets. They are one library so that the curves are compiled once.
//!
//! An input is a recipe, such as "a valid point, plus one of small order, with this bit flipped".
//! Any bytes make a recipe, so nearly every run reaches the arithmetic.

/// Calls `$function::<C>(input)` for the curve of a group that the number `$choice` picks.
macro_rules! on_curve {
    ($choice:expr, $group:ident, $function:ident($input:expr)) => {{
        let mut functions = Vec::<fn(&Input)>::new();
        harness::for_each_curve!(C in $group { functions.extend([$function::<C> as fn(&Input)]) });
        crate::recipe::pick(&functions, $choice)($input)
    }};
}

pub mod batches;
pub mod binary_field;
pub mod decoding;
pub mod key_files;
#[cfg(feature = "methods")]
mod methods;
pub mod points;
pub mod prime_field;
mod recipe;
pub mod signatures;
