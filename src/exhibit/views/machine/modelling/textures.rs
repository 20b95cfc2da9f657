//! Textures made from numbers.

use bevy::asset::RenderAssetUsages;
use bevy::image::{
    ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ToExtents,
};
use bevy::prelude::*;
use bevy::render::render_resource::{TextureDimension, TextureFormat};

use crate::base::random::Mulberry32;

const NOISE_SIDE: i32 = 256;
/// The width of one hammer mark, in texels.
const DIMPLE: i32 = 16;

/// A square, repeating, smoothly filtered texture whose bytes the shader reads as they are.
pub fn mipmapped(mut rgba: Vec<u8>, side: u32, levels: u32) -> Image {
    let mut start = 0;
    for level in 1..levels {
        let row_bytes = (side >> (level - 1)) as usize * 4;
        let mut half = Vec::with_capacity((rgba.len() - start) / 4);
        for rows in rgba[start..].chunks_exact(row_bytes * 2) {
            let (upper, lower) = rows.split_at(row_bytes);
            for (upper, lower) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks().0) {
                half.extend_from_slice(&mean_of_four(*upper, *lower));
            }
        }
        start = rgba.len();
        rgba.append(&mut half);
    }
    let size = UVec2::splat(side).to_extents();
    let (format, usage) = (TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    image.data = Some(rgba);
    image.texture_descriptor.mip_level_count = levels;
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::Repeat,
        address_mode_v: ImageAddressMode::Repeat,
        // Without a GPU, blending two levels costs as much as reading the texture twice.
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
    image
}

/// Averages two pairs of pixels, two channels at a time.
fn mean_of_four(upper: [u8; 8], lower: [u8; 8]) -> [u8; 4] {
    const ALTERNATE: u64 = 0x00FF_00FF_00FF_00FF;
    let (upper, lower) = (u64::from_le_bytes(upper), u64::from_le_bytes(lower));
    let mean = |shift: u32| {
        let columns = (upper >> shift & ALTERNATE) + (lower >> shift & ALTERNATE);
        ((columns + (columns >> 32) + 0x0002_0002) >> 2 & ALTERNATE) as u32
    };
    (mean(0) | mean(8) << 8).to_le_bytes()
}

/// One tile for every substance: the slope of hammer marks in red and green, clouds in blue, and
/// speckle in alpha.
pub fn noise() -> Image {
    let mut random = Mulberry32::new(1962);
    let draws: Vec<f32> = (0..NOISE_SIDE * NOISE_SIDE)
        .map(|_| random.draw() as f32)
        .collect();
    let draw = |cell: IVec2, cells: i32, row: i32| {
        draws[((cell.x & (cells - 1)) + ((cell.y & (cells - 1)) + row) * NOISE_SIDE) as usize]
    };
    let cloud = |texel: IVec2, width: i32| {
        let share = (texel % width).as_vec2() / width as f32;
        let eased = share * share * (3.0 - 2.0 * share);
        let [a, b, c, d] = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .map(|corner| draw(texel / width + corner, NOISE_SIDE / width, width));
        a.lerp(b, eased.x).lerp(c.lerp(d, eased.x), eased.y)
    };
    // Each hammer mark is a shallow dish, and the paint has run smoothly over the ridges between them.
    let dimple = |texel: IVec2| {
        let mut slope = Vec3::ZERO;
        for neighbour in 0..9 {
            let cell = texel / DIMPLE + ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
            let jitter = [100, 200].map(|row| draw(cell, NOISE_SIDE / DIMPLE, row));
            let away = cell.as_vec2() + Vec2::from(jitter) - texel.as_vec2() / DIMPLE as f32;
            slope += away.extend(1.0) / (away.length_squared() + 0.25).powi(6);
        }
        slope.xy() / slope.z * 0.8 + 0.5
    };
    let rgba = (0..NOISE_SIDE * NOISE_SIDE).flat_map(|index| {
        let texel = ivec2(index % NOISE_SIDE, index / NOISE_SIDE);
        let clouds = 0.6 * cloud(texel, 32) + 0.27 * cloud(texel, 16) + 0.13 * cloud(texel, 4);
        let slope = dimple(texel);
        [slope.x, slope.y, clouds, draws[index as usize]].map(|share| (share * 255.0) as u8)
    });
    mipmapped(rgba.collect(), NOISE_SIDE as u32, 9)
}
