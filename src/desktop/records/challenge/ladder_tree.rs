//! The ladder's picture: a trunk with a bough for each rung, on one side and then the other.

use bevy_egui::egui::{Rect, Sense, Ui, Vec2, pos2, vec2};

use crate::desktop::ui::{Button, pictures, theme, widgets};
use crate::media::art::{Drawing, Part, palette, tokens};
use crate::records::challenge::ladder::{MOST_STARS, RungStatus};

const BUTTON: Vec2 = vec2(60.0, 50.0);
const TRUNK_WIDTH: f32 = 56.0;
const STAR: f32 = 27.0;

/// `rungs` has each one's status and stars. Returns the one that was pressed.
pub fn show(
    ui: &mut Ui,
    size: Vec2,
    rungs: &[(RungStatus, usize)],
    chosen: usize,
    climber: &Drawing,
) -> Option<usize> {
    let (room, _) = ui.allocate_exact_size(size, Sense::hover());
    pictures::paint(ui, &tree(size, rungs.len()), room);
    let mut pressed = None;
    for (index, &(standing, stars)) in rungs.iter().enumerate() {
        let side = side_of(index);
        let on_bough = |distance: f32, height: f32| {
            pos2(
                room.center().x + side * distance,
                room.top() + bough_y(size, index, rungs.len()) - height / 2.0,
            )
        };
        let place = Rect::from_center_size(on_bough(TRUNK_WIDTH / 2.0 + 42.0, BUTTON.y), BUTTON);
        let fill = match standing {
            RungStatus::Locked => theme::SAND,
            RungStatus::Open { .. } => theme::colour(palette::WHITE),
            RungStatus::Cleared => theme::GO,
        };
        let number = (index + 1).to_string();
        let button = Button::new(&number, BUTTON.into()).fill(fill).option(index == chosen);
        if widgets::at(ui, place, |ui| button.pressed(ui)) {
            pressed = Some(index);
        }
        let marks = match standing {
            RungStatus::Locked => vec![padlock()],
            _ => (0..MOST_STARS).map(|star| tokens::star(star < stars)).collect(),
        };
        for (step, mark) in marks.iter().enumerate() {
            let distance = TRUNK_WIDTH / 2.0 + 92.0 + STAR * step as f32;
            pictures::paint_centred(ui, mark, on_bough(distance, STAR + 8.0), Vec2::splat(STAR));
        }
        if index == chosen {
            pictures::paint_centred(ui, climber, on_bough(0.0, 66.0), Vec2::splat(76.0));
        }
    }
    pressed
}

fn side_of(rung: usize) -> f32 {
    if rung.is_multiple_of(2) { -1.0 } else { 1.0 }
}

/// The top of a rung's bough, from the top of the picture.
fn bough_y(size: Vec2, rung: usize, rungs: usize) -> f32 {
    let lowest = size.y - 56.0;
    lowest - (lowest - 96.0) * rung as f32 / (rungs - 1) as f32
}

/// The table's own tree, seen from afar.
fn tree(size: Vec2, rungs: usize) -> Drawing {
    let middle = size.x / 2.0;
    let scale = TRUNK_WIDTH / Part::Trunk.size()[0];
    let height_of = |part: Part| scale * part.size()[1];
    let ground = size.y - height_of(Part::Roots) / 2.0 + 76.0;
    let mut tree = Drawing::new(size.x, size.y)
        .markup(format!(
            r#"<clipPath id="ladder"><rect width="{}" height="{}" rx="20"/></clipPath><g clip-path="url(#ladder)">"#,
            size.x, size.y
        ))
        .patch([0.0, 0.0, size.x, size.y], 0.0, palette::SKY);
    for rung in 0..rungs {
        let part = [Part::BranchA, Part::BranchB, Part::BranchC][rung % 3];
        let [width, height] = part.size().map(|length| length * middle / part.size()[0]);
        // A bough's upper edge is a little above the middle of its picture.
        let centre = [width / 2.0, bough_y(size, rung, rungs) + 0.1 * height];
        tree = tree
            .markup(format!(r#"<g transform="translate({middle}) scale({} 1)">"#, side_of(rung)))
            .inset(part, centre, height)
            .markup("</g>");
    }
    let tile = height_of(Part::Trunk);
    for index in 0..(size.y / (tile - 2.0)).ceil() as usize {
        tree = tree.inset(Part::Trunk, [middle, (index as f32 + 0.5) * (tile - 2.0)], tile);
    }
    tree.inset(Part::Roots, [middle, ground], height_of(Part::Roots))
        .inset(Part::Crown, [middle, 66.0 - height_of(Part::Crown) / 2.0], height_of(Part::Crown))
        .markup("</g>")
}

fn padlock() -> Drawing {
    let shackle = format!(
        r#"<path d="M9 14V9a5 5 0 0 1 10 0v5" fill="none" stroke="{}" stroke-width="3"/>"#,
        palette::INK
    );
    Drawing::new(28.0, 28.0).markup(shackle).plate([5.0, 12.0, 18.0, 14.0], 4.0, palette::PALE_WOOD)
}
