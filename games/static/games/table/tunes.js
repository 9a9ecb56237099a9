/** The table's sounds, as notes to synthesise. The pitched ones keep to C major, so they blend. */

/**
 * @typedef {object} Note
 * @property {number} hertz For noise, the middle of its band.
 * @property {number} seconds
 * @property {number} [at] Seconds after the tune begins.
 * @property {number} [slidesTo] In hertz.
 * @property {number} [volume] From 0 to 1.
 * @property {OscillatorType | "noise"} [wave]
 */

const [G4, C5, E5, G5, A5, C6, E6, G6] = [392, 523, 659, 784, 880, 1047, 1319, 1568];

/**
 * @param {number[]} pitches
 * @param {number} gap
 * @param {Omit<Note, "hertz">} voice
 * @returns {Note[]}
 */
const run = (pitches, gap, voice) =>
  pitches.map((hertz, index) => ({ ...voice, hertz, at: (voice.at ?? 0) + index * gap }));

/** @satisfies {Record<string, Note[]>} */
export const TUNES = {
  draw: run([2600], 0, { wave: "noise", seconds: 0.09 }),
  deal: run([2400, 2800, 2500, 3000], 0.07, { wave: "noise", seconds: 0.07 }),
  play: [
    { wave: "noise", hertz: 1400, seconds: 0.06 },
    { hertz: 220, slidesTo: 130, seconds: 0.1, volume: 0.7 },
  ],
  strike: [
    { wave: "noise", hertz: 1200, slidesTo: 250, seconds: 0.25, volume: 1 },
    { wave: "triangle", hertz: 240, slidesTo: 60, seconds: 0.3, volume: 1 },
  ],
  block: [
    { wave: "triangle", hertz: G4, slidesTo: G5, seconds: 0.12 },
    ...run([C6, G6], 0, { at: 0.03, seconds: 0.45, volume: 0.3 }),
  ],
  points: run([C6, E6], 0.07, { seconds: 0.2, volume: 0.35 }),
  loss: [{ wave: "triangle", hertz: C5, slidesTo: G4, seconds: 0.2, volume: 0.35 }],
  turn: run([G5, C6], 0.14, { seconds: 0.4 }),
  right: run([E5, G5, C6], 0.08, { wave: "triangle", seconds: 0.3 }),
  win: [
    ...run([C5, E5, G5, A5], 0.11, { wave: "triangle", seconds: 0.22 }),
    ...run([E5, G5, C6], 0, { wave: "triangle", at: 0.48, seconds: 0.9, volume: 0.35 }),
  ],
};
