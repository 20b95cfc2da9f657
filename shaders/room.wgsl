// The light in the room: one warm lamp, what it throws back, and a little night from a window.
#define_import_path polygraph::room

const TO_LAMP: vec3<f32> = vec3(-0.64, 0.70, 0.317);
const TO_WINDOW: vec3<f32> = vec3(0.86, 0.42, 0.29);
const LAMP: vec3<f32> = vec3(1.0, 0.80, 0.56);
const MOON: vec3<f32> = vec3(0.42, 0.60, 0.90);
const NIGHT: vec3<f32> = vec3(0.0040, 0.0031, 0.0026);
// The z of the wall, as in room.rs.
const WALL: f32 = -520.0;

// How much of the lamp's beam falls on a point.
fn pool(world: vec3<f32>) -> f32 {
    let away = (world - vec3(-10.0, 70.0, 70.0)) / vec3(540.0, 400.0, 420.0);
    let squared = dot(away, away);
    return exp2(-squared * (0.75 + 0.8 * squared)) + 0.02 / (1.0 + squared * squared * 0.3);
}

// The lamp is near enough for its direction to change across the machine.
fn to_lamp(world: vec3<f32>) -> vec3<f32> {
    return normalize(TO_LAMP * 1000.0 + vec3(0.0, 100.0, 0.0) - world);
}

// What a matt surface receives. `seen` is its share of the lamp, then of the room.
fn matt_light(normal: vec3<f32>, lamp: vec3<f32>, seen: vec2<f32>) -> vec3<f32> {
    let direct = LAMP * 2.1 * max(dot(normal, lamp), 0.0) * seen.x;
    let thrown_back = mix(vec3(0.22, 0.14, 0.085), vec3(0.20, 0.17, 0.14), normal.y * 0.5 + 0.5);
    let window = MOON * 0.14 * max(dot(normal, TO_WINDOW), 0.0);
    return direct + (thrown_back + window) * seen.y * (0.3 + 0.7 * seen.y);
}

struct Spotlight {
    // In the overlay's points: left, top, right and bottom.
    corners: vec4<f32>,
    // The window's size, then the heights between which the room is seen at all.
    screen: vec4<f32>,
    // A part in close-up, and 1 if there is one.
    aim: vec4<f32>,
    // The corner and size of the part of the window that is being drawn.
    drawn: vec4<f32>,
}

// The beam, turned on to a part in close-up.
fn aimed(spotlight: Spotlight, beam: f32, world: vec3<f32>) -> f32 {
    let away = (world - spotlight.aim.xyz) / 330.0;
    return max(beam, spotlight.aim.w * exp2(-dot(away, away)));
}

// Behind the header this is 0, so that no lettering on the machine shows through the title.
fn clear_of_header(spotlight: Spotlight, uv: vec2<f32>) -> f32 {
    let y = spotlight.drawn.y + uv.y * spotlight.drawn.w;
    return smoothstep(-6.0, 16.0, min(y - spotlight.screen.z, spotlight.screen.w - y));
}

// The lampshade leaves the edges of the window in shadow, where the cards lie and the title is written.
fn in_shadow(spotlight: Spotlight, uv: vec2<f32>) -> f32 {
    let at = spotlight.drawn.xy + uv * spotlight.drawn.zw;
    let inside = min(at - spotlight.corners.xy, spotlight.corners.zw - at);
    let clear = smoothstep(vec2(-30.0, -4.0), vec2(90.0, 0.07 * min(spotlight.screen.x, spotlight.screen.y)), inside);
    return 1.0 - clear.x * clear.y * sqrt(clear.x * clear.y);
}

// That shadow takes the beam away, and leaves what was dim already much as it was.
fn share_unshaded(beam: f32, shadow: f32) -> f32 {
    return mix(1.0, 0.026 / (0.026 + beam), shadow);
}

// What spills past the shade, on to the wall and the back of the desk.
fn spill(world: vec3<f32>) -> f32 {
    let away = (world - vec3(-40.0, 110.0, WALL)) / vec3(720.0, 330.0, 260.0);
    let fall = 1.0 + dot(away, away);
    return 0.26 / (fall * fall * fall);
}

// The wall's share of the lamp, which the lid hides, then of the room, which the desk and the rail hide.
fn seen_from_wall(world: vec3<f32>) -> vec2<f32> {
    let beyond = max(abs(world.xy - vec2(170.0, 40.0)) - vec2(310.0, 190.0), vec2(0.0));
    let past_lid = smoothstep(10.0, 80.0, length(beyond));
    let under_rail = saturate(abs(world.y - 44.0) / 26.0 + (world.z - WALL) * 0.2);
    let open = saturate(0.7 + world.y / 70.0) * (0.35 + 0.65 * under_rail);
    return vec2(past_lid * open, 0.3 + 0.7 * open);
}

// A street light, through a slatted blind, falls down the wall and across the back of the desk.
fn through_blind(world: vec3<f32>) -> f32 {
    // Where the ray came through the window: along its slats, then up them.
    let pane = vec2(world.x + 0.6 * (world.z - WALL), world.y + 0.26 * world.x - 0.42 * (world.z - WALL));
    let slats = smoothstep(0.17, 0.33, abs(fract(pane.y / 40.0) - 0.5));
    let within = saturate((vec2(330.0, 300.0) - abs(pane - vec2(730.0, 290.0))) / vec2(130.0, 200.0));
    return slats * within.x * within.y * saturate((-150.0 - world.z) / 300.0);
}

// What a mirror shows in a direction, with its edges blurred by `blur`.
fn reflected(ray: vec3<f32>, blur: f32) -> vec3<f32> {
    let soft = 0.03 + blur;
    let desk = mix(vec3(0.01, 0.006, 0.004), vec3(0.20, 0.11, 0.06), saturate(-ray.y * 1.5 - 0.2));
    let ceiling = vec3(0.95, 0.86, 0.72) * smoothstep(0.30 - soft, 0.62 + soft, ray.y)
        * (0.12 + 0.88 * smoothstep(-soft, 0.3 + soft, abs(ray.x - ray.z * 0.35 - 0.42)));
    let walls = mix(desk, ceiling + 0.012, smoothstep(-soft, soft, ray.y));
    let shade = LAMP * 3.0 * smoothstep(0.78 - soft, 0.88 + soft, dot(ray, TO_LAMP));
    let window = MOON * 1.1 * smoothstep(0.86 - soft, 0.90 + soft, dot(ray, TO_WINDOW));
    let door = vec3(1.0, 0.9, 0.75) * smoothstep(0.80 - soft, 0.95 + soft, dot(ray, vec3(-0.12, -0.16, 0.98)));
    return walls + shade + window + door * 1.3;
}

// The lamp's highlight on a surface of a roughness.
fn highlight(facing: f32, roughness: f32) -> f32 {
    let width = roughness * roughness;
    let spread = facing * facing * (width * width - 1.0) + 1.0;
    return width * width / (spread * spread) * 0.4;
}

// From light to the screen: a gentle toe, a long shoulder, and never darker than the night.
fn grade(light: vec3<f32>) -> vec3<f32> {
    let toe = light * (light + 0.02) / (light + 0.05);
    return NIGHT + (1.0 - exp2(-1.75 * toe)) * (1.0 - NIGHT);
}
