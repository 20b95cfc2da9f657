// The light in the room: one warm lamp, what it throws back, and a little night from a window.
#define_import_path polygraph::room

const TO_LAMP: vec3<f32> = vec3(-0.56, 0.74, 0.3725);
const TO_WINDOW: vec3<f32> = vec3(0.86, 0.42, 0.29);
const LAMP: vec3<f32> = vec3(1.0, 0.80, 0.56);
const MOON: vec3<f32> = vec3(0.42, 0.60, 0.90);
const NIGHT: vec3<f32> = vec3(0.0040, 0.0031, 0.0026);

// How much of the lamp's beam falls on a point.
fn pool(world: vec3<f32>) -> f32 {
    let away = (world - vec3(-40.0, 70.0, 70.0)) / vec3(540.0, 440.0, 420.0);
    let squared = dot(away, away);
    return exp2(-squared * (0.75 + 0.8 * squared)) + 0.02 / (1.0 + squared * squared * 0.3);
}

// The lamp is near enough for its direction to change across the machine.
fn to_lamp(world: vec3<f32>) -> vec3<f32> {
    return normalize(TO_LAMP * 1000.0 + vec3(0.0, 100.0, 0.0) - world);
}

// What a matt surface receives. `seen` is its share of the lamp, then of the room.
fn matt_light(normal: vec3<f32>, lamp: vec3<f32>, seen: vec2<f32>) -> vec3<f32> {
    let direct = LAMP * 1.75 * max(dot(normal, lamp), 0.0) * seen.x;
    let thrown_back = mix(vec3(0.24, 0.15, 0.09), vec3(0.27, 0.23, 0.18), normal.y * 0.5 + 0.5);
    let window = MOON * 0.16 * max(dot(normal, TO_WINDOW), 0.0);
    return direct + (thrown_back + window) * seen.y * (0.4 + 0.6 * seen.y);
}

// What a mirror shows in a direction, with its edges blurred by `blur`.
fn reflected(ray: vec3<f32>, blur: f32) -> vec3<f32> {
    let soft = 0.04 + blur;
    let desk = mix(vec3(0.035, 0.02, 0.012), vec3(0.30, 0.17, 0.09), saturate(-ray.y * 1.3));
    let ceiling = vec3(0.60, 0.53, 0.44) * smoothstep(0.30 - soft, 0.62 + soft, ray.y);
    let walls = mix(desk, ceiling + 0.025, smoothstep(-soft, soft, ray.y));
    let shade = LAMP * 2.0 * smoothstep(0.74 - soft, 0.86 + soft, dot(ray, TO_LAMP));
    let window = MOON * 0.75 * smoothstep(0.84 - soft, 0.90 + soft, dot(ray, TO_WINDOW));
    let door = vec3(1.0, 0.9, 0.75) * smoothstep(0.80 - soft, 0.92 + soft, dot(ray, vec3(-0.2, -0.12, 0.97)));
    return walls + shade + window + door * 0.7;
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

// A filament reddens as it dims.
fn dimmed(level: f32) -> vec3<f32> {
    return level * mix(vec3(1.0, 0.76, 0.55), vec3(1.0), min(level, 1.0));
}
