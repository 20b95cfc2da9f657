// Pure tones that stand in for a museum's recordings, so that a test can tell which one is played.

/**
 * A second of one, in stereo at 48 kHz, as a recorder would save it.
 * @param {number} pitchHz
 */
export function toneAsWav(pitchHz) {
  const [RATE_HZ, CHANNELS, SAMPLE_BYTES] = [48_000, 2, 2];
  const samples = new Int16Array(RATE_HZ * CHANNELS).map(
    (_, at) => 3000 * Math.sin((2 * Math.PI * pitchHz * Math.floor(at / CHANNELS)) / RATE_HZ),
  );
  const frameBytes = CHANNELS * SAMPLE_BYTES;
  const parts = [
    "RIFF",
    Uint32Array.of(36 + samples.byteLength),
    "WAVEfmt ",
    Uint32Array.of(16),
    Uint16Array.of(1, CHANNELS),
    Uint32Array.of(RATE_HZ, RATE_HZ * frameBytes),
    Uint16Array.of(frameBytes, 8 * SAMPLE_BYTES),
    "data",
    Uint32Array.of(samples.byteLength),
    samples,
  ];
  return Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : Buffer.from(part.buffer))));
}

/**
 * Runs in the page: `tones` gathers those of the pitches that make up most of a buffer sent to the speaker.
 * @param {number[]} pitchesHz
 */
export function listenForTones(pitchesHz) {
  const tones = new Set();
  Object.assign(window, { tones });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    const samples = this.buffer?.getChannelData(0) ?? new Float32Array();
    const energy = samples.reduce((sum, sample) => sum + sample ** 2, 0);
    for (const pitchHz of pitchesHz) {
      const turn = (2 * Math.PI * pitchHz) / this.context.sampleRate;
      const parts = [Math.cos, Math.sin].map((wave) =>
        samples.reduce((sum, sample, at) => sum + sample * wave(turn * at), 0),
      );
      if (energy > 1e-3 && (2 * Math.hypot(...parts) ** 2) / samples.length > 0.8 * energy) tones.add(pitchHz);
    }
    start.apply(this, times);
  };
}
