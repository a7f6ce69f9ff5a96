<!-- @component A solid die that turns from one face to another, as it falls `drop` back to the felt. -->
<script lang="ts">
  import Face from "../Face.svelte";

  let { from, to, ms, drop }: { from: number; to: number; ms: number; drop: number } = $props();

  /** Front, back, and then round the middle, where opposite faces add up to 7. */
  const sides = $derived.by(() => {
    const [a, b] = [1, 2, 3].filter((face) => face !== to && face !== 7 - to) as [number, number];
    return [to, from || 7 - to, a, 7 - a, b, 7 - b];
  });

  const sign = (): number => (Math.random() < 0.5 ? -1 : 1);

  function fall(box: Element): void {
    const tilt = sign() * (12 + Math.random() * 16);
    const at = (y: number, turn: number, size: number): string =>
      `translateY(${y}%) rotate(${turn}deg) scale(${size})`;
    box.animate(
      {
        // It is smaller in the air, where its corners would touch its neighbours.
        transform: [
          at(0, 0, 0.92),
          at(-8, tilt, 0.7),
          at(drop, -tilt / 4, 0.9),
          at(drop - 9, 2, 0.98),
          at(drop, 0, 1),
        ],
        offset: [0, 0.28, 0.74, 0.87],
        easing: ["ease-out", "ease-in", "ease-out", "ease-in"],
      },
      { duration: ms, fill: "forwards" },
    );
  }

  /** From its back to its front, end over end or with a twist. */
  function turn(cube: Element): void {
    const [x, y] = Math.random() < 0.6 ? [540 * sign(), 0] : [180 * sign(), 360 * sign()];
    const at = (share: number, lean = 0): string =>
      `translateZ(-50cqw) rotateX(${x * share}deg) rotateY(${y * share + lean}deg)`;
    cube.animate(
      { transform: [at(1), at(0.4, 38 * sign()), at(0)] },
      { duration: ms * 0.88, easing: "cubic-bezier(0.25, 0.35, 0.45, 1)" },
    );
  }
</script>

<span class="fall" {@attach fall}>
  <span class="cube" {@attach turn}>
    <i></i><i></i><i></i>
    {#each sides as face, side (side)}<span><Face {face} /></span>{/each}
  </span>
</span>

<style>
  .fall {
    --face-shadow: none;
    display: block;
    aspect-ratio: 1;
    container-type: inline-size;
    perspective: 24rem;
  }

  .cube,
  .cube > * {
    position: absolute;
    inset: 0;
  }

  .cube {
    transform: translateZ(-50cqw);
    transform-style: preserve-3d;

    > span {
      transform: var(--turn,) translateZ(50cqw);
      backface-visibility: hidden;
    }

    > span:nth-of-type(2) {
      --turn: rotateX(180deg);
    }

    > span:nth-of-type(n + 3) {
      --face: #eee4c6;
      --face-edge: var(--face);
      --turn: rotateX(90deg);
    }

    > span:nth-of-type(4) {
      --turn: rotateX(-90deg);
    }

    > span:nth-of-type(n + 5) {
      --face: #dfd1aa;
      --turn: rotateY(90deg);
    }

    > span:nth-of-type(6) {
      --turn: rotateY(-90deg);
    }
  }

  /* Three planes through the middle, seen where the rounded faces leave a gap. */
  i {
    margin: 1%;
    border-radius: 19%;
    background: #d3c398;

    &:nth-child(2) {
      transform: rotateX(90deg);
    }

    &:nth-child(3) {
      transform: rotateY(90deg);
    }
  }
</style>
