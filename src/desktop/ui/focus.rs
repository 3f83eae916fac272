//! Keeps a menu's focus on something, and moves it by the arrows. egui's own way has dead ends,
//! which would strand a player who has only a gamepad.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Context, Id, Response};

use crate::desktop::navigation::{Page, Pages, ShownPage};
use crate::desktop::platform::PlaySound;
use crate::media::sound::Effect;

/// How much farther away a widget seems for being off to the side.
const DETOUR: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focused>();
}

/// The state of the menus' focus between frames.
#[derive(Resource, Default)]
pub struct Focused {
    /// The page that was drawn last.
    pub page: Option<Page>,
    /// Every stop on it by its label, and which has the focus.
    #[cfg(any(test, feature = "rig"))]
    pub stops: Vec<(String, bool)>,
    /// Where the focus was on each open page, for coming back to.
    remembered: Vec<(Page, Id)>,
}

/// The widgets registered in this egui pass, and the input that they got.
#[derive(Clone, Default)]
struct Pass {
    stops: Vec<Stop>,
    section: usize,
    arrow: IVec2,
    was_pressed: bool,
}

/// A widget that can take the focus.
#[derive(Clone)]
struct Stop {
    id: Id,
    rect: egui::Rect,
    section: usize,
    is_first: bool,
    #[cfg(any(test, feature = "rig"))]
    label: String,
}

fn with_pass<T>(ctx: &Context, change: impl FnOnce(&mut Pass) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

/// Lets the arrows reach a widget. One that `is_first` has the focus when its page opens.
pub fn register(response: &Response, _label: &str, is_first: bool) {
    let was_pressed = response.clicked();
    with_pass(&response.ctx, |pass| {
        pass.was_pressed |= was_pressed;
        pass.stops.push(Stop {
            id: response.id,
            rect: response.rect,
            section: pass.section,
            is_first,
            #[cfg(any(test, feature = "rig"))]
            label: _label.into(),
        });
    });
}

/// Gives a registered widget the focus when its page opens.
pub fn prefer(response: &Response) {
    let id = response.id;
    with_pass(&response.ctx, |pass| {
        pass.stops.iter_mut().filter(|stop| stop.id == id).for_each(|stop| stop.is_first = true)
    });
}

/// egui's own `has_focus` is false in a window that is not in front, where a gamepad still works.
pub fn is_on(response: &Response) -> bool {
    response.ctx.memory(|memory| memory.has_focus(response.id))
}

/// What scrolls is a section apart, since its hidden widgets lie over those round it.
pub fn next_section(ctx: &Context) {
    with_pass(ctx, |pass| pass.section += 1);
}

pub fn set_arrow(ctx: &Context, arrow: IVec2) {
    with_pass(ctx, |pass| pass.arrow = arrow);
}

/// Takes this frame's arrow for another use, if it is that one.
pub fn take_arrow(ctx: &Context, arrow: IVec2) -> bool {
    with_pass(ctx, |pass| {
        let is_match = pass.arrow == arrow;
        if is_match {
            pass.arrow = IVec2::ZERO;
        }
        is_match
    })
}

/// Moves the focus by the arrow, or restores it if it was lost.
pub fn move_focus(
    mut contexts: EguiContexts,
    mut commands: Commands,
    shown: Res<ShownPage>,
    pages: Res<Pages>,
    mut focused: ResMut<Focused>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Pass { stops, arrow, was_pressed, .. } = with_pass(ctx, std::mem::take);
    if was_pressed {
        commands.trigger(PlaySound(Effect::Tick));
    }
    focused.page = shown.0;
    focused.remembered.retain(|(page, _)| pages.0.contains(page));
    let Some(page) = shown.0 else { return Ok(()) };

    let present = ctx.memory(|memory| memory.focused());
    let earlier = focused.remembered.pop_if(|(last, _)| *last == page).map(|(_, id)| id);
    let find = |id: Option<Id>| stops.iter().find(|stop| Some(stop.id) == id);
    let stop = match find(present).or(find(earlier)) {
        Some(stop) => Some(neighbour(&stops, stop, arrow).unwrap_or(stop)),
        None => stops.iter().find(|stop| stop.is_first),
    };
    if let Some(stop) = stop {
        focused.remembered.push((page, stop.id));
        if present != Some(stop.id) {
            ctx.memory_mut(|memory| memory.request_focus(stop.id));
        }
    }
    #[cfg(any(test, feature = "rig"))]
    {
        let has_focus = |other: &Stop| stop.is_some_and(|stop| stop.id == other.id);
        focused.stops = stops.iter().map(|other| (other.label.clone(), has_focus(other))).collect();
    }
    Ok(())
}

/// The nearest stop that way in the same section. Failing that, up and down go on to another
/// section, and left and right to the stop before or after in reading order.
fn neighbour<'a>(stops: &'a [Stop], from: &Stop, arrow: IVec2) -> Option<&'a Stop> {
    if arrow == IVec2::ZERO {
        return None;
    }
    let (along, across) = if arrow.x == 0 { (1, 0) } else { (0, 1) };
    let distance = |to: &Stop| {
        let a = from.rect;
        let b = to.rect;
        let ahead = if arrow[along] > 0 {
            b.min[along] - a.max[along]
        } else {
            a.min[along] - b.max[along]
        };
        let aside = (b.min[across] - a.max[across]).max(a.min[across] - b.max[across]).max(0.0);
        let off_centre = (a.center()[across] - b.center()[across]).abs();
        (ahead > -4.0).then_some(ahead + DETOUR * aside + off_centre / 100.0)
    };
    let in_section = stops.iter().filter(|stop| stop.section == from.section);
    let nearest = in_section
        .filter_map(|stop| Some((distance(stop)?, stop)))
        .min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, stop)| stop).or_else(|| match arrow.y {
        1 => {
            let next = stops.iter().find(|stop| stop.section > from.section).or(stops.first())?;
            let mut section = stops.iter().filter(|stop| stop.section == next.section);
            section.find(|stop| stop.is_first && stop.section > from.section).or(Some(next))
        }
        -1 => stops.iter().rfind(|stop| stop.section < from.section).or(stops.last()),
        _ => {
            let place = stops.iter().position(|stop| stop.id == from.id)?;
            stops.get(place.checked_add_signed(arrow.x as isize)?)
        }
    })
}
