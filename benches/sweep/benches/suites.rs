//! Criterion suites, named `suite/curve/operation/tier`: `cargo bench -p sweep -- field/K283`.

use std::time::Duration;

use criterion::Criterion;
use harness::AnyTier;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for sweep::Operation { suite, curve, name, run } in sweep::operations() {
        let mut group = criterion.benchmark_group(format!("{suite}/{curve}/{name}"));
        for tier in AnyTier::of(curve) {
            group.bench_function(tier.to_string(), |bencher| tier.run(|| bencher.iter(&run)));
        }
    }
    criterion.final_summary();
}
