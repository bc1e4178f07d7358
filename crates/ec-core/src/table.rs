//! Static storage for tables that are built on first use.

/// One cache line of a table.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Block(pub [u64; 8]);

impl Block {
    /// All zeros.
    pub const ZERO: Self = Self([0; 8]);
}

/// Room for a table in a `static`, filled in place by its first user: no heap, and no copy on
/// the stack. Until then it costs only address space.
///
/// A `&Table<[Block; N]>` coerces to the `&Table` of any size.
#[cfg(feature = "tables")]
#[derive(Debug)]
pub struct Table<Blocks: ?Sized = [Block]> {
    built: spin::Once<&'static [Block]>,
    room: spin::mutex::SpinMutex<Blocks>,
}

/// Without the feature `tables` there is no room, and callers compute what they need.
#[cfg(not(feature = "tables"))]
#[derive(Debug)]
pub struct Table<Blocks: ?Sized = [Block]>(core::marker::PhantomData<fn(&Blocks)>);

#[cfg(feature = "tables")]
impl<const LEN: usize> Table<[Block; LEN]> {
    /// A table that is not built yet.
    #[allow(clippy::new_without_default, reason = "only a static is of use")]
    pub const fn new() -> Self {
        Self { built: spin::Once::new(), room: spin::mutex::SpinMutex::new([Block::ZERO; LEN]) }
    }
}

impl Table {
    /// The table, which the first caller fills through `build` while others wait.
    #[inline]
    pub fn get_or_build(
        &'static self,
        build: impl FnOnce(&mut [Block]),
    ) -> Option<&'static [Block]> {
        #[cfg(feature = "tables")]
        return Some(self.built.call_once(|| {
            let room = spin::mutex::SpinMutexGuard::leak(self.room.lock());
            build(room);
            room
        }));
        #[cfg(not(feature = "tables"))]
        {
            let _ = build;
            None
        }
    }
}

/// An `Option<&'static Table>` with room for the given number of blocks, in a `static` of its
/// own; `None` without the feature `tables`.
///
/// A `static` in a generic function is shared by all its instances, so use this only where the
/// field or curve is fixed.
#[cfg(feature = "tables")]
#[macro_export]
macro_rules! static_table {
    ($blocks:expr) => {{
        static TABLE: $crate::table::Table<[$crate::table::Block; $blocks]> =
            $crate::table::Table::new();
        Some::<&'static $crate::table::Table>(&TABLE)
    }};
}

/// `None`, since the feature `tables` is off.
#[cfg(not(feature = "tables"))]
#[macro_export]
macro_rules! static_table {
    ($blocks:expr) => {{
        let _ = $blocks;
        None::<&'static $crate::table::Table>
    }};
}
