//! The traits of `ff` and `group`.

use crate::curves::*;
use crate::{AffinePoint, BinaryCurve, Point};

ec_core::group_traits!(BinaryCurve);

ec_core::primitive_roots! {
    K163 = 3, B163 = 2, K233 = 3, B233 = 5, K283 = 5, B283 = 3, K409 = 3, B409 = 2, K571 = 5,
    B571 = 5, Sect163r1 = 11, Sect193r1 = 5, Sect193r2 = 2, Sect239k1 = 2, Curve2251 = 5,
}
