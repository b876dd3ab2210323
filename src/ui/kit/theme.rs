//! Design tokens: every colour, font and recurring size.

use egui::{Color32, Context, CornerRadius, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle, Ui, vec2};

pub const TEXT: f32 = 13.0;
pub const SMALL_TEXT: f32 = 11.5;
pub const TITLE_TEXT: f32 = 15.0;
pub const FIGURE_TEXT: f32 = 20.0;
pub const ICON: f32 = 16.0;

pub const TOOLBAR_ICON: f32 = 19.0;
pub const RADIUS: f32 = 6.0;
pub const CARD_RADIUS: f32 = 8.0;
pub const GAP: f32 = 8.0;
pub const PADDING: f32 = 16.0;
pub const BUTTON: f32 = 28.0;
pub const TOOLBAR_HEIGHT: f32 = 48.0;
pub const STATUS_BAR_HEIGHT: f32 = 28.0;
pub const SIDEBAR_ROW_HEIGHT: f32 = 28.0;
pub const TABLE_ROW_HEIGHT: f32 = 34.0;
pub const LIST_ROW_HEIGHT: f32 = 88.0;
pub const LIST_LINE_HEIGHT: f32 = 30.0;
pub const THUMBNAIL: f32 = 66.0;
pub const NARROWEST_CARD: f32 = 230.0;
pub const LIST_HEADING_HEIGHT: f32 = 28.0;
pub const MIN_WINDOW: [f32; 2] = [360.0, 420.0];

pub struct Palette {
    pub reader: Color32,
    pub list: Color32,
    pub sidebar: Color32,
    pub text: Color32,
    /// Also for the titles of what has been read.
    pub icon: Color32,
    pub secondary: Color32,
    pub hairline: Color32,
    pub accent: Color32,
    pub selection: Color32,
    pub good: Color32,
    pub waiting: Color32,
    pub failed: Color32,
    pub keyword: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    reader: rgb(0xffffff),
    list: rgb(0xfafafa),
    sidebar: rgb(0xf1f2f4),
    text: rgb(0x1d2127),
    icon: rgb(0x434a55),
    secondary: rgb(0x626a76),
    hairline: rgb(0xe2e4e8),
    accent: rgb(0x0b66d8),
    selection: rgb(0xe1ecfb),
    good: rgb(0x1a7f4b),
    waiting: rgb(0x9a6400),
    failed: rgb(0xc4322b),
    keyword: rgb(0x8a35c9),
};

const DARK: Palette = Palette {
    reader: rgb(0x17191d),
    list: rgb(0x1c1f24),
    sidebar: rgb(0x22252b),
    text: rgb(0xe4e6ea),
    icon: rgb(0xc0c5ce),
    secondary: rgb(0x99a1ad),
    hairline: rgb(0x30343c),
    accent: rgb(0x6aa7f8),
    selection: rgb(0x24364f),
    good: rgb(0x5cc48d),
    waiting: rgb(0xe0b050),
    failed: rgb(0xf0827b),
    keyword: rgb(0xc79bf2),
};

/// Behind the letter of a feed that has no icon.
pub const TILES: [Color32; 9] = [
    rgb(0x2b7a78),
    rgb(0x4a7c2a),
    rgb(0x7453c0),
    rgb(0xc2571a),
    rgb(0x8a6d1d),
    rgb(0x3763c8),
    rgb(0xb0355f),
    rgb(0x475569),
    rgb(0x0e7490),
];

pub const ON_TILE: Color32 = Color32::WHITE;
/// Behind see-through images in the dark theme.
pub const PAPER: Color32 = rgb(0xe9eaec);
pub const SCRIM: Color32 = Color32::from_black_alpha(90);
pub const BADGE: Color32 = Color32::from_black_alpha(150);
pub const LIGHTBOX: Color32 = Color32::from_black_alpha(225);
const MARKER: Color32 = rgb(0xffc933);

impl Palette {
    pub fn hover(&self) -> Color32 {
        self.secondary.gamma_multiply(0.10)
    }

    pub fn muted(&self) -> Color32 {
        self.secondary.gamma_multiply(0.38)
    }

    pub fn selected_text(&self) -> Color32 {
        self.accent.gamma_multiply(0.28)
    }

    pub fn highlight(&self) -> Color32 {
        MARKER.gamma_multiply(0.3)
    }

    pub fn current_highlight(&self) -> Color32 {
        MARKER.gamma_multiply(0.7)
    }

    pub fn line(&self) -> Stroke {
        Stroke::new(1.0, self.hairline)
    }
}

pub fn colors(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Medium,
    Semibold,
    Bold,
    Mono,
    Icons,
}

impl Face {
    pub(super) fn family(self) -> FontFamily {
        let name = match self {
            Self::Regular => return FontFamily::Proportional,
            Self::Mono => return FontFamily::Monospace,
            Self::Medium => "medium",
            Self::Semibold => "semibold",
            Self::Bold => "bold",

            Self::Icons => "icons",
        };
        FontFamily::Name(name.into())
    }

    pub fn at(self, size: f32) -> FontId {
        FontId::new(size, self.family())
    }
}

pub fn install(context: &Context) {
    for (theme, colors) in [(egui::Theme::Light, &LIGHT), (egui::Theme::Dark, &DARK)] {
        context.style_mut_of(theme, |style| {
            let sizes = [(TextStyle::Body, TEXT), (TextStyle::Button, TEXT), (TextStyle::Small, SMALL_TEXT)];
            style.text_styles.extend(sizes.map(|(kind, size)| (kind, Face::Regular.at(size))));
            style.text_styles.extend([
                (TextStyle::Heading, Face::Semibold.at(TITLE_TEXT)),
                (TextStyle::Monospace, Face::Mono.at(SMALL_TEXT)),
            ]);
            style.interaction.selectable_labels = false;
            let spacing = &mut style.spacing;
            spacing.item_spacing = vec2(GAP, GAP);
            spacing.button_padding = vec2(10.0, 5.0);
            spacing.interact_size = vec2(BUTTON, 24.0);
            spacing.menu_margin = Margin::same(6);

            spacing.combo_width = 220.0;

            spacing.icon_spacing = GAP;
            spacing.combo_height = 320.0;

            let visuals = &mut style.visuals;
            let shadow = Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(45) };
            visuals.window_shadow = shadow;
            visuals.popup_shadow = shadow;
            visuals.window_corner_radius = CornerRadius::same(12);
            visuals.menu_corner_radius = CARD_RADIUS.into();
            visuals.window_fill = colors.list;
            visuals.window_stroke = colors.line();
            visuals.panel_fill = colors.reader;
            visuals.extreme_bg_color = colors.reader;
            visuals.weak_text_color = Some(colors.secondary);
            visuals.hyperlink_color = colors.accent;
            visuals.selection.bg_fill = colors.selected_text();
            visuals.selection.stroke = Stroke::new(1.0, colors.accent);
            visuals.warn_fg_color = colors.waiting;
            visuals.error_fg_color = colors.failed;

            let widgets = &mut visuals.widgets;
            let states = [
                (&mut widgets.noninteractive, colors.list, colors.hairline),
                (&mut widgets.inactive, colors.sidebar, colors.muted()),
                (&mut widgets.hovered, colors.hairline, colors.muted()),
                (&mut widgets.open, colors.hairline, colors.muted()),
                (&mut widgets.active, colors.selection, colors.accent),
            ];
            for (state, fill, border) in states {
                state.bg_fill = fill;
                state.weak_bg_fill = fill;
                state.bg_stroke = Stroke::new(1.0, border);
                state.fg_stroke = Stroke::new(1.2, colors.text);
                state.corner_radius = RADIUS.into();
                state.expansion = 0.0;
            }
            widgets.inactive.bg_fill = colors.hairline;
        });
    }
}
