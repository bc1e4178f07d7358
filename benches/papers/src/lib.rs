//! The papers' timing tables: each row's published figure, and how to time the same thing here.

mod binary;
mod table;
mod tables;

pub use table::{Row, Table, Unit};
use tables::{ali, aranha, fong, negre_robert, taverne};

/// Builds a table, and checks that its scalar multiplications agree with the default path.
pub type Build = fn() -> Table;

/// Every table, named for its paper and its number there.
pub const TABLES: [(&str, Build); 15] = [
    ("fong-4", fong::table_4),
    ("fong-6", fong::table_6),
    ("taverne-2", taverne::table_2),
    ("taverne-3", taverne::table_3),
    ("taverne-4", taverne::table_4),
    ("aranha-2", aranha::table_2),
    ("aranha-3", aranha::table_3),
    ("aranha-4", aranha::table_4),
    ("negre-robert-4", negre_robert::table_4),
    ("negre-robert-5", negre_robert::table_5),
    ("negre-robert-8", negre_robert::table_8),
    ("negre-robert-9", negre_robert::table_9),
    ("ali-4.2", ali::table_4_2),
    ("ali-5.1", ali::table_5_1),
    ("ali-5.2", ali::table_5_2),
];
