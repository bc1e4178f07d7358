#!/bin/bash
# Every check of the default release build on this CPU. Needs OpenSSL's headers and a C compiler.
#
# ECDH_CURVES  the curves to compile, such as K283,P521 (default: all)
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
for command in dispatch peers limits leaks; do
    cargo run --quiet --release -p checks --features peers -- $command || status=1
done

# An intrinsic that is not inlined is a call for each instruction: right, but many times slower.
if nm --demangle "${CARGO_TARGET_DIR:-target}/release/checks" | grep -E 'core_arch::.*::_mm'; then
    echo "these intrinsics were not inlined"
    status=1
fi
exit $status
