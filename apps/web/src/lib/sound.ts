import type { View } from "@poker-dice/controller";

const audio = new AudioContext();

// A browser lets sound start only during a press, and a move is shown a little after its press.
for (const type of ["click", "keydown"]) addEventListener(type, () => audio.resume(), true);

const noise = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
noise.copyToChannel(
  Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
  0,
);

const chime = (...pitches: number[]): void =>
  pitches.forEach((pitch, index) => tone(0.12 * (index + 1), pitch));

const SOUNDS: Partial<Record<View["happened"][number], (view: View) => void>> = {
  rolled: () =>
    [0, 0.03, 0.07, 0.1, 0.15].forEach((at) =>
      knock(at, 1400 + Math.random() * 1600, 0.9 - 3 * at),
    ),
  named: ({ bigHand }) => (bigHand?.isRarest ? chime(523, 659, 784, 1047, 1319) : chime(784)),
  held: () => knock(0, 3200, 0.5),
  scored: ({ card }) => {
    const latest = card.columns.flatMap(({ rows }) => rows).find((row) => row.latest);
    tone(0, latest?.value ? 523 : 196);
  },
  bonus: () => chime(659, 784, 1047),
};

export function playSounds(view: View): void {
  for (const event of view.happened) SOUNDS[event]?.(view);
}

function knock(at: number, frequency: number, volume: number): void {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const body = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 });
  source.connect(body).connect(fade(source, at, 0.05, volume));
}

function tone(at: number, frequency: number): void {
  const source = new OscillatorNode(audio, { type: "triangle", frequency });
  source.connect(fade(source, at, 0.45, 0.2));
}

/** Plays a source `at` seconds from now, and gives the way out on which it dies away. */
function fade(
  source: AudioScheduledSourceNode,
  at: number,
  seconds: number,
  volume: number,
): AudioNode {
  const start = audio.currentTime + at;
  const out = new GainNode(audio);
  out.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  out.connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
  return out;
}
