//! Pictures of an exhibit that has no real window.

use std::sync::mpsc;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::Exhibit;
use crate::exhibit::display::Ready;
use crate::exhibit::examination::Options;
use crate::exhibit::views::WindowCamera;

/// What the window's camera draws to.
#[derive(Resource)]
struct Target(Handle<Image>);

/// The frames between pictures are many and nobody sees them, so the cameras rest.
#[derive(Resource)]
struct Shooting(bool);

impl Exhibit {
    pub fn drawn(options: Options, frames_per_second: f64) -> Self {
        let [width, height] = options.size.unwrap_or([1280, 720]);
        let render = RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        };
        let mut exhibit = Self::on(render, options, frames_per_second);
        let world = exhibit.app.world_mut();
        let target = world.add_asset(Image::new_target_texture(
            width,
            height,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        for mut drawn_to in world
            .query_filtered::<&mut RenderTarget, With<WindowCamera>>()
            .iter_mut(world)
        {
            *drawn_to = target.clone().into();
        }
        world.insert_resource(Target(target));
        while !exhibit.get::<Ready>().is_shown() {
            exhibit.skip(0.0);
        }
        exhibit.app.insert_resource(Shooting(false)).add_systems(
            First,
            |mut camera: Single<&mut Camera, With<WindowCamera>>, shooting: Res<Shooting>| {
                camera.is_active = shooting.0;
            },
        );
        exhibit.looked_at()
    }

    /// Draws every frame from now until the next picture, as a real window would.
    #[cfg(test)]
    pub fn keep_drawing(&mut self) {
        self.app.insert_resource(Shooting(true));
    }

    /// The screen's pixels, as RGBA. The clock stands still meanwhile.
    pub fn picture(&mut self) -> Option<Vec<u8>> {
        let (sender, pictures) = mpsc::channel();
        while !self.get::<Ready>().is_sharp() {
            self.skip(0.0);
        }
        self.app.insert_resource(Shooting(true));
        for _ in 0..3 {
            self.skip(0.0);
        }
        let screenshot = Screenshot::image(self.get::<Target>().0.clone());
        self.app
            .world_mut()
            .spawn(screenshot)
            .observe(move |captured: On<ScreenshotCaptured>| {
                let _ = sender.send(captured.image.data.clone());
            });
        let picture = (0..30).find_map(|_| {
            self.skip(0.0);
            self.app.insert_resource(Shooting(false));
            self.get::<RenderDevice>()
                .poll(PollType::wait_indefinitely())
                .ok()?;
            pictures.try_recv().ok()
        });
        picture.flatten()
    }
}
