//! The standard binary curves.

mod b163;
mod b233;
mod b283;
mod b409;
mod b571;
mod curve2251;
mod k163;
mod k233;
mod k283;
mod k409;
mod k571;
mod sect163r1;
mod sect193r1;
mod sect193r2;
mod sect239k1;

use ec_core::Integer;

pub use self::b163::B163;
pub use self::b233::B233;
pub use self::b283::B283;
pub use self::b409::B409;
pub use self::b571::B571;
pub use self::curve2251::Curve2251;
pub use self::k163::K163;
pub use self::k233::K233;
pub use self::k283::K283;
pub use self::k409::K409;
pub use self::k571::K571;
pub use self::sect163r1::Sect163r1;
pub use self::sect193r1::Sect193r1;
pub use self::sect193r2::Sect193r2;
pub use self::sect239k1::Sect239k1;

const fn hex(digits: &str) -> Integer {
    Integer::from_hex_vartime(digits)
}
