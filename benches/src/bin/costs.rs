//! The costs besides the time of a warm operation: first calls, prepared keys, key files and
//! batches of every size. With the feature `rayon`, how batches scale over the cores instead.

use std::hint::black_box;
use std::process::ExitCode;

use benches::timing::{Batch, alternate, batches, micros};
use ecdh::{Curve, PublicKey, SecretKey, batch};
use harness::report::{self, figure};
use harness::{BuiltIn, Filter, Outcome, Scheme, built_curves, for_each_curve};

const ROUNDS: usize = 30;
/// The sizes that are run once, each in a process of its own.
const LARGE_BATCHES: [&str; 3] = ["1000", "100000", "1000000"];

struct Table {
    name: &'static str,
    title: &'static str,
    header: &'static [&'static str],
    row: fn() -> Outcome<Vec<String>>,
}

fn tables<C: BuiltIn>() -> Vec<Table> {
    let table =
        |name, title, header: &'static [_], row: fn() -> _| Table { name, title, header, row };
    if cfg!(feature = "rayon") {
        // The other tables are about one core.
        let title = "Speed-up of 10,000 items on all cores (target: 1.8 on two)";
        return vec![table("all-cores", title, &["keygen", "agreement"], all_cores::<C>)];
    }
    vec![
        table(
            "first-call",
            "First key generation in a process",
            &["ms (limit: 5)"],
            first_call::<C>,
        ),
        table(
            "prepared",
            "Prepared keys",
            &[
                "Preparing, µs",
                "Agreement over keygen (limit: 1.3)",
                "Speed-up of verify (target: 1.5)",
            ],
            prepared::<C>,
        ),
        table(
            "key-files",
            "Loading a secret key: µs beyond one keygen (limit: 10)",
            &["DER", "PEM"],
            key_files::<C>,
        ),
        table(
            "small-batches",
            "Small batches: time an item over the single call's (limit for 1: 1.1)",
            &["1 keygen", "10 keygens", "1 agreement", "10 agreements"],
            small_batches::<C>,
        ),
        table(
            "large-batches",
            "Large batches of agreements: µs an item, and peak memory beyond the results",
            &LARGE_BATCHES,
            large_batches::<C>,
        ),
    ]
}

fn main() -> ExitCode {
    harness::exit_code(run(&harness::words(std::env::args_os().skip(1))))
}

fn run(words: &[String]) -> Outcome {
    if let [flag, curve, job] = words
        && flag == "--child"
    {
        for_each_curve!(C in all { if C::NAME == curve { child::<C>(job)? } });
        return Ok(());
    }
    let mut curves = Vec::new();
    for_each_curve!(C in all { curves.extend([(C::NAME, tables::<C>())]) });
    let names: Vec<_> = curves.iter().take(1).flat_map(|(_, all)| all).map(|t| t.name).collect();
    let filter = Filter::parse(words, &built_curves!(), &names)?;
    if filter.names_tiers() {
        return Err("these costs are measured on the best tier only".into());
    }
    curves.retain(|(curve, _)| filter.covers_curve(curve));

    report::cpu();
    for (i, table) in curves[0].1.iter().enumerate().filter(|(_, table)| filter.covers(table.name))
    {
        let row = |(curve, all): &(&str, Vec<Table>)| {
            Ok([vec![curve.to_string()], (all[i].row)()?].concat())
        };
        let rows: Outcome<Vec<_>> = curves.iter().map(row).collect();
        report::table(table.title, &[&["Curve"], table.header].concat(), &rows?);
    }
    Ok(())
}

/// Prints what needs a new process: the first call's time, or a large batch's time and memory.
fn child<C: Curve>(job: &str) -> Outcome {
    if job == "first-call" {
        print!("{}", micros(&mut || _ = black_box(keygen::<C>())) / 1000.0);
        return Ok(());
    }
    let items: usize = job.parse()?;
    let (secrets, peers) = (secrets::<C>(100), batch::public_keys(&secrets::<C>(101)));
    let pair = |i| (&secrets[i % secrets.len()], &peers[i % peers.len()]);
    black_box(batch::diffie_hellman((0..10).map(pair)));
    let (before, mut results) = (memory_kib("VmRSS")?, Vec::new());
    let time = micros(&mut || results = batch::diffie_hellman((0..items).map(pair)));
    let peak = memory_kib("VmHWM")?;
    let scratch = peak.saturating_sub(before + size_of_val(&results[..]) / 1024);
    print!("{}, {scratch} KiB", figure(time / items as f64));
    Ok(())
}

fn memory_kib(name: &str) -> Outcome<usize> {
    let value = harness::proc_field("/proc/self/status", name).ok_or("Linux's /proc is needed")?;
    Ok(value.trim_end_matches(" kB").parse()?)
}

fn secret<C: Curve>() -> SecretKey<C> {
    SecretKey::generate().expect("random bytes")
}

fn secrets<C: Curve>(count: usize) -> Vec<SecretKey<C>> {
    (0..count).map(|_| secret()).collect()
}

fn keygen<C: Curve>() -> ecdh::PointBytes {
    secret::<C>().public_key().to_bytes()
}

fn fastest<const N: usize>(mut contenders: [Batch<'_>; N]) -> [f64; N] {
    let times = alternate(&mut contenders, ROUNDS);
    std::array::from_fn(|i| times[i].fastest)
}

fn first_call<C: Curve>() -> Outcome<Vec<String>> {
    let mut best = f64::MAX;
    for _ in 0..5 {
        best = best.min(harness::rerun(["--child", C::NAME, "first-call"])?.parse()?);
    }
    Ok(vec![figure(best)])
}

fn prepared<C: BuiltIn>() -> Outcome<Vec<String>> {
    let key = secret::<C>();
    let (public, sign) = (key.public_key(), C::Scheme::signer(key));
    let (table, verify, verify_prepared) =
        (public.prepare(), C::Scheme::verifier(public), C::Scheme::prepared_verifier(public));
    let signed = || {
        let message = secret::<C>().to_bytes();
        (sign(&message), message)
    };
    let [preparing, keygen, agreement, plain, prepared] = fastest([
        batches(None, || public, PublicKey::prepare),
        batches(None, || (), |()| keygen::<C>()),
        batches(None, secret, |secret| table.diffie_hellman(secret)),
        batches(None, signed, |(signature, message)| assert!(verify(message, signature))),
        batches(None, signed, |(signature, message)| assert!(verify_prepared(message, signature))),
    ]);
    Ok([preparing, agreement / keygen, plain / prepared].map(figure).into())
}

fn key_files<C: Curve>() -> Outcome<Vec<String>> {
    if secret::<C>().to_der().is_err() {
        return Ok(vec!["no file form".into(); 2]);
    }
    let [keygen, der, pem] = fastest([
        batches(None, || (), |()| keygen::<C>()),
        batches(
            None,
            || secret::<C>().to_der().expect("a file"),
            |der| SecretKey::<C>::from_der(der).expect("a key"),
        ),
        batches(
            None,
            || secret::<C>().to_pem().expect("a file"),
            |pem| SecretKey::<C>::from_pem(pem).expect("a key"),
        ),
    ]);
    Ok([der, pem].map(|time| format!("{:.1}", time - keygen)).into())
}

fn small_batches<C: Curve>() -> Outcome<Vec<String>> {
    let peer = secret::<C>().public_key();
    let keys =
        |count| batches(None, move || secrets::<C>(count), |secrets| batch::public_keys(secrets));
    let agreements = |count| {
        batches(
            None,
            move || secrets(count),
            |secrets| batch::diffie_hellman(secrets.iter().map(|secret| (secret, &peer))),
        )
    };
    let keys = fastest([batches(None, secret::<C>, SecretKey::public_key), keys(1), keys(10)]);
    let single = batches(None, secret, |secret| ecdh::diffie_hellman(secret, &peer));
    let agreements = fastest([single, agreements(1), agreements(10)]);
    let relative = |[single, one, ten]: [f64; 3]| [one / single, ten / 10.0 / single].map(figure);
    Ok([keys, agreements].map(relative).concat())
}

fn large_batches<C: Curve>() -> Outcome<Vec<String>> {
    LARGE_BATCHES.iter().map(|items| harness::rerun(["--child", C::NAME, items])).collect()
}

fn all_cores<C: Curve>() -> Outcome<Vec<String>> {
    let secrets = secrets::<C>(10_000);
    let peers = batch::public_keys(&secrets);
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let speed_up = |job: &(dyn Fn() + Sync)| {
        let [one, all] = fastest([
            batches(None, || (), |()| one_core.install(job)),
            batches(None, || (), |()| job()),
        ]);
        figure(one / all)
    };
    Ok(vec![
        speed_up(&|| _ = black_box(batch::public_keys(&secrets))),
        speed_up(&|| _ = black_box(batch::diffie_hellman(secrets.iter().zip(peers.iter().rev())))),
    ])
}
