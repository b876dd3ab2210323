//! On Linux the window system does not say whether the desktop is light or dark, so the desktop is asked.

pub fn follow(context: egui::Context) {
    context.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    std::thread::spawn(move || {
        let adopt = |mode| {
            context.options_mut(|options| {
                options.fallback_theme = egui::Theme::from_dark_mode(mode == dark_light::Mode::Dark)
            });
            context.request_repaint();
        };
        if let Ok(mode) = dark_light::detect() {
            adopt(mode);
        }
        if let Ok(changes) = dark_light::subscribe() {
            changes.iter().for_each(adopt);
        }
    });
}
