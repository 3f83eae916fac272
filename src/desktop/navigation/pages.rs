//! The stack of open pages. Each feature declares its own, and only those that another feature
//! links to are declared here.

use bevy::prelude::*;

use crate::desktop::platform::FrameSet;

pub const TITLE_PAGE: Page = Page::new("title").fixed();
pub const NEW_GAME_PAGE: Page = Page::new("new game").with_text_fields();
pub const SETTINGS_PAGE: Page = Page::new("settings");
pub const FILE_PICKER_PAGE: Page = Page::new("file picker").with_text_fields();
pub const HOW_TO_PLAY_PAGE: Page = Page::new("how to play").reference();
pub const GAMES_PAGE: Page = Page::new("games");
pub const PLAYERS_PAGE: Page = Page::new("players");
pub const DAILY_PAGE: Page = Page::new("daily tree").with_text_fields();
pub const LADDER_PAGE: Page = Page::new("ladder").with_text_fields();
pub const WORKSHOP_PAGE: Page = Page::new("workshop");
pub const TALES_PAGE: Page = Page::new("tales");
pub const NOTICE_PAGE: Page = Page::new("notice").fixed();

pub fn plugin(app: &mut App) {
    app.init_resource::<Pages>().init_resource::<ShownPage>();
    app.add_systems(Update, choose_page.after(FrameSet::Draw));
}

/// One menu or dialog. `ui::AddPage` gives it the system that draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// No two pages may share one.
    name: &'static str,
    pub has_text_fields: bool,
    is_fixed: bool,
    is_reference: bool,
}

impl Page {
    pub const fn new(name: &'static str) -> Self {
        Self { name, has_text_fields: false, is_fixed: false, is_reference: false }
    }

    /// Letters can be typed on it, and so are not shortcuts there.
    pub const fn with_text_fields(self) -> Self {
        Self { has_text_fields: true, ..self }
    }

    /// Esc does not close it: it has nothing behind it, or waits for its own button.
    pub const fn fixed(self) -> Self {
        Self { is_fixed: true, ..self }
    }

    /// It is only looked at, so it gives way to any page that a shortcut opens.
    pub const fn reference(self) -> Self {
        Self { is_reference: true, ..self }
    }
}

/// The open pages. Only the last is shown, and a game waits while any is open.
#[derive(Resource, Default)]
pub struct Pages(pub Vec<Page>);

impl Pages {
    pub fn top(&self) -> Option<Page> {
        self.0.last().copied()
    }

    pub fn is_open(&self, page: Page) -> bool {
        self.0.contains(&page)
    }

    pub fn open(&mut self, page: Page) {
        self.0.push(page);
    }

    pub fn close(&mut self, page: Page) {
        self.0.retain(|&open| open != page);
    }

    /// Closes the top page, unless it is fixed.
    pub fn back(&mut self) {
        self.0.pop_if(|page| !page.is_fixed);
    }

    /// Opens or closes a reference page, for the shortcut that does both.
    pub fn toggle(&mut self, page: Page) {
        let closed = self.0.pop_if(|top| top.is_reference);
        if closed != Some(page) && self.top() != Some(NOTICE_PAGE) {
            self.open(page);
        }
    }

    pub fn can_go_back(&self) -> bool {
        self.top().is_some_and(|page| !page.is_fixed)
    }
}

/// The page that is drawn in this frame. It is fixed for the frame, so that the key which opens
/// a page is not also read by that page.
#[derive(Resource, Default, PartialEq)]
pub struct ShownPage(pub Option<Page>);

pub fn choose_page(pages: Res<Pages>, mut shown: ResMut<ShownPage>) {
    shown.set_if_neq(ShownPage(pages.top()));
}

/// A run condition that holds in the frame when one of these pages opens, with none open before.
pub fn just_opened(any_of: &'static [Page]) -> impl FnMut(Res<Pages>, Local<bool>) -> bool {
    move |pages, mut was_open| {
        let is_open = any_of.iter().any(|&page| pages.is_open(page));
        let has_just_opened = is_open && !*was_open;
        *was_open = is_open;
        has_just_opened
    }
}
