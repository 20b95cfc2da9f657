//! Pictures of an exhibit that has no real window.

use std::sync::mpsc;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::Exhibit;
use crate::exhibit::display::Ready;
use crate::exhibit::examination::Options;
use crate::exhibit::views::WindowCamera;

impl Exhibit {
    pub fn drawn(options: Options, frames_per_second: f64) -> Self {
        let [width, height] = options.size.unwrap_or([1280, 720]);
        let mut exhibit = Self::on(default(), options, frames_per_second);
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let image = exhibit.app.world_mut().add_asset(image);
        if let Some((_, mut target)) = exhibit.camera() {
            *target = image.into();
        }
        while !exhibit.get::<Ready>().is_shown() {
            exhibit.skip(0.0);
        }
        exhibit.set_drawing(false);
        exhibit.looked_at()
    }

    fn camera(&mut self) -> Option<(Mut<'_, Camera>, Mut<'_, RenderTarget>)> {
        let world = self.app.world_mut();
        let mut cameras =
            world.query_filtered::<(&mut Camera, &mut RenderTarget), With<WindowCamera>>();
        cameras.single_mut(world).ok()
    }

    /// The frames between pictures are many and nobody sees them, so the camera rests.
    fn set_drawing(&mut self, is_drawing: bool) {
        if let Some((mut camera, _)) = self.camera() {
            camera.is_active = is_drawing;
        }
    }

    /// Draws every frame from now until the next picture, as a real window would.
    #[cfg(test)]
    pub fn keep_drawing(&mut self) {
        self.set_drawing(true);
    }

    /// The screen's pixels as RGBA, if the exhibit is drawn. The clock stands still meanwhile.
    pub fn picture(&mut self) -> Option<Vec<u8>> {
        let screenshot = Screenshot::image(self.camera()?.1.as_image()?.clone());
        while !self.get::<Ready>().is_sharp() {
            self.skip(0.0);
        }
        self.set_drawing(true);
        (0..3).for_each(|_| self.skip(0.0));
        let (sender, pictures) = mpsc::channel();
        let send = move |shot: On<ScreenshotCaptured>| _ = sender.send(shot.image.data.clone());
        self.app.world_mut().spawn(screenshot).observe(send);
        let picture = (0..30).find_map(|_| {
            self.skip(0.0);
            self.set_drawing(false);
            let device = self.get::<RenderDevice>();
            device.poll(PollType::wait_indefinitely()).ok()?;
            pictures.try_recv().ok()
        });
        picture.flatten()
    }
}
