//! The game's one kind of button.

use bevy_egui::egui::{
    Color32, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::double_click::is_second_click;
use super::theme::{self, GLOW, GO, INK, OUTLINE, SAND, SHADOW, SOFT_INK};
use super::{focus, pictures, widgets};
use crate::media::art::{Drawing, palette};
use crate::rules::Tier;

const GAP: f32 = 8.0;

/// A button that the mouse, the keyboard and a gamepad can all press.
#[must_use]
pub struct Button<'a> {
    label: &'a str,
    size: Vec2,
    fill: Color32,
    icons: Vec<Drawing>,
    key: Option<String>,
    enabled: bool,
    takes_focus: bool,
    /// Whether a press leaves it on the screen, so that a double click may press it twice.
    is_option: bool,
    look: Look,
}

/// What a button draws.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// The icons, and the label beside them.
    InLine,
    /// The icon, and a small label under it.
    Stacked,
    /// Only the icon, for one that already looks like a thing to press.
    Bare,
    /// The label is not written, and any icon fills the face.
    Unlettered,
    /// Only a ring, round a picture that lies under it.
    Clear,
}

/// What happened to a button in this frame, and where it is.
pub struct ButtonResponse {
    pub pressed: bool,
    pub hovered: bool,
    pub rect: Rect,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, size: [f32; 2]) -> Self {
        Self {
            label,
            size: size.into(),
            fill: Color32::WHITE,
            icons: Vec::new(),
            key: None,
            enabled: true,
            takes_focus: false,
            is_option: false,
            look: Look::InLine,
        }
    }

    /// One of several, marked by a dot as well as by its colour.
    pub fn radio(label: &'a str, size: [f32; 2], chosen: bool) -> Self {
        let ring = Drawing::new(22.0, 32.0).plate([2.0, 7.0, 18.0, 18.0], 9.0, palette::WHITE);
        let mark =
            if chosen { ring.patch([6.0, 11.0, 10.0, 10.0], 5.0, palette::INK) } else { ring };
        Self::new(label, size).icon(mark).option(chosen)
    }

    /// For a colour of card, which it shows as well as names.
    pub fn of_tier(tier: Tier, size: [f32; 2]) -> Self {
        let swatch =
            Drawing::new(24.0, 32.0).plate([2.0, 6.0, 20.0, 20.0], 6.0, palette::card(tier));
        Self::new(tier.title(), size).icon(swatch)
    }

    /// A page's main action, which has the focus when nothing else does.
    pub fn primary(self) -> Self {
        Self { fill: GO, ..self }.focused_first(true)
    }

    pub fn focused_first(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    /// One of several options on a screen that stays, so it may be clicked as fast as one likes.
    pub fn option(self, chosen: bool) -> Self {
        Self { fill: if chosen { GLOW } else { self.fill }, is_option: true, ..self }
    }

    pub fn fill(self, fill: Color32) -> Self {
        Self { fill, ..self }
    }

    pub fn icon(mut self, icon: impl Into<Drawing>) -> Self {
        self.icons.push(icon.into());
        self
    }

    /// Names the key that does the same. Such a button never has the focus, which at the table
    /// could give a pick away.
    pub fn key(self, key: impl ToString) -> Self {
        Self { key: Some(key.to_string()), ..self }
    }

    pub fn bare(self) -> Self {
        Self { look: Look::Bare, ..self }
    }

    pub fn unlettered(self) -> Self {
        Self { look: Look::Unlettered, ..self }
    }

    pub fn clear(self) -> Self {
        Self { look: Look::Clear, ..self }
    }

    pub fn stacked(self) -> Self {
        Self { look: Look::Stacked, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, ui: &mut Ui) -> bool {
        self.show(ui).pressed
    }

    pub fn show(self, ui: &mut Ui) -> ButtonResponse {
        let sense = if self.key.is_some() { Sense::CLICK } else { Sense::click() };
        let (rect, response) = ui.allocate_exact_size(self.size, sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.enabled, self.label));
        if sense.is_focusable() {
            focus::register(&response, self.label, self.takes_focus);
        }
        if widgets::is_newly_focused(ui, &response) {
            ui.scroll_to_rect(rect.expand(10.0), None);
        }
        if ui.is_rect_visible(rect) {
            self.paint(ui, rect, &response);
        }
        let pressed =
            self.enabled && response.clicked() && !is_second_click(&response, self.is_option);
        ButtonResponse { pressed, hovered: response.hovered(), rect }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        let painter = ui.painter();
        let radius = (rect.height() / 3.0).min(18.0);
        let is_hovered = self.enabled && response.hovered();
        let is_held = is_hovered && response.is_pointer_button_down_on();
        let is_chosen = self.fill == GLOW;
        let face = rect.translate(vec2(0.0, if is_held { 3.0 } else { 0.0 }));
        if focus::is_on(response) {
            theme::focus_ring(painter, rect, radius);
        }
        if is_hovered {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if self.look == Look::Clear {
            if is_chosen || is_hovered {
                let lining = if is_chosen { GLOW } else { Color32::WHITE };
                theme::ring(painter, rect.shrink(5.0), radius - 5.0, lining);
            }
            return;
        }
        if self.look == Look::Bare {
            let lift = if is_chosen { 9.0 } else { 3.0 * f32::from(is_hovered) };
            for icon in &self.icons {
                pictures::paint(ui, icon, face.translate(vec2(0.0, -lift)));
            }
            return;
        }
        let (fill, outline) = match (self.enabled, is_hovered) {
            (false, _) => (SAND, Stroke::new(2.0, SOFT_INK)),
            (true, true) => (self.fill.lerp_to_gamma(GLOW, 0.35), OUTLINE),
            (true, false) => (self.fill, OUTLINE),
        };
        if self.enabled {
            painter.rect_filled(rect.translate(vec2(0.0, 4.0)), radius, SHADOW);
        }
        painter.rect(face, radius, fill, outline, StrokeKind::Inside);
        if self.is_option && is_chosen {
            // So that being chosen does not rest on colour.
            painter.rect_stroke(face, radius, Stroke::new(5.5, outline.color), StrokeKind::Inside);
        }
        match self.look {
            Look::Stacked => self.paint_stacked(ui, face),
            _ => self.paint_in_line(ui, face, outline.color),
        }
        if let Some(key) = self.key.as_ref().filter(|key| !key.is_empty()) {
            let galley = painter.layout_no_wrap(key.clone(), theme::bold(16.0), Color32::WHITE);
            let size = vec2(galley.size().x + 16.0, 20.0);
            let cap = Rect::from_center_size(face.center_top() - vec2(0.0, 3.0), size);
            painter.rect_filled(cap, 8.0, if self.enabled { INK } else { SOFT_INK });
            painter.galley(cap.center() - galley.size() / 2.0, galley, Color32::WHITE);
        }
    }

    fn paint_stacked(&self, ui: &Ui, face: Rect) {
        for icon in &self.icons {
            let size = pictures::size_at(icon, (face.height() - 40.0).max(32.0));
            pictures::paint_centred(ui, icon, face.center() - vec2(0.0, 8.0), size);
        }
        let label = widgets::fit(ui, self.label, theme::bold(16.0), INK, face.width() - 8.0);
        ui.painter().galley(face.center_bottom() - vec2(label.size().x / 2.0, 26.0), label, INK);
    }

    fn paint_in_line(&self, ui: &Ui, face: Rect, ink: Color32) {
        let label = if self.look == Look::Unlettered { "" } else { self.label };
        let icon_height =
            if label.is_empty() { face.height() - 10.0 } else { (face.height() - 18.0).min(34.0) };
        let sizes: Vec<Vec2> =
            self.icons.iter().map(|icon| pictures::size_at(icon, icon_height)).collect();
        let gap = if label.is_empty() || sizes.is_empty() { 0.0 } else { GAP };
        let icons_width = sizes.iter().map(|size| size.x).sum::<f32>() + gap;
        let font = theme::bold((face.height() * 0.42).clamp(21.0, 32.0).round());
        let galley = widgets::fit(ui, label, font, ink, face.width() - icons_width - 2.0 * GAP);
        let mut cursor = face.center() - vec2((icons_width + galley.size().x) / 2.0, 0.0);
        for (icon, size) in self.icons.iter().zip(sizes) {
            pictures::paint(ui, icon, Rect::from_min_size(cursor - vec2(0.0, size.y / 2.0), size));
            cursor.x += size.x;
        }
        ui.painter().galley(cursor + vec2(gap, -galley.size().y / 2.0), galley, ink);
    }
}
