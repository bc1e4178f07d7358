//! What the benchmark programs share.

pub mod chart;
pub mod timing;
