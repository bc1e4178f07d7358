//! The parts of bar charts in SVG.

use std::path::Path;

use harness::Outcome;
use plotters::coord::Shift;
use plotters::prelude::*;
pub use plotters::style::text_anchor::HPos;
use plotters::style::text_anchor::{Pos, VPos};

/// The width of a chart.
pub const WIDTH: i32 = 960;
/// The height of a section's heading.
pub const SECTION_HEAD: i32 = 30;
/// The height of a bar.
pub const BAR: i32 = 11;
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 4] =
    [RGBColor(140, 140, 140), RGBColor(0, 114, 178), RGBColor(86, 180, 233), RGBColor(213, 94, 0)];

/// A picture that is being drawn.
#[allow(missing_debug_implementations, reason = "plotters has none")]
pub struct Chart<'a>(DrawingArea<SVGBackend<'a>, Shift>);

impl<'a> Chart<'a> {
    /// A white picture with a title.
    pub fn new(path: &'a Path, height: i32, title: &str) -> Outcome<Self> {
        let chart = Self(SVGBackend::new(path, (WIDTH as u32, height as u32)).into_drawing_area());
        chart.0.fill(&WHITE)?;
        chart.text(title, (10, 20), 20, HPos::Left)?;
        Ok(chart)
    }

    /// A rule with a heading below it.
    pub fn section(&self, heading: &str, top: i32) -> Outcome {
        self.0.draw(&PathElement::new([(10, top), (WIDTH - 10, top)], RGBColor(200, 200, 200)))?;
        self.text(heading, (10, top + 16), 17, HPos::Left)
    }

    /// A bar from its top left corner, in one of four colours, with a caption after it.
    pub fn bar(&self, (x, y): (i32, i32), length: i32, colour: usize, caption: &str) -> Outcome {
        self.0.draw(&Rectangle::new([(x, y), (x + length, y + BAR)], COLOURS[colour].filled()))?;
        self.text(caption, (x + length + 4, y + BAR / 2 + 1), 13, HPos::Left)
    }

    /// Text whose `side` is at a point.
    pub fn text(&self, text: &str, at: (i32, i32), size: u32, side: HPos) -> Outcome {
        let font = TextStyle::from(("sans-serif", size).into_font());
        Ok(self.0.draw_text(text, &font.pos(Pos::new(side, VPos::Center)), at)?)
    }

    /// Writes the file.
    pub fn finish(self) -> Outcome {
        Ok(self.0.present()?)
    }
}
