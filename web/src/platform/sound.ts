// The game's sounds, synthesised. A seed's dry click is a burst of noise through a band-pass filter, and a
// capture or a win adds a few beats of a drum whose pitch bends, as a talking drum's does.

export interface Sound {
  /** `move` stands for a whole move that is not animated. `turn` calls a player back to a game. */
  kind: "onWood" | "onSeeds" | "capture" | "move" | "win" | "turn";
  /** A click for each. */
  seeds: number;
}

/** Of the clicks, in hertz. */
const PITCHES: Partial<Record<Sound["kind"], number>> = {
  onWood: 1300,
  onSeeds: 2600,
  capture: 2200,
  move: 1500,
};
/** The pitch of each beat, in hertz. A phone's speaker gives little below 300. */
const DRUMBEATS: Partial<Record<Sound["kind"], number[]>> = {
  capture: [330, 440],
  turn: [440, 587, 440, 587],
  win: [330, 392, 494, 392, 494, 587, 659],
};
const SECONDS_BETWEEN_BEATS = 0.13;
const BEAT_SECONDS = 0.35;
/** A beat starts at this fraction of its pitch, and rises to it. */
const BEAT_BEND = 0.85;
/** No two clicks are quite alike: each is off its pitch by up to this fraction. */
const PITCH_VARIATION = 0.08;
const MOST_CLICKS = 6;
const SECONDS_BETWEEN_CLICKS = 0.035;
const BURST_SECONDS = 0.05;
/** The burst fades by this power of e. */
const BURST_DECAY = 9;
/** A running audio context keeps the phone awake, so it is suspended after this many milliseconds. */
const SUSPEND_AFTER = 2000;

interface Synthesiser {
  context: AudioContext;
  burst: AudioBuffer;
}

let synthesiser: Synthesiser | null = null;
let hasBeenTouched = false;
let suspendTimeout = 0;

function createSynthesiser(): Synthesiser {
  const context = new AudioContext();
  const burst = context.createBuffer(1, context.sampleRate * BURST_SECONDS, context.sampleRate);
  const samples = burst.getChannelData(0);
  for (const index of samples.keys()) {
    samples[index] = randomSigned() * Math.exp((-BURST_DECAY * index) / samples.length);
  }
  return { context, burst };
}

/** From -1 to 1. */
function randomSigned(): number {
  return 2 * Math.random() - 1;
}

/** Browsers refuse to play before the first touch, and would save the sounds up for later. */
export function watchForFirstTouch(): void {
  const noteTouch = (): void => {
    hasBeenTouched = true;
  };
  for (const type of ["pointerup", "click", "keydown"])
    addEventListener(type, noteTouch, { capture: true, once: true });
}

/** Starting the sound system stalls a slow phone, so it is done ahead of the first move. */
export function prepareSound(): void {
  if (!("AudioContext" in window)) return;
  synthesiser ??= createSynthesiser();
  synthesiser.context.suspend();
}

export function playSound({ kind, seeds }: Sound): void {
  if (!("AudioContext" in window) || !hasBeenTouched) return;
  synthesiser ??= createSynthesiser();
  const clickPitch = PITCHES[kind];
  for (let seed = 0; clickPitch && seed < Math.min(seeds, MOST_CLICKS); seed++) {
    scheduleClick(synthesiser, clickPitch, seed * SECONDS_BETWEEN_CLICKS);
  }

  const { context } = synthesiser;
  for (const [beat, pitch] of (DRUMBEATS[kind] ?? []).entries()) {
    scheduleBeat(context, pitch, beat * SECONDS_BETWEEN_BEATS);
  }
  if (context.state !== "running") context.resume();
  clearTimeout(suspendTimeout);
  suspendTimeout = window.setTimeout(() => context.suspend(), SUSPEND_AFTER);
}

function scheduleClick({ context, burst }: Synthesiser, pitch: number, delaySeconds: number): void {
  const frequency = pitch * (1 + PITCH_VARIATION * randomSigned());
  const source = new AudioBufferSourceNode(context, { buffer: burst });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 5 }))
    .connect(new GainNode(context, { gain: 1.6 }))
    .connect(context.destination);
  source.start(context.currentTime + delaySeconds);
}

function scheduleBeat(context: AudioContext, pitch: number, delaySeconds: number): void {
  const start = context.currentTime + delaySeconds;
  const end = start + BEAT_SECONDS;
  const tone = new OscillatorNode(context, { type: "triangle" });
  tone.frequency
    .setValueAtTime(pitch * BEAT_BEND, start)
    .linearRampToValueAtTime(pitch, start + BURST_SECONDS);
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}
