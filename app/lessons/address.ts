/** A lesson's fragment: `3.2`, `3` or `lesson=…`, then any of `&set`, `&launcher=ORIGIN` and `&at=2`. */
import { unpackLink } from '@/content/formats/link';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { readyLessons, type Course } from '@/content/lessons/course';
import { lessonFormat } from '@/content/lessons/lesson';
import { openLesson, type Material, type OpenLesson } from '@/content/lessons/openLesson';
import { needReadersFor } from '@/machines/readers/load';

export interface LessonAddress {
  /** The fragment without `at`. */
  base: string;
  /** The open activity, from 0. */
  at?: number;
  /** Given where the fragment named only a topic, and so its first lesson. */
  topic?: number;
}

export function splitFragment(fragment: string): LessonAddress {
  const [, base = '', at] = /^([^]*?)(?:&at=(\d+))?$/.exec(fragment) ?? [];
  const topic = /^\d+$/.test(base) ? Number(base) : undefined;
  return {
    base: topic ? `${topic}.1` : base,
    at: at === undefined ? undefined : Number(at) - 1,
    topic,
  };
}

export const linkTo = (base: string, at?: number): string =>
  `#${base}${at === undefined ? '' : `&at=${at + 1}`}`;

export const goTo = (link: string): void => void (location.hash = link);

export interface Arrival {
  lesson: OpenLesson;
  /** A teacher has set it, so it is handed in, and leads to no other. */
  isSet: boolean;
  launcher?: string;
}

function launcherIn(base: string): string | undefined {
  const origin = new URLSearchParams(base).get('launcher') ?? '';
  return self !== top && /^https?:\/\/[\w.:[\]-]+$/.test(origin) ? origin : undefined;
}

/** Throws UnreadableError. */
export function lessonAt(base: string, course: Course, material: Material): Arrival {
  const packed = /^lesson(?:=|%3D)([^&]*)/i.exec(base)?.[1];
  const isSet = packed !== undefined || base.includes('&');
  const ready = readyLessons(course).get(base.replace(/&.*/, ''));
  const lesson = packed === undefined ? ready : unpackLink(lessonFormat, packed);
  if (!lesson)
    throw new UnreadableError('The course has no lesson with that number. Check the address.');
  if (lesson.activities.length === 0) throw new UnreadableError('This lesson has no activities.');
  needReadersFor(lesson);
  return { lesson: openLesson(lesson, material), isSet, launcher: launcherIn(base) };
}
