//! The papers' scalar multiplications, against the default one.

use arbitrary::Arbitrary;
use ecdh::ec_binary::methods::double_halve_vartime::DoubleHalve;
use ecdh::ec_binary::methods::engine_vartime::{Engine, Formulas, Options};
use ecdh::ec_binary::methods::halve_left_to_right_vartime::HalveLeftToRight;
use ecdh::ec_binary::methods::halve_right_to_left_vartime::HalveRightToLeft;
use ecdh::ec_binary::methods::ladder::Ladder;
use ecdh::ec_binary::methods::tau_interleaved_vartime::TauInterleaved;
use ecdh::ec_binary::methods::tau_inverse_vartime::TauInverse;
use ecdh::ec_binary::methods::tau_left_to_right_vartime::TauLeftToRight;
use ecdh::ec_binary::methods::tau_right_to_left_vartime::TauRightToLeft;
use ecdh::ec_binary::methods::tau_tau_vartime::TauTau;
use ecdh::ec_binary::methods::window_naf_vartime::WindowNaf;
use ecdh::ec_binary::methods::{Method, Width};
use ecdh::ec_binary::{self, BinaryCurve};
use ecdh::ec_prime::fp521::methods::{
    GrangerScott, Hybrid, Mixed, Recursive, Technique2, Technique3,
};
use ecdh::ec_prime::methods::{LsbSetComb, ThesisCurve, fixed_window};
use ecdh::{Result, Scalar, ec_prime};
use harness::for_each_curve;

use crate::recipe::{Number, pick};

/// A method and its parameters.
#[derive(Arbitrary, Debug)]
pub(crate) struct Choice {
    method: u8,
    formulas: u8,
    width: u8,
    split: u16,
}

impl Choice {
    /// Multiplies one multiple of G by the other number.
    pub(crate) fn check(&self, curve: u8, numbers: &[Number; 2]) {
        let mut checks = Vec::<fn(&Self, &[Number; 2])>::new();
        for_each_curve!(C in binary { checks.push(Self::any_binary::<C>) });
        for_each_curve!(C in [K163 K233 K283 K409 K571 Sect239k1] { checks.push(Self::koblitz::<C>) });
        for_each_curve!(C in prime { checks.push(Self::prime::<C>) });
        pick(&checks, curve)(self, numbers);
    }

    fn any_binary<C: BinaryCurve>(&self, numbers: &[Number; 2]) {
        self.binary::<C>(numbers, |engine, width, split| {
            Ok(match self.method % 5 {
                0 => Box::new(WindowNaf::new(engine, width)),
                1 => Box::new(HalveLeftToRight::new(engine, width)),
                2 => Box::new(HalveRightToLeft::new(engine, width)),
                3 => Box::new(DoubleHalve::new(engine, width, split)?),
                _ => Box::new(Ladder::new(engine)),
            })
        });
    }

    fn koblitz<C: BinaryCurve>(&self, numbers: &[Number; 2]) {
        self.binary::<C>(numbers, |engine, width, split| {
            Ok(match self.method % 5 {
                0 => Box::new(TauLeftToRight::new(engine, width)),
                1 => Box::new(TauRightToLeft::new(engine, width)),
                2 => Box::new(TauTau::new(engine, width, split)?),
                3 => Box::new(TauInverse::new(engine, width, split)?),
                _ => Box::new(TauInterleaved::new(engine, width, 1 + split % 4)?),
            })
        });
    }

    fn binary<C: BinaryCurve>(
        &self,
        numbers: &[Number; 2],
        method: impl Fn(&Engine<C>, Width, usize) -> Result<Box<dyn Method<C>>>,
    ) {
        let all =
            [Formulas::Affine, Formulas::LopezDahab, Formulas::LazyAddition, Formulas::KimKim];
        let engine =
            Engine::new(Options { formulas: *pick(&all, self.formulas), ..Options::default() });
        let width = Width::new(2 + usize::from(self.width) % 7).expect("a width in range");
        let split = 1 + usize::from(self.split) % (Scalar::<C>::BITS - 1);
        let method = method(&engine, width, split).expect("a split in range");
        let [k, l] = numbers.each_ref().map(|number| number.scalar::<C>().1);
        let [point, product] = [k, k * l].map(|k| ec_binary::Point::mul_base(&k).to_affine());
        assert_eq!(method.mul(&point, &l), product);
    }

    fn prime<C: ThesisCurve>(&self, numbers: &[Number; 2]) {
        let [k, l] = numbers.each_ref().map(|number| number.scalar::<C>().1);
        let [point, product] = [k, k * l].map(|k| ec_prime::Point::mul_base(&k).to_affine());
        let found = match self.method % 6 {
            0 => fixed_window::<C, GrangerScott, 5>(&point, &l),
            1 => fixed_window::<C, Mixed, 2>(&point, &l),
            2 => fixed_window::<C, Recursive, 7>(&point, &l),
            3 => fixed_window::<C, Technique2, 4>(&point, &l),
            4 => LsbSetComb::<C, Technique3, 2, 1>::new(&point).mul(&l),
            _ => LsbSetComb::<C, Hybrid, 5, 3>::new(&point).mul(&l),
        };
        assert_eq!(found, product);
    }
}
