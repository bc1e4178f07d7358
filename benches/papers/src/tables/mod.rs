//! One file for each paper.

pub(crate) mod ali;
pub(crate) mod aranha;
pub(crate) mod fong;
pub(crate) mod negre_robert;
pub(crate) mod taverne;
