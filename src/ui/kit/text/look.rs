//! How a run of text looks.

use crate::article::{Change, Style, Token};
use crate::ui::kit::theme::{Face, Palette};
use egui::Color32;
use fontique::FamilyId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub face: Face,
    /// `None` for our own sans.
    pub family: Option<FamilyId>,
    pub size: f32,
    pub line_height: f32,
    pub color: Color32,
    pub max_rows: usize,
}

impl Look {
    /// One line, cut with an ellipsis.
    pub fn line(face: Face, size: f32, color: Color32) -> Self {
        Self { face, family: None, size, line_height: (size * 1.3).round(), color, max_rows: 1 }
    }

    pub fn rows(self, max_rows: usize) -> Self {
        Self { max_rows, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { size: self.size * scale, line_height: (self.size * scale * 1.2).round(), ..self }
    }

    pub(super) fn weight(&self, style: &Style) -> f32 {
        match self.face {
            _ if style.bold => 700.0,
            Face::Bold => 700.0,
            Face::Semibold => 600.0,
            Face::Medium => 500.0,
            _ => 400.0,
        }
    }

    pub(super) fn size_of(&self, style: &Style) -> f32 {
        match style {
            Style { shift: Some(_), .. } => self.size * 0.72,
            Style { code: true, .. } => self.size * 0.86,
            _ => self.size,
        }
    }

    pub fn color_of(&self, style: &Style, colors: &Palette) -> Color32 {
        match (style.change, style.token) {
            (Some(Change::Added), _) | (_, Some(Token::Inserted | Token::String)) => colors.good,
            (Some(Change::Removed), _) | (_, Some(Token::Deleted)) => colors.failed,
            (_, Some(Token::Keyword)) => colors.keyword,
            (_, Some(Token::Name)) => colors.accent,
            (_, Some(Token::Literal)) => colors.waiting,
            (_, Some(Token::Comment)) => colors.secondary,
            _ if style.link.is_some() => colors.accent,
            _ => self.color,
        }
    }
}
