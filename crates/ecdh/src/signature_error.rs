//! Our error as that of the `signature` traits.

/// Keeps the cause as the error's `source` where there is a heap to hold it.
pub(crate) fn signature_error(cause: crate::Error) -> signature::Error {
    #[cfg(feature = "alloc")]
    return signature::Error::from_source(cause);
    #[cfg(not(feature = "alloc"))]
    {
        let _ = cause;
        signature::Error::new()
    }
}
