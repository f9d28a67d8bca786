// @ts-check
// Soft sounds, made as they are needed. A browser allows none before the first press.

/** @typedef {[pitch: number, start: number, fade: number, loudness: number]} Note Semitones above A3, and seconds. */

const HIGHEST = 52; // higher notes are shrill
const SCALE = [0, 1, 4, 5, 7, 8, 10]; // the Hijaz mode

/** @param {number[]} pitches @param {number} start @param {number} beat @param {number} fade @param {number} loudness
 * @returns {Note[]} */
function inTurn(pitches, start, beat, fade, loudness) {
  return pitches.map((pitch, number) => [pitch, start + beat * number, fade, loudness]);
}

/** Each flourish of a mark has one, and another for when the mark goes. @type {Record<string, Note[]>} */
const TUNES = {
  turn: [[-5, 0, 0.05, 0.5]],
  refuse: inTurn([-9, -10], 0, 0.09, 0.08, 0.6),
  tick: [[26, 0, 0.02, 0.35]],
  timeout: [...inTurn([31, 32, 31, 32, 31, 32, 31, 32], 0, 0.045, 0.03, 0.4), [-5, 0.36, 0.25, 0.8]],
  socket: [[12, 0, 0.03, 0.6], ...inTurn([31, 36], 0.02, 0, 0.22, 0.35)],
  special: inTurn([19, 24, 28, 31], 0, 0.06, 0.25, 0.5),
  won: inTurn([12, 16, 19, 24, 19, 28, 31, 36], 0.25, 0.11, 0.4, 0.55),
  lost: inTurn([7, 4, 1, 0], 0.2, 0.2, 0.35, 0.45),
  shuffle: [[-5, 0.5, 0.04, 0.3]],
  pop: inTurn([14, 21], 0.04, 0.03, 0.035, 0.45),
  "pop gone": inTurn([21, 9], 0.04, 0.04, 0.045, 0.5),
  shatter: inTurn([41, 46], 0.04, 0.03, 0.025, 0.3),
  "shatter gone": inTurn([48, 43, 46, 39, 44, 36], 0.04, 0.035, 0.06, 0.3),
  open: inTurn([-2, 5], 0.05, 0.08, 0.025, 0.6),
  "open gone": [...inTurn([-2, -7], 0.05, 0.09, 0.03, 0.75), ...inTurn([12, 19], 0.24, 0, 0.25, 0.4)],
  burn: [[17, 0.06, 0.015, 0.3]],
  "burn gone": inTurn([16, 12], 0.08, 0.1, 0.12, 0.3),
  alarm: [...inTurn([29, 29], 0.08, 0.14, 0.05, 0.5), ...inTurn([30, 30], 0.08, 0.14, 0.05, 0.3)],
  burst: [[-12, 0.02, 0.08, 0.9]],
  "burst gone": inTurn([-17, -24], 0.02, 0.03, 0.25, 1.2),
  sparkle: inTurn([36, 43], 0.06, 0.06, 0.09, 0.3),
  "sparkle gone": inTurn([31, 36, 40, 43, 48], 0.06, 0.05, 0.14, 0.3),
};
/** The hiss in some tunes, with the pitch above which it is cut. @type {Record<string, Note[]>} */
const NOISES = {
  shuffle: inTurn(Array(11).fill(42), 0, 0.045, 0.012, 0.7),
  shatter: [[66, 0.03, 0.015, 0.5]],
  "shatter gone": [[66, 0.03, 0.07, 0.6]],
  "open gone": inTurn([30, 23], 0.05, 0.09, 0.015, 1),
  burn: [[54, 0.05, 0.09, 0.3]],
  "burn gone": [[28, 0.03, 0.1, 0.6]],
  alarm: [[54, 0.05, 0.12, 0.4]],
  burst: [[11, 0.02, 0.06, 3]],
  "burst gone": [[2, 0.02, 0.2, 5]],
};

let isAllowed = false;
/** @type {{context: AudioContext, output: AudioNode, hiss: AudioBuffer} | null} */
let mixer = null;

/** @param {boolean} allowed */
export function allowSound(allowed) {
  isAllowed = allowed;
}

function wake() {
  if (!isAllowed || !window.AudioContext) return;
  if (!mixer) {
    const context = new AudioContext();
    const output = new DynamicsCompressorNode(context);
    output.connect(context.destination);
    const hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    const samples = hiss.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    mixer = { context, output, hiss };
  }
  if (mixer.context.state !== "running") mixer.context.resume().catch(() => {});
}

// After the press has been passed on, since opening the sound device takes a while.
for (const press of ["pointerup", "keyup"]) addEventListener(press, wake);

/** A tune by name, or "card" or "count": a note that climbs with the run. @param {string} name */
export function playSound(name, run = 0) {
  if (!isAllowed || mixer?.context.state !== "running") return;
  const { context, output, hiss } = mixer;
  const hertz = (/** @type {number} */ pitch) => 220 * 2 ** (pitch / 12);
  /** @param {AudioScheduledSourceNode} source @param {AudioNode} end @param {Note} note */
  const sound = (source, end, [, start, fade, loudness]) => {
    const [volume, time] = [new GainNode(context, { gain: 0 }), context.currentTime + start];
    volume.gain.setValueAtTime(0, time).linearRampToValueAtTime(loudness * 0.25, time + 0.004);
    volume.gain.setTargetAtTime(0, time + 0.004, fade);
    end.connect(volume).connect(output);
    source.start(time);
    source.stop(time + 6 * fade);
  };
  const periodicWave = new PeriodicWave(context, { imag: [0, 1, 0.2] });
  for (const note of TUNES[name] ?? (name === "count" ? inTurn([pitchOf(run + 4)], 0, 0, 0.03, 0.4) : pluck(run))) {
    const tone = new OscillatorNode(context, { frequency: hertz(note[0]), periodicWave });
    sound(tone, tone, note);
  }
  for (const note of NOISES[name] ?? []) {
    const noise = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
    sound(noise, noise.connect(new BiquadFilterNode(context, { frequency: hertz(note[0]) })), note);
  }
}

/** Up the scale, for three octaves. @param {number} step */
function pitchOf(step) {
  const held = Math.min(Math.max(step, 0), 3 * SCALE.length);
  return 12 * Math.floor(held / SCALE.length) + SCALE[held % SCALE.length] + 7;
}

/** One step higher for each card of the run. A longer run adds a fifth, a bass, and then a peal above.
 * @param {number} run */
function pluck(run) {
  const pitch = pitchOf(run - 1);
  /** @type {[number, Note][]} */
  const voices = [
    [0, [pitch, 0, 0.13 + 0.012 * Math.min(run, 10), 0.7]],
    [3, [pitch + 7, 0.03, 0.14, 0.3]],
    [5, [pitch - 12, 0, 0.25, 0.5]],
    [6, [pitch + 12, 0.07, 0.16, 0.35]],
    [8, [(pitch % 12) - 12, 0, 0.3, 0.6]],
    [8, [pitch + 19, 0.13, 0.18, 0.28]],
    [8, [pitch + 24, 0.19, 0.22, 0.22]],
  ];
  return voices.filter(([least, note]) => run >= least && note[0] <= HIGHEST).map(([, note]) => note);
}
