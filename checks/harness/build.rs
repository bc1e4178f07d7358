//! Sets a `cfg` for each curve that `ECDH_CURVES` lists, or for all if it lists none.

fn main() {
    println!("cargo::rerun-if-env-changed=ECDH_CURVES");
    let list = std::env::var("ECDH_CURVES").unwrap_or_default();
    let wanted: Vec<_> = list.split_terminator(',').collect();
    let names: Vec<_> = reference::Curve::all().iter().map(|curve| curve.name).collect();
    for unknown in wanted.iter().filter(|name| !names.contains(name)) {
        println!("cargo::error=ECDH_CURVES has `{unknown}`; the curves are {}", names.join(","));
    }
    for name in names {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if wanted.is_empty() || wanted.contains(&name) {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
