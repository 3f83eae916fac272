//! A note that explains something, beside it. It takes no clicks.

use bevy::prelude::Resource;
use bevy_egui::egui::{Context, Id, LayerId, Order, Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use crate::desktop::ui::theme::{self, INK};
use crate::desktop::ui::{pictures, widgets};
use crate::media::art::Drawing;

const WIDEST: f32 = 600.0;
const PADDING: Vec2 = vec2(16.0, 10.0);
const ICON: f32 = 26.0;
const GAP: f32 = 12.0;

/// The explanation and bounds of the control under the pointer, which sets them in each pass.
#[derive(Resource, Default)]
pub struct HoveredControl(pub Option<(Explanation, Rect)>);

/// Where a tooltip should go.
#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    /// Below its subject, or else above, or else to one side.
    Any,
    /// Above, if it nearly fits there.
    Above,
}

/// The content of a tooltip: a title, and lines that may each have an icon.
#[derive(Debug, Default, PartialEq)]
pub struct Explanation {
    pub title: String,
    pub lines: Vec<(Option<Drawing>, String)>,
}

impl Explanation {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), lines: Vec::new() }
    }

    pub fn line(mut self, icon: Option<Drawing>, text: impl Into<String>) -> Self {
        self.lines.push((icon, text.into()));
        self
    }

    /// Shows it by `subject`, and within `room` if it fits there.
    pub fn show(&self, ctx: &Context, subject: Rect, room: Rect, placement: Placement) {
        let id = Id::new("tooltip");
        let layer = UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, id));
        let ui = Ui::new(ctx.clone(), id, layer.max_rect(ctx.content_rect()));
        let painter = ui.painter();
        let title = (None, painter.layout(self.title.clone(), theme::bold(22.0), INK, WIDEST));
        let indent = |icon: Option<&Drawing>| if icon.is_some() { ICON + 6.0 } else { 0.0 };
        let lines = self.lines.iter().map(|(icon, text)| {
            (
                icon.as_ref(),
                painter.layout(
                    text.clone(),
                    theme::regular(20.0),
                    INK,
                    WIDEST - indent(icon.as_ref()),
                ),
            )
        });
        let rows: Vec<_> = std::iter::once(title).chain(lines).collect();
        let size = rows.iter().fold(Vec2::ZERO, |size, (icon, galley)| {
            vec2(size.x.max(indent(*icon) + galley.size().x), size.y + galley.size().y)
        });

        let frame = widgets::panel(0).fill(bevy_egui::egui::Color32::WHITE).corner_radius(14);
        let rect = place(size + 2.0 * PADDING, subject, room, placement);
        painter.add(frame.paint(rect));
        let mut corner = rect.min + PADDING;
        for (icon, galley) in rows {
            if let Some(drawing) = icon {
                pictures::paint(&ui, drawing, Rect::from_min_size(corner, Vec2::splat(ICON)));
            }
            let height = galley.size().y;
            painter.galley(corner + vec2(indent(icon), 0.0), galley, INK);
            corner.y += height;
        }
    }
}

fn place(size: Vec2, subject: Rect, room: Rect, placement: Placement) -> Rect {
    let room = room.shrink(6.0);
    let centred = subject.center() - size / 2.0;
    let beside = if subject.center().x <= room.center().x {
        subject.right() + GAP
    } else {
        subject.left() - GAP - size.x
    };
    let shortfall = room.top() - (subject.top() - GAP - size.y);
    let is_above = placement == Placement::Above && shortfall < 0.25 * size.y;
    let corner = if !is_above && subject.bottom() + GAP + size.y <= room.bottom() {
        pos2(centred.x, subject.bottom() + GAP)
    } else if is_above || shortfall <= 0.0 {
        pos2(centred.x, subject.top() - GAP - size.y)
    } else {
        pos2(beside, centred.y)
    };
    Rect::from_min_size(corner.min(room.max - size).max(room.min), size)
}
