//! Pages to a PDF. A drawing is stored once, however often it is shown, so the file stays small.

use std::collections::{BTreeSet, HashMap};

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::{Page, Paper, PrintOptions, UNITS_A_MILLIMETRE, pages};
use crate::media::art::{Drawing, Piece};
use crate::rules::Deck;

const POINTS_A_UNIT: f32 = 72.0 / 25.4 / UNITS_A_MILLIMETRE;

/// A drawing that could not be converted to PDF.
#[derive(Debug, thiserror::Error)]
#[error("a picture could not be set in the PDF: {0}")]
pub struct PdfError(String);

struct Writer {
    pdf: Pdf,
    next: Ref,
    pictures: HashMap<Drawing, Ref>,
}

pub fn pdf(deck: &Deck, options: PrintOptions) -> Result<Vec<u8>, PdfError> {
    let mut writer = Writer { pdf: Pdf::new(), next: Ref::new(1), pictures: HashMap::new() };
    let [catalog, tree, info] = [(); 3].map(|()| writer.next.bump());
    let pages =
        pages(deck, options).into_iter().map(|page| writer.page(&page, options.paper, tree));
    let pages: Vec<Ref> = pages.collect::<Result<_, _>>()?;
    let mut pdf = writer.pdf;
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.document_info(info).title(TextStr(&deck.name)).creator(TextStr("Scurry Up!"));
    Ok(pdf.finish())
}

impl Writer {
    fn page(&mut self, page: &Page, paper: Paper, parent: Ref) -> Result<Ref, PdfError> {
        let size = paper.size().map(|length| length * POINTS_A_UNIT);
        let mut content = Content::new();
        let mut shown = BTreeSet::new();
        for piece in &page.0 {
            let picture = self.picture(&piece.drawing)?;
            content.save_state().transform(placing(piece, size));
            content.x_object(Name(name_of(picture).as_bytes())).restore_state();
            shown.insert(picture);
        }
        let [id, stream] = [(); 2].map(|()| self.next.bump());
        self.pdf.stream(stream, &content.finish());
        let mut page = self.pdf.page(id);
        page.media_box(Rect::new(0.0, 0.0, size[0], size[1])).parent(parent).contents(stream);
        let mut resources = page.resources();
        let mut pictures = resources.x_objects();
        for picture in shown {
            pictures.pair(Name(name_of(picture).as_bytes()), picture);
        }
        pictures.finish();
        Ok(id)
    }

    fn picture(&mut self, drawing: &Drawing) -> Result<Ref, PdfError> {
        if let Some(&known) = self.pictures.get(drawing) {
            return Ok(known);
        }
        let svg = drawing.to_outlines().unwrap_or_default();
        let tree = svg2pdf::usvg::Tree::from_str(&svg, &Default::default())
            .map_err(|error| PdfError(error.to_string()))?;
        let (chunk, root) = svg2pdf::to_chunk(&tree, Default::default())
            .map_err(|error| PdfError(error.to_string()))?;
        // Its objects are numbered from 1, as the document's are.
        let mut numbers = HashMap::new();
        let chunk = chunk.renumber(|old| *numbers.entry(old).or_insert_with(|| self.next.bump()));
        self.pdf.extend(&chunk);
        self.pictures.insert(drawing.clone(), numbers[&root]);
        Ok(numbers[&root])
    }
}

fn name_of(picture: Ref) -> String {
    format!("P{}", picture.get())
}

/// A picture is one point square, and a page's y runs up.
fn placing(piece: &Piece, page: [f32; 2]) -> [f32; 6] {
    let [natural_width, natural_height] = piece.drawing.size();
    let height = piece.height * POINTS_A_UNIT;
    let width = height * natural_width / natural_height;
    let [x, y] = piece.centre.map(|offset| offset * POINTS_A_UNIT);
    [width, 0.0, 0.0, height, (page[0] - width) / 2.0 + x, (page[1] - height) / 2.0 - y]
}
