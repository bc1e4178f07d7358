//! A criterion group for each table: `cargo bench -p papers -- 'taverne-4/K-233/.*w = 5'`.

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600))
        .sample_size(20)
        .nresamples(5000)
        .configure_from_args();
    for (id, build) in papers::TABLES {
        let mut group = criterion.benchmark_group(id);
        let mut table = build();
        for (name, batch) in table.names.iter().zip(&mut table.batches) {
            group.bench_function(name, |bencher| {
                bencher.iter_custom(|count| {
                    Duration::from_secs_f64(batch(count as usize) * count as f64 / 1e6)
                });
            });
        }
    }
    criterion.final_summary();
}
