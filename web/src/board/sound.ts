// A seed's dry click, made from a burst of noise.

import { settings } from "../state/settings.svelte";

const QUIET_AFTER = 2000;

let audio: { context: AudioContext; noise: AudioBuffer } | null = null;
let sleepTimer = 0;

function start(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 20, context.sampleRate);
  const samples = noise.getChannelData(0);
  samples.set(samples.map((_, at) => (2 * Math.random() - 1) * Math.exp((-9 * at) / samples.length)));
  return { context, noise };
}

/** Starting the sound system stalls a slow phone, so it is done ahead of the first move. */
export function prepareSound(): void {
  if (!settings.sound || !("AudioContext" in window)) return;
  audio ??= start();
  audio.context.suspend();
}

/** A higher pitch suits a seed that falls on others. */
export function click(pitch: number, delay = 0): void {
  if (!settings.sound || !navigator.userActivation?.hasBeenActive || !("AudioContext" in window)) return;
  audio ??= start();
  const { context, noise } = audio;
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const ring = new BiquadFilterNode(context, {
    type: "bandpass",
    frequency: pitch * (0.92 + 0.16 * Math.random()),
    Q: 5,
  });
  source
    .connect(ring)
    .connect(new GainNode(context, { gain: 1.6 }))
    .connect(context.destination);
  source.start(context.currentTime + delay);
  // A running audio context keeps the phone awake.
  if (context.state !== "running") context.resume();
  clearTimeout(sleepTimer);
  sleepTimer = window.setTimeout(() => context.suspend(), QUIET_AFTER);
}
