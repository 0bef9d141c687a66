// A learner's way through the tasks of one lesson.

import { letter, newGame, withMoves } from "../core/game";
import type { GameText } from "../core/wire";
import type { Environment } from "../environment";
import { AYO_GAMES, type AyoGame } from "../game/ayo-games";
import type { Commentary } from "../game/commentary";
import { GameDisplay } from "../game/display.svelte";
import { notePlayToday } from "../state/days";
import { t } from "../text/later";
import { COURSES, LESSONS, type LessonName, TASKS, type Task, type TaskName } from "./lessons";
import { finishLesson } from "./progress";

/** In milliseconds. */
const PAUSE_BEFORE_REFUTATION = 500;

/** The game that a lesson teaches. */
export function courseOf(lesson: LessonName): AyoGame {
  return AYO_GAMES.find((game) => COURSES[game].some((name) => name === lesson)) ?? "ayoayo";
}

export class LessonRun {
  readonly display: GameDisplay;
  #taskIndex = $state(0);
  readonly #lesson: LessonName;
  readonly #environment: Environment;

  constructor(lesson: LessonName, environment: Environment) {
    this.#lesson = lesson;
    this.#environment = environment;
    this.display = new GameDisplay(this.#start, environment);
  }

  get task(): Task {
    return TASKS[this.#taskName];
  }

  get isLastTask(): boolean {
    return this.#taskIndex === LESSONS[this.#lesson].length - 1;
  }

  get state(): "choosing" | "right" | "wrong" {
    const tried = this.display.game.moves.charAt(0);
    if (!tried) return "choosing";
    return tried === this.task.move ? "right" : "wrong";
  }

  get commentary(): Commentary {
    const { task, before, after } = t.lessons.tasks[this.#taskName];
    if (this.state === "choosing") return { prompt: task, story: before };
    if (this.state === "right") return { prompt: t.learn.right, story: after };
    return { prompt: t.learn.wrong, verdict: "wrong" };
  }

  async play(hole: number): Promise<void> {
    const { persistence, timer } = this.#environment;
    const animation = this.display.animate(withMoves(this.#start, letter(hole)));
    if (this.state === "right") {
      notePlayToday(persistence);
      if (this.isLastTask) finishLesson(persistence, this.#lesson);
      return;
    }

    const { refutation } = this.task;
    if (!refutation) return;
    const afterTry = this.display.view;
    await animation;
    await timer.sleep(PAUSE_BEFORE_REFUTATION);
    const hasMovedOn = this.display.view !== afterTry;
    if (!hasMovedOn) await this.display.animate(withMoves(afterTry.game, refutation));
  }

  retry(): void {
    this.display.show(this.#start);
  }

  goToNextTask(): void {
    this.#taskIndex++;
    this.display.show(this.#start);
  }

  get #taskName(): TaskName {
    return LESSONS[this.#lesson][this.#taskIndex] as TaskName;
  }

  get #start(): GameText {
    return newGame(courseOf(this.#lesson), this.task.position);
  }
}
