<!-- A line drawing in the colour of the text. Screen readers skip it. -->
<script lang="ts" module>
  const PATHS = {
    menu: "M4 7h16M4 12h16M4 17h16",
    close: "M6 6l12 12M18 6L6 18",
    undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 010 11h-3",
    hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
    replay: "M4 4v5h5M4.5 9A8 8 0 114 13",
    skip: "M5 5l10 7-10 7zM19 5v14",
    list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
    add: "M12 5v14M5 12h14",
    play: "M6 7h12a4 4 0 014 4v2a4 4 0 01-4 4H6a4 4 0 01-4-4v-2a4 4 0 014-4zM7 12h.5M11.75 12h.5M16.5 12h.5",
    learn: "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
    puzzles: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v.1",
    progress: "M3 20h18M6 20v-5M12 20V10M18 20V4",
    eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
    swap: "M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7",
    graph: "M4 4v16h16M8 15l4-6 3 3 5-7",
    flag: "M5 21V4M5 5h13l-3 4 3 4H5",
    speech: "M4 5h16v11H10l-4 4v-4H4z",
    equal: "M5 9h14M5 15h14",
    back: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    first: "M18 5l-7 7 7 7M6 5v14",
    last: "M6 5l7 7-7 7M18 5v14",
    check: "M5 13l5 5L19 7",
    day: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: min(1.4rem, 7vmin);
    height: min(1.4rem, 7vmin);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
