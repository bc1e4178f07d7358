use fp521::kernel::Portable;
use fp521::methods::*;

use super::*;

fn check<P: Product>() {
    lanes::random_and_edge_values(Portable::<P>::NEW);
    lanes::extreme_limbs(Portable::<P>::NEW);
    let samples = samples(5);
    for (a, b) in samples.iter().zip(samples.iter().rev()) {
        assert_eq!(number(P::mul(&element(a), &element(b))), Model.mul(a, b));
        assert_eq!(number(P::square(&element(a))), Model.square(a));
        assert_eq!(number(invert_fermat::<P>(&element(a))), Model.invert(a));
    }
    // The limbs of 29 bits are centred, so these put all of them at one end of their range.
    let halves: BigUint = (0..18).map(|i| BigUint::from(1u8) << (29 * i + 28)).sum();
    let ones = &halves >> 28;
    let extremes = [Model.reduce(&halves), Model.neg(&halves), Model.sub(&halves, &ones)];
    for a in &extremes {
        for b in &extremes {
            assert_eq!(number(P::mul(&element(a), &element(b))), Model.mul(a, b));
        }
    }
}

#[test]
fn products_of_58_bit_limbs() {
    check::<Schoolbook>();
    check::<GrangerScott>();
    check::<Hybrid>();
    check::<Mixed>();
    check::<Recursive>();
}

#[test]
fn products_of_29_bit_limbs() {
    check::<Schoolbook32>();
    check::<Technique1>();
    check::<Technique2>();
    check::<Technique3>();
}
